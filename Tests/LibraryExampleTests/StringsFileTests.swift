import Foundation
import L10nKit
import Testing

struct StringsFileTests {
  private static let text =
    "/* Water */\r\n\"pond\"  =  \"Teich\";\r\nduck = \"Ente\"; // kept\r\n\"old\" = \"Alt\";\r\n"

  @Test func entriesHaveTheirCommentAndLine() throws {
    let entries = try StringsFile(data: Data(Self.text.utf8)).entries
    #expect(entries.map { "\($0.line) \($0.key)=\($0.value)" } == ["2 pond=Teich", "3 duck=Ente", "4 old=Alt"])
    #expect(entries.first?.comment == "Water")
  }

  @Test(arguments: [String.Encoding.utf8, .utf16, .utf32])
  func editsKeepEveryOtherByte(encoding: String.Encoding) throws {
    let data = try #require(Self.text.data(using: encoding))
    var file = try StringsFile(data: data)
    #expect(file.data == data)
    file["duck"] = "Erpel \"Max\""
    file["old"] = nil
    let edited = Self.text.replacing("Ente", with: #"Erpel \"Max\""#).replacing("\"old\" = \"Alt\";\r\n", with: "")
    #expect(file.data == edited.data(using: encoding))
    #expect([file["duck"], file["old"]] == ["Erpel \"Max\"", nil])
  }

  @Test func newKeysFollowInTheOrderOfTheirEdits() {
    var file = StringsFile()
    file["b"] = "B"
    file.setValue("A", forKey: "a", comment: "First */ letter")
    file["gone"] = "G"
    file["gone"] = nil
    #expect(file.entries.map(\.key) == ["b", "a"])
    #expect(file.entries.last?.comment?.hasPrefix("First") == true)
  }

  @Test func keysCompareByTheirBytes() {
    var file = StringsFile()
    file["\u{E9}"] = "composed"
    #expect(file["e\u{301}"] == nil)
  }

  @Test(arguments: [PropertyListSerialization.PropertyListFormat.xml, .binary])
  func aPropertyListStaysOne(format: PropertyListSerialization.PropertyListFormat) throws {
    let data = try PropertyListSerialization.data(fromPropertyList: ["a": "1", "b": "2"], format: format, options: 0)
    var file = try StringsFile(data: data)
    (file["a"], file["b"], file["c"]) = ("<&>", nil, "3")
    #expect(file.data.prefix(6) == data.prefix(6))
    #expect(
      try PropertyListSerialization.propertyList(from: file.data, format: nil) as? [String: String] == [
        "a": "<&>", "c": "3",
      ])
  }

  @Test func bytesInAnUnknownEncodingAreKept() throws {
    let start = Data("/* Kept */\na = \"".utf8) + [0xC9] + Data("\";\n".utf8)
    var file = try StringsFile(data: start + Data("b = \"B\";\n".utf8))
    file["b"] = "ü"
    #expect(file.hasUnknownEncoding)
    #expect(file.data == start + Data("b = \"\\U00FC\";\n".utf8))
  }

  @Test(arguments: [("a = b;\nc = ;", 2, 5), ("a = b;;\nc = d;", 1, 7)])
  func aFaultHasItsLineAndColumn(text: String, line: Int, column: Int) {
    let error = thrownError { try StringsFile(data: Data(text.utf8)) }
    #expect([error?.line, error?.column] == [line, column])
  }

  @Test func aMissingFileHasNoLine() {
    let error = thrownError { try StringsFile(contentsOf: URL(fileURLWithPath: "/absent.strings")) }
    #expect(error != nil && error?.line == nil)
  }
}

private func thrownError(by work: () throws -> StringsFile) -> L10nError? {
  guard case .failure(let error) = Result(catching: work) else { return nil }
  return error as? L10nError
}
