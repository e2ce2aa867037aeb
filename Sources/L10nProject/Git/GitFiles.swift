import L10nKit

/// The files of git's index or of a revision.
///
/// Those that equal their copy on disk are read from there. The others come from one `git cat-file`, when the first
/// of them is asked for. Links lead where they do on disk, and submodules count as they are there.
package struct GitFiles: FileSource {
  private let repository: GitRepository
  /// The tracked files, and the links to folders with their destinations.
  private let tracked: FileTree
  /// The object id of each file that may differ from the disk.
  private let objectIDs: [String: String]
  private let objects: GitObjects

  /// - Parameter tree: Sorted.
  init(
    _ repository: GitRepository, tree: [String], links: [String: String], objectIDs: [String: String],
    objects: GitObjects
  ) {
    var tracked = FileTree(tree)
    tracked.links = links
    self.repository = repository
    self.tracked = tracked
    self.objectIDs = objectIDs
    self.objects = objects
  }

  package func tree(below folder: String) -> FileTree {
    var (tree, follower) = (FileTree(), LinkFollower(root: folder))
    var pending = [folder][...]
    while let listed = pending.popFirst() {
      let original = tracked.resolvingLinks(in: listed)
      func alias(of path: String) -> String { original == listed ? path : listed + path.dropFirst(original.count) }
      guard original == listed || isTracked(original) else {
        let outside = DiskFiles().tree(below: listed)
        tree.files += outside.files
        tree.links.merge(outside.links) { $1 }
        tree.unread.merge(outside.unread) { $1 }
        continue
      }
      tree.files += files(below: original).map(alias)
      let links = tracked.links.keys.filter { Path.isInside($0, original) }
      pending += links.filter { !SkippedFolders.hide($0 + "/.", below: original) }.map(alias).sorted().filter {
        follower.follows($0, recordingIn: &tree)
      }
    }
    if !tracked.links.isEmpty { tree.files.sort() }
    return tree
  }

  package func read(_ path: String) throws -> Bytes {
    guard exists(path) else { throw L10nError(Phrase("there is no such file"), at: Location(path: path)) }
    let original = tracked.resolvingLinks(in: path)
    return try objectIDs[original].map { try objects.data(of: $0, at: original) } ?? Disk.read(path)
  }

  /// The search for a project's root ends at `.git`, so that is there too.
  package func exists(_ path: String) -> Bool {
    if isTracked(tracked.resolvingLinks(in: path)) || path == Path.join(repository.root, ".git") { return true }
    return tracked.links.contains { Path.isInside(path, $0.key) && !isTracked($0.value) } && Disk.status(path) != nil
  }

  /// The paths, and those under which links to folders show the same files.
  func addingAliases(to paths: Set<String>) -> Set<String> {
    var all = paths
    // The second round finds a link inside a linked folder, whichever of the two comes first.
    for _ in 0..<2 {
      for (link, destination) in tracked.links {
        all.formUnion(
          all.filter { Path.isInside($0, destination) && !Path.isInside(link, destination) }.map {
            link + $0.dropFirst(destination.count)
          })
      }
    }
    return all
  }

  private func isTracked(_ path: String) -> Bool { !tracked.files.paths(atOrBelow: path).isEmpty }

  private func files(below folder: String) -> [String] {
    var filter = SkippedFolders.Filter()
    return tracked.files.paths(atOrBelow: folder).filter {
      $0 != folder && !filter.hides(relativePath: Bytes(Path.relative($0, to: folder)))
    }
  }
}
