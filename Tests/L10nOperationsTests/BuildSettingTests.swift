import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Xcode expands `$(PRODUCT_NAME)` in Info.plist only, so no command may leave one in a table.
struct BuildSettingTests {
  private let key: Key = "NSCameraUsageDescription"
  private let table = "App/de.lproj/InfoPlist.strings"

  private func app(_ prompt: String, german: String? = nil, hasProject: Bool = true) throws -> Request {
    var files = [
      "App/Info.plist": infoPlist(["CFBundleIdentifier": "a.b", key.text: prompt]), "App/" + english: "a = A;",
      table: german.map { "\(key) = \"\($0)\";" } ?? "",
    ]
    let settings = "name = Pond; buildConfigurationList = L;"
    let objects = """
      objects = { L = {isa = XCConfigurationList; buildConfigurations = (C); };
      C = {isa = XCBuildConfiguration; name = Release; buildSettings = {INFOPLIST_FILE = App/Info.plist; BRAND = Quack; }; };
      """
    if hasProject {
      files["Pond.xcodeproj/project.pbxproj"] = pbxproj([("Pond", "application", ["App/" + english, table])])
        .replacing("name = Pond;", with: settings).replacing("objects = {", with: objects)
    }
    return try Request(files)
  }

  @Test(arguments: [("$(PRODUCT_NAME)", true, "Pond"), ("${BRAND}", true, "Quack"), ("$(PRODUCT_NAME)", false, "App")])
  func aStubHasTheValue(setting: String, hasProject: Bool, value: String) throws {
    let project = try app(setting + " sees ducks.", hasProject: hasProject)
    let stubbed = try project.applying(project.stubbing("de").changes)
    #expect(try stubbed.texts(table) == [key: value + " sees ducks."])
    #expect(try stubbed.stubbing("de").paths == [])
  }

  @Test func aSettingWithNoValueGetsNoStub() throws {
    let project = try app("$(UNKNOWN) sees ducks.")
    let outcome = try project.stubbing("de")
    #expect(try project.applying(outcome.changes).texts(table) == [:])
    #expect(outcome.findings.labels == ["build-setting \(key)"])
  }

  @Test func fixWritesTheValue() throws {
    let project = try app("$(PRODUCT_NAME) sees ducks.", german: "$(PRODUCT_NAME) sieht Enten.")
    #expect(try project.applying(Fix().run(project).outcome.changes).texts(table) == [key: "Pond sieht Enten."])
  }

  @Test(arguments: [("$(PRODUCT_NAME)", "Pond sieht."), ("$(UNKNOWN)", nil)])
  func anImportWritesTheValueOrHoldsTheUnitBack(setting: String, text: String?) throws {
    let project = try app(setting + " sees.")
    let outcome = try project.importing(
      (key.text, setting + " sees.", setting + " sieht."), into: "App/Pond-InfoPlist.xcstrings")
    #expect(try project.applying(outcome.changes).texts(table)[key] == text)
    #expect(outcome.findings.labels == (text == nil ? ["build-setting de \(key)"] : []))
  }
}
