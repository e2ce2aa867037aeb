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
    try changes(["a": "2", "new/fr.lproj/x": "3", "de.lproj/x": nil, "en.lproj/x": nil], in: folder).apply()
    #expect(try folder.contents() == ["a", "en.lproj", "en.lproj/y", "new", "new/fr.lproj", "new/fr.lproj/x"])
    #expect(try folder.text("a") + folder.text("new/fr.lproj/x") == "23")
  }

  @Test func linksAndPermissionsSurvive() throws {
    let folder = try ScratchFolder(["kept/a": "1"])
    try folder.link("a", to: "kept/a")
    try folder.link("dangling", to: "kept/b")
    chmod(folder.path("kept/a"), 0o640)
    try changes(["a": "2", "kept/a": "2", "dangling": "3"], in: folder).apply()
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
    #expect(throws: L10nError.self) { try all.apply() }
    #expect(try folder.contents() == before)
    #expect(try folder.text("a") == "1")
  }

  @Test(arguments: ["b", "new"])
  func aFileThatChangedMeanwhileIsKept(name: String) throws {
    let folder = try ScratchFolder(["a": "1", "b": "1"])
    let planned = changes(["a": "2", "b": "2", "new": "2"], in: folder)
    try folder.write([name: "theirs"])
    #expect(throws: StaleFileError.self) { try planned.apply() }
    #expect(try folder.text("a") + folder.text(name) == "1theirs")
  }

  @Test func writersThatRetryLoseNothing() throws {
    let folder = try ScratchFolder(["count": ""])
    _ = Array(0..<20).parallelMap { _ in
      while true {
        var changes = ChangeSet()
        let old = (try? Disk.read(folder.path("count"))) ?? Bytes()
        changes.replace(folder.path("count"), old: old, new: Bytes(old.string + "x"))
        do { return try changes.apply() } catch is StaleFileError { continue } catch { return }
      }
    }
    #expect(try folder.text("count").count == 20)
    #expect(try folder.contents() == ["count"])
  }
}
