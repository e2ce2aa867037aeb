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

  package func tree(below folder: String) -> FileTree {
    let changed = written.paths(atOrBelow: folder).filter { !SkippedFolders.hide($0, below: folder) }
    var tree = base.tree(below: folder)
    tree.files = (tree.files.filter { changes[$0] == nil } + changed).sorted()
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
