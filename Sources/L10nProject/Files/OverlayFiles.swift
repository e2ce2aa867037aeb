import L10nKit

/// Files as they would be after a change set, for a second pass that builds on a first.
package struct OverlayFiles: FileSource {
  private let base: any FileSource
  private let changes: ChangeSet
  private let written: [String]

  package init(_ base: any FileSource, applying changes: ChangeSet) {
    self.base = base
    self.changes = changes
    written = changes.changes.filter { $0.new != nil }.map(\.path)
  }

  package func tree(below folder: String) -> FileTree { applying(to: base.tree(below: folder), below: folder) }

  /// A tree of the files as they were, with those that the changes create and without those that they remove.
  func applying(to old: FileTree, below folder: String) -> FileTree {
    let created = written.paths(atOrBelow: folder).filter {
      !old.contains($0) && !SkippedFolders.hide($0, below: folder)
    }
    let removed = Set(changes.removedPaths)
    guard !created.isEmpty || !removed.isEmpty else { return old }
    var tree = old
    tree.files = (old.files.filter { !removed.contains($0) } + created).sorted()
    return tree
  }

  package func realPath(_ path: String) -> String { base.realPath(path) }

  package func read(_ path: String) throws -> Bytes {
    guard let change = changes[path] else { return try base.read(path) }
    guard let data = change.new else { throw L10nError(Phrase("there is no such file"), at: Location(path: path)) }
    return data
  }

  package func names(in folder: String) -> [String] {
    let added = written.paths(atOrBelow: folder).filter { $0 != folder }.compactMap {
      Path.components(Path.relative($0, to: folder)).first
    }
    return Array(Set(base.names(in: folder) + added))
  }

  package func exists(_ path: String) -> Bool {
    !written.paths(atOrBelow: path).isEmpty || (changes[path] == nil && base.exists(path))
  }
}
