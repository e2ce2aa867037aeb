import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Projects that XcodeGen or Tuist describes, and Xcode's project in JSON.
struct GeneratedProjectTests {
  private let files = [
    "App/Res/" + english: #""Pond" = "Pond";"#, "App/Res/" + german: #""Pond" = "Teich";"#,
    "App/a.swift": lookups("Pond"),
    "App/Old/b.swift": lookups("Old"), "Shared/c.swift": lookups("Shared"), "Kit/" + english: #""Kit" = "Kit";"#,
    "Kit/k.swift": #"NSLocalizedString("Kit", bundle: Bundle(for: Kit.self), comment: "")"#,
  ]

  private static let xcodeGen = [
    "project.yml": """
    name: Pond
    include: [Kit/target.yml]
    targetTemplates:
      Sharing: {sources: [Shared]}
    targets:
      Pond:
        type: application
        templates: [Sharing]
        sources: [{path: App, excludes: [Old]}]
        dependencies: [{target: Kit}]
        info:
          path: App/Info.plist
          properties: {NSCameraUsageDescription: For ducks}
    """, "Kit/target.yml": "targets:\n  Kit: {type: framework, sources: .}",
  ]

  private static let tuist = [
    "Project.swift": """
    import ProjectDescription
    let name = "Pond"
    let project = Project(name: name, targets: [
      .target(
        name: name, destinations: .iOS, product: .app, bundleId: "a.b",
        infoPlist: .extendingDefault(with: ["NSCameraUsageDescription": "For ducks"]),
        sources: [.glob("App/**", excluding: ["App/Old/**"]), "Shared/**"], resources: ["App/Res/**"],
        dependencies: [.target(name: "Kit")]),
      .framework("Kit"),
    ])
    """,
    "Tuist/ProjectDescriptionHelpers/Target.swift": #"""
    extension Target {
      static func framework(_ name: String) -> Target {
        .target(name: name, destinations: .iOS, product: .framework, bundleId: "a.\(name)", sources: ["\(name)/**"],
          resources: ["\(name)/*.lproj/**"])
      }
    }
    """#,
  ]

  private func project(_ others: [String: String]) throws -> Request { try Request(files.merging(others) { $1 }) }

  @Test(arguments: [xcodeGen, tuist])
  func theDescriptionSaysWhatEachTargetHolds(description: [String: String]) throws {
    let targets = Dictionary(uniqueKeysWithValues: try project(description).definitions.targets.map { ($0.name, $0) })
    #expect(targets["Pond"]?.sources == ["/p/App/a.swift", "/p/Shared/c.swift"])
    #expect(targets["Pond"]?.dependencies == ["Kit"])
    #expect(targets["Kit"]?.resources.contains("/p/Kit/" + english) == true)
  }

  @Test(arguments: [xcodeGen, tuist])
  func keysAndPromptsGoToTheirTarget(description: [String: String]) throws {
    let extracted = try project(description).extracted(prune: true)
    #expect(try extracted.keys("App/Res/" + english) == ["Pond", "Shared"])
    #expect(try extracted.keys("Kit/" + english) == ["Kit"])
    let stubbed = try extracted.applying(extracted.stubbing(all: true).changes)
    #expect(try stubbed.texts("App/Res/de.lproj/InfoPlist.strings") == ["NSCameraUsageDescription": "For ducks"])
  }

  @Test func aComputedTargetMayUseAnyTable() throws {
    let project = try project([
      "Project.swift": "import ProjectDescription\nlet project = Project(name: \"P\", targets: loadTargets())",
      "Kit/k.swift": "NSLocalizedString(row.title, comment: \"\")", "App/a.swift": "",
    ])
    #expect(project.definitions.unreadParts.map(\.location.path) == ["/p/Project.swift"])
    #expect(try project.extracted(prune: true).keys("App/Res/" + english).contains("Pond"))
  }

  @Test func aSpecThatCannotBeReadIsAFinding() throws {
    let findings = try Check().run(project(["project.yml": "name: Pond\ntargets: !include t.yml"])).findings
    #expect(findings.filter { $0.rule == .unreadableProject }.map { $0.location?.position?.line } == [2])
  }

  private let jsonPath = "Pond.xcodeproj/project.xcproj"
  private let json = """
    {
      // Xcode allows comments and trailing commas.
      "localizations": { "development": "en", "supported": [ "de", ], },
      "files": [
        { "kind": "group", "path": "App", "children": [
          { "path": "a.swift", "target-membership": [ "Pond/compile-sources" ] },
          { "kind": "variant-group", "name": "Localizable.strings", "target-membership": [ "Pond/resources" ],
            "children": [ { "path": "Res/en.lproj/Localizable.strings" }, { "path": "Res/de.lproj/Localizable.strings" }, ], },
        ], },
      ],
      "targets": [ { "name": "Pond", "product-type": "application", "build-phases": [ "compile-sources", "resources" ] } ],
    }
    """

  @Test func aNewLanguageJoinsAJSONProject() throws {
    let before = try project([jsonPath: json])
    let after = try before.applying(before.stubbing("fr").changes)
    #expect(after.definitions.targets.first?.sources == ["/p/App/a.swift"])
    #expect(after.shipping.files.contains("/p/App/Res/fr.lproj/Localizable.strings"))
    #expect(after.definitions.xcodeProjects.first?.knownRegions.contains("fr") == true)
    #expect(try after.text(jsonPath).contains("// Xcode allows comments"))
  }

  @Test func aCatalogTakesTheTablesPlaceInAJSONProject() throws {
    let before = try project([jsonPath: json])
    let after = try before.applying(Migrate.run(before).changes)
    #expect(after.definitions.targets.first?.resources == ["/p/App/Res/Localizable.xcstrings"])
  }
}
