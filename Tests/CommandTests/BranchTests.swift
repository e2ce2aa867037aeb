import Foundation
import Testing

/// The commands that compare a branch with the revision that it started from.
struct BranchTests {
  private let app: ScratchFolder

  /// A branch that rewords one text and adds one, in a project with an old gap.
  init() throws {
    app = try ScratchFolder([english: "pause = Pause;\ngap = Gap;\n", german: "pause = Anhalten;\n"])
    try app.commitAll()
    try app.git("branch", "start")
    try app.write([english: "pause = Stop;\ngap = Gap;\nnew = New;\n"])
  }

  private func outdated() throws -> [String] { try app.findings("check", "--since", "start", "--rule", "outdated") }

  @Test func stubAndExportKeepToWhatChanged() throws {
    try app.l10n("export", "de", "--since", "start", "--to", "csv", "-o", "out")
    let keys = try app.text("out/de.csv").split(whereSeparator: \.isNewline).dropFirst().map { $0.prefix { $0 != "," } }
    #expect(keys == ["pause", "new"])
    try app.l10n("stub", "--all", "--since", "start")
    #expect(try app.table(german) == ["pause": "Anhalten", "new": "New"])
  }

  @Test func aCommittedReviewIsNotAskedForAgain() throws {
    #expect(try outdated() == ["outdated de pause"])
    try app.l10n("check", "--since", "start", "--fix")
    try app.commitAll()
    try app.l10n("approve", "--all")
    #expect(try outdated() == [])
    try app.commitAll()
    try app.l10n("check", "--since", "start", "--fix", "--check")
    try app.l10n("set", "pause", "Halt", "--keep-state")
    #expect(try outdated() == ["outdated de pause"])
  }

  @Test func setCanBeRepeatedToAskForTheReview() throws {
    #expect(try app.l10n("set", "pause", "Stop", "--review").errors.contains("outdates 1 translation\n"))
    #expect(try app.findings("check", "--rule", "untranslated") == ["untranslated de pause"])
  }

  @Test func laterWorkOnTheOtherBranchIsNoChangeOfThisOne() throws {
    try app.commitAll()
    try app.git("branch", "ahead")
    try app.git("checkout", "-q", "start")
    #expect(try app.l10n("changes", "ahead").output == "No text changed.\n")
    #expect(try app.findings("check", "--since", "ahead") == [])
  }

  @Test func anotherEncodingChangesNoText() throws {
    try app.commitAll()
    try app.l10n("fmt", "--encoding", "utf-16")
    try app.l10n("set", "pause", "Stopp", "--locale", "de")
    let rows = try #require(app.json(["changes", "HEAD"])["changes"] as? [[String: Any]])
    #expect(rows.map { row in ["base", "old", "new"].map { row[$0] as? String } } == [["Stop", "Anhalten", "Stopp"]])
  }

  @Test(arguments: ["<img src=x>", "@all", "#12", "[a](b)", "a | b", "`b`", "**b**", "</code>", "a\n\n# b"])
  func noTextBecomesMarkupOrAMention(text: String) throws {
    try app.l10n("set", "pause", "x " + text, "--locale", "de")
    let page = try app.l10n("changes", "start", "--format", "markdown").output
    #expect(page.contains("<td><code>x "))
    #expect(!page.contains("x " + text))
  }

  @Test func aLargeChangeFitsAComment() throws {
    let table = (0..<1000).map { "k\($0) = \"A text of the usual length, number \($0)\";\n" }.joined()
    try app.write([english: table, german: table.replacing("text", with: "Text")])
    let page = try app.l10n("changes", "start", "--format", "markdown").output
    #expect(page.utf8.count < 65_536)
    #expect(page.ranges(of: "… and ").count == 2)
    #expect(page.hasSuffix("</details>\n\n"))
  }
}
