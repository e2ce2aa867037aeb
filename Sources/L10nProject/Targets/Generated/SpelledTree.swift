import L10nKit

/// Finds the tree's own spelling of a path that a description gives through a link or, unnoticed on a Mac, in another
/// case.
final class SpelledTree: Sendable {
  let tree: FileTree
  private let pathsByLowercase: Lazy<[String: String]> = Lazy()

  init(_ tree: FileTree) {
    self.tree = tree
  }

  func spelling(of path: String) -> String {
    let path = tree.resolvingLinks(in: path)
    guard !tree.contains(path), !SkippedFolders.contains(Path.name(path)) else { return path }
    return pathsByLowercase.value(gatherPaths)[path.lowercased()] ?? path
  }

  private func gatherPaths() -> [String: String] {
    var paths: [String: String] = [:]
    for file in tree.files {
      for path in Path.ancestors(of: file) {
        guard paths.updateValue(path, forKey: path.lowercased()) == nil else { break }
      }
    }
    return paths
  }
}
