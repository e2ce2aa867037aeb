import L10nKit
import L10nProject

/// Registers `l10n merge` for tables, and a filter that lets `git diff` show UTF-16 ones.
///
/// Git takes drivers only from a clone's own configuration, so their attributes go beside it, in `info/attributes`.
/// Nothing that is committed changes, and they also hold while a rebase visits older commits.
struct MergeDriver {
  private static let sections: [String] = ["[merge \"l10n\"]", "[diff \"l10n\"]"]
  private static let attributes: [String] = [
    "*.strings merge=l10n diff=l10n", "*.stringsdict merge=l10n", "*.xcstrings merge=l10n",
  ]

  private let gitFolder: String
  private let files: any FileSource

  /// - Parameter gitFolder: The folder with the configuration that all worktrees share.
  init(gitFolder: String, files: any FileSource) {
    self.gitFolder = gitFolder
    self.files = files
  }

  /// - Parameter command: What git has to run to start this program.
  func install(command: String) throws -> Outcome {
    func setting(_ arguments: String) -> String {
      let value = command.shellQuoted + " " + arguments
      return "\"" + value.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"") + "\""
    }
    // A table that cannot be parsed is merged by line, as it would be without the driver.
    let byLine = "{ [ $? != 1 ] && git merge-file -L ours -L base -L theirs %A %O %B; }"
    let configuration = [
      Self.sections[0], "\tname = merge string tables by key",
      "\tdriver = " + setting("merge %O %A %B --name %P || \(byLine) || exit 1"),
      Self.sections[1], "\ttextconv = " + setting("convert --to text"),
    ]
    return try rewrite(configuration: configuration, attributes: Self.attributes)
  }

  func uninstall() throws -> Outcome { try rewrite(configuration: [], attributes: []) }

  /// Takes out what an earlier run added, and appends the given lines.
  private func rewrite(configuration: [String], attributes: [String]) throws -> Outcome {
    var outcome = Outcome()
    outcome.changes.mayRemoveOutsideProject = true
    var isInOwnSection = false
    try rewrite("config", appending: configuration, in: &outcome.changes) { line in
      if line.hasPrefix("[") { isInOwnSection = Self.sections.contains(line) }
      return isInOwnSection
    }
    try rewrite("info/attributes", appending: attributes, in: &outcome.changes, removing: Self.attributes.contains)
    return outcome
  }

  private func rewrite(
    _ name: String, appending added: [String], in changes: inout ChangeSet, removing: (String) -> Bool
  )
    throws
  {
    let path = Path.join(gitFolder, name)
    let old = files.exists(path) ? try files.read(path) : nil
    let lines = (old ?? Bytes()).lines
    let kept = lines.filter { !removing($0.string.trimmed) }
    guard kept.count < lines.count || !added.isEmpty else { return }
    let separator = kept.last.map { $0.last == .newline ? "" : "\n" } ?? ""
    let new = Bytes(joining: kept + [Bytes(separator + added.map { $0 + "\n" }.joined())])
    changes.replace(path, old: old, new: new.isEmpty ? nil : new)
  }
}
