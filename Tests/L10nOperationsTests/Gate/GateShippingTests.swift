import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// What the gate makes of the languages and files that ship, and of what Xcode would build.
struct GateShippingTests {
  private let pond = [english: #""pond" = "Pond";"#, german: #""pond" = "Teich";"#, "App.swift": lookups("pond")]
  private let projectFile = "Pond.xcodeproj/project.pbxproj"

  private func app(shipping paths: [String], _ files: [String: String]) throws -> Request {
    try Request(files.merging([projectFile: pbxproj([("Pond", "application", ["App.swift"] + paths)])]) { $1 })
  }

  private func migrating(_ files: [String: String]) throws -> (project: Request, leftOut: [String]) {
    try Request(files).gating { try Migrate.run($0) }
  }

  @Test func aLanguageComesAndGoesOnlyByName() throws {
    let project = try app(shipping: [english, german], pond.merging([german: ""]) { $1 })
    let without = pbxproj([("Pond", "application", ["App.swift", english])])
    #expect(project.refusal(of: [projectFile: without]) == "Pond would no longer be offered in de")
    let reverse = try app(shipping: [english], pond)
    #expect(try reverse.refusal(of: [projectFile: project.text(projectFile)]) == "Pond would start to be offered in de")
  }

  @Test func aTextDoesNotMoveIntoAFileThatDoesNotShip() throws {
    let project = try app(shipping: [german], [english: "", german: "Pond = Teich;", "App.swift": lookups("Pond")])
    #expect(
      failure { try project.gated(Rename("Pond", to: "pond.title").run(project)) }?.contains("that ships") == true)
  }

  @Test func accessorsOfATranslationAreNeitherMigratedNorCalled() throws {
    let settings = "strings: {inputs: de.lproj, outputs: {templateName: structured-swift5, output: L.swift}}"
    let code = #"func f() { label.text = L10n.pond; label.text = "Deep lake" }"#
    let files = [german: "pond = Teich;", "swiftgen.yml": settings, "App.swift": code]
    let project = try app(shipping: [german, "L.swift"], files).generated()
    #expect(try Migrate.run(project).changes.isEmpty)
    #expect(try Wrap().run(project).changes.isEmpty)
  }

  @Test func staleAccessorsThatCodeCallsAreNotGeneratedAway() throws {
    let start = try Request([english: "pond = Pond; lake = Lake; sea = Sea;", "App.swift": "let a = L10n.lake"])
      .generated()
    let project = start.applying(start.proposing([english: "pond = Pond; sea = Sea;"]).changes)
    #expect(failure { try Remove([EditEntry(key: "sea")]).run(project) }?.contains(#"no table has "lake""#) == true)
  }

  @Test func aKeyThatShowsRawAlreadyCanBeRenamed() throws {
    let catalog = CatalogSamples.text(["pond_say": ["localizations": ["en": CatalogSamples.unit("Hi", "new")]]])
    let project = try Request(["Localizable.xcstrings": catalog, "App.swift": lookups("pond_say")])
    #expect(failure { try project.gated(Rename("pond_say", to: "pond_says").run(project)) } == nil)
  }

  @Test(arguments: [
    ("Makefile", "include $(THEOS_MAKE_PATH)/application.mk", false),
    ("Makefile", "include $(THEOS_MAKE_PATH)/xcodeproj.mk", true),
    ("pack.sh", "# cp -R Resources/*.lproj Pond.app/Contents/Resources", true),
    ("Vendor/pack.sh", "cp -R *.lproj Kit.app/Contents/Resources", true),
    ("pack.sh", "cp -R Resources/*.lproj Pond.app/Contents/Resources", false),
  ])
  func aTableThatAScriptPacksIsNotMigrated(name: String, line: String, migrates: Bool) throws {
    let project = try Request(["Resources/" + english: "a = A;", name: line])
    #expect(try Migrate.run(project).changes.isEmpty != migrates)
    #expect(try !Migrate.run(project, isForced: true).changes.isEmpty)
  }

  @Test func swiftGensInputFollowsATableIntoItsFirstFolder() throws {
    let settings = "strings: {inputs: Localizable.strings, outputs: {templateName: structured-swift5, output: L.swift}}"
    let project = try Request(["Localizable.strings": "a = Pond;", "swiftgen.yml": settings])
    #expect(try project.applying(project.stubbing("de").changes).text("swiftgen.yml").contains("inputs: " + english))
  }

  @Test(arguments: [("16.4", false), ("17.0", true)])
  func shortcutsGetACatalogOnlyWhereXcodeTakesOne(version: String, migrates: Bool) throws {
    let spec = """
      name: Pond
      targets: {Pond: {type: application, platform: iOS, sources: [App], settings: {IPHONEOS_DEPLOYMENT_TARGET: "\(version)"}}}
      """
    let project = try Request(["project.yml": spec, "App/a.swift": "", "App/en.lproj/AppShortcuts.strings": "a = A;"])
    #expect(try Migrate.run(project).changes.isEmpty != migrates)
  }

  @Test func aCatalogBesideItsStringsFilesIsRefused() throws {
    let both = pbxproj([("Pond", "application", ["App.swift", english, german, "Localizable.xcstrings"])])
    let units: JSONValue = ["de": CatalogSamples.unit("Teich"), "en": CatalogSamples.unit("Pond")]
    let catalog = CatalogSamples.text(["pond": ["localizations": units]])
    let cause = try app(shipping: [english, german], pond).refusal(of: [
      projectFile: both, "Localizable.xcstrings": catalog,
    ])
    #expect(cause?.hasPrefix("Xcode would refuse to build Pond") == true)
  }

  @Test func aFileThatHidesTheTranslationsIsRefused() throws {
    let cause = try Request(pond.merging(["de.lproj/flag.png": ""]) { $1 }).refusal(of: [
      "flag.png": "", "fr.lproj/flag.png": "",
    ])
    #expect(cause?.hasPrefix("every user gets this file") == true)
  }

  @Test func anEmptyTableThatAloneDeclaresALanguageIsNotMigrated() throws {
    let (project, leftOut) = try migrating([english: #""a" = "A";"#, german: "", "en.lproj/Shop.strings": "b = B;"])
    #expect(project.tree.files == ["/p/Shop.xcstrings", "/p/" + german, "/p/" + english])
    #expect(leftOut.count == 1)
  }

  @Test(arguments: [("*.lproj/*.strings", false), ("*", false), ("*.{xcstrings,lproj}", true)])
  func aPodsPatternHasToTakeTheCatalog(pattern: String, migrates: Bool) throws {
    let spec = "Pod::Spec.new do |s|\n  s.resources = ['\(pattern)']\nend\n"
    #expect(
      try migrating(pond.merging(["Pond.podspec": spec]) { $1 }).project.tree.contains("/p/" + german) != migrates)
  }

  @Test(arguments: [
    ("['*.lproj', 'a.png']", "['*.lproj', 'Localizable.xcstrings', 'a.png']"),
    (#""*.lproj""#, #"["*.lproj", "Localizable.xcstrings"]"#), ("%w[*.lproj]", "%w[*.lproj Localizable.xcstrings]"),
    ("'*'", "'*'"),
  ])
  func aPodsResourceBundleGetsTheCatalog(patterns: String, updated: String) throws {
    func spec(_ patterns: String) -> String { "s.resource_bundles = { 'Pond' => \(patterns) }\n" }
    let project = try migrating(pond.merging(["Pond.podspec": spec(patterns)]) { $1 }).project
    #expect(project.tree.contains("/p/Localizable.xcstrings"))
    #expect(try project.text("Pond.podspec") == spec(updated))
  }

  @Test(arguments: [
    ["Pond.podspec": "s.resource_bundles = { 'Pond' => '*' }"],
    [
      "Package.swift": """
      import PackageDescription
      let package = Package(name: "Kit", defaultLocalization: "en", products: [.library(name: "Kit", targets: ["Kit"])],
        targets: [.target(name: "Kit", path: ".")])
      """
    ],
  ])
  func noCatalogJoinsTheFilesThatOnlyAnotherBuildShips(build: [String: String]) throws {
    let files = pond.merging(build) { $1 }.merging(["fi.lproj/Localizable.strings": #""pond" = "Lampi";"#]) { $1 }
    let (project, leftOut) = try app(shipping: [english, german], files).gating { try Migrate.run($0) }
    #expect(project.tree.contains("/p/" + german))
    #expect(leftOut.first?.contains("Xcode would refuse") == true)
  }

  @Test(arguments: [(#"shellScript = "Pods/SwiftGen/bin/swiftgen";"#, false), ("path = swiftgen.yml;", true)])
  func aTableStaysWhileTheBuildRunsSwiftGen(line: String, migrates: Bool) throws {
    let text = pbxproj([("Pond", "application", ["App.swift", english, german])])
      .replacing("rootObject", with: line + "\nrootObject")
    let settings = "strings:\n  inputs: en.lproj\n  outputs: {templateName: structured-swift5, output: L.swift}\n"
    let project = try migrating(pond.merging([projectFile: text, "swiftgen.yml": settings]) { $1 }).project
    #expect(project.tree.contains("/p/Localizable.xcstrings") == migrates)
  }

  @Test func aSourceUnitThatIsNotCompiledShowsItsKey() throws {
    let unit: JSONValue = ["stringUnit": ["state": "new", "value": "Pond"]]
    let project = try Request([
      "Localizable.xcstrings": CatalogSamples.text(["Pond": [:]]), "App.swift": lookups("Pond"),
    ])
    let catalog = CatalogSamples.text(["Pond": [:], "pond.title": ["localizations": ["en": unit]]])
    let cause = project.refusal(of: ["Localizable.xcstrings": catalog, "App.swift": lookups("pond.title")])
    #expect(cause == #"users of en would see "pond.title" in place of "Pond""#)
    let renamed = try project.gating(Rename("Pond", to: "pond.title").run).project
    #expect(try renamed.text("Localizable.xcstrings").contains(#""state" : "translated""#))
  }

  @Test(arguments: ["typealias Texts = L10n.Pond", "extension L10n.Pond {}", "let all = L10n.Pond.self"])
  func aTypeThatCodeNamesKeepsItsLastKey(code: String) throws {
    let settings = "strings:\n  inputs: en.lproj\n  outputs: {templateName: structured-swift5, output: L.swift}\n"
    let start = try Request([
      english: #""pond.title" = "P"; "lake.title" = "L"; "hi" = "Hi";"#, "swiftgen.yml": settings,
      "App.swift": code + "\nlet hi = L10n.hi",
    ])
    let project = try start.gating(Generate().run).project
    func renaming(_ old: Key, to new: Key) -> String? {
      failure { try project.gated(Rename(old, to: new).run(project)) }
    }
    #expect(renaming("pond.title", to: "reed.title")?.contains(#""L10n.Pond" would be gone"#) == true)
    #expect(renaming("pond.title", to: "pond.name") == nil)
    #expect(renaming("lake.title", to: "reed.title") == nil)
    #expect(failure { try project.gated(Remove([EditEntry(key: "pond.title")]).run(project)) } != nil)
  }

  @Test(arguments: ["R.string.localizable.pond()", #"R.string(preferredLanguages: ["de"]).localizable.pond()"#])
  func aTableThatRSwiftReadsIsNotMigrated(call: String) throws {
    let (project, leftOut) = try migrating(pond.merging(["App.swift": "let a = " + call]) { $1 })
    #expect(project.tree.contains("/p/" + english))
    #expect(leftOut.first?.contains("R.swift cannot read a catalog") == true)
  }

  @Test(arguments: ["swiftgen.yml", "Tools/swiftgen-config.yml"])
  func aTableThatTheBuildsSwiftGenReadsIsNotMigrated(settings: String) throws {
    let files = [
      settings: "strings: {inputs: /p/en.lproj, outputs: {templateName: structured-swift5, output: /p/L10n.swift}}",
      "project.yml": "name: P\ntargets: {P: {type: application, sources: [.], preBuildScripts: [{script: swiftgen}]}}",
    ]
    #expect(try migrating(pond.merging(files) { $1 }).leftOut.first?.contains("SwiftGen runs here") == true)
  }

  @Test(arguments: [("R.string.localizable.ducks(n)", true), ("R.image.ducks()", false)])
  func aKeyThatRSwiftReadsGetsNoFirstPlural(code: String, isRefused: Bool) throws {
    let project = try Request([english: #"ducks = "%d ducks";"#, german: #"ducks = "%d Enten";"#, "a.swift": code])
    let path = "de.lproj/Localizable.stringsdict"
    let plural = RuleExample.plural(in: "de", ["one": "%d Ente", "other": "%d Enten"]).files.last?.text
    #expect((project.refusal(of: [path: plural])?.contains("R.swift") == true) == isRefused)
  }

  @Test func migratingKeepsTheKeysThatOnlyCodeHas() throws {
    let files = [english: "", german: #""Deep lake" = "See";"#, "a.swift": lookups("Deep lake", "Feed the ducks")]
    #expect(try migrating(files).project.catalogEntries().keys.sorted() == ["Deep lake", "Feed the ducks"])
  }

  @Test func aLookupThatMissesItsPackagesTableKeepsItsText() throws {
    let project = try Request([
      "Package.swift":
        #"import PackageDescription; let package = Package(name: "K", defaultLocalization: "en", targets: [.target(name: "K")])"#,
      "Sources/K/" + english: #""Deep lake" = "Deep lake";"#, "Sources/K/" + german: #""Deep lake" = "See";"#,
      "Sources/K/a.swift": lookups("Deep lake"),
    ])
    let refusal = failure { try project.gated(Rename("Deep lake", to: "lake.deep").run(project)) }
    #expect(refusal?.contains("bundle: .module") == true)
    #expect(try Status().run(project).notices.contains { $0.description.contains("missing-bundle") })
  }

  @Test func aWithheldLanguageStaysOutOfTheCatalog() throws {
    let finnish = "fi.lproj/Localizable.strings"
    let project = try app(shipping: [english, german], pond.merging([finnish: #""pond" = "";"#]) { $1 })
      .gating { try Migrate.run($0) }.project
    #expect(try !project.text("Localizable.xcstrings").contains(#""fi""#))
    #expect(project.tree.contains("/p/" + finnish))
    #expect(try Migrate.run(project).paths == [])
  }

  @Test func fixShipsNoLeftover() throws {
    let storyboard = #"<document><label text="Pond" id="a"/></document>"#
    let files = pond.merging(["Base.lproj/Main.storyboard": storyboard, "de.lproj/Main.storyboard": storyboard]) { $1 }
    #expect(try Fix().run(app(shipping: [english, german, "Base.lproj/Main.storyboard"], files)).outcome.paths == [])
  }

  @Test func fixShipsNoBlanks() throws {
    let project = try app(shipping: [english], pond.merging([german: #""pond" = "";"#]) { $1 })
    #expect(try Fix().run(project).outcome.paths == [])
  }

  @Test func aNewLanguageShipsWhereTheTargetListsOnlyTheBaseFile() throws {
    let storyboard = "Base.lproj/Main.storyboard"
    let group = #"V = {isa = PBXVariantGroup; children = (F1); name = Main.storyboard; sourceTree = "<group>"; };"#
    let text = pbxproj([("Pond", "application", ["App.swift", storyboard])])
      .replacing(
        "G = {isa = PBXGroup; children = (F0, F1, )", with: group + "\nG = {isa = PBXGroup; children = (F0, V)")
    let start = try Request([
      projectFile: text, "App.swift": "", storyboard: #"<document><label text="Pond" id="a"/></document>"#,
    ])
    let project = try start.gating { try $0.stubbing("de") }.project
    #expect(project.shipping.files == ["/p/" + storyboard, "/p/de.lproj/Main.strings"])
    #expect(try !project.text(projectFile).contains("fileRef = F1"))
  }

  @Test func aMisspelledFileDoesNotNameTheCatalog() throws {
    let files = ["Base.lproj/infoPlist.strings", "de.lproj/InfoPlist.strings"].map { ($0, "CFBundleName = Pond;") }
    #expect(try migrating(Dictionary(uniqueKeysWithValues: files)).project.tree.files == ["/p/InfoPlist.xcstrings"])
  }

  @Test func aTableThatNoTargetShipsIsNotMigrated() throws {
    let code = lookups("pond") + #"\#nNSLocalizedString("buy", tableName: "Shop", comment: "")"#
    let files = pond.merging(["en.lproj/Shop.strings": "buy = Buy;", "App.swift": code]) { $1 }
    let project = try app(shipping: [english, german], files).gating { try Migrate.run($0) }.project
    #expect(
      project.tree.files.filter { $0.hasSuffix("strings") } == ["/p/Localizable.xcstrings", "/p/en.lproj/Shop.strings"])
  }

  @Test func aKeyInEmbeddedJSONIsNotPruned() throws {
    let code = lookups("pond") + "\n" + ##"let menu = #"{"title": "menu.feed"}"#"##
    let start = try Request([english: #"pond = Pond; "menu.feed" = Feed; dead = Dead;"#, "App.swift": code])
    var extract = Extract()
    extract.prunes = true
    #expect(try start.gating(extract.run).project.texts(english) == ["pond": "Pond", "menu.feed": "Feed"])
  }

  @Test func aPlainTableMovesAndIsStubbedInOneRun() throws {
    let start = try app(shipping: ["Localizable.strings"], ["Localizable.strings": "a = A;", "App.swift": ""])
    let project = try start.gating { try $0.stubbing("de") }.project
    #expect(try project.texts(german) == ["a": "A"])
    #expect(try project.stubbing("de").paths == [])
  }

  @Test(arguments: [("let a = KitStrings.pond", false), ("enum KitStrings {}\nlet a = KitStrings.self", true)])
  func aTableStaysWhileATuistTargetThatIsComputedMayMakeItsAccessors(code: String, migrates: Bool) throws {
    let manifest = """
      import ProjectDescription
      let project = Project(name: "Pond", targets: [
        .target(name: "Kit", destinations: .iOS, product: Environment.product(), bundleId: "kit", resources: ["**"])])
      """
    let files = pond.merging(["Project.swift": manifest, "Use.swift": code]) { $1 }
    #expect(try migrating(files).project.tree.contains("/p/Localizable.xcstrings") == migrates)
  }

  @Test(arguments: [
    (#"Bundle.main.path(forResource: isEnglish ? "Base" : code, ofType: "lproj")"#, false),
    (#"folder.appendingPathComponent("Base.lproj")"#, false),
    (#"Bundle.main.path(forResource: "de", ofType: "lproj")"#, true), (#"let layer = "Base""#, true),
  ])
  func aTableStaysInAFolderThatCodeOpens(code: String, migrates: Bool) throws {
    let base = "Base.lproj/Localizable.strings"
    let (project, leftOut) = try migrating([
      base: #""pond" = "Pond";"#, german: #""pond" = "Teich";"#, "App.swift": lookups("pond") + "\n" + code,
    ])
    #expect(project.tree.contains("/p/" + base) != migrates)
    #expect(leftOut.contains { $0.contains("open Base.lproj") } != migrates)
  }
}
