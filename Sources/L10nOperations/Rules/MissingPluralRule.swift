import L10nKit
import L10nProject

enum MissingPluralRule: Rule {
  static let name: RuleName = .missingPlural
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A count stands before a noun, and the text has no plural forms.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users read "1 ducks", and in Polish or Arabic no single translation is right for every number. Where the English \
      singular is certain and code formats the text, `--fix` makes the plural, and marks its translations for review.
      """)
  }

  static var passing: [RuleExample] { [example("Step %d requires a pond"), example("Ducks: %d"), example("%d ms")] }
  static var failing: [RuleExample] {
    [example("%d ducks left"), example("Feed %@ and %d more geese"), example("%d duck(s)")]
  }

  private static func example(_ text: String) -> RuleExample {
    .code(
      #"String.localizedStringWithFormat(NSLocalizedString("key", comment: ""), arguments)"#,
      table: #""key" = "\#(text)";"#)
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard contents.table.kind == .code else { return [] }
    let counted = contents.base.entries(with: .percent).compactMap { entry in
      CountedNoun(in: entry, of: contents).map { (entry, $0) }
    }
    guard !counted.isEmpty else { return [] }
    // A text that no code is seen to ask for may be dead, or get its forms in some other way.
    let (evidence, uses) = (project.evidence[contents.table], Purpose.uses.union([.pattern]))
    return counted.compactMap { entry, counted in
      guard evidence.reference(to: entry.key, among: uses) != nil, !isVariedWhereItMatters(entry.key, in: contents)
      else { return nil }
      let message = Phrase(
        "%@ counts %@ but has no plural forms, so it is wrong for some numbers", .quoted(entry.message.summary),
        .quoted(counted.noun))
      return finding(message, about: entry).with(locale: contents.baseLanguage)
    }
  }

  /// A count that is never 1 needs no forms in English, and the translations may have theirs.
  private static func isVariedWhereItMatters(_ key: Key, in contents: TableContents) -> Bool {
    contents.translations.contains { translation in
      translation.table.index(of: key).map { translation.table.traits(at: $0).contains(.varied) } == true
    }
  }
}
