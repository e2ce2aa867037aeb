import Foundation
import Testing

struct MergeTests {
  /// A repository with the driver, and a UTF-16 table that the branches `ours` and `theirs` each changed.
  private func repository(ours: String, theirs: String) throws -> ScratchFolder {
    let app = try ScratchFolder()
    func commit(_ text: String) throws {
      try app.write(#require(text.data(using: .utf16)), to: german)
      try app.commitAll()
    }
    try commit("a = 1;\n")
    try app.l10n("hook", "install", "--merge-driver", environment: environment)
    try app.git("checkout", "-qb", "theirs")
    try commit(theirs)
    try app.git("checkout", "-qb", "ours", "HEAD~")
    try commit(ours)
    return app
  }

  private var environment: [String: String] {
    let tools = URL(fileURLWithPath: ScratchFolder.binary).deletingLastPathComponent().path
    return ["PATH": tools + ":" + (ProcessInfo.processInfo.environment["PATH"] ?? "")]
  }

  @Test(arguments: ["merge", "rebase"])
  func gitJoinsKeysAddedAtOneSpot(verb: String) throws {
    let app = try repository(ours: "a = 1;\nb = 2;\n", theirs: "a = 3;\nc = 4;\n")
    let result = try app.run(["git", verb, "theirs"], environment: environment)
    #expect(result.status == 0, "\(result.output)\(result.errors)")
    #expect(try String(data: app.data(german), encoding: .utf16) == "a = 3;\nb = 2;\nc = 4;\n")
    #expect(try app.run(["git", "diff", "theirs"], environment: environment).output.contains("\n+b = 2;"))
  }

  @Test func gitStopsAtATextThatBothChanged() throws {
    let app = try repository(ours: "a = 2;\n", theirs: "a = 3;\nc = 4;\n")
    let result = try app.run(["git", "merge", "theirs"], environment: environment)
    #expect(result.status == 1 && result.errors.contains("\(german): error: both sides changed \"a\""))
    #expect(
      try String(data: app.data(german), encoding: .utf16)
        == "<<<<<<< ours\na = 2;\n=======\na = 3;\n>>>>>>> theirs\nc = 4;\n")
  }

  @Test func aBrokenSideChangesNothing() throws {
    let app = try ScratchFolder(["base": "a = 1;", "ours": "a = 2;", "theirs": "a = 1;\nb = 2"])
    #expect(try app.l10n("merge", "base", "ours", "theirs", status: 2).errors.contains("theirs:2:6"))
    #expect(try app.text("ours") == "a = 2;")
  }

  @Test func gitMergesABrokenTableByLine() throws {
    let app = try ScratchFolder([german: "a = 1;;\nb = 1;\nc = 1;\n"])
    try app.commitAll()
    try app.l10n("hook", "install", "--merge-driver", environment: environment)
    try app.git("checkout", "-qb", "theirs")
    try app.write([german: "a = 1;;\nb = 1;\nc = 2;\n"])
    try app.commitAll()
    try app.git("checkout", "-qb", "ours", "HEAD~")
    try app.write([german: "a = 1;\nb = 1;\nc = 1;\n"])
    try app.commitAll()
    #expect(try app.run(["git", "merge", "theirs"], environment: environment).status == 0)
    #expect(try app.table(german) == ["a": "1", "b": "1", "c": "2"])
  }
}
