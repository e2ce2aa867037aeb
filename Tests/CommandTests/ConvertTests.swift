import Foundation
import Testing

struct ConvertTests {
  private let table = "/* Title */\n\"pond\" = \"Teich für 🐟 <\\\"a\\\">\";\n"

  @Test(arguments: ["json", "xml", "binary", "strings"])
  func aTableSurvivesEachFormat(format: String) throws {
    let app = try ScratchFolder()
    try app.write(#require(table.data(using: .utf16)), to: "a.strings")
    try app.l10n("convert", "a.strings", "--to", format, "-o", "between")
    try app.l10n("convert", "between", "--to", "strings", "-o", "b.strings")
    #expect(try app.table("b.strings") == ["pond": "Teich für 🐟 <\"a\">"])
  }

  @Test func commentsSurviveXML() throws {
    let app = try ScratchFolder(["a.strings": table])
    try app.l10n("convert", "a.strings", "--to", "xml", "-o", "a.strings")
    #expect(try app.text("a.strings").contains("<!-- Title -->"))
    #expect(try app.l10n("convert", "a.strings", "--to", "strings").output == table)
  }

  @Test func jsonSpellsEveryType() throws {
    let values = "<integer>-3</integer><real>0.5</real><true/><date>2020-02-29T01:02:03Z</date><data>AAE=</data>"
    let app = try ScratchFolder(["a.plist": "<plist><array>\(values)</array></plist>"])
    let output = try app.l10n("convert", "a.plist", "--to", "JSON").output
    #expect(output.filter { !$0.isWhitespace } == #"[-3,0.5,true,"2020-02-29T01:02:03Z","AAE="]"#)
  }

  @Test func aWarningGoesToStandardErrorAndFailsNothing() throws {
    let result = try ScratchFolder(["a.strings": "a = b;;\n"]).l10n("convert", "a.strings", "--to", "json")
    #expect(result.output == "{\n  \"a\": \"b\"\n}\n")
    #expect(result.errors.contains("a.strings:1:7: warning"))
  }

  @Test(arguments: [
    ("a.strings", "a = b;\nc = d", "json", "a.strings:2:6: error: a semicolon is missing"),
    ("a.plist", "{ a = (b); }", "strings", "a.plist:1:7: error: the value of \"a\" is not text"),
    ("a.json", #"{"a": null}"#, "xml", "a.json:1:7: error: a property list cannot hold null"),
    ("a.xcstrings", #"{"sourceLanguage": "en", "strings": {}, "version": "1.0"}"#, "strings", "l10n compile"),
  ])
  func whatWouldBeLostIsRefused(name: String, text: String, format: String, message: String) throws {
    let app = try ScratchFolder([name: text])
    #expect(try app.l10n("convert", name, "--to", format, "-o", "out", status: 2).errors.contains(message))
    #expect(!app.has("out"))
  }

  @Test func textNeverFails() throws {
    let app = try ScratchFolder()
    let binary = try PropertyListSerialization.data(fromPropertyList: ["a": "ü"], format: .binary, options: 0)
    let cases: [(Data, String)] = [
      (try #require("\"ü\" = broken".data(using: .utf16)) + [0x0A], "\"ü\" = broken"),
      (Data([0x61, 0xE9]), #"a\xe9"#), (binary, "\"a\" = \"ü\";\n"), (Data("bplist00\0".utf8), "bplist00␀"),
      (Data(), ""),
    ]
    for (data, text) in cases {
      try app.write(data, to: "a.strings")
      #expect(try app.l10n("convert", "--to", "text", "a.strings").output == text)
    }
  }

  @Test(arguments: [
    ("a.plist", "<plist>", "<array>"), ("a.xcstrings", "{\"a\":", "["), ("a.strings", "a = ", "("), ("a.json", "", "["),
  ])
  func deepNestingIsRefusedByName(name: String, start: String, level: String) throws {
    let app = try ScratchFolder([name: start + String(repeating: level, count: 100_000)])
    #expect(try app.l10n("convert", name, "--to", "json", status: 2).errors.contains("limit of 128 levels"))
  }

  @Test func aHugeFileIsRefusedByName() throws {
    let app = try ScratchFolder(["a.strings": ""])
    try #require(FileHandle(forWritingAtPath: app.path("a.strings"))).truncate(atOffset: 129 << 20)
    #expect(try app.l10n("convert", "a.strings", "--to", "json", status: 2).errors.contains("limit of 128 MB"))
  }

  @Test(arguments: [#"SYSTEM "other.txt""#, #""expanded""#])
  func entitiesAreNeverExpanded(definition: String) throws {
    let text = "<!DOCTYPE plist [<!ENTITY x \(definition)>]><plist><string>&x;</string></plist>"
    let result = try ScratchFolder(["a.plist": text, "other.txt": "private"])
      .l10n("convert", "a.plist", "--to", "json", status: 2)
    #expect(result.output.isEmpty && result.errors.contains("entit") && !result.errors.contains("private"))
  }
}
