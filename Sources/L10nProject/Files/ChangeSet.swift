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
  /// Whether files outside the project may be removed, as git's hooks are. No other command does that.
  package var mayRemoveOutsideProject: Bool = false
  /// What was asked for by name.
  package var intent: Intent = Intent()
  /// The files that the gate compared, if it has passed these very changes. Any further change takes that back.
  package var judged: (before: FileCache, after: FileCache)?

  package init() {}

  package var changes: [Change] { changesByPath.values.sorted { $0.path < $1.path } }
  package var isEmpty: Bool { changesByPath.isEmpty }
  package var hasPassedGate: Bool { judged != nil }
  package var createdPaths: [String] { changes.filter { $0.old == nil }.map(\.path) }
  var removedPaths: [String] { changes.filter { $0.new == nil }.map(\.path) }

  package subscript(path: String) -> Change? { changesByPath[path] }

  /// Records a file's new data. A second change to one file builds on the first, and equal data is no change.
  package mutating func replace(_ path: String, old: Bytes?, new: Bytes?, isExecutable: Bool = false) {
    judged = nil
    let original = changesByPath[path].map(\.old) ?? old
    changesByPath[path] =
      original == new ? nil : Change(path: path, old: original, new: new, isExecutable: isExecutable)
  }

  /// Records a file that a command produces whole, replacing what `files` has at that path. It may be a stream.
  package mutating func write(_ data: Bytes, to path: String, over files: any FileSource) throws {
    replace(
      path, old: Self.descriptor(ofStream: path) == nil && files.exists(path) ? try files.read(path) : nil, new: data)
  }

  /// Adds changes that were computed after these.
  package mutating func append(_ later: ChangeSet) {
    mayRemoveOutsideProject = mayRemoveOutsideProject || later.mayRemoveOutsideProject
    intent.formUnion(later.intent)
    for change in later.changesByPath.values {
      replace(change.path, old: change.old, new: change.new, isExecutable: change.isExecutable)
    }
  }

  /// The changes as `git diff` would show them.
  package func unifiedDiff(relativeTo folder: String) -> String {
    changes.parallelMap { UnifiedDiff.describe(name: Path.relative($0.path, to: folder), old: $0.old, new: $0.new) }
      .joined()
  }

  /// The open file that a path such as `/dev/stdout` or `/dev/fd/63` stands for. It is written to, never read or
  /// replaced, even where the shell has redirected it to a regular file.
  package static func descriptor(ofStream path: String) -> Int32? {
    switch path {
    case "/dev/stdout": 1
    case "/dev/stderr": 2
    default: ["/dev/fd", "/proc/self/fd"].contains(Path.parent(path)) ? Int32(Path.name(path)) : nil
    }
  }

  /// Takes out what is meant for streams.
  package mutating func removeStreams() -> [(descriptor: Int32, data: Bytes)] {
    changes.compactMap { change in
      guard let descriptor = Self.descriptor(ofStream: change.path), let data = change.new else { return nil }
      changesByPath[change.path] = nil
      return (descriptor, data)
    }
  }
}
