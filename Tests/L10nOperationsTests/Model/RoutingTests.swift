import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Which table a lookup reads.
struct RoutingTests {
  private let kitManifest = #"""
    import PackageDescription
    let package = Package(name: "Kit", defaultLocalization: "en", targets: [.target(name: "Kit")])
    """#

  private func appLinkingKit(_ name: String, source: String) -> String {
    pbxproj([(name, "application", [source])])
      .replacing("name = \(name);", with: "name = \(name); packageProductDependencies = (D, );")
      .replacing("G = {", with: "D = {isa = XCSwiftPackageProductDependency; productName = Kit; }; G = {")
  }

  @Test(arguments: [("bundle", []), ("Bundle.module", ["Pump"])])
  func aLibraryThatIsHandedABundleMayAskItForAnyKey(bundle: String, unused: [String]) throws {
    let project = try Request([
      "Package.swift": #"""
      import PackageDescription
      let package = Package(name: "P", defaultLocalization: "en", targets: [.target(name: "Texts"), .target(name: "Web")])
      """#,
      "Sources/Texts/" + english: #""Pond" = "Pond"; "Pump" = "Pump";"#,
      "Sources/Texts/a.swift": #"NSLocalizedString("Pond", bundle: .module, comment: "")"#,
      "Sources/Web/w.swift":
        "func fill(from bundle: Bundle) { \(bundle).localizedString(forKey: page.key, value: nil, table: nil) }",
    ])
    #expect(try project.unused.filter { !$0.hasSuffix("?") } == unused)
  }

  @Test(arguments: [("Text(title)", "App/"), ("Text(title, bundle: .module)", "Sources/Kit/")])
  func aLibrarysKeyStartsInTheTableThatItsTextReads(view: String, folder: String) throws {
    let app = appLinkingKit("App", source: "App/a.swift")
    let project = try Request([
      "Package.swift": kitManifest,
      "P.xcodeproj/project.pbxproj": app, "App/a.swift": "import Kit",
      "Sources/Kit/k.swift": "import SwiftUI\nlet title: LocalizedStringKey = \"Deep lake\"\nlet view = " + view,
    ])
    #expect(try project.extracting().localizedPaths == [folder + english])
  }

  @Test func aDemoAddsNoKeyToTheLibraryThatItLinks() throws {
    let demo = appLinkingKit("Demo", source: "App.swift")
    let project = try Request([
      "Package.swift": kitManifest,
      "Sources/Kit/" + english: #""Pond" = "Pond";"#, "Demo/Demo.xcodeproj/project.pbxproj": demo,
      "Demo/App.swift": #"import SwiftUI; struct Shop { var title: LocalizedStringKey { "Buy bread" } }"#,
    ])
    #expect(try project.extracted().keys("Sources/Kit/" + english) == ["Pond"])
  }

  @Test func anAmbiguousSourceBlocksNoOtherAndTheSettingsAreRight() throws {
    var files = [
      "Kit/Strings/" + english: #""kit.a" = "A";"#, "Core/Strings/" + english: #""core.a" = "A";"#,
      "Kit/k.swift": lookups("kit.a", "kit.b"), "Core/c.swift": lookups("core.a"),
      "Glance/g.swift": lookups("glance.a"),
      "Menu/m.swift": lookups("core.a", "core.b"),
    ]
    let outcome = try Request(files).extracting()
    #expect(outcome.paths == ["Kit/Strings/" + english])
    files["l10n.json"] = String(try #require(outcome.notices.last).description.drop { $0 != "{" })
    let project = try Request(files).extracted()
    let keys = try ["Kit/Strings/", "Core/Strings/", "Glance/"].map { try project.keys($0 + english) }
    #expect(keys == [["kit.a", "kit.b"], ["core.a", "core.b"], ["glance.a"]])
  }

  @Test func aSourceThatItsBundleDoesNotListFeedsNoOther() throws {
    let project = try Request([
      "Kit/" + english: "", "Core/" + english: "", "Kit/k.swift": lookups("kit.a"),
      "l10n.json": #"{"bundles": [{"path": "Kit", "sources": ["Glance"]}]}"#,
    ])
    #expect(try project.extracting().paths == [])
  }

  @Test func aSeparatorWithoutAHomeStopsNothing() throws {
    let project = try Request([
      "A/" + english: "a = A;", "B/" + english: "b = B;", "UI/a.swift": "import SwiftUI\nText(\"•\")",
    ])
    #expect(try project.extracting().findings.isEmpty)
  }

  @Test func aBundleThatIsNotThereIsAnError() {
    let message = failure { try Request([english: "", "l10n.json": #"{"bundles": [{"path": "Ap"}]}"#]) }
    #expect(message?.hasPrefix("/p/l10n.json:1:23: there is no folder /p/Ap") == true)
  }

  @Test func aFolderThatIsNotSkippedIsNoTestWhateverItsName() throws {
    let project = try Request([
      "l10n.json": #"{"bundles": [{"path": "EyeTests", "skip": false}]}"#, "EyeTests/" + english: #""a" = "A";"#,
      "EyeTests/a.swift": lookups("a", "b"),
    ])
    #expect(try project.extracted().keys("EyeTests/" + english) == ["a", "b"])
  }

  @Test func oneBundleNeedsOnlyTheSourcesThatConcernIt() throws {
    var files = [
      "Package.swift": #"""
      import PackageDescription
      let package = Package(name: "P", defaultLocalization: "en", targets: [
        .target(name: "Core"), .target(name: "Pond", dependencies: ["Core"]),
        .target(name: "Lake", dependencies: ["Core"]), .target(name: "Map", dependencies: ["Pond"]),
      ])
      """#,
      "Sources/Pond/" + english: #""pond.title" = "Pond"; "lake.link" = "Lake"; "old.title" = "Old";"#,
      "Sources/Pond/a.swift": #"NSLocalizedString("pond.title", bundle: .module, comment: "")"#,
    ]
    for name in ["Core", "Lake", "Map"] {
      files["Sources/\(name)/a.swift"] = name == "Lake" ? #"let a = "lake.link""# : ""
    }
    let focused = try Request(files) { $0.bundle = "Pond" }.focusedOnBundle()
    #expect(focused.sources.map { Path.name(Path.parent($0)) } == ["Core", "Map", "Pond"])
    #expect(try focused.checked == ["unused-key en old.title"])
  }

  @Test func anIgnoredLookupIsNeitherReportedNorExtracted() throws {
    #expect(
      try Request([
        english: #"a = "A";"#,
        "a.swift": lookups("a") + #"NSLocalizedString("b", comment: "") // l10n:ignore undefined-key"#,
      ]).troubles == [])
  }

  @Test func aTableOfEitherSettingsBundleIsNotStartedInTheApp() throws {
    let project = try Request([
      "project.yml": "name: Pond\ntargets:\n  Pond:\n    type: application\n    platform: iOS\n    sources: [App]\n",
      "App/Phone/Settings.bundle/en.lproj/Root.strings": #"a = "A";"#,
      "App/TV/Settings.bundle/en.lproj/Root.strings": #"a = "A";"#, "App/" + english: #"b = "B";"#,
      "App/a.swift": lookups("b") + #"let a = settings.localizedString(forKey: "a", value: nil, table: "Root")"#,
    ])
    #expect(try project.extracting().paths == [])
  }

  @Test func aWrapperThatTriesTwoTablesLosesItsKeyInNeither() throws {
    let project = try PondApp.request(with: [
      "App/Kit.bundle/" + english: "duck = Duck; goose = Goose;", "App/en.lproj/Own.strings": "duck = Drake;",
      "App/a.swift": """
      func text(_ key: String) -> String {
        let own = kit.localizedString(forKey: key, value: nil, table: nil)
        return host.localizedString(forKey: key, value: own, table: name)
      }
      let texts = [text("duck"), text("goose")]
      """,
    ])
    #expect(try project.extracting().paths == [])
    #expect(failure { try Rename("duck", to: "drake").run(project) } != nil)
  }

  @Test func aWrapperThatFallsBackOnAnotherReadsItsTableToo() throws {
    let project = try Request([
      english: "duck = Duck;", "en.lproj/Debug.strings": "goose = Goose;",
      "a.swift": """
      extension String {
        var localized: String {
          let text = NSLocalizedString(self, comment: "")
          return text == self ? debugText : text
        }
        private var debugText: String { NSLocalizedString(self, tableName: "Debug", comment: "") }
      }
      let texts = ["duck".localized, "goose".localized]
      """,
    ])
    #expect(try project.extracting().paths == [])
    #expect(try Rename("goose", to: "gander").run(project).paths == ["a.swift", "en.lproj/Debug.strings"])
  }

  @Test(arguments: [("a.swift", #"let title = kitText("pond.title")"#), ("Policy.plist", "{ Purpose = pond.title; }")])
  func aKeyThatOnlyUnknownCodeTakesIsNotRenamed(path: String, text: String) throws {
    let project = try Request([english: "pond.title = Pond; duck = Duck;", "b.swift": lookups("duck"), path: text])
    #expect(failure { try Rename("pond.title", to: "lake.title").run(project) } != nil)
  }
}
