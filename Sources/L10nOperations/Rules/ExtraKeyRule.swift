import L10nKit

enum ExtraKeyRule: Rule {
  static let name: RuleName = .extraKey
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A locale has an entry that the base lacks.") }
  static var explanation: Phrase {
    Phrase(
      """
      Its key was renamed or removed, or is misspelled, so no user sees it. A key that code could use is never extra.
      """)
  }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] { [.tables(en: #""pond" = "Pond";"#, de: #""pond" = "Teich"; "duck" = "Ente";"#)] }

  static func check(_ review: TranslationReview) -> [Finding] {
    review.comparison.extra.map { entry in
      finding(
        Phrase("%@ is not in the base; remove it, or add it there if it is in use", .quoted(entry.key.text)),
        about: entry)
    }
  }
}
