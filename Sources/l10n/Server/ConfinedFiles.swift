import L10nKit
import L10nProject

/// The files of one project and no others, whatever its links and settings lead to.
///
/// An agent's client shows results to a model and approves writes without a look, and a cloned project may hold a link
/// to any file of its user's.
struct ConfinedFiles: FileSource {
  private let files: any FileSource
  private let root: String

  init(_ files: any FileSource, to root: String) {
    self.files = files
    self.root = files.realPath(root)
  }

  func requireInside(_ path: String) throws {
    let real = files.realPath(path)
    // The projects of a repository may share a baseline and approvals, which then lie above them.
    let isShared =
      Path.isInside(root, Path.parent(real)) && Path.name(real).hasPrefix("l10n-") && real.hasSuffix(".json")
    guard !Path.isInside(real, root), !isShared else { return }
    throw L10nError(Phrase("this is outside the project, where no tool reaches"), at: Location(path: path))
  }

  func read(_ path: String) throws -> Bytes {
    try requireInside(path)
    return try files.read(path)
  }

  func tree(below folder: String) -> FileTree { files.tree(below: folder) }
  func exists(_ path: String) -> Bool { files.exists(path) }
  func names(in folder: String) -> [String] { files.names(in: folder) }
  func realPath(_ path: String) -> String { files.realPath(path) }
}
