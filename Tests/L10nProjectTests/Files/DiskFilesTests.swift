import Foundation
import Testing

@testable import L10nKit
@testable import L10nProject

@Suite struct DiskFilesTests {
  private func listing(_ folder: ScratchFolder, below name: String = ".") -> [String] {
    DiskFiles().tree(below: folder.path(name)).files.map { Path.relative($0, to: folder.root) }
  }

  private func folder(with names: [String]) throws -> ScratchFolder {
    try ScratchFolder(Dictionary(uniqueKeysWithValues: names.map { ($0, "") }))
  }

  @Test func listsInOrderWithoutSkippedFolders() throws {
    let folder = try folder(with: ["b/z", "b.txt", "a", "Pods/x", "b/X.framework/y", "b/ü's file"])
    #expect(listing(folder) == ["a", "b.txt", "b/z", "b/ü's file"])
  }

  @Test func leavesOutWhatGitIgnoresInAnyCase() throws {
    let folder = try folder(with: ["Build/x", "sub/a.o", "sub/a", "sub/Pods/b"])
    try folder.write([".gitignore": "build/\n*.o"])
    try folder.git("init", "-q")
    try folder.git("config", "core.ignorecase", "true")
    #expect(listing(folder) == [".gitignore", "sub/a"])
  }

  @Test func walksWhereGitCannotAnswer() throws {
    #expect(listing(try folder(with: [".git/damaged", "a/b"])) == ["a/b"])
  }

  @Test func keepsTrackedFilesThatMatchAPattern() throws {
    let folder = try folder(with: ["app/gen/kept", "app/gen/gone", "app/kept.o"])
    try folder.commitAll()
    try folder.write([".gitignore": "gen/", ".git/info/exclude": "*.o", "app/gen/new": "", "app/new.o": ""])
    unlink(folder.path("app/gen/gone"))
    #expect(listing(folder, below: "app") == ["app/gen/kept", "app/kept.o"])
  }

  @Test func anIgnoredFolderIsListedFromInside() throws {
    let folder = try ScratchFolder([".gitignore": "out/\n*.strings", "out/a.strings": ""])
    try folder.git("init", "-q")
    #expect(listing(folder, below: "out") == ["out/a.strings"])
  }

  @Test func aSubmoduleHasRulesOfItsOwn() throws {
    let folder = try ScratchFolder([".gitignore": "*.a", "lib/.gitignore": "*.b", "lib/x.a": "", "lib/x.b": ""])
    try folder.write(["lib/y.b": ""])
    try folder.git("init", "-q")
    try folder.git("init", "-q", in: "lib")
    try folder.git("add", "-f", "y.b", in: "lib")
    #expect(listing(folder) == [".gitignore", "lib/.gitignore", "lib/x.a", "lib/y.b"])
  }

  @Test func followsLinksToFilesAndLocalizationsOnly() throws {
    let folder = try folder(with: ["pt-BR.lproj/a.strings"])
    let links = [
      "pt.lproj": "pt-BR.lproj", "b.strings": "pt.lproj/a.strings", "loop": ".", "up.lproj": ".", "gone": "nowhere",
      "self": "self", "pt-BR.lproj/again.lproj": "../pt.lproj",
    ]
    for (name, target) in links { try folder.link(name, to: target) }
    mkfifo(folder.path("pipe.swift"), 0o644)
    #expect(listing(folder) == ["b.strings", "pt-BR.lproj/a.strings", "pt.lproj/a.strings"])
  }

  @Test(arguments: [("pipe", "regular file"), ("huge", "limit"), ("absent", "no such file"), (".", "regular file")])
  func refusesWhatItCannotRead(name: String, cause: String) throws {
    let folder = try folder(with: ["huge"])
    mkfifo(folder.path("pipe"), 0o644)
    truncate(folder.path("huge"), off_t(Limits.fileSize + 1))
    #expect { try DiskFiles().read(folder.path(name)) } throws: { "\($0)".contains(cause) }
  }

  @Test func anOverlayShowsChangesBeforeTheyAreWritten() throws {
    var changes = ChangeSet()
    changes.replace("/p/a", old: Bytes("1"), new: nil)
    changes.replace("/p/new/b", old: nil, new: Bytes("2"))
    let files = OverlayFiles(MemoryFiles(["/p/a": Bytes("1"), "/p/z": Bytes("3")]), applying: changes)
    #expect(files.tree(below: "/p").files == ["/p/new/b", "/p/z"])
    #expect(try files.read("/p/new/b").string == "2")
    #expect(files.exists("/p/new") && !files.exists("/p/a"))
  }
}
