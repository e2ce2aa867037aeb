import L10nKit
import L10nOperations
import L10nProject

extension Session {
  /// The project at the revision that `--since` names, or nil without that option.
  func history(of request: Request) throws -> History? {
    try arguments.value(.since).map { try history(of: request, since: $0) }
  }

  func history(of request: Request, since revision: String) throws -> History {
    History(of: request, since: try GitComparison.since(revision, in: workingFolder).old)
  }
}

extension Option {
  static let since: Option = Option(
    "since", .text("REV"), help: Phrase("Only keys that are new, or whose base text changed, since this revision."))
}
