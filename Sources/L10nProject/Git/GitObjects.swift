import L10nKit

/// The contents of a set of git's objects, fetched together and as a checkout would write them. What git stores is
/// not the file where a filter such as LFS or git-crypt, or a `working-tree-encoding`, applies to its path.
struct GitObjects: Sendable {
  private struct Version: Hashable {
    let id: String
    let path: String
  }

  /// With `--filters`, git 2.39 states the stored size and not that of the data which follows. So each request is
  /// followed by one for a name that no object has, whose answer marks the end.
  private static let endRequest: String = "l10n-end-7c1f4e9ab2d6"
  private static let endAnswer: StaticString = "\nl10n-end-7c1f4e9ab2d6 missing\n"

  private let repository: GitRepository
  private let versions: Set<Version>
  private let contents: Lazy<Result<[Version: Bytes], L10nError>> = Lazy()

  /// - Parameter files: Object ids by path.
  init(_ repository: GitRepository, files: [(key: String, value: String)]) {
    self.repository = repository
    // A changed video is not worth fetching.
    versions = Set(files.filter { EarlierFiles.contentsMatter(of: $0.key) }.map { Version(id: $1, path: $0) })
  }

  func data(of id: String, at path: String) throws -> Bytes {
    let version = Version(id: id, path: path)
    let fetched = versions.contains(version) ? contents.value { fetch(Array(versions)) } : fetch([version])
    guard let data = try fetched.get()[version] else {
      throw L10nError(Phrase("git does not have this version of the file"), at: Location(path: path))
    }
    guard data.count <= Limits.fileSize else { throw Disk.tooLarge(path) }
    return data
  }

  /// Each answer is a line `ID blob SIZE` and then the data and a newline, or a line `ID missing`.
  private func fetch(_ versions: [Version]) -> Result<[Version: Bytes], L10nError> {
    Result {
      let requests = versions.map { version in
        "\(version.id) \(Path.relative(version.path, to: repository.root).escapingControls)\n\(Self.endRequest)\n"
      }
      let output = try repository.run(["cat-file", "--batch", "--filters"], input: Bytes(requests.joined()))
      var contents: [Version: Bytes] = [:]
      var position = 0
      for version in versions {
        guard let header = output.offset(of: .newline, from: position),
          let end = output.offset(of: Self.endAnswer, from: header)
        else { break }
        if end > header { contents[version] = output.slice(header + 1..<end) }
        position = end + Self.endAnswer.utf8CodeUnitCount
      }
      return contents
    }.mapError { L10nError($0) }
  }
}
