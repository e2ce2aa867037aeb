import Testing

@testable import L10nKit

struct UnitIDTests {
  @Test(arguments: [
    ("", TableFormat.strings, "a/b"), ("device.mac.plural.one", .catalog, "a/b|==|device.mac.plural.one"),
    ("", .stringsDict, "/a/b:dict/NSStringLocalizedFormatKey:dict/:string"),
    ("substitutions.n.plural.one", .stringsDict, "/a/b:dict/n:dict/one:dict/:string"),
    ("width.20", .stringsDict, "/a/b:dict/NSStringVariableWidthRuleType:dict/20:dict/:string"),
    (
      "device.mac.substitutions.n.plural.few", .stringsDict,
      "/a/b:dict/NSStringDeviceSpecificRuleType:dict/mac:dict/n:dict/few:dict/:string"
    ),
  ])
  func idsAreXcodesAndReadBack(spelling: String, format: TableFormat, id: String) throws {
    let path = try #require(FormPath(spelling: spelling))
    #expect(
      UnitID.spelling(of: path, in: Message(text: "").setting(text: "x", at: path), key: "a/b", format: format) == id)
    let parsed = UnitID.parse(id) { $0 == "a/b" }
    #expect(parsed?.key == "a/b")
    #expect(parsed?.path == path)
  }

  @Test func anEndlessPathIsUnknown() {
    #expect(UnitID.parse("a|==|" + String(repeating: "device.mac.", count: 1000) + "plural.one") { $0 == "a" } == nil)
  }

  @Test(arguments: ["b", "b|==|plural.one", "a|==|gender", "/a:dict/n:dict/:string", "/:dict/:string"])
  func otherIdsAreUnknown(id: String) {
    #expect(UnitID.parse(id) { $0 == "a" } == nil)
  }
}
