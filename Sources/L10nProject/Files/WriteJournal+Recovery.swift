import Foundation
import L10nKit

extension WriteJournal {
  private struct Step {
    let file: File
    let destination: String
    let temporary: String
    /// The fingerprint of the file as it is now.
    let current: String?
    let hasTemporary: Bool
    let mayTouch: Bool

    var isRemoval: Bool { file.new == nil }
    /// Whether the write got this far, whatever has become of the file since.
    var wasReached: Bool { isRemoval ? current == nil : !hasTemporary && current != file.old }
    var isDone: Bool { mayTouch && current == file.new }

    /// Whether the file is as the write found it, and its new data is whole.
    var isPending: Bool {
      mayTouch && current == file.old && (try? FileTransaction.requireWritable(destination)) != nil
        && (isRemoval || WriteJournal.fingerprint(at: temporary) == file.new)
    }
  }

  /// Whether a write was killed and has not been recovered. One that is still going on does not count.
  package static func isAbandoned(in root: String) -> Bool {
    exists(in: root) && WriteLock.holding(root, waits: false) { isTaken in !isTaken && exists(in: root) }
  }

  /// Finishes a killed write, or drops one that had changed no file, and removes its temporary files.
  /// Throws, once, if files have changed since, so that the write stays half done.
  /// - Returns: what to tell the user.
  package static func recover(in root: String) throws -> [Phrase] {
    guard exists(in: root) else { return [] }
    return try WriteLock.holding(root) { isTaken in
      let location = Location(path: path(in: root))
      guard exists(in: root) else { return [] }
      guard !isTaken else { throw L10nError(Phrase("another run is still writing to this project"), at: location) }
      let result = try load(from: root)?.recover(in: root)
      guard removeIgnoredFolder(path(in: root)) else { throw failure(at: path(in: root)) }
      return try result.map { [try $0.get()] } ?? []
    }
  }

  private func recover(in root: String) throws -> Result<Phrase, L10nError> {
    let steps = files.indices.map { step(at: $0, in: root) }
    let (writes, lacking) = (steps.filter { !$0.isRemoval }, steps.filter { !$0.wasReached && !$0.isDone })
    // Files are replaced in order, and before any is removed. A file that is absent may only be so on this branch.
    let hasBegun = (writes.isEmpty ? steps[...] : writes.prefix { !$0.hasTemporary }).contains(where: \.wasReached)
    var result = Result<Phrase, L10nError>.success(Phrase("dropped what an interrupted run had not yet written"))
    var removed: [String] = []
    if hasBegun, !Self.isCommitted(in: root) {
      if lacking.isEmpty || (!writes.isEmpty && steps.allSatisfy { $0.isDone || $0.isPending }) {
        for step in lacking {
          let status = step.isRemoval ? unlink(step.destination) : rename(step.temporary, step.destination)
          guard status == 0 else { throw Self.failure(at: step.destination) }
        }
        removed = steps.filter { $0.isRemoval && $0.mayTouch }.map(\.destination)
        result = .success(Phrase("finished what an interrupted run had begun to write"))
      } else {
        result = .failure(Self.halfFinished(lacking: lacking.map(\.destination)))
      }
    }
    for path in Set(writes.filter(\.mayTouch).map(leftover(of:))) { Self.removeIgnoredFolder(path) }
    Removal.removeEmptiedFolders(of: removed, in: root)
    // This fails, as it should, for a folder that holds something.
    for folder in folders.reversed().map({ Path.resolve($0, in: root) }) where Self.mayTouch(folder, in: root) {
      rmdir(folder)
    }
    return result
  }

  private func leftover(of step: Step) -> String { temporaryFolder(beside: step.destination) ?? step.temporary }

  private func step(at index: Int, in root: String) -> Step {
    let (file, destination) = (files[index], Path.resolve(files[index].path, in: root))
    let temporary = temporary(at: index, beside: destination)
    let kind = Disk.kind(of: temporary, followingLinks: false)
    let mayTouch = Self.mayTouch(destination, in: root) && Self.mayTouch(temporary, in: root) && kind != .link
    return Step(
      file: file, destination: destination, temporary: temporary,
      current: mayTouch ? Self.fingerprint(at: destination) : file.old,
      hasTemporary: Disk.status(temporary, followingLinks: false) != nil, mayTouch: mayTouch)
  }

  /// A journal that git tracks came with a branch or a clone, and tells of a write somewhere else.
  private static func isCommitted(in root: String) -> Bool {
    (try? GitRepository(containing: root)?.run(["ls-files", "--", ":(literal)" + path(in: root)]))?.isEmpty == false
  }

  /// A journal gets no further than the project's own files: not up with `..`, not through a link, and not into `.git`,
  /// whose hooks and settings run code.
  private static func mayTouch(_ path: String, in root: String) -> Bool {
    path != root && Path.isInside(path, root) && !path.contains(byte: 0) && Removal.entry(at: path) == path
      && !Path.components(Path.relative(path, to: root)).contains { $0.lowercased() == ".git" }
  }

  /// Nil if there is no file. What cannot be read matches no fingerprint.
  private static func fingerprint(at path: String) -> String? {
    guard Disk.status(path, followingLinks: false) != nil else { return nil }
    return (try? Disk.read(path)).map(fingerprint) ?? UUID().uuidString
  }

  private static func failure(at path: String) -> L10nError {
    L10nError(Phrase("an interrupted write cannot be finished: %@", Disk.cause(errno)), at: Location(path: path))
  }

  private static func halfFinished(lacking paths: [String]) -> L10nError {
    let advice = Phrase(
      """
      an interrupted run stays half done, as files have changed since (%lld lack its change); restore or complete \
      them before you run this command again
      """, .number(paths.count))
    let files = paths.prefix(Limits.errorsPerFile).map {
      L10nError.Cause(Phrase("this file lacks the change of an interrupted run"), at: Location(path: $0))
    }
    return L10nError(causes: files + [L10nError.Cause(advice)])
  }
}
