import L10nKit

/// Where a project's files come from: the disk, git's index, a git revision, or memory. Paths are absolute.
package protocol FileSource: Sendable {
  /// Every file below `folder` that belongs to the project, sorted. Ignored files and those for which
  /// `SkippedFolders` holds are left out.
  func files(below folder: String) -> [String]

  /// A file's raw data. Throws if it is absent, unreadable, not a regular file or larger than `Limits.fileSize`.
  func read(_ path: String) throws -> Bytes

  /// Whether a file or folder is there, even one that `files(below:)` leaves out.
  func exists(_ path: String) -> Bool

  /// The names of the files and folders right in `folder`, in no order.
  func names(in folder: String) -> [String]
}

extension FileSource {
  package func names(in folder: String) -> [String] {
    Array(
      Set(
        files(below: folder).filter { $0 != folder }.compactMap { Path.components(Path.relative($0, to: folder)).first }
      ))
  }
}
