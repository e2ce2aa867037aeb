import Foundation
import L10nKit

/// Replaces several files so that a failure leaves all of them as they were.
struct FileTransaction {
  private struct Step: Sendable {
    let change: ChangeSet.Change
    /// The real path. Where the change's path is a link, a write goes to its file and a removal takes the link.
    let destination: String
  }

  private let root: String
  private let steps: [Step]
  private let journal: WriteJournal

  /// Plans the steps, and refuses what cannot be done. It writes nothing.
  init(_ changes: [ChangeSet.Change], in root: String) throws {
    var planned: [String: Bytes?] = [:]
    var (writes, linkRemovals, removals) = ([Step](), [Step](), [Step]())
    for change in changes {
      let destination = change.new == nil ? Removal.entry(at: change.path) : Disk.realPath(change.path)
      if let earlier = planned.updateValue(change.new, forKey: destination) {
        guard earlier != change.new else { continue }
        throw L10nError(
          Phrase("links make this file stand for two that need different changes, so nothing was written"),
          at: Location(path: destination))
      }
      try Self.requireWritable(change.path)
      let step = Step(change: change, destination: destination)
      if change.new != nil {
        writes.append(step)
      } else if access(Path.parent(destination), W_OK) != 0, errno != ENOENT {
        throw Self.failure(change.path)
      } else if Disk.kind(of: destination, followingLinks: false) == .link {
        linkRemovals.append(step)
      } else {
        removals.append(step)
      }
    }
    self.root = root
    // Removals come last: whatever stops the process, text that moves is in one file or the other.
    steps = writes + linkRemovals + removals
    let newFolders = Set(writes.map { Path.parent($0.destination) }).flatMap { folder in
      sequence(first: folder, next: Path.parent).prefix { !$0.isEmpty && Disk.status($0) == nil }
    }
    journal = WriteJournal(
      folders: Set(newFolders).sorted().map { Path.relative($0, to: root) },
      files: steps.parallelMap {
        WriteJournal.File(path: Path.relative($0.destination, to: root), old: $0.change.old, new: $0.change.new)
      })
  }

  /// Renaming would replace a read-only file, a pipe or a device as readily as any other, and `unlink` remove it.
  static func requireWritable(_ path: String) throws {
    guard let status = Disk.status(path) else { return }
    guard Disk.Kind(mode: status.st_mode) == .file else { throw Disk.notRegular(path) }
    // The superuser, as which containers run, passes `access` even for a file that is marked read-only.
    guard status.st_mode & 0o222 != 0 else { throw failure(path, code: EACCES) }
    guard access(path, W_OK) == 0 else { throw failure(path) }
  }

  static func requireWritable(folderOf path: String) throws {
    let folders = Path.ancestors(of: Path.parent(path)).lazy
    guard let (folder, status) = folders.compactMap({ folder in Disk.status(folder).map { (folder, $0) } }).first else {
      return
    }
    guard status.st_mode & 0o222 != 0 else { throw failure(path, code: EACCES) }
    guard access(folder, W_OK) == 0 else { throw failure(path) }
  }

  func run() throws {
    let isJournaled = journal.store(in: root)
    defer { if isJournaled { WriteJournal.removeIgnoredFolder(WriteJournal.path(in: root)) } }
    do {
      var temporaryFolders: Set<String> = []
      defer { for folder in temporaryFolders { WriteJournal.removeIgnoredFolder(folder) } }
      try prepare(making: &temporaryFolders)
      for step in steps where !Self.isCurrent(step.change) { throw StaleFileError(path: step.change.path) }
      try commit()
    } catch {
      for folder in journal.folders.reversed() { rmdir(Path.resolve(folder, in: root)) }
      throw error
    }
    Removal.removeEmptiedFolders(of: steps.filter { $0.change.new == nil }.map(\.destination), in: root)
  }

  /// Does all that can fail for want of space or permission, while no file has changed yet.
  private func prepare(making temporaryFolders: inout Set<String>) throws {
    for folder in journal.folders.map({ Path.resolve($0, in: root) }) {
      guard mkdir(folder, 0o777) == 0 || errno == EEXIST else { throw Self.failure(folder) }
    }
    for (index, step) in steps.enumerated() {
      guard let data = step.change.new else { continue }
      if let folder = journal.temporaryFolder(beside: step.destination), !temporaryFolders.contains(folder) {
        guard WriteJournal.makeIgnoredFolder(folder) else { throw Self.failure(step.change.path) }
        temporaryFolders.insert(folder)
      }
      guard writeTemporary(data, at: index) else { throw Self.failure(step.change.path) }
    }
  }

  private func commit() throws {
    for (index, step) in steps.enumerated() {
      let isRemoval = step.change.new == nil
      let result = isRemoval ? unlink(step.destination) : rename(temporary(at: index), step.destination)
      guard result != 0, !isRemoval || errno != ENOENT else { continue }
      let failure = Self.failure(step.change.path)
      for done in (0..<index).reversed() { undo(at: done) }
      throw failure
    }
  }

  private func undo(at index: Int) {
    if let old = steps[index].change.old {
      if steps[index].change.new == nil {
        _ = WriteJournal.create(steps[index].destination, holding: old)
      } else if writeTemporary(old, at: index) {
        rename(temporary(at: index), steps[index].destination)
      }
    } else {
      unlink(steps[index].destination)
    }
  }

  private func temporary(at index: Int) -> String { journal.temporary(at: index, beside: steps[index].destination) }

  /// - Returns: false, with `errno` set, if it failed.
  private func writeTemporary(_ data: Bytes, at index: Int) -> Bool {
    let (change, original) = (steps[index].change, Disk.status(steps[index].destination))
    let mode: mode_t = original != nil ? 0o600 : change.isExecutable ? 0o777 : 0o666
    let descriptor = open(temporary(at: index), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
    guard descriptor >= 0 else { return false }
    let isWritten = Disk.write(data, to: descriptor)
    if isWritten, let original {
      // Only the superuser may give a file away, and some volumes keep no modes. Neither is a reason to stop.
      _ = fchown(descriptor, original.st_uid, original.st_gid)
      ExtendedAttributes.copy(
        from: change.path, to: descriptor,
        keepsEncoding: (change.old?.firstInvalidUTF8 == nil) == (change.new?.firstInvalidUTF8 == nil))
      fchmod(descriptor, original.st_mode & 0o7777 | (change.isExecutable ? 0o111 : 0))
    }
    return close(descriptor) == 0 && isWritten
  }

  private static func isCurrent(_ change: ChangeSet.Change) -> Bool {
    change.old == nil ? Disk.status(change.path) == nil : change.old == (try? Disk.read(change.path))
  }

  private static func failure(_ path: String, code: Int32 = errno) -> L10nError {
    L10nError(
      Phrase("the file cannot be written, so nothing was changed: %@", Disk.cause(code)), at: Location(path: path))
  }
}
