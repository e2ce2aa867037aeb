import Foundation
import L10nKit

/// The files on disk. Git lists them where there is a repository, so what it ignores is left out.
package struct DiskFiles: FileSource {
  private struct Folder: Sendable {
    let path: String
    var isInRepository: Bool = false
    /// Behind a link, no link to an `.lproj` is followed, so loops end.
    var isBehindLink: Bool = false
  }

  private struct Listing: Sendable {
    var entries: [(path: String, kind: Disk.Kind)] = []
    var unread: [String: Phrase] = [:]
    /// Whether git named nothing, not even a file that is gone.
    var isEmpty: Bool = false
  }

  package init() {}

  package func tree(below folder: String) -> FileTree {
    // A path that is no folder has no files below it.
    guard Disk.kind(of: folder) == .folder else { return FileTree() }
    var level = [Folder(path: folder, isInRepository: GitRepository(containing: folder) != nil)]
    var (files, tree, follower) = ([String](), FileTree(), LinkFollower(root: folder))
    while !level.isEmpty {
      var (next, links) = ([Folder](), [String]())
      for (parent, listing) in zip(level, level.parallelMap(Self.list)) {
        tree.unread.merge(listing.unread) { $1 }
        for (path, ownKind) in listing.entries {
          let isLink = ownKind == .link
          let kind = isLink ? Disk.kind(of: path) : ownKind
          if kind == .file { files.append(path) }
          guard kind == .folder, !SkippedFolders.contains(Path.name(path)) else { continue }
          if !isLink || (!parent.isBehindLink && Self.isLinkToLocalization(path)) {
            next.append(Folder(path: path, isBehindLink: parent.isBehindLink || isLink))
          } else {
            links.append(path)
          }
        }
      }
      level =
        next
        + links.sorted().filter { follower.follows($0, recordingIn: &tree) }.map {
          Folder(path: $0, isInRepository: GitRepository(containing: Disk.realPath($0)) != nil, isBehindLink: true)
        }
    }
    tree.files = files.sortedWithoutRepeats
    return tree
  }

  package func read(_ path: String) throws -> Bytes { try Disk.read(path) }

  package func exists(_ path: String) -> Bool { Disk.status(path) != nil }

  package func names(in folder: String) -> [String] { Disk.entries(in: folder).map(\.name) }

  /// A link such as `zh-HK.lproj -> zh-Hant.lproj` is a locale of its own, so its files are listed under both names.
  static func isLinkToLocalization(_ path: String) -> Bool {
    Path.fileExtension(path) == "lproj" && !Path.isInside(Disk.realPath(Path.parent(path)), Disk.realPath(path))
  }

  private static func list(_ folder: Folder) -> Listing {
    guard let entries = Disk.entriesIfReadable(in: folder.path) else {
      return Listing(unread: [folder.path: reasonNotListed])
    }
    if folder.isInRepository || entries.contains(where: { $0.name == ".git" }), let listing = listByGit(folder.path) {
      return listing
    }
    return Listing(entries: entries.filter { $0.name != ".git" }.map { (Path.join(folder.path, $0.name), $0.kind) })
  }

  /// All files and links below a folder. The only folders among them are submodules and other repositories.
  /// - Returns: Nil if git cannot answer, or ignores everything there: who names such a folder means its files.
  private static func listByGit(_ folder: String) -> Listing? {
    // Git walks the whole tree for the untracked files, and meanwhile the tracked ones are looked at.
    let (new, tracked) = Parallel.both({ listByGit(folder, tracked: false) }, { listByGit(folder, tracked: true) })
    guard let new, let tracked, !new.isEmpty || !tracked.isEmpty else { return nil }
    return Listing(entries: tracked.entries + new.entries, unread: tracked.unread.merging(new.unread) { $1 })
  }

  private static func listByGit(_ folder: String, tracked: Bool) -> Listing? {
    guard let listed = GitRepository(nestedAt: folder).workingFiles(tracked: tracked) else { return nil }
    var listing = Listing(isEmpty: listed.paths.isEmpty)
    // The index also has files that were deleted, and does not know what an untracked name is.
    let kinds = listed.paths.parallelMap { Disk.kind(of: $0, followingLinks: false) }
    var suspects = listed.unopened
    for (path, kind) in zip(listed.paths, kinds) {
      if let kind {
        listing.entries.append((path, kind))
      } else if let damaged = Path.ancestors(of: Path.parent(path)).filter({ $0.contains("\u{FFFD}") }).last {
        suspects.append(damaged)
      }
    }
    for path in suspects where Disk.entriesIfReadable(in: path) == nil { listing.unread[path] = reasonNotListed }
    return listing
  }

  /// Why the last attempt to list a folder failed.
  private static var reasonNotListed: Phrase {
    // A name that is not UTF-8 was listed with U+FFFD in it, and is not found under that.
    let reason = errno == ENOENT ? Phrase.Argument.phrase(Phrase("its name is not UTF-8")) : Disk.cause(errno)
    return Phrase("this folder cannot be listed: %@", reason)
  }
}
