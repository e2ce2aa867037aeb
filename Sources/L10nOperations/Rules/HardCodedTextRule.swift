import L10nKit

enum HardCodedTextRule: Rule {
  static let name: RuleName = .hardCodedText
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("Text reaches the screen without a lookup.") }
  static var explanation: Phrase { summary }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] { [] }
}
