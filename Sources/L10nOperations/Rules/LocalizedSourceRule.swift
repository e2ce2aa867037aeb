import L10nKit
import L10nProject

enum LocalizedSourceRule: Rule {
  static let name: RuleName = .localizedSource
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("Source code lies in an `.lproj` folder.") }
  static var explanation: Phrase {
    Phrase(
      """
      Code is compiled once for all languages, so a copy in a language's folder is either unused or shipped as text. \
      Move it out.
      """)
  }

  static var passing: [RuleExample] { [RuleExample.texts("Pond", "Teich").adding("View.m", "")] }
  static var failing: [RuleExample] { [RuleExample.texts("Pond", "Teich").adding("de.lproj/View.m", "")] }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    scope.bundles.flatMap(\.resources).filter { SourceIndex.isSource($0.name) }.uniqued(by: \.path).map {
      let message = Phrase("source code cannot be localized by folder; move it out of %@", .quoted(Path.name($0.lproj)))
      return finding(message, at: Location(path: $0.path)).with(locale: $0.locale)
    }
  }
}
