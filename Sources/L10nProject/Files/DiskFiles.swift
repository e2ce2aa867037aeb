import Foundation
import L10nKit

/// The files on disk, without those that git ignores.
///
/// It matches ignore patterns itself, because `git ls-files --others` takes three times as long as the whole walk.
/// Git is asked only if something matched, for the files that are tracked in spite of that.
package struct DiskFiles: FileSource {
  private struct Folder: Sendable {
    let path: String
    var rules: IgnoreRules
    var repository: GitRepository?
    /// Behind a link, no link to an `.lproj` is followed, so loops end.
    var isBehindLink: Bool = false
  }

  private struct Listing: Sendable {
    var files: [String] = []
    var folders: [Folder] = []
    var links: [Folder] = []
    var ignored: [String] = []
    var unread: [String: Phrase] = [:]
    var repository: GitRepository?
  }

  package init() {}

  package func tree(below folder: String) -> FileTree {
    let repository = GitRepository(containing: folder)
    let rules = repository.map { IgnoreRules(above: folder, in: $0) } ?? IgnoreRules()
    var level = [Folder(path: folder, rules: rules, repository: repository)]
    var (tree, follower) = (FileTree(), LinkFollower(root: folder))
    var ignored: [GitRepository: [String]] = [:]
    let tracked = Cache<GitRepository, [String]>()
    @Sendable func trackedFiles(in repository: GitRepository) -> [String] {
      tracked.value(for: repository) { ((try? repository.paths(from: ["ls-files", "-z"])) ?? []).sortedWithoutRepeats }
    }
    while !level.isEmpty {
      let listings = level.parallelMap(Self.list)
      level = listings.flatMap(\.folders)
      for listing in listings {
        tree.files += listing.files
        tree.unread.merge(listing.unread) { $1 }
        level += listing.links.sorted { $0.path < $1.path }.filter { follower.follows($0.path, recordingIn: &tree) }
        guard !listing.ignored.isEmpty, let repository = listing.repository else { continue }
        // Git answers while the walk goes on.
        if ignored[repository] == nil { DispatchQueue.global().async { _ = trackedFiles(in: repository) } }
        ignored[repository, default: []] += listing.ignored
      }
    }
    tree.files.sort()
    let kept = ignored.flatMap { Self.files(at: $1, among: trackedFiles(in: $0)) }
    if !kept.isEmpty { tree.files = (tree.files + kept).sorted() }
    // A path that is no folder has no files below it.
    if Disk.kind(of: folder) != .folder { tree.unread = [:] }
    return tree
  }

  package func read(_ path: String) throws -> Bytes { try Disk.read(path) }

  package func exists(_ path: String) -> Bool { Disk.status(path) != nil }

  package func names(in folder: String) -> [String] { Disk.entries(in: folder).map(\.name) }

  private static func list(_ parent: Folder) -> Listing {
    guard let entries = Disk.entriesIfReadable(in: parent.path) else {
      // A name that is not UTF-8 was listed with U+FFFD in it, and is not found under that.
      let reason = errno == ENOENT ? Phrase.Argument.phrase(Phrase("its name is not UTF-8")) : Disk.cause(errno)
      return Listing(unread: [parent.path: Phrase("this folder cannot be listed: %@", reason)])
    }
    var folder = parent
    if folder.repository?.root != folder.path, entries.contains(where: { $0.name == ".git" }) {
      let nested = GitRepository(nestedAt: folder.path)
      folder.repository = nested
      folder.rules = IgnoreRules(above: folder.path, in: nested)
    }
    if entries.contains(where: { $0.name == ".gitignore" }) { folder.rules.readGitignore(in: folder.path) }
    var listing = Listing(repository: folder.repository)
    for (name, ownKind) in entries {
      let path = Path.join(folder.path, name)
      let isLink = ownKind == .link
      let kind = isLink ? Disk.kind(of: path) : ownKind
      guard kind == .file ? name != ".git" : kind == .folder && !SkippedFolders.contains(name) else { continue }
      if folder.rules.ignores(path, isFolder: ownKind == .folder) {
        listing.ignored.append(path)
      } else if kind == .file {
        listing.files.append(path)
      } else {
        let inner = Folder(
          path: path, rules: folder.rules, repository: folder.repository, isBehindLink: folder.isBehindLink || isLink)
        if !isLink || (!folder.isBehindLink && isLinkToLocalization(path)) {
          listing.folders.append(inner)
        } else {
          listing.links.append(inner)
        }
      }
    }
    return listing
  }

  /// A link such as `zh-HK.lproj -> zh-Hant.lproj` is a locale of its own, so its files are listed under both names.
  static func isLinkToLocalization(_ path: String) -> Bool {
    Path.fileExtension(path) == "lproj" && !Path.isInside(Disk.realPath(Path.parent(path)), Disk.realPath(path))
  }

  private static func files(at ignored: [String], among tracked: [String]) -> [String] {
    ignored.flatMap { path in
      tracked.paths(atOrBelow: path).filter { !SkippedFolders.hide($0, below: path) && Disk.kind(of: $0) == .file }
    }
  }
}
