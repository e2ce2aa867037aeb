import L10nExtraction
import L10nKit

/// The folder that Tuist runs in, with the helpers that its projects share.
struct TuistWorkspace: Sendable {
  let root: String
  /// The Swift files that describe the build, apart from each Project.swift.
  let manifests: [String]
  let helpers: [Syntax]

  private static let manifestNames: Set<String> = ["Tuist.swift", "Workspace.swift", "Plugin.swift", "Config.swift"]

  init(root: String, files: any FileSource, tree: FileTree) {
    self.root = root
    let sources = tree.paths(atOrBelow: root).filter { $0.hasSuffix(".swift") }
    let helperPaths = sources.filter { Bytes($0).offset(of: "/ProjectDescriptionHelpers/") != nil }
    let others = sources.filter { path in
      Path.isInside(path, Path.join(root, "Tuist"))
        || (Self.manifestNames.contains(Path.name(path))
          && (try? files.read(path))?.offset(of: "import ProjectDescription") != nil)
    }
    manifests = helperPaths + others
    // A helper that cannot be read leaves its callers computed.
    helpers = helperPaths.compactMap { try? Syntax.read($0, data: files.read($0)) }
  }
}
