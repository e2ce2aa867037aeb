import L10nKit
import L10nProject

enum PackageResourcesRule: Rule {
  static let name: RuleName = .packageResources
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A package's manifest keeps its tables from shipping.") }
  static var explanation: Phrase {
    Phrase(
      """
      SwiftPM refuses a package that has `.lproj` folders and no `defaultLocalization`. And `.copy` ships a folder or \
      a catalog as it is, where no lookup finds the tables in it; `.process` makes localizations of them.
      """)
  }

  static var passing: [RuleExample] { [example(#"defaultLocalization: "en", "#, rule: "process")] }
  static var failing: [RuleExample] {
    [example("", rule: "process"), example(#"defaultLocalization: "en", "#, rule: "copy")]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    let targets = scope.bundles.compactMap(\.target).filter { $0.xcodeFolder == nil }
    guard !targets.isEmpty else { return [] }
    let tables = Set(scope.tables.flatMap(\.files).map(\.path))
    let localized = Set(targets.filter(hasLocalizations).map(\.definitionPath))
    let unnamed = project.definitions.packages.filter { localized.contains($0.path) }
      .compactMap(\.missingDefaultLocalization)
    return targets.flatMap { copiedTables(of: $0, among: tables) }
      + unnamed.map {
        finding(
          Phrase("SwiftPM refuses a package with localized resources and no defaultLocalization; add one"), at: $0)
      }
  }

  private static func hasLocalizations(_ target: Target) -> Bool {
    target.resources.contains { path in
      LocalizedPath(path).map { !ResourceBundle.isWrapper($0.folder) } == true
        && !target.copiedFolders.contains { Path.isInside(path, $0) }
    }
  }

  /// One finding for each `.copy`, at its first table.
  private static func copiedTables(of target: Target, among tables: Set<String>) -> [Finding] {
    let copied = target.resources.filter { tables.contains($0) && ProjectItem($0).isLocalized }.compactMap { path in
      (target.copiedFolders.contains(path) ? path : target.copiedFolder(hiding: path)).map { (path: path, copy: $0) }
    }
    return copied.uniqued(by: \.copy).map { path, copy in
      let message = Phrase(
        "%@ copies %@ as it is, so it is no localization of the target %@; write .process in place of .copy",
        .path(target.definitionPath), .path(copy), .text(target.name))
      return finding(message, at: Location(path: path))
    }
  }

  private static func example(_ language: String, rule: String) -> RuleExample {
    [
      "Package.swift": """
      import PackageDescription
      let package = Package(name: "Pond", \(language)targets: [
        .target(name: "Pond", resources: [.\(rule)("Texts")])
      ])
      """,
      "Sources/Pond/Texts/en.lproj/Localizable.strings": #""Pond" = "Pond";"#,
    ]
  }
}
