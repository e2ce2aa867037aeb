import L10nKit
import L10nProject

enum UnreadableFileRule: Rule {
  static let name: RuleName = .unreadableFile
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("A table, a source or a folder cannot be opened.") }
  static var explanation: Phrase {
    Phrase(
      """
      The file is not readable, is no regular file or is larger than the limit, so it was not checked. A source \
      or a folder that was not read may use any key, so no key is pruned, removed or renamed until it can be read or \
      `exclude` in `l10n.json` leaves it out.
      """)
  }

  static var passing: [RuleExample] { [[RuleExample.english: #""pond" = "Pond";"#]] }
  /// No text makes a file unreadable, so tests provoke it on disk.
  static var failing: [RuleExample] { [] }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    let folders = project.tree.unread.map { path, reason in
      finding(Phrase("%@, so nothing in it was checked", .phrase(reason)), at: Location(path: path))
        .with(severity: LocalizedPath(path + "/") == nil ? .warning : .error)
    }
    return folders + project.index.failures.values.flatMap { $0.findings(name, .warning) }
  }
}
