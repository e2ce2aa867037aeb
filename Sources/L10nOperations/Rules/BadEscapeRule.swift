import L10nKit

enum BadEscapeRule: Rule {
  static let name: RuleName = .badEscape
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("An escape does not do what was meant.") }
  static var explanation: Phrase {
    Phrase(
      """
      A `.strings` file knows `\\U` with a capital letter. From `\\u00e9` or `\\x41` the parser only drops the \
      backslash, so users see `u00e9`. `--fix` mends `\\u` escapes.
      """)
  }

  static var passing: [RuleExample] { [.texts(#"Cafe"#, #"Caf\U00E9"#)] }
  static var failing: [RuleExample] { [.texts(#"Cafe"#, #"Caf\u00e9"#)] }
}
