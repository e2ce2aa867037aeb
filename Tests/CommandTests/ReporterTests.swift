import Foundation
import L10nKit
import Testing

struct ReporterTests {
  let app: ScratchFolder

  init() throws {
    app = try ScratchFolder([
      "a,b/\(english)": #""k" = "Hi %@\U001B"; "w" = "W";"#, "a,b/\(german)": "\n\"k\" = \"%d <&\\n\u{1B}[2J\";",
    ])
  }

  private func report(_ format: String) throws -> String { try app.l10n("check", "--format", format, status: 1).output }

  @Test func textIsOneFindingALineWithoutControlCharacters() throws {
    let lines = try report("text").split(separator: "\n")
    #expect(lines.map { $0.split(separator: " ").last } == ["[format-mismatch]", "[missing-key]"])
    #expect(lines[0].hasPrefix("a,b/\(german):2:1: error: "))
    #expect(!lines[0].contains("\u{1B}"))
  }

  @Test func xcodeGetsAbsolutePaths() throws {
    #expect(try report("xcode").hasPrefix("\(app.path("a,b/" + german)):2:1: error: "))
  }

  @Test func githubEscapesItsSeparators() throws {
    let line = try #require(report("github").split(separator: "\n").first)
    #expect(line.hasPrefix("::error file=a%2Cb/\(german),line=2,"))
    #expect(line.contains("%25d"))
  }

  @Test func jsonHasEveryFieldEvenIfNull() throws {
    let first = try #require((app.json(["check"])["findings"] as? [[String: Any]])?.first)
    #expect(
      Set(first.keys).isSuperset(of: [
        "rule", "severity", "message", "file", "line", "column", "locale", "table", "key",
      ]))
    #expect(first["line"] is NSNull && first["table"] as? String == "Localizable")
  }

  @Test func sarifAndJUnitParse() throws {
    let sarif = try JSONValue(parsing: SourceText(path: "out", bytes: Bytes(report("sarif"))))
    let results = sarif["runs"]?.elements?.first?["results"]?.elements
    #expect(sarif["version"]?.string == "2.1.0")
    #expect(results?.map { $0["ruleId"]?.string } == ["missing-key", "format-mismatch"])
    let junit = try report("junit")
    #expect(
      junit.split(separator: "<failure").count == 2 && junit.contains("%d &lt;&amp;") && !junit.contains("\u{1B}"))
  }

  @Test func warningsFailDiffAndOnlyAStrictCheck() throws {
    try app.write(["a,b/\(german)": #""k" = "Hallo %@";"#])
    try app.l10n("check")
    try app.l10n("check", "--strict", status: 1)
    try app.l10n("diff", "en", status: 1)
  }

  @Test(arguments: ["sarif", "github"])
  func pathsForAServiceStartAtTheTopOfTheRepository(format: String) throws {
    try app.write(["ios/" + english: #"k = "Hi %@";"#, "ios/" + german: #"k = "Hallo %d";"#])
    try app.git("init", "-q")
    #expect(try app.l10n("check", "--format", format, status: 1, in: "ios").output.contains("ios/" + german))
  }

  @Test func junitCasesHaveNamesOfTheirOwn() throws {
    try app.write(["a,b/\(german)": #"k = "%@ \u00e4 a"; w = "\u00f6"; w = "\u00fc";;;"#])
    let junit = try app.run([ScratchFolder.binary, "check", "--format", "junit"]).output
    let cases = junit.split(separator: "\n").filter { $0.contains("<testcase") }
    #expect(cases.count > 3)
    #expect(Set(cases).count == cases.count)
  }

  @Test func dryRunAndCheckWriteNothing() throws {
    let before = try app.snapshot()
    #expect(try app.l10n("stub", "de", "--dry-run").output.contains("\n+\"w\" = \"W\";"))
    try app.l10n("stub", "de", "--check", status: 1)
    #expect(try app.snapshot() == before)
  }
}
