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

/// Folders that hold build products, dependencies or version control data, and never a project's own text.
package enum SkippedFolders {
  private static let names: Set<String> = [
    ".git", ".hg", ".svn", ".build", ".swiftpm", "DerivedData", "Pods", "Carthage", "node_modules", "xcuserdata",
    "SourcePackages",
  ]
  private static let extensions: Set<String> = ["framework", "xcframework", "xcloc", "xcarchive", "dSYM", "xcassets"]

  package static func contains(_ name: String) -> Bool {
    names.contains(name) || extensions.contains(Path.fileExtension(name))
  }
}

/// Files held in memory, for the rules' examples and for tests.
package struct MemoryFiles: FileSource {
  private let contents: [String: Bytes]

  package init(_ contents: [String: Bytes]) {
    self.contents = contents
  }

  package func files(below folder: String) -> [String] {
    contents.keys.filter { path in
      Path.isInside(path, folder)
        && !Path.components(Path.relative(path, to: folder)).dropLast().contains(where: SkippedFolders.contains)
    }.sorted()
  }

  package func read(_ path: String) throws -> Bytes {
    guard let data = contents[path] else { throw L10nError(Phrase("there is no such file"), at: Location(path: path)) }
    return data
  }

  package func exists(_ path: String) -> Bool {
    contents[path] != nil || contents.keys.contains { Path.isInside($0, path) }
  }
}
