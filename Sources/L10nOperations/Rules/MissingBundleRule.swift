import L10nExtraction
import L10nKit
import L10nProject

enum MissingBundleRule: Rule {
  static let name: RuleName = .missingBundle
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("Code looks a key up in a bundle that does not have its table.") }
  static var explanation: Phrase {
    Phrase(
      """
      A lookup that names no bundle searches the app's, so the package's translations are never shown. Pass \
      `bundle: .module`; for a view that takes no bundle, hand it a `Text` that does. An extension searches its own \
      bundle and never its app's, so its target has to ship the table too.
      """)
  }

  static var passing: [RuleExample] { [package(#"String(localized: "Pond", bundle: .module)"#)] }
  static var failing: [RuleExample] { [package(#"String(localized: "Pond")"#)] }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    findings(about: contents.table, in: project.usage)
  }

  static func findings(about table: LocalizedTable, in usage: Usage) -> [Finding] {
    let ofExtensions = (usage.extensionsWithoutTable[table.id] ?? []).compactMap { missing in
      missing.uses.first.map { use in
        let message = Phrase(
          "the extension %@ ships no table %@, so it shows this text untranslated although the app's table has it (keys: %lld); add %@ to its target",
          .text(missing.target), .quoted(table.name), .number(Set(missing.uses.map(\.key)).count), .path(table.basePath)
        )
        return finding(message, about: use)
      }
    }
    return ofExtensions + findings(for: usage.misdirected[table.id] ?? [])
  }

  private static func findings(for uses: [KeyUse]) -> [Finding] {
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
