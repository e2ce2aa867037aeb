import Foundation
import L10nKit

extension WriteJournal {
  private struct Step {
    enum State {
      /// The file is as the write would leave it.
      case done
      /// The file is as the write found it.
      case pending
      /// Someone has changed the file since, or it may not be touched.
      case blocked
    }

    let file: File
    let destination: String
    let temporary: String
    let state: State
  }

  /// Whether a write was killed and has not been recovered. One that is still going on does not count.
  package static func isAbandoned(in root: String) -> Bool {
    exists(in: root) && WriteLock.holding(root, waits: false) { isTaken in !isTaken && exists(in: root) }
  }

  /// Finishes a killed write, or drops one that had changed no file, and removes its temporary files.
  /// - Returns: what to tell the user.
  package static func recover(in root: String) throws -> [Phrase] {
    guard exists(in: root) else { return [] }
    return try WriteLock.holding(root) { isTaken in
      let location = Location(path: path(in: root))
      guard exists(in: root) else { return [] }
      guard !isTaken else { throw L10nError(Phrase("another run is still writing to this project"), at: location) }
      let notices = try load(from: root)?.recover(in: root) ?? []
      guard unlink(path(in: root)) == 0 else {
        throw L10nError(Phrase("an interrupted write cannot be finished: %@", Disk.cause(errno)), at: location)
      }
      return notices
    }
  }

  private func recover(in root: String) throws -> [Phrase] {
    let steps = files.indices.map { step(at: $0, in: root) }
    let (writes, removals) = (steps.filter { $0.file.new != nil }, steps.filter { $0.file.new == nil })
    // A temporary file is missing if it was never written, or if its file was replaced and then reverted, as by
    // `git checkout`. Either way the rest must not follow.
    let canFinish =
      steps.contains { $0.state == .done }
      && writes.allSatisfy { $0.state != .pending || Self.fingerprint(at: $0.temporary) == $0.file.new }
    var notices = [Phrase("dropped what an interrupted run had not yet written")]
    if canFinish {
      // A file that was changed after it was replaced has no temporary file left, and needs nothing more.
      var skipped = writes.filter { $0.state == .blocked && Disk.status($0.temporary) != nil }
      // Text that moves must not lose its old file unless it has reached the new one.
      let removes = skipped.isEmpty
      skipped += removals.filter { $0.state == .blocked || ($0.state == .pending && !removes) }
      try finish(writes + (removes ? removals : []), in: root)
      notices = [Phrase("finished what an interrupted run had begun to write")]
      notices += skipped.map { Phrase("%@ was left as it is, and lacks that run's change", .path($0.destination)) }
    }
    for step in writes where Self.mayTouch(step.destination, in: root) { unlink(step.temporary) }
    // This fails, as it should, for a folder that holds something.
    for folder in folders.reversed().map({ Path.resolve($0, in: root) }) where Self.mayTouch(folder, in: root) {
      rmdir(folder)
    }
    return notices
  }

  private func finish(_ steps: [Step], in root: String) throws {
    for step in steps where step.state == .pending {
      guard (step.file.new == nil ? unlink(step.destination) : rename(step.temporary, step.destination)) == 0 else {
        throw L10nError(
          Phrase("an interrupted write cannot be finished: %@", Disk.cause(errno)), at: Location(path: step.destination)
        )
      }
    }
    let removed = steps.filter { $0.file.new == nil && $0.state != .blocked }
    Removal.removeEmptiedFolders(of: removed.map(\.destination), in: root)
  }

  private func step(at index: Int, in root: String) -> Step {
    let (file, destination) = (files[index], Path.resolve(files[index].path, in: root))
    let temporary = temporary(at: index, beside: destination)
    var state = Step.State.blocked
    if Self.mayTouch(destination, in: root), Disk.kind(of: temporary, followingLinks: false) != .link {
      let current = Self.fingerprint(at: destination)
      if current == file.new {
        state = .done
      } else if current == file.old, (try? FileTransaction.requireWritable(destination)) != nil {
        state = .pending
      }
    }
    return Step(file: file, destination: destination, temporary: temporary, state: state)
  }

  /// A journal may have come with a repository. It gets no further than the project's own files: not up with `..`,
  /// not through a link, and not into `.git`, whose hooks and settings run code.
  private static func mayTouch(_ path: String, in root: String) -> Bool {
    path != root && Path.isInside(path, root) && !path.contains(byte: 0) && Removal.entry(at: path) == path
      && !Path.components(Path.relative(path, to: root)).contains { $0.lowercased() == ".git" }
  }

  /// Nil if there is no file. What cannot be read matches no fingerprint.
  private static func fingerprint(at path: String) -> String? {
    guard Disk.status(path, followingLinks: false) != nil else { return nil }
    return (try? Disk.read(path)).map(fingerprint) ?? UUID().uuidString
  }
}
