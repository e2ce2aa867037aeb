import L10nKit

enum SyntaxRule: Rule {
  static let name: RuleName = .syntax
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("A file cannot be parsed.") }
  static var explanation: Phrase {
    Phrase(
      """
      Apple's parser refuses the whole file, so users see raw keys in place of every text in it. One run reports \
      every fault of a file. No command rewrites it until they are mended.
      """)
  }

  static var passing: [RuleExample] {
    [
      [RuleExample.english: #""pond" = "Pond";"#]
    ]
  }

  static var failing: [RuleExample] {
    [
      [RuleExample.english: #""pond" = "Pond""#],
      [RuleExample.english: #""pond" = “Pond”;"#],
    ]
  }
}
