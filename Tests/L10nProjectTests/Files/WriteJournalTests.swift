import Foundation
import Testing

@testable import L10nKit
@testable import L10nProject

/// Journals are written out here as version 1 stores them, so that later versions keep reading them.
struct WriteJournalTests {
  /// The fingerprints of the texts "1" and "2".
  private static let one: String = "1-af63ac4c86019afc"
  private static let two: String = "1-af63af4c8601a015"

  /// A write that turns `a` and `b` from 1 to 2, and removes `c`.
  private static let journal: String = """
    {"version": 1, "id": 7, "folders": ["new"], "files": [{"path": "a", "old": "\(one)", "new": "\(two)"},
    {"path": "b", "old": "\(one)", "new": "\(two)"}, {"path": "c", "old": "\(one)"}]}
    """

  private func texts(in folder: ScratchFolder) throws -> [String: String] {
    try folder.snapshot().mapValues { String(decoding: $0, as: UTF8.self) }
  }

  private static let cases: [(found: [String: String], left: [String: String])] = [
    // Killed while it wrote temporary files, and before the first replacement.
    (["a": "1", "b": "1", "c": "1", ".l10n-7-0.tmp": ""], ["a": "1", "b": "1", "c": "1"]),
    (["a": "1", "b": "1", "c": "1", ".l10n-7-0.tmp": "2", ".l10n-7-1.tmp": "2"], ["a": "1", "b": "1", "c": "1"]),
    // Killed between replacements, and before the removal.
    (["a": "2", "b": "1", "c": "1", ".l10n-7-1.tmp": "2"], ["a": "2", "b": "2"]),
    (["a": "2", "b": "2", "c": "1"], ["a": "2", "b": "2"]),
    // Edited since the write was complete.
    (["a": "mine", "b": "2"], ["a": "mine", "b": "2"]),
    // Reverted since, and on a branch that lacks the file which was to be removed.
    (["a": "1", "b": "1", "c": "1", ".l10n-7-1.tmp": "2"], ["a": "1", "b": "1", "c": "1"]),
    (["a": "1", "b": "1", ".l10n-7-0.tmp": "2", ".l10n-7-1.tmp": "2"], ["a": "1", "b": "1"]),
  ]

  @Test(arguments: cases)
  func aKilledWriteIsFinishedOrDropped(found: [String: String], left: [String: String]) throws {
    let folder = try ScratchFolder(found.merging([".l10n-journal": Self.journal]) { $1 })
    mkdir(folder.path("new"), 0o777)
    #expect(try !WriteJournal.recover(in: folder.root).isEmpty)
    #expect(try texts(in: folder) == left)
    #expect(!folder.has("new"))
  }

  /// Edited since: a file that was to be replaced, one that had been, and one that was to be removed. Last, a temporary
  /// file that lost its data.
  @Test(arguments: [
    ["a": "2", "b": "mine", "c": "1", ".l10n-7-1.tmp": "2"], ["a": "mine", "b": "1", "c": "1", ".l10n-7-1.tmp": "2"],
    ["a": "2", "b": "2", "c": "mine"], ["a": "2", "b": "1", "c": "1", ".l10n-7-1.tmp": ""],
  ])
  func aWriteThatCanOnlyBeHalfFinishedStopsOneRun(found: [String: String]) throws {
    let folder = try ScratchFolder(found.merging([".l10n-journal": Self.journal]) { $1 })
    #expect(failure { try WriteJournal.recover(in: folder.root) }?.contains("stays half done") == true)
    #expect(try texts(in: folder) == found.filter { !$0.key.hasPrefix(".") })
    #expect(try WriteJournal.recover(in: folder.root).isEmpty)
  }

  @Test func aJournalThatGitTracksIsNotCarriedOut() throws {
    let folder = try ScratchFolder(["a": "2", "b": "2", "c": "1", ".l10n-journal": Self.journal])
    try folder.commitAll()
    _ = try WriteJournal.recover(in: folder.root)
    #expect(folder.has("c"))
  }

  @Test func aJournalOfVersion2IsFinished() throws {
    let journal = Self.journal.replacing(#""version": 1"#, with: #""version": 2"#)
    let folder = try ScratchFolder([
      "a": "2", "b": "1", "c": "1", ".l10n-7.tmp/1": "2", ".l10n-journal/plan.json": journal,
    ])
    _ = try WriteJournal.recover(in: folder.root)
    #expect(try folder.contents() == ["a", "b"])
    #expect(try folder.text("b") == "2")
  }

  @Test(arguments: ["../out", "link", "OUT", ".git", ".GIT"])
  func aJournalReachesOnlyTheProjectsOwnFiles(place: String) throws {
    let folder = try ScratchFolder(["app/a": "2"])
    let real = place.lowercased() == ".git" ? "app/" + place : "out"
    let path = place == "OUT" ? folder.path("out") : place
    try folder.link("app/link", to: "../out")
    try folder.write([real + "/b": "1", real + "/.l10n-7-1.tmp": "2", real + "/c": "1"])
    mkdir(folder.path(real + "/new"), 0o777)
    let before = try folder.contents()
    // With a write that is skipped no removal is tried, so the second journal has none.
    for names in [["b", "c", "new"], ["c"]] {
      var journal = names.contains("b") ? Self.journal : Self.journal.replacing("\"b\"", with: "\"a\"")
      for name in names { journal = journal.replacing("\"\(name)\"", with: "\"\(path)/\(name)\"") }
      try folder.write(["app/.l10n-journal": journal])
      _ = try? WriteJournal.recover(in: folder.path("app"))
      #expect(try folder.contents() == before)
      #expect(try folder.text(real + "/b") == "1")
    }
  }

  @Test func aJournalThatWasCutShortGoes() throws {
    let folder = try ScratchFolder(["c": "1", ".l10n-journal": String(Self.journal.dropLast())])
    _ = try WriteJournal.recover(in: folder.root)
    #expect(try folder.contents() == ["c"])
  }

  @Test func aNewerJournalIsRefusedAndKept() throws {
    let folder = try ScratchFolder([".l10n-journal": #"{"version": 3}"#])
    #expect(throws: L10nError.self) { try WriteJournal.recover(in: folder.root) }
    #expect(folder.has(".l10n-journal"))
  }

  @Test func aWriteThatIsGoingOnIsNotAbandoned() throws {
    let folder = try ScratchFolder([".l10n-journal": Self.journal])
    #expect(WriteLock.holding(folder.root) { _ in !WriteJournal.isAbandoned(in: folder.root) })
    #expect(WriteJournal.isAbandoned(in: folder.root))
  }
}
