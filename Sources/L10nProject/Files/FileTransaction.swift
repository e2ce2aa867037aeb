import Foundation
import L10nKit

/// Replaces several files so that a failure leaves all of them as they were.
struct FileTransaction {
  private struct Step {
    let change: ChangeSet.Change
    /// The file itself where the change's path is a link, so that the link stays.
    let destination: String
    let temporary: String?
    let original: stat?
  }

  private var steps: [Step] = []
  private var dataByDestination: [String: Bytes] = [:]
  private var temporaries: [String] = []
  private var createdFolders: [String] = []

  /// Does all that can fail for want of space or permission, while no file has changed yet.
  mutating func prepare(_ change: ChangeSet.Change) throws {
    let original = Disk.status(change.path)
    guard let data = change.new else {
      guard access(Path.parent(change.path), W_OK) == 0 || errno == ENOENT else { throw Self.failure(change.path) }
      steps.append(Step(change: change, destination: change.path, temporary: nil, original: original))
      return
    }
    let destination = Disk.realPath(change.path)
    if let earlier = dataByDestination.updateValue(data, forKey: destination) {
      guard earlier != data else { return }
      throw L10nError(
        Phrase("links make this file stand for two that need different changes, so nothing was written"),
        at: Location(path: destination))
    }
    // Renaming would replace a read-only file, a pipe or a device as readily as any other.
    if let original {
      guard Disk.Kind(mode: original.st_mode) == .file else { throw Disk.notRegular(change.path) }
      guard access(destination, W_OK) == 0 else { throw Self.failure(change.path) }
    }
    guard createFolder(Path.parent(destination)),
      let temporary = writeTemporary(data, beside: destination, like: original, isExecutable: change.isExecutable)
    else { throw Self.failure(change.path) }
    steps.append(Step(change: change, destination: destination, temporary: temporary, original: original))
  }

  mutating func commit() throws {
    // Removals come last: whatever stops the process, text that moves is in one file or the other.
    let ordered = steps.filter { $0.temporary != nil } + steps.filter { $0.temporary == nil }
    for (index, step) in ordered.enumerated() {
      let result = step.temporary.map { rename($0, step.destination) } ?? unlink(step.destination)
      guard result != 0, step.temporary != nil || errno != ENOENT else { continue }
      let failure = Self.failure(step.change.path)
      for done in ordered[..<index] { undo(done) }
      throw failure
    }
    (temporaries, createdFolders) = ([], [])
    for step in steps where step.temporary == nil {
      // This fails, as it should, for a folder that still holds something.
      if case let folder = Path.parent(step.destination), Path.fileExtension(folder) == "lproj" { rmdir(folder) }
    }
  }

  /// Removes what a transaction that did not commit has left.
  func cleanUp() {
    for path in temporaries { unlink(path) }
    for folder in createdFolders.reversed() { rmdir(folder) }
  }

  private mutating func undo(_ step: Step) {
    guard let old = step.change.old else {
      unlink(step.destination)
      return
    }
    if let temporary = writeTemporary(old, beside: step.destination, like: step.original, isExecutable: false) {
      rename(temporary, step.destination)
    }
  }

  private mutating func createFolder(_ folder: String) -> Bool {
    let missing = sequence(first: folder, next: Path.parent).prefix { !$0.isEmpty && Disk.status($0) == nil }
    for path in missing.reversed() {
      guard mkdir(path, 0o777) == 0 else { return false }
      createdFolders.append(path)
    }
    return true
  }

  /// - Returns: the new file's path, or nil with `errno` set.
  private mutating func writeTemporary(
    _ data: Bytes, beside destination: String, like original: stat?, isExecutable: Bool
  ) -> String? {
    let path = Path.join(Path.parent(destination), ".l10n-\(String(UInt64.random(in: 0 ... .max), radix: 36)).tmp")
    let mode: mode_t = original != nil ? 0o600 : isExecutable ? 0o777 : 0o666
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
    guard descriptor >= 0 else { return nil }
    temporaries.append(path)
    let isWritten = Disk.write(data, to: descriptor)
    if isWritten, let original {
      // Only the superuser may give a file away, and some volumes keep no modes. Neither is a reason to stop.
      _ = fchown(descriptor, original.st_uid, original.st_gid)
      fchmod(descriptor, original.st_mode & 0o7777 | (isExecutable ? 0o111 : 0))
    }
    return close(descriptor) == 0 && isWritten ? path : nil
  }

  private static func failure(_ path: String, code: Int32 = errno) -> L10nError {
    L10nError(
      Phrase("the file cannot be written, so nothing was changed: %@", Disk.cause(code)), at: Location(path: path))
  }
}
