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
  /// Throws unless the file, and the folder that it is or would be made in, can be written.
  package static func requireWritable(_ path: String) throws {
    try FileTransaction.requireWritable(path)
    try FileTransaction.requireWritable(folderOf: Disk.realPath(path))
  }

  /// Writes every change, or none.
  ///
  /// All new data first goes into temporary files, and each then replaces its original atomically. If the process is
  /// killed in between, a `WriteJournal` lets the next run finish.
  /// - Parameters:
  ///   - root: The real path of the project, which holds the lock and the journal. Nothing outside it is removed.
  ///   - shield: Runs the part that should not be interrupted.
  /// - Throws: `StaleFileError` if someone else changed one of the files, otherwise `L10nError`.
  package func apply(in root: String, shield: (() throws -> Void) throws -> Void = { try $0() }) throws {
    let changes = changes
    guard !changes.isEmpty else { return }
    try WriteLock.holding(root) { _ in
      // An export or another output does not depend on how a killed write ends.
      if hasPassedGate, WriteJournal.exists(in: root) { throw StaleFileError(path: WriteJournal.path(in: root)) }
      try SpellingGuard.check(changes.filter { $0.new != nil }.map(\.path), in: root, files: DiskFiles())
      if !mayRemoveOutsideProject { try Removal.check(changes.filter { $0.new == nil }.map(\.path), in: root) }
      let transaction = try FileTransaction(changes, in: root)
      try shield { try transaction.run() }
    }
  }
}
