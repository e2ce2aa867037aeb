import L10nKit

extension GitRepository {
  /// What git tracks below `root`, or else what it neither tracks nor ignores, outside the skipped folders. With them
  /// come the folders that it could not open. Nil if git is absent or refuses the repository.
  func workingFiles(tracked: Bool) -> (paths: [String], unopened: [String])? {
    // A pattern would also match a folder above, and then hide every new file.
    let skipped = Path.components(root).contains(where: SkippedFolders.contains) ? [] : SkippedFolders.patterns
    let choice = tracked ? ["--cached"] : ["--others", "--exclude-standard"] + skipped.map { "--exclude=" + $0 }
    guard let result = try? attempt(["-c", "core.fsmonitor=false", "ls-files", "-z"] + choice, inEnglish: true),
      result.succeeded
    else { return nil }
    var (paths, filter, start) = ([String](), SkippedFolders.Filter(), 0)
    while let end = result.output.offset(of: 0, from: start) {
      // An untracked repository is listed with a slash at its end, and a submodule from inside as `./`.
      let name = result.output.slice(start..<(result.output[end - 1] == .slash ? end - 1 : end))
      if name.count > 1 || name[0] != .period, !filter.hides(relativePath: name) {
        paths.append(Path.join(root, name.string))
      }
      start = end + 1
    }
    return (paths, result.errors.lines.compactMap(unopenedFolder(in:)))
  }

  /// Git names the folder from the top of its repository: `warning: could not open directory 'a/b/': …`.
  private func unopenedFolder(in warning: Bytes) -> String? {
    guard warning.has("warning: could not open directory '"), let start = warning.offset(of: "'"),
      let end = warning.offset(of: "/': ", from: start), case let real = Disk.realPath(root),
      let top = GitRepository(containing: real)?.root
    else { return nil }
    return Path.resolve(Path.relative(Path.join(top, warning.string(in: start + 1..<end)), to: real), in: root)
  }
}
