import L10nKit
import L10nProject

enum PluralCategoryRule: Rule {
  static let name: RuleName = .pluralCategory
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A plural lacks a form that its language needs.") }
  static var explanation: Phrase {
    Phrase(
      """
      Some numbers get the `other` form, and so the wrong grammar. A form that only fractions or millions reach, or \
      that only the newest systems know, is a note. `zero` is allowed in every language. `l10n stub` adds the forms.
      """)
  }

  static var passing: [RuleExample] {
    [
      .plural(in: "ja", ["other": "%d羽"]),
      .plural(in: "de", ["zero": "Keine", "one": "Eine Ente", "other": "%d Enten"]),
    ]
  }

  static var failing: [RuleExample] {
    [
      .plural(in: "ru", ["one": "%d утка", "other": "%d утки"])
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard contents.baseLanguage.identifier != nil else { return [] }
    return contents.variedBaseEntries.compactMap { entry in
      finding(in: entry, base: nil, by: contents.baseLanguage.pluralRules)?.with(locale: contents.baseLanguage)
    }
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    let pairs = review.pairs(with: .varied)
    guard !pairs.isEmpty, review.locale.isKnown else { return [] }
    let rules = review.locale.pluralRules
    return pairs.compactMap { finding(in: $0.translation, base: $0.base, by: rules) }
  }

  private static func finding(in entry: Entry, base: Entry?, by rules: PluralRules) -> Finding? {
    let plurals = entry.message.plurals.map { $0.map(\.name) }
    let absent = rules.categories.filter { category in plurals.contains { !$0.contains(category.rawValue) } }
    guard !absent.isEmpty, PluralStructure.fault(in: entry.message) == nil else { return nil }
    let needed = absent.filter(rules.everydayCategories.contains)
    let names = Phrase.Argument.text((needed.isEmpty ? absent : needed).map(\.rawValue).joined(separator: ", "))
    guard !needed.isEmpty else {
      let message =
        absent.contains(where: rules.establishedCategories.contains)
        ? Phrase("%@ has no form for %@, which only fractions or millions reach", .quoted(entry.key.text), names)
        : Phrase("%@ has no form for %@, which only the newest systems know", .quoted(entry.key.text), names)
      return finding(message, about: entry, base: base).with(severity: .note)
    }
    let message = Phrase(
      "%@ has no form for %@, so those numbers get %@; `l10n stub` adds what is missing", .quoted(entry.key.text),
      names,
      .quoted(entry.message.summary))
    return finding(message, about: entry, base: base)
  }
}
