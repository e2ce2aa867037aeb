import L10nKit

/// The files below a folder, each under one path, and the places that could not be looked into.
package struct FileTree: Sendable {
  /// Sorted.
  package var files: [String]
  /// The links to folders of this tree, with their destinations. The files are listed only at the destination.
  package var links: [String: String] = [:]
  /// Why each folder that could not be listed, or link that was not followed, was not. They may hold anything.
  package var unread: [String: Phrase] = [:]

  package init(_ files: [String] = []) {
    self.files = files
  }

  package func contains(_ path: String) -> Bool { !paths(atOrBelow: path).isEmpty }

  /// `path` itself, or every file that can be reached below that folder, sorted.
  package func paths(atOrBelow path: String) -> ArraySlice<String> {
    guard !links.isEmpty else { return files.paths(atOrBelow: path) }
    var (folders, next) = ([resolvingLinks(in: path)], 0)
    while next < folders.count {
      for (link, destination) in links
      where Path.isInside(link, folders[next]) && !folders.contains(where: { Path.isInside(destination, $0) }) {
        folders.append(destination)
      }
      next += 1
    }
    return folders.flatMap(files.paths(atOrBelow:)).sortedWithoutRepeats[...]
  }

  /// The path under which the tree lists a file that `path` reaches through `links`.
  package func resolvingLinks(in path: String) -> String {
    var path = path
    for _ in links {
      guard let (link, destination) = links.first(where: { Path.isInside(path, $0.key) }) else { break }
      path = destination + String(decoding: path.utf8.dropFirst(link.utf8.count), as: UTF8.self)
    }
    return path
  }

  /// The tree's own spelling of a path from the command line, which may lead through any link or, on a Mac, be typed
  /// in another case.
  package func identify(_ path: String, below root: String, in source: any FileSource) -> String {
    let folders = sequence(first: path) { $0.utf8.count > 1 ? Path.parent($0) : nil }.reversed()
    let spellings = folders.map { Path.resolve("./" + Path.relative(path, to: $0), in: source.realPath($0)) }
    if let listed = spellings.first(where: { !files.paths(atOrBelow: $0).isEmpty }) { return listed }
    let inside = spellings.first { Path.isInside($0, root) } ?? path
    guard source.exists(path), case let lowercased = inside.lowercased(),
      let other = files.first(where: { Path.isInside($0.lowercased(), lowercased) }),
      case let listed = String(other.prefix(inside.count)), source.realPath(listed) == source.realPath(path)
    else { return inside }
    return listed
  }

  /// Throws unless everything was read, as a removal or a rename needs.
  package func requireWhole() throws {
    guard !unread.isEmpty else { return }
    throw L10nError(
      causes: unread.sorted { $0.key < $1.key }.map { path, reason in
        L10nError.Cause(
          Phrase("%@; it may hold any key, so nothing was changed", .phrase(reason)), at: Location(path: path))
      })
  }
}
