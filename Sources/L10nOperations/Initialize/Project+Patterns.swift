import L10nKit
import L10nProject

extension Project {
  /// The fewest folders and files that cover these sources and no others, as `l10n.json` spells them.
  func patterns(covering paths: [String]) -> [String] {
    let own = Set(paths)
    var isOwn: [String: Bool] = [:]
    let tops = paths.map { source in
      var top = source
      while top != root, Path.isInside(top, root) {
        let parent = Path.parent(top)
        let fits = isOwn[parent] ?? sources.paths(atOrBelow: parent).allSatisfy(own.contains)
        isOwn[parent] = fits
        guard fits else { break }
        top = parent
      }
      return Path.relative(top, to: root)
    }
    return Set(tops).sorted()
  }
}
