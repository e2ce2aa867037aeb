import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct FixTests {
  @Test func anInvisibleCharacterBetweenEntriesGoes() throws {
    let file = StringsTableFile(path: "a.strings", data: Bytes("a = A;\n\u{3000}b = B;\n"), locale: "en")
    #expect(file.findings.map { $0.fix != nil } == [true])
  }

  @Test func whatIsLeftOfANumberedSpecifierIsNoPercentSign() throws {
    let project = try Request([
      english: #"n = "%1 of %2";"#, german: #"n = "%1 von %2";"#,
      "a.swift": #"String(format: NSLocalizedString("n", comment: ""), first, last)"#,
    ])
    #expect(try Check().run(project).findings.allSatisfy { $0.fix == nil })
  }

  @Test func oneMendUncoversTheNext() throws {
    let project = try Request([
      english: #""a" = "Hi %@"; "b" = "Cafe"; "c" = "C"; "d" = "D";"#,
      german: "\"d\" = \"De\";;\n\"a\" = \"Hallo ％@\";\n\"b\" = \"Caf\\u00e9\";\n\"c \" = \"Zeh\";\n\"d\" = \"De\";\n",
    ])
    let (outcome, report) = try Fix().run(project)
    #expect(report.findings.labels == [])
    #expect(
      try project.applying(outcome.changes).texts(german) == ["a": "Hallo %@", "b": "Café", "c": "Zeh", "d": "De"])
  }

  @Test(arguments: [
    #""a" = "Eins %@"; "a" = "Zwei %@";"#, #""a " = "%d";"#, #""a" = "%@"; = "b" = "B";"#, #""a" = "Caf\u00e9 %@""#,
  ])
  func whatHasNoOneAnswerStays(translation: String) throws {
    let (outcome, report) = try Fix().run(Request([english: #""a" = "Hi %@";"#, german: translation]))
    #expect(outcome.paths == [] && !report.findings.isEmpty)
  }

  @Test func anUnknownEncodingIsNotGuessed() throws {
    let latin = Bytes(Array(#""a" = "f"#.utf8) + [0xFC] + Array(#"r";"#.utf8))
    let files = MemoryFiles(["/p/" + english: Bytes(#""a" = "for";"#), "/p/" + german: latin])
    let changes = try Fix().run(Request(Selection(workingFolder: "/p"), files: files)).outcome.changes
    #expect(changes.isEmpty)
  }

  @Test func aStrayPercentSignBeforeAWordIsNotMadeVisible() throws {
    let project = try Request([
      english: #""wait" = "%Waiting";"#, german: #""wait" = "%Warten";"#,
      "a.swift": #"String(format: NSLocalizedString("wait", comment: ""), "")"#,
    ])
    let findings = try Check().run(project).findings.filter { $0.rule == .formatSyntax && $0.locale == "de" }
    #expect(findings.map { $0.fix == nil } == [true])
  }
}
