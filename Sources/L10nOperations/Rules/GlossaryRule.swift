import L10nKit

enum GlossaryRule: Rule {
  static let name: RuleName = .glossary
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A translation does not follow the glossary.") }
  static var explanation: Phrase { summary }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] { [] }
}
