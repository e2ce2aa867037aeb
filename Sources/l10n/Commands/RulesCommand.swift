import L10nKit
import L10nOperations

extension Command {
  static var rules: Command {
    Command(
      name: "rules", operands: [.choice("NAME", .optional, among: RuleName.allCases.map(\.rawValue))],
      summary: Phrase("List the rules, or explain one with examples."), formats: ["text", "json", "markdown"],
      examples: ["rules", "rules format-mismatch"]
    ) { session in
      let named = try session.operands.map(Rules.named)
      let manual = RuleManual(rules: named.isEmpty ? Rules.all : named, console: session.console)
      switch session.format {
      case "json": session.console.print(manual.json.text())
      case "markdown": session.console.print(manual.markdown)
      default: session.console.print(named.isEmpty ? manual.list : manual.explanations)
      }
      return .done
    }
  }
}
