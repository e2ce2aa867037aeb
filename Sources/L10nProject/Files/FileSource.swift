import L10nKit

/// Where a project's files come from: the disk, git's index, a git revision, or memory. Paths are absolute.
package protocol FileSource: Sendable {
  /// Every file below `folder` that belongs to the project. Ignored files and those for which
  /// `SkippedFolders` holds are left out.
  func tree(below folder: String) -> FileTree

  /// A file's raw data. Throws if it is absent, unreadable, not a regular file or larger than `Limits.fileSize`.
  func read(_ path: String) throws -> Bytes

  /// Whether a file or folder is there, even one that `tree(below:)` leaves out.
  func exists(_ path: String) -> Bool

  /// The names of the files and folders right in `folder`, in no order.
  func names(in folder: String) -> [String]

  /// The path with every link resolved.
  func realPath(_ path: String) -> String
}

extension FileSource {
  package func realPath(_ path: String) -> String { Disk.realPath(path) }

  package func names(in folder: String) -> [String] {
    Array(
      Set(
        tree(below: folder).files.filter { $0 != folder }.compactMap {
          Path.components(Path.relative($0, to: folder)).first
        }
      ))
  }
}
