import L10nKit

/// Decides which links to folders a walk follows, so that it sees every source once and no loop keeps it going.
struct LinkFollower {
  /// The folders that are walked, by their real path and by the one that the tree lists them under.
  private var walked: [(real: String, listed: String)]

  init(root: String) {
    walked = [(Disk.realPath(root), root)]
  }

  /// Whether to walk a link. One that is not walked is recorded as another way to listed files, or as unread.
  mutating func follows(_ link: String, recordingIn tree: inout FileTree) -> Bool {
    let destination = Disk.realPath(link)
    if let known = walked.last(where: { Path.isInside(destination, $0.real) }) {
      tree.links[link] = Path.resolve("./" + Path.relative(destination, to: known.real), in: known.listed)
      return false
    }
    guard !Path.isInside(walked[0].real, destination) else {
      tree.unread[link] = Phrase("this link leads to a folder around the project, and was not followed")
      return false
    }
    walked.append((destination, link))
    return true
  }
}
