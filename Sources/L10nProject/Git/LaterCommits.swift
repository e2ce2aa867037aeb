import L10nKit

/// The commits after a revision, up to HEAD.
package struct LaterCommits: Sendable {
  let repository: GitRepository
  let revision: String

  /// The ids of the last commits that changed one of the files, newest first.
  package func changing(_ paths: [String], limit: Int) -> [String] {
    let names = paths.filter { Path.isInside($0, repository.root) }.map { Path.relative($0, to: repository.root) }
    // Without `--full-history`, git skips a merged branch whose changes cancel out, as a review's do.
    let query = [
      "--literal-pathspecs", "rev-list", "--full-history", "-n", String(limit), "HEAD", "^" + revision, "--",
    ]
    guard !names.isEmpty, let output = try? repository.run(query + names) else { return [] }
    return output.string.split(separator: "\n").map(String.init)
  }

  package func files(at commit: String) -> EarlierFiles? { try? GitComparison.since(commit, in: repository.root).old }
}
