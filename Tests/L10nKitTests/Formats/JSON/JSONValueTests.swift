import TestSupport
import Testing

@testable import L10nKit

struct JSONValueTests {
  private func parse(_ text: String) throws -> JSONValue {
    try JSONValue(parsing: SourceText(path: "/a.json", bytes: Bytes(text)))
  }

  @Test(arguments: [
    #"{"b":1,"a":[true,false,null,-0.5e+10,0,12345678901234567890123],"c":{}}"#, "[]", #""a\"\\/\n\t\u0001é🐟""#,
  ])
  func orderAndSpellingSurvive(text: String) throws {
    #expect(try parse(text).text(.compact) == text)
  }

  @Test(arguments: [
    (#""\u00e9\/""#, "é/"), (#""\ud83d\uDC1F""#, "🐟"), (#""\ud83dx""#, "\u{FFFD}x"), (#""\u0000""#, "\0"),
  ])
  func escapesAreDecoded(text: String, expected: String) throws {
    #expect(try parse(text).string == expected)
  }

  @Test func parsedValuesKnowTheirPlace() throws {
    let member = try #require(try parse(#"{ "a" : [1] }"#).members?.first)
    #expect(member.offset == 2)
    #expect(member.value.range == 8..<11)
  }

  @Test func layoutsDifferInWhitespace() {
    let value: JSONValue = ["a": [1], "b": [:], "c": nil]
    #expect(value.text(.pretty) == "{\n  \"a\": [\n    1\n  ],\n  \"b\": {},\n  \"c\": null\n}")
    #expect(value.text(.xcode) == "{\n  \"a\" : [\n    1\n  ],\n  \"b\" : {\n\n  },\n  \"c\" : null\n}")
  }

  @Test func outputCannotSteerATerminal() {
    #expect(JSONValue("\u{1B}\u{9B}\u{A0}").text() == "\"\\u001b\\u009b\u{A0}\"")
  }

  @Test(arguments: [
    ("", "1:1: the file is empty"), ("{\"a\": 1", "1:8: the file ends before"),
    ("{\"a\": 1,\n}", "1:8: JSON allows no comma"),
    ("{\"a\": 1\n\"b\": 2}", "1:8: a comma is missing"), ("{\"a\" 1}", "1:6: a colon is missing"),
    ("{a: 1}", "1:2: expected a name"), ("{“a”: 1}", "1:2: JSON needs straight"), ("[1}", "1:3: this bracket"),
    ("{\n<<<<<<< HEAD\n}", "2:1: the file holds merge-conflict"), ("// x\n{}", "1:1: JSON allows no comments"),
    ("[\"a\n\"]", "1:2: this text has no closing quote"), ("[\"a\tb\"]", "1:4: a tab or other control"),
    (#"["a "b" c"]"#, "1:5: a double quote inside"), (#"["\q"]"#, "1:3: JSON has no such escape"),
    ("[01]", "1:2: this is not a valid number"), ("[1.]", "1:2: this is not a valid number"),
    ("[True]", "1:2: expected a value"), ("{} x", "1:4: there is more text"),
    (String(repeating: "[", count: 200), "1:129: the nesting is deeper"),
  ])
  func faultsAreLocatedAndNamed(text: String, expected: String) {
    let error = thrownError { try parse(text) }
    #expect(error?.description.hasPrefix("/a.json:" + expected) == true, "\(String(describing: error))")
  }
}
