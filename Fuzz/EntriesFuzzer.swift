@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject
@testable import l10n

/// Feeds the JSON of `set --entries`, and the messages of `l10n mcp`.
enum EntriesFuzzer {
  private static let files: MemoryFiles = MemoryFiles([
    "/p/en.lproj/Localizable.strings": Bytes(#"a = "Hi %@"; b = Pond;"#),
    "/p/de.lproj/Localizable.strings": Bytes(#"a = "Hallo %@";"#),
    "/p/Shop.xcstrings": Bytes(
      """
      {"sourceLanguage": "en", "version": "1.0", "strings": {"%@ fed %lld": {}, "n": {"localizations": {"en":
      {"variations": {"plural": {"one": {"stringUnit": {"state": "translated", "value": "%lld duck"}},
      "other": {"stringUnit": {"state": "translated", "value": "%lld ducks"}}}}}}}}}
      """),
  ])
  private static let server: Server = Server(ToolRunner(in: "/p", files: files))

  static func batch(_ data: Bytes) {
    guard let rows = try? EntryRow.read(path: "/entries.json", data: data),
      let request = try? Request(Selection(workingFolder: "/p"), files: files),
      let outcome = try? SetEntries(rows).run(request)
    else { return }
    expect(outcome.changes.isEmpty || !outcome.findings.contains { $0.severity == .error }, "a batch is all or nothing")
    expect((try? ListEntries().run(request.applying(outcome.changes))) != nil, "what a batch writes can be read")
  }

  /// The project is in memory and `/p` is no folder, so a call that writes ends in an error.
  static func messages(_ data: Bytes) {
    for line in data.split(separator: .newline) {
      guard let answer = server.answer(to: .text(Bytes(Array(line)))).map({ Bytes($0.text(.compact)) }) else {
        continue
      }
      expect(!answer.contains(.newline), "an answer is one line")
      expect((try? JSONValue(parsing: SourceText(path: "", bytes: answer))) != nil, "an answer is JSON")
    }
  }
}
