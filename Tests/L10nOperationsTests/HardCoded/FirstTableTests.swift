import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// How a target that has no table gets its first, and which lookup reads it.
struct FirstTableTests {
  private static let projectPath = "Pond.xcodeproj/project.pbxproj"
  private static let screen =
    "import UIKit\nclass PondScreen { func f() { button.setTitle(\"Dive\", for: .normal) } }\n"

  private static func project(format: Int = 77, type: String = "application", settings: String = "") -> String {
    """
    { objectVersion = \(format); rootObject = P; objects = {
    P = {isa = PBXProject; developmentRegion = en; knownRegions = (en, Base); mainGroup = G; targets = (T); };
    G = {isa = PBXGroup; children = (F); path = Pond; sourceTree = "<group>"; };
    F = {isa = PBXFileReference; path = a.swift; sourceTree = "<group>"; };
    B = {isa = PBXBuildFile; fileRef = F; };
    S = {isa = PBXSourcesBuildPhase; files = (B); };
    R = {isa = PBXResourcesBuildPhase; files = (); };
    T = {isa = PBXNativeTarget; name = Pond; productType = "com.apple.product-type.\(type)"; buildPhases = (S, R);
      buildConfigurationList = L; };
    L = {isa = XCConfigurationList; buildConfigurations = (C); };
    C = {isa = XCBuildConfiguration; name = Release; buildSettings = { \(settings) }; };
    }; }
    """
  }

  private static func manifest(version: String = "5.9") -> String {
    """
    // swift-tools-version: \(version)
    let package = Package(
      name: "Kit",
      targets: [.target(name: "Kit")]
    )
    """
  }

  private func wrapped(_ files: [String: String]) throws -> Request {
    let before = try Request(files)
    return before.applying(try Wrap().run(before).changes)
  }

  @Test(arguments: [(60, "Pond/Localizable.xcstrings"), (56, "Pond/en.lproj/Localizable.strings")])
  func theProjectsFormatDecidesTheTables(format: Int, path: String) throws {
    let project = try wrapped([Self.projectPath: Self.project(format: format), "Pond/a.swift": Self.screen])
    #expect(project.layout.bundles.first?.target?.resources == ["/p/" + path])
    #expect(try project.text(path).contains("Button title in PondScreen."))
  }

  @Test func extractStartsTheSameTable() throws {
    let before = try Request([Self.projectPath: Self.project(), "Pond/a.swift": lookups("Dive")])
    #expect(try before.extracting().localizedPaths == ["Pond/Localizable.xcstrings"])
  }

  @Test(arguments: [("17.0", #"String(localized: "Dive")"#), ("13.0", #"NSLocalizedString("Dive", comment: "")"#)])
  func theLookupIsOneThatTheDeploymentTargetHas(version: String, call: String) throws {
    let settings = "IPHONEOS_DEPLOYMENT_TARGET = \(version);"
    let project = try wrapped([Self.projectPath: Self.project(settings: settings), "Pond/a.swift": Self.screen])
    #expect(try project.text("Pond/a.swift").contains(call))
  }

  @Test func aFrameworkNamesItsOwnBundle() throws {
    let project = try wrapped([Self.projectPath: Self.project(type: "framework"), "Pond/a.swift": Self.screen])
    #expect(try project.text("Pond/a.swift").contains("bundle: Bundle(for: PondScreen.self)"))
  }

  @Test func swiftUILiteralsGoInToo() throws {
    let code = "import SwiftUI\nstruct PondView: View { var body: some View { Button(\"Dive\") {} } }"
    let project = try wrapped([Self.projectPath: Self.project(), "Pond/a.swift": code])
    #expect(try project.text("Pond/Localizable.xcstrings").contains("Button in PondView."))
  }

  @Test func aPackageGetsItsDefaultLanguage() throws {
    let project = try wrapped(["Package.swift": Self.manifest(), "Sources/Kit/a.swift": Self.screen])
    #expect(try project.text("Package.swift").contains("  name: \"Kit\",\n  defaultLocalization: \"en\",\n  targets"))
    #expect(try project.text("Sources/Kit/a.swift").contains("bundle: .module"))
    #expect(try project.keys("Sources/Kit/" + english) == ["Dive"])
  }

  @Test(arguments: [
    ["Package.swift": manifest(version: "5.1"), "Sources/Kit/a.swift": screen],
    ["Package.swift": manifest(), "Sources/Kit/a.swift": screen, "Kit.podspec": "Pod::Spec.new do |s|\nend"],
    [
      "Package.swift": manifest(),
      "Sources/Kit/a.swift": #"public func f(t: String = "Feed the ducks") { label.text = t }"#,
    ],
  ])
  func aPackageThatCouldNotNameItsBundleStays(files: [String: String]) throws {
    let outcome = try Wrap().run(Request(files))
    #expect(outcome.paths == [])
    #expect(outcome.findings.count == 1)
  }

  private static func appWithXib(code: String, extra: [String: String] = [:]) -> [String: String] {
    let objects =
      #"X = {isa = PBXFileReference; path = a.xib; sourceTree = "<group>"; }; "#
      + "Y = {isa = PBXBuildFile; fileRef = X; }; B = {"
    let project = project().replacing("files = (); ", with: "files = (Y); ").replacing("(F)", with: "(F, X)")
    return extra.merging([
      projectPath: project.replacing("B = {", with: objects), "Pond/a.swift": "class PondScreen { \(code) }",
      "Pond/a.xib":
        #"<document><objects><label id="1" customClass="PondScreen" text="Feed the ducks"/></objects></document>"#,
    ]) { $1 }
  }

  @Test(arguments: [
    "", "func f() { label.text = button.currentTitle }", #"func f(sender: NSButton) { if sender.title == "Dive" {} }"#,
    #"func f(sender: NSButton) { if sender.alternateTitle.isEqual("Feed the ducks") {} }"#,
    "func f(cell: Cell) { cell.title.text = name } }; class Cell { let title = UILabel()",
    #"func f(name: String) -> Bool { name == "Feed the ducks" }"#,
  ])
  func aXibMovesToWhereATableCanTranslateIt(code: String) throws {
    let project = try wrapped(Self.appWithXib(code: code))
    #expect(project.layout.bundles.first?.target?.resources == ["/p/Pond/Base.lproj/a.xib"])
    #expect(!project.files.exists("/p/Pond/a.xib"))
  }

  @Test func aXibInTheBaseLanguagesFolderMovesToo() throws {
    var files = Self.appWithXib(code: "")
    files["Pond/en.lproj/a.xib"] = files.removeValue(forKey: "Pond/a.xib")
    files[Self.projectPath] = files[Self.projectPath]?.replacing(
      "X = {isa = PBXFileReference; path = a.xib;",
      with:
        "X = {isa = PBXVariantGroup; name = a.xib; children = (E); }; E = {isa = PBXFileReference; path = en.lproj/a.xib;"
    )
    #expect(try wrapped(files).layout.bundles.first?.target?.resources == ["/p/Pond/Base.lproj/a.xib"])
  }

  @Test(arguments: [
    appWithXib(code: #"func f() -> Bool { ["Feed the ducks"].contains(first.text) }"#),
    appWithXib(code: "func f(sender: NSMenuItem) { open(sender.title) }"),
    appWithXib(
      code: #"func f() { isIdle(statusLabel.text) }; func isIdle(_ s: String) -> Bool { s == "Feed the ducks" }"#),
    appWithXib(code: "func f() { save(stack.arrangedSubviews[0].currentTitle) }"),
    appWithXib(code: "", extra: ["swiftgen.yml": "ib: {inputs: Pond/a.xib}"]),
  ])
  func aXibThatSomethingDependsOnIsOnlyNamed(files: [String: String]) throws {
    let outcome = try Wrap().run(Request(files))
    #expect(outcome.changes.removedPaths == [])
    #expect(outcome.notices.contains { $0.description.contains("a.xib stays untranslated") })
  }

  @Test func theProjectsNameIsNoText() throws {
    let files = [
      Self.projectPath: Self.project().replacing("name = Pond", with: "name = App"),
      "Pond/a.swift": #"label.text = "Pond""#,
    ]
    #expect(try Wrap().run(Request(files)).paths == [])
  }

  @Test func anExampleAppGetsNoTable() throws {
    let files = [
      "Package.swift": Self.manifest(), "Sources/Kit/a.swift": "", "Example/" + Self.projectPath: Self.project(),
      "Example/Pond/a.swift": Self.screen,
    ]
    #expect(try Wrap().run(Request(files)).paths == [])
  }

  @Test(arguments: [
    ("// Header\n\n/// Shows.\nfunc f() {", "// Header\n\nimport Foundation\n\n/// Shows.\nfunc f() {"),
    ("import Combine\nfunc f() {", "import Foundation\nimport Combine\nfunc f() {"),
  ])
  func aFileGetsTheImportThatItLacks(before: String, after: String) throws {
    let project = try wrapped(["a.swift": before + " label.text = \"Feed the ducks\" }"])
    #expect(try project.text("a.swift").hasPrefix(after))
  }

  private func tableFolders(targets: String, _ files: [String: String]) throws -> [String] {
    let project = try Request(files.merging(["project.yml": "name: Pond\ntargets:\n" + targets]) { $1 })
    return try Wrap().run(project).paths.filter { $0.contains("Localizable") }.map { String($0.prefix { $0 != "/" }) }
  }

  @Test func aToolsTextGoesToTheAppThatEmbedsIt() throws {
    let targets = """
        Pond: {type: application, platform: macOS, sources: [App], dependencies: [{target: Pump}]}
        Pump: {type: tool, platform: macOS, sources: [Pump]}
      """
    let files = ["App/a.swift": "let a = 1", "Pump/main.swift": #"alert.messageText = "Fill the pond?""#]
    #expect(try tableFolders(targets: targets, files) == ["App"])
  }

  @Test func theTableLiesBesideTheInfoPlistAndNotInALibraryWithMoreSources() throws {
    let targets = """
        Pond: {type: application, platform: iOS, sources: [App, Kit], settings: {INFOPLIST_FILE: App/Info.plist}}
      """
    let files = [
      "App/a.swift": #"label.text = "Deep lake""#, "App/Info.plist": "{}", "Kit/b.swift": "", "Kit/c.swift": "",
    ]
    #expect(try tableFolders(targets: targets, files) == ["App"])
  }

  @Test(arguments: [("[Widget, Shared]", "Deep lake"), ("[Widget]", "deep_lake")])
  func codeThatAWidgetRunsWithoutTheTableKeepsItsTextAsTheKey(sources: String, key: String) throws {
    let project = try Request([
      "project.yml": """
      name: Pond
      targets:
        Pond: {type: application, platform: iOS, sources: [App, Shared]}
        Glance: {type: app-extension, platform: iOS, sources: \(sources)}
      """,
      "App/" + english: "pond_title = Pond; pond_name = Mere; sea_name = Sea;", "Widget/a.swift": "",
      "Shared/b.swift": lookups("pond_title", "pond_name", "sea_name") + #"\#nlabel.text = "Deep lake""#,
    ])
    #expect(try project.applying(Wrap().run(project).changes).keys("App/" + english).contains(key))
  }

  @Test func anExtensionsTableLiesWithTheSourcesThatAreItsAlone() throws {
    let targets = """
        Pond: {type: application, platform: iOS, sources: [App, Shared]}
        Glance: {type: app-extension, platform: iOS, sources: [Widget, Shared]}
      """
    let files = [
      "App/a.swift": "", "Shared/b.swift": "", "Shared/c.swift": "", "Widget/d.swift": #"label.text = "Deep lake""#,
    ]
    #expect(try tableFolders(targets: targets, files) == ["Widget"])
  }
}
