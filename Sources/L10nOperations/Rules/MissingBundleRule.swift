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
      `bundle: .module`; for a view that takes no bundle, hand it a `Text` that does. `Bundle(for:)` does not find \
      them either. An extension searches its own bundle and never its app's, so its target has to ship the \
      table too.
      """)
  }

  static var passing: [RuleExample] { [package(#"String(localized: "Pond", bundle: .module)"#)] }
  static var failing: [RuleExample] { [package(#"String(localized: "Pond")"#)] }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    findings(about: contents.table, in: project.usage) + classBundleFindings(about: contents, in: project)
  }

  /// SwiftPM puts a target's resources into a bundle of their own, which holds no class. Each file that says
  /// `Bundle(for:)` is one cause.
  private static func classBundleFindings(about contents: TableContents, in project: Project) -> [Finding] {
    let packages = project.layout.bundles(of: contents.table).filter {
      $0.target != nil && $0.target?.xcodeFolder == nil
    }
    guard !packages.isEmpty, !contents.table.files.isEmpty else { return [] }
    let sources = Set(packages.flatMap(\.sources))
    let uses = project.usage.uses(of: contents.table).filter { use in
      use.namesClassBundle && sources.contains(use.bundleSource ?? use.location.path) && contents.base.contains(use.key)
    }
    return uses.uniqued { $0.bundleSource ?? $0.location.path }.map { use in
      let message = Phrase(
        "%@ is looked up in `Bundle(for:)`, which does not hold a package's tables; use `Bundle.module` in %@",
        .quoted(use.key.text), .path(use.bundleSource ?? use.location.path))
      return finding(message, about: use)
    }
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
