import L10nKit

enum IgnoredTailRule: Rule {
  static let name: RuleName = .ignoredTail
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("Apple's parser stops here without complaint.") }
  static var explanation: Phrase {
    Phrase(
      """
      After an entry, a character that cannot start another makes the parser report success and drop the rest of the \
      file, so `plutil -lint` says OK while users see raw keys. It is a warning if no entry follows. `--fix` removes \
      a doubled semicolon or an invisible character.
      """)
  }

  static var passing: [RuleExample] { [[RuleExample.english: #""pond" = "Pond"; "duck" = "Duck";"#]] }
  static var failing: [RuleExample] { [[RuleExample.english: #""pond" = "Pond";; "duck" = "Duck";"#]] }
}
