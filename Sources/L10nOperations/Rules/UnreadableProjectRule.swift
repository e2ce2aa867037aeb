import L10nKit
import L10nProject

enum UnreadableProjectRule: Rule {
  static let name: RuleName = .unreadableProject
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A project file cannot be read.") }
  static var explanation: Phrase {
    Phrase(
      """
      The Xcode project, `project.yml` or `Package.swift` is damaged or of an unknown version. Bundles are then found \
      by folder, and the file is never rewritten.
      """)
  }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] {
    [RuleExample.texts("Pond", "Teich").adding("Pond.xcodeproj/project.pbxproj", "{ objects = {")]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] { project.layout.definitions.findings }
}
