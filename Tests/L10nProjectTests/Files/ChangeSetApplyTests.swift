import Foundation
import Testing

@testable import L10nKit
@testable import L10nProject

@Suite struct ChangeSetApplyTests {
  private func changes(_ texts: [String: String?], in folder: ScratchFolder) -> ChangeSet {
    var changes = ChangeSet()
    for (name, text) in texts {
      changes.replace(folder.path(name), old: try? Disk.read(folder.path(name)), new: text.map { Bytes($0) })
    }
    return changes
  }

  @Test func createsReplacesAndRemoves() throws {
    let folder = try ScratchFolder(["a": "1", "de.lproj/x": "", "en.lproj/x": "", "en.lproj/y": ""])
    try changes(["a": "2", "new/fr.lproj/x": "3", "de.lproj/x": nil, "en.lproj/x": nil], in: folder).apply(
      in: folder.root)
    #expect(try folder.contents() == ["a", "en.lproj", "en.lproj/y", "new", "new/fr.lproj", "new/fr.lproj/x"])
    #expect(try folder.text("a") + folder.text("new/fr.lproj/x") == "23")
  }

  @Test func linksAndPermissionsSurvive() throws {
    let folder = try ScratchFolder(["kept/a": "1"])
    try folder.link("a", to: "kept/a")
    try folder.link("dangling", to: "kept/b")
    chmod(folder.path("kept/a"), 0o640)
    try changes(["a": "2", "kept/a": "2", "dangling": "3"], in: folder).apply(in: folder.root)
    #expect(["a", "dangling"].allSatisfy { Disk.kind(of: folder.path($0), followingLinks: false) == .link })
    #expect(try folder.text("kept/a") + folder.text("kept/b") == "23")
    #expect(Disk.status(folder.path("a")).map { $0.st_mode & 0o777 } == 0o640)
  }

  @Test(arguments: [
    ["z/below a file": "x"], ["de.lproj/shop": "x"], ["DE.lproj/other": "x"], ["c/N": "x", "c/n": "y"],
    ["link": "x", "z": "y"],
  ])
  func aRefusalLeavesNoTrace(failing: [String: String]) throws {
    let folder = try ScratchFolder(["a": "1", "z": "", "de.lproj/Shop": ""])
    try folder.link("link", to: "z")
    let before = try folder.contents()
    var all = changes(["a": "2", "b/fr.lproj/new": "3"], in: folder)
    for (name, text) in failing {
      let isThere = before.contains(name)
      all.replace(folder.path(name), old: isThere ? Bytes() : nil, new: Bytes(text))
    }
    #expect(throws: L10nError.self) { try all.apply(in: folder.root) }
    #expect(try folder.contents() == before)
    #expect(try folder.text("a") == "1")
  }

  /// Tables in `app` and `other`, with links that the case adds. The project is `app`.
  private func linkedFolder(_ links: [String: String]) throws -> ScratchFolder {
    let folder = try ScratchFolder(["app/de.lproj/T": "1", "app/B/.keep": "", "other/fr.lproj/T": "2"])
    for (name, target) in links { try folder.link("app/" + name, to: target) }
    return folder
  }

  private func remove(_ names: [String], in folder: ScratchFolder) throws {
    let texts: [String: String?] = Dictionary(uniqueKeysWithValues: names.map { ("app/" + $0, nil) })
    try changes(texts, in: folder).apply(in: folder.path("app"))
  }

  private static let harmfulRemovals: [([String: String], [String])] = [
    ([:], ["../other/fr.lproj/T"]), (["fr.lproj": "../other/fr.lproj"], ["fr.lproj/T"]),
    (["O": "../other"], ["O/fr.lproj/T"]), (["B/T": "../de.lproj/T"], ["de.lproj/T"]),
    (["B/de.lproj": "../de.lproj"], ["de.lproj/T"]), (["B/de.lproj": "../de.lproj"], ["B/de.lproj/T"]),
    (["B/T": "../de.lproj/T", "B/U": "T"], ["B/T"]),
  ]

  @Test(arguments: harmfulRemovals)
  func aRemovalStaysInTheProjectAndBreaksNoLink(links: [String: String], removed: [String]) throws {
    let folder = try linkedFolder(links)
    let before = try folder.contents()
    #expect(throws: L10nError.self) { try remove(removed, in: folder) }
    #expect(try folder.contents() == before)
  }

  @Test func linksGoWithTheirFiles() throws {
    let folder = try linkedFolder(["at.lproj": "de.lproj", "B/T": "../de.lproj/T", "B/U": "../../other/fr.lproj/T"])
    try remove(["de.lproj/T", "at.lproj/T", "B/T", "B/U"], in: folder)
    #expect(try folder.contents() == ["app", "app/B", "app/B/.keep", "other", "other/fr.lproj", "other/fr.lproj/T"])
  }

  @Test(arguments: ["2", nil])
  func aReadOnlyFileIsNeitherReplacedNorRemoved(text: String?) throws {
    let folder = try ScratchFolder(["a": "1"])
    chmod(folder.path("a"), 0o444)
    #expect(throws: L10nError.self) { try changes(["a": text], in: folder).apply(in: folder.root) }
    #expect(try folder.text("a") == "1")
  }

  /// Finds a file under any spelling, as a Mac's usual volume does.
  private struct CaseInsensitiveFiles: FileSource {
    let paths: [String]

    func tree(below folder: String) -> FileTree {
      FileTree(
        paths.filter { Path.isInside($0.lowercased(), folder.lowercased()) }.map { folder + $0.dropFirst(folder.count) }
      )
    }
    func read(_ path: String) throws -> Bytes { Bytes() }
    func exists(_ path: String) -> Bool { !tree(below: path).files.isEmpty }
  }

  @Test(arguments: [
    ("/app/de.lproj/shop", false), ("/app/DE.lproj/other", false), ("/app/DE.lproj/Shop", false),
    ("/app/de.lproj/Shop", true), ("/app/de.lproj/other", true), ("/desktop/out", true),
  ])
  func spellingsAreGuardedOnACaseInsensitiveVolume(path: String, isAllowed: Bool) {
    let files = CaseInsensitiveFiles(paths: ["/app/de.lproj/Shop", "/Desktop/a"])
    #expect(((try? SpellingGuard.check([path], in: "/app", files: files)) != nil) == isAllowed)
  }

  @Test(arguments: ["b", "new"])
  func aFileThatChangedMeanwhileIsKept(name: String) throws {
    let folder = try ScratchFolder(["a": "1", "b": "1"])
    let planned = changes(["a": "2", "b": "2", "new": "2"], in: folder)
    try folder.write([name: "theirs"])
    #expect(throws: StaleFileError.self) { try planned.apply(in: folder.root) }
    #expect(try folder.text("a") + folder.text(name) == "1theirs")
  }

  @Test func writersThatRetryLoseNothing() throws {
    let folder = try ScratchFolder(["count": ""])
    _ = Array(0..<20).parallelMap { _ in
      while true {
        var changes = ChangeSet()
        let old = (try? Disk.read(folder.path("count"))) ?? Bytes()
        changes.replace(folder.path("count"), old: old, new: Bytes(old.string + "x"))
        do { return try changes.apply(in: folder.root) } catch is StaleFileError { continue } catch { return }
      }
    }
    #expect(try folder.text("count").count == 20)
    #expect(try folder.contents() == ["count"])
  }
}
