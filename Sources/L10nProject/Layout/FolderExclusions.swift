import Foundation
import L10nKit

/// Tells the folders that hold tests or others' code, for files whose target does not.
struct FolderExclusions: Sendable {
  /// The folders that `.gitmodules` names. The index would list none in an export of the sources.
  let submodules: [String]
  private let root: String
  private let configuration: Configuration
  private let known: Cache<String, Exclusion?> = Cache()

  init(root: String, configuration: Configuration, files: any FileSource) {
    (self.root, self.configuration) = (root, configuration)
    let settings = try? files.read(Path.join(root, ".gitmodules"))
    submodules = (settings.map(Self.submodulePaths) ?? []).map { Path.resolve($0, in: root) }
  }

  /// Git gets the bytes and not the file, as they may be of another revision.
  private static func submodulePaths(in settings: Bytes) -> [String] {
    let command = ["git", "-C", "/", "config", "-z", "--file", "-", "--get-regexp", #"^submodule\..*\.path$"#]
    if let result = try? Subprocess.run(command, environment: ProcessInfo.processInfo.environment, input: settings),
      result.succeeded
    {
      return result.output.zeroTerminatedFields.compactMap { $0.split(separator: "\n").dropFirst().first }.map(
        String.init)
    }
    // Without git, or with a merge conflict in the file, others' code must not become the project's.
    return settings.string.split(whereSeparator: \.isNewline).compactMap { line in
      let parts = line.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
      return parts.count == 2 && parts[0] == "path" ? parts[1] : nil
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
