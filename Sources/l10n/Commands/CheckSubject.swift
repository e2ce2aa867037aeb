import Foundation
import L10nKit
import L10nOperations
import L10nProject

/// The files that `check` looks at, and the earlier ones that it compares them with.
struct CheckSubject {
  let request: Request
  let earlier: EarlierFiles?
  /// Whether the files are those of git's index, and not the working tree.
  let isIndex: Bool

  init(_ session: Session) throws {
    let (arguments, folder) = (session.arguments, session.workingFolder)
    let isHook = arguments.has(.preCommit)
    let revision = isHook ? try Self.startOfRange(in: folder) : arguments.value(.since)
    var comparison = try revision.map { try GitComparison.since($0, in: folder) }
    if revision == nil, isHook || arguments.has(.staged) {
      let staged = try GitComparison.staged(in: folder)
      if try !isHook || Self.asksAboutIndex(session, changedPaths: staged.old.changedPaths) { comparison = staged }
    }
    earlier = comparison?.old
    isIndex = comparison != nil && revision == nil
    // The framework names only some files, and a change to one can break others.
    let selection = try session.selection(paths: isHook ? [] : session.operands)
    if isIndex, let index = comparison?.new {
      request = try Request(selection, files: index)
    } else {
      request = try session.request(selection)
    }
  }

  /// Where the commits of `pre-commit run --from-ref A --to-ref B`, or of a push, branched off.
  private static func startOfRange(in folder: String) throws -> String? {
    let environment = ProcessInfo.processInfo.environment
    guard let start = environment["PRE_COMMIT_FROM_REF"], !start.isEmpty else { return nil }
    return try GitRepository(requiredFor: folder).mergeBase(of: start, and: environment["PRE_COMMIT_TO_REF"] ?? "HEAD")
      ?? start
  }

  /// The framework does not tell a hook about `--all-files`, but then it names files that are not staged. Git sets
  /// `GIT_INDEX_FILE` during a commit, when the framework may also name the files of a merge conflict.
  private static func asksAboutIndex(_ session: Session, changedPaths: Set<String>) throws -> Bool {
    let top = try GitRepository(requiredFor: session.workingFolder).root
    return ProcessInfo.processInfo.environment["GIT_INDEX_FILE"] != nil
      || session.operands.allSatisfy { changedPaths.contains(Path.resolve($0, in: top)) }
  }
}
