import Testing

@testable import L10nOperations
@testable import L10nProject

struct UsageTests {
  private let manifest = """
    import PackageDescription
    let package = Package(name: "P", defaultLocalization: "en", targets: [
      .executableTarget(name: "App", dependencies: ["Kit"]), .target(name: "Kit")])
    """
  private let app = "Sources/App/" + english
  private let kit = "Sources/Kit/" + english

  private func package(app appCode: String = "", kit kitCode: String, tables: (app: String, kit: String)) throws
    -> Request
  {
    try Request([
      "Package.swift": manifest, "Sources/App/a.swift": appCode, "Sources/Kit/k.swift": kitCode, app: tables.app,
      kit: tables.kit,
    ])
  }

  @Test func aPackageLookupWithoutABundleBelongsToTheApp() throws {
    let code = #"String(localized: "main"); String(localized: "own", bundle: .module)"#
    let project = try package(kit: code, tables: ("", "")).extracted()
    #expect(try project.keys(app) == ["main"] && project.keys(kit) == ["own"])
  }

  @Test func aKeyOfThePackageInTheMainBundleIsOneFinding() throws {
    let project = try package(kit: lookups("own", "both"), tables: (#""both" = "B";"#, #""own" = "O"; "both" = "B";"#))
    #expect(try project.checked == ["missing-bundle own"])
    #expect(try project.extracting(prune: true).paths == [])
  }

  @Test func aWrapperChoosesTheBundleForItsCallers() throws {
    let wrapper = #"public func tr(_ k: String) -> String { NSLocalizedString(k, bundle: .module, comment: "") }"#
    let project = try package(app: #"tr("k")"#, kit: wrapper, tables: ("", "")).extracted()
    #expect(try project.keys(app) == [] && project.keys(kit) == ["k"])
  }

  @Test func aComputedLookupProtectsOnlyTheTableThatItReads() throws {
    let code = #"NSLocalizedString(item.name, bundle: .module, comment: "")"#
    let project = try package(app: lookups("a"), kit: code, tables: (#""a" = "A"; "b" = "B";"#, #""c" = "C";"#))
    #expect(try project.checked == ["unused-key en b"])
  }

  @Test func aLibraryWithNoAppStartsNoTableForTheMainBundle() throws {
    let outcome = try Request([
      "Package.swift": "import PackageDescription\n"
        + #"let package = Package(name: "K", targets: [.target(name: "K")])"#,
      "Sources/K/k.swift": lookups("k"), "Sources/K/en.lproj/Other.strings": "",
    ]).extracting()
    #expect(outcome.paths == [] && outcome.notices.count == 1)
  }

  @Test func aSourceInSeveralTargetsFeedsEach() throws {
    let targets = ["A", "B"].map { (name: $0, type: "application", files: ["s.swift", "\($0)/\(english)"]) }
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj(targets), "s.swift": lookups("k"), "A/" + english: "", "B/" + english: "",
    ])
    #expect(try project.extracting().paths == ["A/" + english, "B/" + english])
    let renamed = try Request(selection(bundle: "A"), in: project.extracted().project).renamed("k", to: "l")
    #expect(try renamed.keys("B/" + english) == ["l"])
  }

  @Test func sharedCodeJoinsATableThatItsTargetStarts() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([
        ("A", "application", ["s.swift", "A/" + english]), ("B", "app-extension", ["s.swift", "B/b.swift"]),
      ]), "s.swift": lookups("shared"), "B/b.swift": lookups("own"), "A/" + english: "",
    ])
    let created = try project.extracting().changes.changes.filter { $0.old == nil }.compactMap(\.new?.string)
    #expect(created.count == 1 && created.allSatisfy { $0.contains("shared") && $0.contains("own") })
  }

  @Test func aComputedTableNameFindsTheTableThatHasTheKey() throws {
    let code = #"func f(t: String) { NSLocalizedString("k", tableName: t, comment: "") }"#
    #expect(
      try Request([english: "", "en.lproj/Shop.strings": #""k" = "K";"#, "a.swift": code]).extracting().paths == [])
  }

  @Test(arguments: [
    #"show(key: "idle.key")"#, #"NSLocalizedString("idle.\(state)", comment: "")"#, #"let k = "idle." + state"#,
    #"NSLocalizedString(row.title, comment: "")"#, "label.text = L10n.Idle.key", "Text(.idleKey)",
    "R.string.localizable.idleKey()", "#Preview { Text(\"idle.key\") }", "let s = \"open idle.key",
  ])
  func aKeyThatCodeCouldReachStays(code: String) throws {
    let project = try Request([english: #""k" = "K"; "idle.key" = "I";"#, "a.swift": lookups("k") + code])
    #expect(try project.extracting(prune: true).paths == [])
    #expect(try project.checked == [])
  }

  @Test(arguments: [
    ("Main.xib", #"<document><attribute value="idle"/></document>"#), ("Menu.plist", infoPlist(["title": "idle"])),
    ("b.swift", #"enum Kind: String { case idle }; NSLocalizedString(kind.rawValue, comment: "")"#),
  ])
  func aKeyThatAnotherFileNamesStays(name: String, content: String) throws {
    let table = #""k" = "K"; "idle" = "I"; "gone" = "G";"#
    #expect(
      try Request([english: table, "a.swift": lookups("k"), name: content]).extracted(prune: true).keys() == [
        "idle", "k",
      ])
  }

  @Test func theRulesAboutCodeAreSilentWithoutIt() throws {
    #expect(try Request([english: #""k" = "K";"#]).checked == [])
    #expect(try Request([english: #""k" = "K";"#, "Scripts/tool.swift": "print(1)"]).checked == [])
  }

  private func selection(bundle: String) -> Selection {
    var selection = Selection(workingFolder: "/p")
    selection.bundle = bundle
    return selection
  }
}
