import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Ways in which real projects are set up that once led to a wrong edit or a false alarm.
struct FirstContactTests {
  private let tables = [
    "App/" + english: #""Pond" = "Pond"; "Pump" = "Pump";"#, "App/" + german: #""Pond" = "Teich"; "Pump" = "Pumpe";"#,
    "App/a.swift": lookups("Pond"),
  ]

  private func app(with files: [String: String], helper type: String? = nil) throws -> Request {
    let helpers = type.map { [("Helper", $0, ["Helper/h.swift"])] } ?? []
    let project = pbxproj([("App", "application", tables.keys.sorted())] + helpers)
    return try Request(tables.merging(files) { $1 }.merging(["P.xcodeproj/project.pbxproj": project]) { $1 })
  }

  @Test func aHelperToolReadsItsAppsTable() throws {
    let project = try app(with: ["Helper/h.swift": lookups("Pump", "Other")], helper: "tool")
    #expect(try project.extracting(prune: true).paths == [])
    #expect(try project.checked == [])
  }

  @Test func anExtensionWithoutTheAppsTableIsOneFinding() throws {
    let project = try app(with: ["Helper/h.swift": lookups("Pump", "Pond")], helper: "app-extension")
    #expect(try project.extracting(prune: true).paths == [])
    #expect(try project.checked == ["missing-bundle Pump"])
  }

  @Test func anExtensionWithKeysOfItsOwnGetsATable() throws {
    let project = try app(with: ["Helper/h.swift": lookups("Pump", "Glance", "Today")], helper: "app-extension")
    #expect(try project.extracting(prune: true).localizedPaths == ["Helper/" + english])
  }

  @Test func anExtensionInTheAppsFolderLeavesTheAppItsLookups() throws {
    let targets = [
      ("App", "application", tables.keys.sorted() + ["App/b.swift"]), ("Share", "app-extension", ["App/c.swift"]),
    ]
    let files = [
      "App/b.swift": lookups("Pump", "Lake"), "App/c.swift": lookups("Pond"),
      "P.xcodeproj/project.pbxproj": pbxproj(targets),
    ]
    let found = try Request(tables.merging(files) { $1 }).checked.sorted()
    #expect(found == ["missing-bundle Pond", "undefined-key Lake"])
  }

  @Test func noTableIsStartedBesideOneThatIsListedAndAbsent() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", ["App/a.swift", "App/Texts/" + english])]),
      "App/a.swift": lookups("Pond"),
    ])
    let outcome = try project.extracting()
    #expect(outcome.paths == [] && outcome.notices.contains { $0.description.contains("is not there") })
    #expect(project.usage.unwrittenTables.isEmpty)
  }

  @Test func anInterfaceFileThatDoesNotShipGetsNoTable() throws {
    let xib = #"<document><objects><menuItem title="Quit" id="a-b-c"/></objects></document>"#
    let project = try app(with: ["App/Base.lproj/Menu.xib": xib])
    #expect(try project.stubbing("fr").localizedPaths == ["App/fr.lproj/Localizable.strings"])
  }

  @Test func aLanguageThatDoesNotShipGetsNoFurtherTable() throws {
    let listed = tables.keys.sorted() + ["App/en.lproj/Help.strings"]
    let files = [
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", listed)]),
      "App/en.lproj/Help.strings": #""Swim" = "Swim";"#,
      "App/fr.lproj/Localizable.strings": #""Pond" = "Mare"; "Pump" = "Pompe";"#,
    ]
    #expect(
      try Request(tables.merging(files) { $1 }).stubbing(all: true).localizedPaths == ["App/de.lproj/Help.strings"])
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

  @Test func aHelpersComputedKeyKeepsItsAppsKeys() throws {
    let project = try app(with: ["Helper/h.swift": #"NSLocalizedString(state.name, comment: "")"#], helper: "tool")
    #expect(try project.extracting(prune: true).paths == [])
  }

  @Test func aLeftoverTableIsOneFindingAndGainsNoLanguage() throws {
    let project = try app(with: [
      "App/a.swift": lookups("Pond", "Pump"), "App/en.lproj/Old.strings": #""a" = "A"; "b" = "B";"#,
      "App/fr.lproj/Old.strings": #""c" = "C";"#,
    ])
    #expect(try project.checked == ["not-in-project"])
    #expect(try project.stubbing(all: true).paths == [])
  }

  @Test func aCatalogThatReplacedTheListedFilesIsStillChecked() throws {
    let units: JSONValue = ["en": CatalogSamples.unit("Hi %@"), "de": CatalogSamples.unit("Hallo %d")]
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", ["App/" + english])]),
      "App/Localizable.xcstrings": CatalogSamples.text(["hi": ["localizations": units]]),
    ])
    #expect(try project.checked == ["format-mismatch de hi", "not-in-project"])
  }

  @Test func codeKeepsItsKeysInAStoryboardsCatalog() throws {
    let project = try Request([
      "Base.lproj/Main.storyboard": #"<document><label text="Pond" id="a-1"/></document>"#,
      "mul.lproj/Main.xcstrings": CatalogSamples.text(["Feed": [:], "a-1.hint": [:], "gone-2.text": [:]]),
      "a.swift": #"NSLocalizedString("Feed", tableName: "Main", comment: "")"#,
    ])
    let keys = try project.extracted(prune: true).catalogEntries("mul.lproj/Main.xcstrings").keys
    #expect(keys.sorted() == ["Feed", "a-1.hint", "a-1.text"])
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

  @Test func aBundleThatIsNotThereIsAnError() {
    let message = failure { try Request([english: "", "l10n.json": #"{"bundles": [{"path": "Ap"}]}"#]) }
    #expect(message?.hasPrefix("/p/l10n.json:1:23: there is no folder /p/Ap") == true)
  }

  @Test(arguments: [
    [english: #"a = "A"; b = "B";"#, "Base.lproj/Localizable.strings": #"a = "A";"#, "a.swift": lookups("a", "b")],
    [
      english: #"a = "A";"#,
      "a.swift": lookups("a") + #"NSLocalizedString("b", comment: "") // l10n:ignore undefined-key"#,
    ],
    [
      english: #"a = "A";"#, german: #"a = "Ä";"#, "en.lproj/Drafts.strings": #"d = "Draft";"#,
      "l10n.json": #"{"untranslatedTables": ["Drafts"]}"#,
    ],
    [
      "Settings.bundle/Root.plist": infoPlist(
        ["StringsTable": "Root"],
        then: "<key>PreferenceSpecifiers</key><array><dict><key>Title</key><string>48 kHz</string></dict></array>"),
      "Settings.bundle/en.lproj/Root.strings": #"a = "A";"#, "Settings.bundle/de.lproj/Root.strings": #"a = "Ä";"#,
    ],
    [
      english: #"a = "A";"#, german: #"a = "Ä";"#, "Service-Info.plist": infoPlist(["API_KEY": "x"]),
      "de.lproj/InfoPlist.strings": #"NSCameraUsageDescription = "Fotos";"#,
    ],
  ])
  func nothingIsReportedOrWritten(files: [String: String]) throws {
    let project = try Request(files)
    #expect(try project.checked == [])
    #expect(try project.extracting().paths + project.stubbing(all: true).paths == [])
  }

  @Test(arguments: [(["de"], 1), (["de", "fr", "it"], 0)])
  func aStoryboardThatManyLanguagesGoWithoutIsNotStubbed(locales: [String], created: Int) throws {
    var files = ["Base.lproj/Main.storyboard": #"<document><label text="Pond" id="a-1"/></document>"#]
    for locale in ["en"] + locales { files["\(locale).lproj/Localizable.strings"] = #"a = "A";"# }
    #expect(try Request(files).stubbing(all: true).paths.count == created)
    #expect(try Request(files).checked.count == created)
  }

  @Test func eachGuessGivesItsGrounds() throws {
    let output = try Initialize().run(Request([german: #""Feed it" = "Füttern";"#, "a.swift": lookups("Feed it")]))
    let decisions = output.bundles.flatMap(\.decisions).map {
      "\($0.guess.value) | \($0.guess.certainty) | \($0.guess.reason)"
    }
    #expect(
      decisions == [
        "the base language is en | likely | no file names a language",
        "sources that belong here: 1 | likely | no other bundle lies nearer",
        #"the code is the base of "Localizable" | sure | the base language has no plain entry"#,
      ])
  }

  @Test func aPreprocessedInfoPlistIsReadWithAllItsBranches() throws {
    let plist = """
      <plist><dict>
      #ifdef PRO
        <key>NSCameraUsageDescription</key><string>Photos of
      #1 ducks</string>
      #else
        <key>NSMicrophoneUsageDescription</key><string>Quacks</string>
      #endif
        <key>CFBundleVersion</key>
        #if DEBUG
        <string>1</string>
        #else
        <string>2</string>
        #endif
      </dict></plist>
      """
    let project = try Request(["Info.plist": plist, english: "a = A;", german: "a = B;"])
    #expect(try project.checked == ["missing-table de"])
    #expect(
      try project.applying(project.stubbing("de").changes).texts("de.lproj/InfoPlist.strings")
        == ["NSCameraUsageDescription": "Photos of\n#1 ducks", "NSMicrophoneUsageDescription": "Quacks"])
  }

  @Test func anEmptyBaseTextSaysNothingAboutArguments() throws {
    #expect(try Request([english: #""left-2" = "";"#, german: #""left-2" = "%@ übrig";"#]).checked == [])
  }

  @Test func aSeparatorWithoutAHomeStopsNothing() throws {
    let project = try Request([
      "A/" + english: "a = A;", "B/" + english: "b = B;", "UI/a.swift": "import SwiftUI\nText(\"•\")",
    ])
    #expect(try project.extracting().findings.isEmpty)
  }
}
