import Foundation
import Testing

@testable import L10nKit
@testable import L10nProject

struct CatalogCorpusTests {
  private static let paths: [String] =
    ProcessInfo.processInfo.environment["L10N_CORPUS"].map { DiskFiles().tree(below: $0).files }?
    .filter { $0.hasSuffix(".xcstrings") } ?? []

  private func read(_ path: String) throws -> CatalogFile {
    CatalogFile(path: path, data: try DiskFiles().read(path), locale: "en")
  }

  @Test(.enabled(if: !paths.isEmpty), arguments: paths)
  func whatXcodeWroteIsFormatted(path: String) throws {
    let file = try read(path)
    #expect(file.findings.isEmpty)
    #expect(try file.formatted() == file.source.bytes)
  }

  @Test(.enabled(if: !paths.isEmpty), arguments: paths)
  func editsAndTheirUndoingAreTheIdentity(path: String) throws {
    let file = try read(path)
    func expectUndone(_ edit: (Entry) -> TableEdit, by undo: (Entry) -> TableEdit, in tables: [String: [Entry]]) throws
    {
      let edited = CatalogFile(path: path, data: try file.data(applying: tables.mapValues { $0.map(edit) }), locale: "")
      #expect(try edited.data(applying: tables.mapValues { $0.map(undo) }) == file.source.bytes)
    }
    let some = file.tables.mapValues { $0.entries.filter { $0.key.byteHash % 3 == 0 } }
    try expectUndone(
      { .setMessage($0.key, Message(text: "x", state: .stale)) }, by: { .setMessage($0.key, $0.message) },
      in: some.mapValues { $0.filter { !$0.isImplicit } })
    try expectUndone({ .remove($0.key) }, by: { .add($0, .sorted) }, in: some.filter { $0.key != file.sourceLanguage })
    try expectUndone(
      { .rename($0.key, to: Key("~" + $0.key.text)) }, by: { .rename(Key("~" + $0.key.text), to: $0.key) }, in: some)
  }
}
