import L10nKit

/// The files below a folder, each under one path, and the places that could not be looked into.
package struct FileTree: Sendable {
  /// Sorted.
  package var files: [String] { didSet { spellings = Lazy() } }
  /// The links to folders of this tree, with their destinations. The files are listed only at the destination.
  package var links: [String: String] = [:]
  /// Why each folder that could not be listed, or link that was not followed, was not. They may hold anything.
  package var unread: [String: Phrase] = [:]
  private var spellings: Lazy<PathSpellings> = Lazy()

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

  /// The one path under which the tree knows a file or folder, which a project file or a setting may reach through a
  /// link or, unnoticed on a Mac, in another case or with its accents composed otherwise. What is not there yet keeps
  /// its name, in its folder's spelling.
  package func spelling(of path: String) -> String {
    let (path, spellings) = (resolvingLinks(in: path), spellings.value { PathSpellings(of: files) })
    for place in Path.ancestors(of: path) {
      guard let listed = spellings[place] else { continue }
      // Linux can hold both spellings, and `Pods` is not listed even if `pods` is.
      let isOther = listed != place && (contains(place) || SkippedFolders.contains(Path.name(place)))
      return isOther || listed.hasSameBytes(as: place) ? path : Path.resolve(Path.relative(path, to: place), in: listed)
    }
    return path
  }

  /// The same for a path from the command line, which may also lead through links outside the tree.
  package func identify(_ path: String, below root: String, in source: any FileSource) -> String {
    let routes = Path.ancestors(of: path).reversed().map {
      Path.resolve("./" + Path.relative(path, to: $0), in: source.realPath($0))
    }
    let inside =
      routes.first { !files.paths(atOrBelow: $0).isEmpty } ?? routes.first { Path.isInside($0, root) } ?? path
    let listed = spelling(of: inside)
    return listed == inside || source.realPath(listed) == source.realPath(path) ? listed : inside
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
