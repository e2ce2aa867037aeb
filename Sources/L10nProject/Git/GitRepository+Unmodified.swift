import L10nKit

extension GitRepository {
  /// Those of the files that git has as they are, so that they can be had back.
  package static func unmodified(among paths: [String]) -> Set<String> {
    let repositories = Set(Set(paths.map(Path.parent)).compactMap(GitRepository.init(containing:)))
    let kept = repositories.flatMap { repository -> Set<String> in
      guard let tracked = try? repository.paths(from: ["ls-files", "-z"]),
        let modified = try? repository.paths(from: ["ls-files", "-z", "--modified"])
      else { return [] }
      return Set(tracked).subtracting(modified)
    }
    return Set(kept).intersection(paths)
  }

  /// What some files held in the last commit that changed another. One that git cannot give is left out.
  package static func contents(of paths: [String], whenLastCommitting other: String) -> [String: Bytes] {
    guard let repository = GitRepository(containing: Path.parent(other)),
      let commit = try? repository.run(["rev-list", "-1", "HEAD", "--", Path.relative(other, to: repository.root)])
        .string.trimmed,
      !commit.isEmpty
    else { return [:] }
    let versions = paths.parallelMap { path in
      try? (path, repository.run(["cat-file", "blob", commit + ":" + Path.relative(path, to: repository.root)]))
    }
    return Dictionary(versions.compactMap(\.self)) { first, _ in first }
  }
}
