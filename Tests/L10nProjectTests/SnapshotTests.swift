import Foundation
import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct SnapshotTests {
  private struct CountingFiles: FileSource {
    let base: MemoryFiles
    let reads: Locked<[String]> = Locked([])

    func tree(below folder: String) -> FileTree { base.tree(below: folder) }
    func exists(_ path: String) -> Bool { base.exists(path) }
    func read(_ path: String) throws -> Bytes {
      reads.withLock { $0.append(path) }
      return try base.read(path)
    }
  }

  @Test(arguments: [(german, #"a = "Ä"; b = "B";"#), ("a.swift", lookups("a", "c"))])
  func theNextSnapshotRereadsOnlyWhatDiffers(name: String, text: String) throws {
    let contents = [
      english: #"a = "A"; b = "B";"#, german: #"a = "Ä";"#, "a.swift": lookups("a"), "b.swift": lookups("b"),
    ]
    let files = CountingFiles(base: MemoryFiles(Dictionary(contents.map { ("/p/" + $0, Bytes($1)) }) { $1 }))
    let before = try Request(Selection(workingFolder: "/p"), files: files)
    #expect(try before.checked == ["missing-key de b"])
    var changes = ChangeSet()
    changes.replace("/p/" + name, old: Bytes(), new: Bytes(text))
    files.reads.withLock { $0 = [] }
    #expect(try before.applying(changes).checked == (name == german ? [] : ["missing-key de b", "undefined-key c"]))
    #expect(files.reads.withLock { $0.filter(contents.keys.map { "/p/" + $0 }.contains) } == [])
    #expect(try before.checked == ["missing-key de b"])
  }

  @Test func linkedFoldersAreReadOnceAndLoopsEnd() throws {
    let folder = try ScratchFolder(["app/Own/a.swift": "", "common/b.swift": ""])
    for (name, target) in ["Common": "../common", "Same": "Own", "Own/Loop": "..", "Up": "..", "Twice": "../common"] {
      try folder.link("app/" + name, to: target)
    }
    let (root, tree) = (folder.path("app"), DiskFiles().tree(below: folder.path("app")))
    #expect(tree.files.map { Path.relative($0, to: root) } == ["Common/b.swift", "Own/a.swift"])
    #expect(tree.paths(atOrBelow: root + "/Twice") == [root + "/Common/b.swift"])
    #expect(Array(tree.unread.keys) == [root + "/Up"])
  }

  @Test func aPathHasOneIdentityWhicheverLinkReachesIt() throws {
    let folder = try ScratchFolder(["real/" + english: #"k = "Hi %@";"#, "real/" + german: #"k = "Hallo %d";"#])
    try folder.link("link", to: "real")
    var selection = Selection(workingFolder: folder.path("real"))
    selection.paths = [folder.path("link/" + german)]
    #expect(try Request(selection, files: DiskFiles()).checked == ["format-mismatch de k"])
  }

  @Test func whatWasNotReadStopsPruningAndRenamingAndIsReported() throws {
    let folder = try ScratchFolder(["app/" + english: #"a = "A"; b = "B";"#, "app/a.swift": lookups("a")])
    try folder.link("app/Up", to: "..")
    let project = try Request(Selection(workingFolder: folder.path("app")), files: DiskFiles())
    #expect(failure { try project.extracting(prune: true) }?.contains("may hold any key") == true)
    #expect(failure { try project.renamed("a", to: "c") }?.contains("may hold any key") == true)
    #expect(try project.checked == ["unreadable-file"])
  }
}
