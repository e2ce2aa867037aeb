import L10nKit

enum PackageResourcesRule: Rule {
  static let name: RuleName = .packageResources
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A package's manifest keeps its tables from shipping.") }
  static var explanation: Phrase { summary }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] { [] }
}
