import L10nKit
import L10nProject

enum PluralLocaleRule: Rule {
  static let name: RuleName = .pluralLocale
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("Code formats a plural without a locale.") }
  static var explanation: Phrase {
    Phrase(
      """
      `String(format:)` with no locale does not apply the language's plural rules, so users never get the forms `two`, \
      `few` and `many`. Use `String.localizedStringWithFormat`, or pass `locale:`.
      """)
  }

  static var passing: [RuleExample] {
    [polish.adding("Pond.swift", #"String.localizedStringWithFormat(NSLocalizedString("ducks", comment: ""), n)"#)]
  }

  static var failing: [RuleExample] {
    [polish.adding("Pond.swift", #"String(format: NSLocalizedString("ducks", comment: ""), n)"#)]
  }

  private static var polish: RuleExample {
    .plural(in: "pl", ["one": "%d kaczka", "few": "%d kaczki", "many": "%d kaczek", "other": "%d kaczki"])
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    project.usage.uses(of: contents.table).filter(\.isFormattedWithoutLocale).compactMap { use in
      let affected = ([contents.written] + contents.translations).first { localization in
        localization.table[use.key].map { needsPluralRules($0.message, in: localization.locale) } == true
      }
      return affected.map {
        let message = Phrase(
          "%@ is formatted without a locale, so users of %@ get the wrong plural form; use String.localizedStringWithFormat",
          .quoted(use.key.text), .locale($0.locale))
        return finding(message, about: use)
      }
    }
  }

  /// Whether a form beyond English's two says something of its own.
  private static func needsPluralRules(_ message: Message, in locale: LocaleName) -> Bool {
    guard !message.isPlain else { return false }
    let names = Set(locale.pluralRules.everydayCategories.map(\.rawValue)).intersection(["two", "few", "many"])
    return message.plurals.contains { variants in
      let other = variants.last { $0.name == "other" }?.message
      return variants.contains { names.contains($0.name) && other?.hasSameText(as: $0.message) != true }
    }
  }
}
