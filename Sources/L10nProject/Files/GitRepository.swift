import Foundation
import L10nKit

/// A working tree of git, found without running git.
package struct GitRepository: Hashable, Sendable {
  package let root: String
  /// In a hook, git's variables describe the outer repository and would mislead git in a submodule.
  private let isNested: Bool

  package init?(containing folder: String) {
    var root = folder
    while Disk.status(Path.join(root, ".git")) == nil {
      guard root != "/", !root.isEmpty else { return nil }
      root = Path.parent(root)
    }
    self.root = root
    isNested = false
  }

  init(nestedAt root: String) {
    self.root = root
    isNested = true
  }

  /// The folder with the configuration that all worktrees of the repository share.
  package var commonFolder: String {
    let dotGit = Path.join(root, ".git")
    guard let link = try? Disk.read(dotGit), link.has("gitdir:") else { return dotGit }
    let folder = Path.resolve(link.string(in: "gitdir:".utf8.count..<link.count).trimmed, in: root)
    return (try? Disk.read(Path.join(folder, "commondir"))).map { Path.resolve($0.string.trimmed, in: folder) }
      ?? folder
  }

  /// Runs git in the root, since a hook's `GIT_DIR` makes git take whatever folder it runs in for the root.
  package func attempt(_ arguments: [String], input: Bytes? = nil, inEnglish: Bool = false) throws -> Subprocess.Result
  {
    var environment = ProcessInfo.processInfo.environment
    environment["GIT_OPTIONAL_LOCKS"] = "0"
    if inEnglish { environment["LC_ALL"] = "C" }
    if isNested {
      for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"] { environment[name] = nil }
    }
    return try Subprocess.run(["git", "-C", root] + arguments, environment: environment, input: input)
  }

  /// Git's output. Throws with git's own complaint if it fails.
  @discardableResult package func run(_ arguments: [String], input: Bytes? = nil) throws -> Bytes {
    let result = try attempt(arguments, input: input)
    guard result.succeeded else { throw L10nError(Phrase("git failed: %@", .text(result.errors.string.trimmed))) }
    return result.output
  }

  /// The absolute paths that a command with `-z` lists.
  package func paths(from arguments: [String]) throws -> [String] {
    try run(arguments).zeroTerminatedFields.map { Path.join(root, $0) }
  }
}

extension Bytes {
  var zeroTerminatedFields: [String] {
    var fields: [String] = []
    var position = 0
    while let end = offset(of: 0, from: position) {
      fields.append(string(in: position..<end))
      position = end + 1
    }
    return fields
  }
}
