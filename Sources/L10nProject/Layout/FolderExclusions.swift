import L10nKit

/// Tells the folders that hold tests or others' code, for files whose target does not.
struct FolderExclusions: Sendable {
  /// The folders that `.gitmodules` names. It is read here, as git lists no submodule in an export of the sources.
  let submodules: [String]
  private let root: String
  private let configuration: Configuration
  private let known: Cache<String, Exclusion?> = Cache()

  init(root: String, configuration: Configuration, files: any FileSource) {
    let lines = (try? files.read(Path.join(root, ".gitmodules")))?.string.split(whereSeparator: \.isNewline) ?? []
    (self.root, self.configuration) = (root, configuration)
    submodules = lines.compactMap { line in
      let parts = line.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
      guard parts.count == 2, parts[0] == "path" else { return nil }
      // Git quotes a path that has a `#` or a `;`, which would otherwise start a comment.
      let path = parts[1].split { parts[1].hasPrefix("\"") ? $0 == "\"" : $0 == "#" || $0 == ";" }.first
      return path.map { Path.resolve(String($0).trimmed, in: root) }
    }
  }

  /// The outermost name decides, unless `l10n.json` says not to skip the folder.
  subscript(folder: String) -> Exclusion? {
    known.value(for: folder) {
      guard Path.isInside(folder, root), configuration.settings(for: folder)?.skip != false else { return nil }
      if submodules.contains(where: { Path.isInside(folder, $0) }) { return .vendored }
      return Exclusion(path: folder, root: root)
    }
  }
}
