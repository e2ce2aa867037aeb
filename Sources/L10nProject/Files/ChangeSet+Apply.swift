import Foundation
import L10nKit

/// A file is no longer what a change was computed from. Nothing was written, so the caller can compute again.
package struct StaleFileError: Error {
  package let path: String

  /// What to report once trying again is no use.
  package var failure: L10nError {
    L10nError(Phrase("the file changed on disk after it was read, so nothing was written"), at: Location(path: path))
  }
}

extension ChangeSet {
  /// Writes every change, or none.
  ///
  /// All new data first goes into temporary files, and each then replaces its original atomically.
  /// - Throws: `StaleFileError` if someone else changed one of the files, otherwise `L10nError`.
  package func apply() throws {
    let changes = changes
    guard let first = changes.first else { return }
    try WriteLock.holding(for: first.path) {
      try Self.requireDistinctSpellings(of: changes.filter { $0.old == nil }.map(\.path))
      var transaction = FileTransaction()
      defer { transaction.cleanUp() }
      for change in changes { try transaction.prepare(change) }
      for change in changes where !Self.isCurrent(change) { throw StaleFileError(path: change.path) }
      try transaction.commit()
    }
  }

  /// The changes as `git diff` would show them.
  package func unifiedDiff(relativeTo folder: String) -> String {
    changes.parallelMap { UnifiedDiff.describe(name: Path.relative($0.path, to: folder), old: $0.old, new: $0.new) }
      .joined()
  }

  private static func isCurrent(_ change: Change) -> Bool {
    change.old == nil ? Disk.status(change.path) == nil : change.old == (try? Disk.read(change.path))
  }

  /// A Mac takes names that differ only in case or normalization for one, and would lose a file at checkout.
  private static func requireDistinctSpellings(of newFiles: [String]) throws {
    // String keys already compare equal across normalization.
    var spellings: [String: [String: String]] = [:]
    for file in newFiles {
      var path = file
      while !path.isEmpty, Disk.status(path, followingLinks: false) == nil {
        let (folder, name) = (Path.parent(path), Path.name(path))
        if spellings[folder] == nil {
          spellings[folder] = Dictionary(Disk.entries(in: folder).map { ($0.name.lowercased(), $0.name) }) { $1 }
        }
        if let other = spellings[folder]?.updateValue(name, forKey: name.lowercased()), !other.hasSameBytes(as: name) {
          throw L10nError(
            Phrase("on a Mac this would replace %@, so nothing was written", .path(Path.join(folder, other))),
            at: Location(path: path))
        }
        path = folder
      }
    }
  }
}
