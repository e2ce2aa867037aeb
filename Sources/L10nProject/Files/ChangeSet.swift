import L10nKit

/// Everything that a command wants to write. Operations build one; the command line shows, counts or applies it.
package struct ChangeSet: Sendable {
  package struct Change: Sendable {
    package let path: String
    /// The data that the change was computed from, or nil if the file is new.
    package let old: Bytes?
    /// The data to store, or nil to remove the file.
    package let new: Bytes?
    package let isExecutable: Bool
  }

  private var changesByPath: [String: Change] = [:]

  package init() {}

  package var changes: [Change] { changesByPath.values.sorted { $0.path < $1.path } }
  package var isEmpty: Bool { changesByPath.isEmpty }

  package subscript(path: String) -> Change? { changesByPath[path] }

  /// Records a file's new data. A second change to one file builds on the first, and equal data is no change.
  package mutating func replace(_ path: String, old: Bytes?, new: Bytes?, isExecutable: Bool = false) {
    let original = changesByPath[path].map(\.old) ?? old
    changesByPath[path] =
      original == new ? nil : Change(path: path, old: original, new: new, isExecutable: isExecutable)
  }

  /// Records a file that a command produces whole, replacing what `files` has at that path.
  package mutating func write(_ data: Bytes, to path: String, over files: any FileSource) throws {
    replace(path, old: files.exists(path) ? try files.read(path) : nil, new: data)
  }

  /// Adds changes that were computed after these.
  package mutating func append(_ later: ChangeSet) {
    for change in later.changesByPath.values {
      replace(change.path, old: change.old, new: change.new, isExecutable: change.isExecutable)
    }
  }
}
