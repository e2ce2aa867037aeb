import L10nKit

extension GitRepository {
  /// Where a working tree keeps its files, settings and hooks.
  package struct Folders: Sendable {
    package let root: String
    package let common: String
    package let hooks: String
  }

  package init(requiredFor folder: String) throws {
    guard let repository = GitRepository(containing: folder) else {
      throw L10nError(Phrase("this folder is not in a git repository"), at: Location(path: folder))
    }
    self = repository
  }

  package func folders() throws -> Folders {
    let hooks = try run(["rev-parse", "--git-path", "hooks"]).string.trimmed
    return Folders(root: root, common: commonFolder, hooks: Path.resolve(hooks, in: root))
  }

  /// The commit at which two revisions parted, or nil if they have none in common, as in a shallow clone.
  package func mergeBase(of first: String, and second: String) -> String? {
    (try? run(["merge-base", "--", first, second]))?.string.trimmed
  }

  /// Those of some paths that git would not list. They need not exist.
  package func ignored(among paths: [String]) -> Set<String> {
    let input = Bytes(paths.map { $0 + "\0" }.joined())
    return Set((try? attempt(["check-ignore", "-z", "--stdin"], input: input))?.output.zeroTerminatedFields ?? [])
  }

  /// The files as they were in the last commit that changed one of them.
  package static func files(whenLastCommitting path: String) -> EarlierFiles? {
    guard let repository = GitRepository(containing: Path.parent(path)),
      let output = try? repository.run(["rev-list", "-1", "HEAD", "--", Path.relative(path, to: repository.root)]),
      !output.isEmpty
    else { return nil }
    return try? GitComparison.since(output.string.trimmed, in: repository.root).old
  }

  func hasCommit(_ revision: String) -> Bool {
    !revision.hasPrefix("-") && (try? run(["rev-parse", "--quiet", "--verify", revision + "^{commit}"])) != nil
  }

  /// Runs the commands side by side.
  func listings(of commands: [[String]]) -> [Result<GitListing, any Error>] {
    commands.parallelMap { arguments in Result { GitListing(output: try run(arguments), root: root) } }
  }
}
