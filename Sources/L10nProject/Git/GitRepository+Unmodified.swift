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

}
