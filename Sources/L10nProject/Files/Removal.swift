import Foundation
import L10nKit

/// What removing files means where links are involved.
enum Removal {
  /// What `unlink` would remove: links among the folders are followed, but not one at the end.
  static func entry(at path: String) -> String { Path.join(Disk.realPath(Path.parent(path)), Path.name(path)) }

  /// Throws unless each file is in the project, and goes under every name that links give it.
  static func check(_ paths: [String], in root: String) throws {
    guard !paths.isEmpty else { return }
    let entries = paths.map(entry(at:))
    if let (path, entry) = zip(paths, entries).first(where: { !Path.isInside($1, root) }) {
      throw L10nError(
        Phrase("this would remove %@, which is outside the project, so nothing was changed", .path(entry)),
        at: Location(path: path))
    }
    // With `zh-HK.lproj -> zh-Hant.lproj`, one file is a table in two folders, and both have to give it up.
    let links = links(below: root)
    let aliases = Dictionary(grouping: links, by: Disk.realPath)
    let removedNames = Set(paths.map { Path.join(entry(at: Path.parent($0)), Path.name($0)) })
    for (path, entry) in zip(paths, entries) where isLocalization(Path.parent(entry)) {
      let folders = [Path.parent(entry)] + (aliases[Path.parent(entry)] ?? [])
      if let kept = folders.map({ Path.join($0, Path.name(entry)) }).first(where: { !removedNames.contains($0) }) {
        throw stillNeeded(path, as: kept)
      }
    }
    let removedEntries = Set(entries)
    for link in links where !removedEntries.contains(link) {
      guard let target = try? FileManager.default.destinationOfSymbolicLink(atPath: link) else { continue }
      let destination = entry(at: target.hasPrefix("/") ? target : Path.join(Path.parent(link), target))
      if removedEntries.contains(destination) { throw stillNeeded(destination, as: link) }
    }
  }

  /// Removes each `.lproj` folder that the removed files have left empty, and the links to it.
  static func removeEmptiedFolders(of entries: [String], in root: String) {
    let emptied = Set(entries.map(Path.parent)).filter {
      isLocalization($0) && Disk.entriesIfReadable(in: $0)?.isEmpty == true
    }
    guard !emptied.isEmpty else { return }
    for link in links(below: root).filter({ emptied.contains(Disk.realPath($0)) }) { unlink(link) }
    for folder in emptied { rmdir(folder) }
  }

  private static func isLocalization(_ folder: String) -> Bool { Path.fileExtension(folder) == "lproj" }

  /// Every link, also those that git ignores or the settings exclude: they would dangle just the same.
  private static func links(below root: String) -> [String] {
    var (folders, links) = ([root], [String]())
    while let folder = folders.popLast() {
      for (name, kind) in Disk.entries(in: folder) {
        if kind == .link { links.append(Path.join(folder, name)) }
        if kind == .folder, !SkippedFolders.contains(name) { folders.append(Path.join(folder, name)) }
      }
    }
    return links.sorted()
  }

  private static func stillNeeded(_ path: String, as name: String) -> L10nError {
    L10nError(
      Phrase(
        "a link makes this the same file as %@, and only one of the two would be removed, so nothing was changed",
        .path(name)),
      at: Location(path: path))
  }
}
