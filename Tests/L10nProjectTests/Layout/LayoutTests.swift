import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct LayoutTests {
  let table = #""a" = "A";"#

  private func primaryFolders(_ project: Request) throws -> [String] {
    try project.scope().bundles.map { Path.relative($0.primaryFolder, to: "/p") }.sorted()
  }

  @Test func withoutAProjectFileEachFolderIsABundle() throws {
    let project = try Request([
      "App/\(english)": table, "Widget/Resources/\(english)": table, "Pods/P/\(english)": table,
      "X.framework/\(english)": table, "Widget/Views/V.swift": "", "App/A.swift": "",
    ])
    #expect(try primaryFolders(project) == ["App", "Widget/Resources"])
    #expect(project.layout.bundles.map(\.sources) == [["/p/App/A.swift"], ["/p/Widget/Views/V.swift"]])
  }

  @Test func aTargetSpansFoldersAndAnswersToItsName() throws {
    let shipped = ["App/\(english)", "App/\(german)", "App/Shop/en.lproj/Shop.strings"]
    var files = Dictionary(uniqueKeysWithValues: (shipped + ["Widget/\(english)"]).map { ($0, table) })
    files["P.xcodeproj/project.pbxproj"] = pbxproj([
      ("Pond", "application", shipped), ("Glance", "app-extension", ["Widget/\(english)"]),
    ])
    #expect(try Request(files).diffed() == ["missing-table de"])
    #expect(try Request(files) { $0.bundle = "Pond" }.scope().tables.map(\.name) == ["Localizable", "Shop"])
    #expect(try Request(files) { $0.bundle = "App/Shop" }.scope().tables.map(\.name) == ["Shop"])
    #expect(failure { try Request(files) { $0.bundle = "Glanse" }.scope() }?.contains(#""Glance""#) == true)
  }

  @Test(arguments: [
    ["l10n.json": #"{"base": "de"}"#], ["Info.plist": infoPlist(["CFBundleDevelopmentRegion": "German"])],
    ["P.xcodeproj/project.pbxproj": pbxproj([("Pond", "application", [english, german])], region: "de")],
    ["Shop.xcstrings": #"{"sourceLanguage": "de", "strings": {}, "version": "1.0"}"#],
  ])
  func theBaseLanguageIsStatedSomewhere(statement: [String: String]) throws {
    let project = try Request(statement.merging([english: table, german: table + #""b" = "B";"#]) { $1 })
    #expect(try project.diffed() == ["missing-key en b"])
  }

  @Test func legacyFolderNamesAreLocales() throws {
    let project = try Request(["English.lproj/Localizable.strings": table, "German.lproj/Localizable.strings": ""])
    #expect(try project.diffed("de") == ["missing-key German a"])
    #expect(try project.stubbing("de").paths == ["German.lproj/Localizable.strings"])
  }

  @Test func baseMulAndQqqAreNoLocales() throws {
    let project = try Request([
      "Base.lproj/Localizable.strings": table + #""old" = "O";"#, english: table, german: table,
      "qqq.lproj/Localizable.strings": "",
      "mul.lproj/Main.xcstrings": #"{"sourceLanguage": "en", "strings": {}, "version": "1.0"}"#,
    ])
    #expect(try project.locales(in: project.scope()) == ["de"])
    #expect(try project.diffed() == [])
  }

  @Test func vendoredTestAndUnshippedBundlesAreSkippedUnlessNamed() throws {
    var files = Dictionary(
      uniqueKeysWithValues: ["App", "Vendor/Kit", "PondTests", "Drafts"].map { ("\($0)/\(english)", table) })
    files["P.xcodeproj/project.pbxproj"] = pbxproj([
      ("Pond", "application", ["App/\(english)"]), ("Borrower", "bundle.unit-test", ["App/\(english)"]),
    ])
    let outcome = try Request(files).stubbing("de")
    #expect(outcome.localizedPaths == ["App/\(german)"])
    #expect(
      outcome.notices.map { $0.english(relativeTo: "/p") } == [
        "skipped Vendor/Kit (vendored)", "skipped PondTests (part of the tests)",
        "skipped Drafts (shipped by no target)",
      ])
    #expect(try Request(files) { $0.bundle = "Drafts" }.stubbing("de").paths == ["Drafts/\(german)"])
  }

  @Test(arguments: ["Vendor/Kit", "Kit"])
  func aLibrarysTableThatAnAppShipsGivesItNoLanguages(folder: String) throws {
    let borrowed = ["en", "fr", "ja"].map { "\(folder)/\($0).lproj/Kit.strings" }
    let shipped = borrowed + ["App/\(english)", "App/\(german)"]
    var files = Dictionary(uniqueKeysWithValues: shipped.map { ($0, table) })
    files["P.xcodeproj/project.pbxproj"] = pbxproj(
      [("Pond", "application", shipped)] + (folder == "Kit" ? [("Kit", "framework", borrowed)] : []))
    #expect(try Request(files).checked == [])
    #expect(try Request(files).stubbing(all: true).paths == [])
    #expect(try Request(files).stubbing("sv").localizedPaths.count == (folder == "Kit" ? 2 : 1))
  }

  @Test func oneRunCompletesTargetsThatShareATable() throws {
    let (phone, mac) = (["Phone/en.lproj/A.strings", "Phone/de.lproj/A.strings"], ["Mac/en.lproj/B.strings"])
    var files = Dictionary(uniqueKeysWithValues: (phone + mac + [english]).map { ($0, table) })
    files["P.xcodeproj/project.pbxproj"] = pbxproj([
      ("Phone", "application", phone + [english]), ("Mac", "application", mac + [english]),
    ])
    #expect(try Request(files).stubbing(all: true).localizedPaths == ["Mac/de.lproj/B.strings", german])
  }

  @Test func aTestThatCallsTheAppsWrapperAddsNoKey() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([
        ("Pond", "application", ["App/\(english)", "App/tr.swift"]), ("Checks", "bundle.unit-test", ["Checks/t.swift"]),
      ]),
      "App/\(english)": table, "Checks/t.swift": #"tr("a"); tr("22h")"#,
      "App/tr.swift":
        #"func tr(_ k: String) -> String { NSLocalizedString(k, bundle: Bundle(for: A.self), comment: "") }"#,
    ])
    #expect(try Extract().run(project).paths == [])
  }

  @Test func onlyErrorsOfAVendoredBundleAreReported() throws {
    let files = ["Vendor/\(english)": #""a" = "%@"; "b" = "B";"#, "Vendor/\(german)": #""a" = "%d";"#]
    #expect(try Request(files).checked == ["format-mismatch de a"])
  }

  @Test func aSubfolderSeesTheSettingsAboveAndActsOnWhatIsBelow() throws {
    let files = [
      "l10n.json": #"{"base": "de"}"#, "A/\(german)": table, "A/\(english)": "", "B/\(german)": table,
      "B/\(english)": "",
    ]
    #expect(try Request(files, in: "B").stubbing(all: true).paths == ["B/\(english)"])
  }

  @Test func aNewInfoTableStaysOutOfAFolderThatOtherTargetsShip() throws {
    let targets = pbxproj([
      ("Mac", "application", ["Shared/\(english)"]), ("Phone", "application", ["Shared/\(english)"]),
    ])
    .replacing("name = Mac;", with: "name = Mac; buildConfigurationList = L;")
    .replacing(
      "objects = {",
      with: """
        objects = { L = {isa = XCConfigurationList; buildConfigurations = (C); };
        C = {isa = XCBuildConfiguration; name = Release; buildSettings = {INFOPLIST_FILE = Mac/Info.plist; }; };
        """)
    let project = try Request([
      "P.xcodeproj/project.pbxproj": targets, "Shared/\(english)": table,
      "Mac/Info.plist": infoPlist(["NSCameraUsageDescription": "Ducks"]),
    ])
    #expect(try project.stubbing("de").localizedPaths == ["Mac/de.lproj/InfoPlist.strings", "Shared/\(german)"])
  }

  @Test func aDamagedProjectFileGivesOneWarningAndFolders() throws {
    let project = try Request(["P.xcodeproj/project.pbxproj": "{ objects = (", english: table, german: ""])
    #expect(try project.checked == ["missing-key de a", "unreadable-project"])
  }
}
