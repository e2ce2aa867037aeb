import L10nExtraction
import L10nKit
import L10nProject

enum MissingBundleRule: Rule {
  static let name: RuleName = .missingBundle
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A package's library looks a key of its own up in the main bundle.") }
  static var explanation: Phrase {
    Phrase(
      """
      A lookup that names no bundle searches the app's, so the package's translations are never shown. Pass \
      `bundle: .module`; for a view that takes no bundle, hand it a `Text` that does.
      """)
  }

  static var passing: [RuleExample] { [package(#"String(localized: "Pond", bundle: .module)"#)] }
  static var failing: [RuleExample] { [package(#"String(localized: "Pond")"#)] }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    findings(for: project.usage.misdirected[contents.table.id] ?? [])
  }

  static func findings(for uses: [KeyUse]) -> [Finding] {
    uses.map { use in
      let message = Phrase(
        "%@ is in this package's table, but is looked up in the app's; add `bundle: .module`", .quoted(use.key.text))
      return finding(message, about: use)
    }
  }

  private static func package(_ code: String) -> RuleExample {
    [
      "Package.swift": """
      import PackageDescription
      let package = Package(name: "Pond", defaultLocalization: "en", targets: [.target(name: "Pond")])
      """,
      "Sources/Pond/en.lproj/Localizable.strings": #""Pond" = "Pond";"#, "Sources/Pond/Pond.swift": code,
    ]
  }
}
