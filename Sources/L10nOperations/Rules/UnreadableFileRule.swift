import L10nKit

enum UnreadableFileRule: Rule {
  static let name: RuleName = .unreadableFile
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("A table cannot be opened.") }
  static var explanation: Phrase {
    Phrase(
      """
      The file is not readable, is no regular file or is larger than the limit, so it was not checked.
      """)
  }

  static var passing: [RuleExample] { [[RuleExample.english: #""pond" = "Pond";"#]] }
  /// No text makes a file unreadable, so tests provoke it on disk.
  static var failing: [RuleExample] { [] }
}
