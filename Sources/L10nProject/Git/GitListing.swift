import L10nKit

/// Reads what git's plumbing commands print with `-z`.
struct GitListing {
  /// A line of `ls-files` or `ls-tree`.
  struct Entry {
    let path: String
    /// Where the entry's mode starts in the output.
    fileprivate let offset: Int
    /// Whether it is a file, and no link or submodule.
    let isFile: Bool
    /// Whether git was told not to compare it with the disk, where it may be different or absent.
    let isUnwatched: Bool
  }

  /// A line of `diff-index` or `diff-files`.
  struct Difference {
    /// Nil for an added file.
    let oldPath: String?
    /// Nil for a removed file.
    let newPath: String?
    /// The old version's object id, if that is a file.
    let oldID: String?
  }

  let output: Bytes
  let root: String

  /// `TAG MODE ID STAGE<tab>PATH` from `ls-files -sv`, or `MODE TYPE ID<tab>PATH` from `ls-tree`.
  var entries: [Entry] {
    let prefix = Path.join(root, "")
    var entries: [Entry] = []
    var position = 0
    while let tab = output.offset(of: .tab, from: position), let end = output.offset(of: 0, from: tab) {
      let tag = output[position]
      let mode = tag.isDigit ? position : position + 2
      entries.append(
        Entry(
          path: prefix + output.string(in: tab + 1..<end), offset: mode, isFile: output.has("100", at: mode),
          isUnwatched: tag.isLowercase || tag == UInt8(ascii: "S")))
      position = end + 1
    }
    return entries
  }

  /// The object id of an entry of `ls-files`.
  func id(of entry: Entry) -> String {
    let start = entry.offset + "100644 ".utf8.count
    return output.string(in: start..<(output.offset(of: .space, from: start) ?? start))
  }

  /// `:OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS`, then the path, then for a rename the new path.
  var differences: [Difference] {
    var fields = output.zeroTerminatedFields[...]
    var differences: [Difference] = []
    while let words = fields.popFirst()?.split(separator: " "), words.count == 5, let path = fields.popFirst() {
      let status = words[4].first
      let newPath = status == "R" ? fields.popFirst() : status == "D" ? nil : path
      differences.append(
        Difference(
          oldPath: status == "A" ? nil : Path.join(root, path), newPath: newPath.map { Path.join(root, $0) },
          oldID: words[0].hasPrefix(":100") ? String(words[2]) : nil))
    }
    return differences
  }

  /// The files that entries stand for, sorted.
  static func tree(of entries: [Entry]) -> [String] {
    entries.flatMap { $0.isFile ? [$0.path] : filesOnDisk(at: $0.path) }.sortedWithoutRepeats
  }

  /// For each file that a link adds to the tree, the path under which git knows its data.
  func originals(behindLinksIn entries: [Entry]) -> [String: String] {
    let links = entries.filter { !$0.isFile && Disk.kind(of: $0.path, followingLinks: false) == .link }
    let realRoot = Disk.realPath(root)
    return links.flatMap { Self.filesOnDisk(at: $0.path) }.reduce(into: [:]) { originals, path in
      originals[path] = Path.resolve(Path.relative(Disk.realPath(path), to: realRoot), in: root)
    }
  }

  /// The destination of each link to a folder, other than an `.lproj`. Which of them count depends on the project.
  func linkedFolders(in entries: [Entry]) -> [String: String] {
    let links = entries.filter { !$0.isFile }.map(\.path).filter {
      Disk.kind(of: $0, followingLinks: false) == .link && Disk.kind(of: $0) == .folder
        && !DiskFiles.isLinkToLocalization($0)
    }
    return links.reduce(into: [:]) { destinations, link in
      let (destination, realRoot) = (Disk.realPath(link), Disk.realPath(root))
      destinations[link] =
        Path.isInside(destination, realRoot)
        ? Path.resolve("./" + Path.relative(destination, to: realRoot), in: root) : destination
    }
  }

  /// What a link or a submodule adds to a project.
  private static func filesOnDisk(at path: String) -> [String] {
    guard Disk.kind(of: path) == .folder else { return Disk.kind(of: path) == .file ? [path] : [] }
    let isFollowed = Disk.kind(of: path, followingLinks: false) == .folder || DiskFiles.isLinkToLocalization(path)
    return isFollowed ? DiskFiles().tree(below: path).files : []
  }
}
