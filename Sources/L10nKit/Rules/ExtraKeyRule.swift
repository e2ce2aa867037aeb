enum ExtraKeyRule: Rule {
  static let name: RuleName = .extraKey
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A locale has an entry that the base lacks.") }
  static var explanation: Phrase {
    Phrase(
      """
      No user sees it: its key was renamed or removed, or is misspelled. A key that code uses is never extra.
      """)
  }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] { [.tables(en: #""pond" = "Pond";"#, de: #""pond" = "Teich"; "duck" = "Ente";"#)] }

  static func check(_ review: Review) -> [Finding] {
    review.comparison.extra.map { entry in
      finding(Phrase("%@ is not in the base, so no user sees it; remove it", .quoted(entry.key.text)), about: entry)
    }
  }
}
