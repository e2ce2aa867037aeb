import Foundation
import TestSupport
import Testing

@testable import L10nKit
@testable import L10nProject

@Suite struct GitComparisonTests {
  private func contents(_ files: any FileSource, in folder: ScratchFolder) throws -> [String: String] {
    let pairs = try files.tree(below: folder.root).files.map {
      (Path.relative($0, to: folder.root), try files.read($0).string)
    }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  @Test func theIndexIsNeitherHEADNorTheDisk() throws {
    let folder = try ScratchFolder([
      "a.strings": "head", "b.bin": "head", "gone.strings": "g", "Pods/x": "", "ü 1": "same",
    ])
    try folder.commitAll()
    try folder.write(["a.strings": "index", "new.strings": "n"])
    try folder.git("rm", "-q", "gone.strings")
    try folder.git("add", "-A")
    try folder.write(["a.strings": "disk", "b.bin": "disk", "untracked": "", "intended": "i"])
    try folder.git("add", "-N", "intended")
    unlink(folder.path("new.strings"))
    let comparison = try GitComparison.staged(in: folder.path("Pods"))
    let same = ["b.bin": "head", "ü 1": "same"]
    #expect(
      try contents(comparison.old.files, in: folder) == same.merging(["a.strings": "head", "gone.strings": "g"]) { $1 })
    #expect(
      try contents(comparison.new, in: folder) == same.merging(["a.strings": "index", "new.strings": "n"]) { $1 })
    #expect(comparison.old.changedPaths.isSuperset(of: ["a.strings", "gone.strings", "new.strings"].map(folder.path)))
  }

  @Test func beforeTheFirstCommitEverythingIsNew() throws {
    let folder = try ScratchFolder(["a.strings": "1"])
    try folder.git("init", "-q")
    try folder.git("add", "-A")
    let comparison = try GitComparison.staged(in: folder.root)
    #expect(try contents(comparison.old.files, in: folder).isEmpty)
    #expect(try contents(comparison.new, in: folder) == ["a.strings": "1"])
  }

  @Test func aFileThatGitDoesNotWatchComesFromTheIndex() throws {
    let folder = try ScratchFolder(["a.strings": "index"])
    try folder.commitAll()
    try folder.git("update-index", "--skip-worktree", "a.strings")
    unlink(folder.path("a.strings"))
    #expect(try contents(GitComparison.staged(in: folder.root).new, in: folder) == ["a.strings": "index"])
  }

  @Test func aRevisionInAWorktreeWithARenameAndALink() throws {
    let folder = try ScratchFolder(["main/pt.lproj/a.strings": "text", "main/b.strings": "old"])
    try folder.link("main/pt-PT.lproj", to: "pt.lproj")
    try folder.commitAll(in: "main")
    try folder.git("worktree", "add", "../other", in: "main")
    try folder.git("mv", "b.strings", "c.strings", in: "other")
    let comparison = try GitComparison.since("HEAD", in: folder.path("other"))
    #expect(comparison.old.renames == [folder.path("other/b.strings"): folder.path("other/c.strings")])
    #expect(
      try contents(comparison.old.files, in: folder)
        == ["other/b.strings": "old", "other/pt.lproj/a.strings": "text", "other/pt-PT.lproj/a.strings": "text"])
  }

  @Test(arguments: ["nonsense", "--all", ""])
  func anUnknownRevisionIsNamed(revision: String) throws {
    let folder = try ScratchFolder()
    try folder.commitAll()
    #expect { try GitComparison.since(revision, in: folder.root) } throws: { "\($0)".contains("no revision") }
  }
}
