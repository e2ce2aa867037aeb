import L10nKit

/// Where each group and file reference of a project lies: in the navigator and on disk.
package struct GroupTree: Sendable {
  private var paths: [String?]
  private var parents: [PBXObject?]
  /// The groups and references that the navigator shows, parents first.
  package private(set) var nodes: [PBXObject] = []

  init(_ document: PBXDocument, tree: FileTree) {
    paths = Array(repeating: nil, count: document.objects.count)
    parents = Array(repeating: nil, count: document.objects.count)
    let sourceRoot = document.sourceRoot
    var isPlaced = [Bool](repeating: false, count: document.objects.count)
    func place(_ node: PBXObject, in parent: PBXObject?) {
      guard !isPlaced[node.index] else { return }
      isPlaced[node.index] = true
      let path = Self.resolve(node, in: parent.map { paths[$0.index] } ?? sourceRoot, sourceRoot: sourceRoot)
      paths[node.index] =
        node.kind == .fileReference || node.kind == .synchronizedGroup ? path.map(tree.spelling) : path
      parents[node.index] = parent
      nodes.append(node)
    }
    // A file that is in no group still builds, and Xcode then shows it under "Recovered References".
    let unbuiltSources =
      document.objects.filter { $0.kind == .variantGroup } + document.objects.filter { $0.kind == .fileReference }
    var visited = 0
    for top in [document.object("mainGroup", of: document.root)].compactMap({ $0 }) + unbuiltSources {
      place(top, in: nil)
      while visited < nodes.count {
        let parent = nodes[visited]
        visited += 1
        guard parent.kind != .fileReference else { continue }
        for child in document.objects("children", of: parent) { place(child, in: parent) }
      }
    }
  }

  /// A reference's file or a group's folder; nil for what lies in the SDK or is built.
  package func path(of node: PBXObject) -> String? { paths[node.index] }

  package func parent(of node: PBXObject) -> PBXObject? { parents[node.index] }

  private static func resolve(_ node: PBXObject, in folder: String?, sourceRoot: String) -> String? {
    let base: String? =
      switch node.string("sourceTree") {
      case "<group>", nil: folder
      case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR", "<absolute>": sourceRoot
      default: nil
      }
    guard let base, let path = node.string("path") else { return base }
    return Path.resolve(path, in: base)
  }
}
