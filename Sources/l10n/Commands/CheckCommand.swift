import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var check: Command {
    Command(
      name: "check", operands: "[PATH...]",
      summary: Phrase("Find what would crash the app, lose text or show the wrong text."),
      details: Phrase(
        "The exit status is 1 on an error, and with --strict on a warning too. `l10n rules` lists the rules."),
      options: [.staged, .newSince, .strict, .fix, .noProject, .verbose] + Option.writing,
      formats: Reporter.allCases.map(\.rawValue),
      examples: [
        "check", "check --fix", "check --staged", "check --since origin/main", "check --strict --format github",
      ]
    ) { session in
      if session.arguments.has(.staged) || session.arguments.has(.since) {
        return conclude(try checkChanges(in: session), in: session)
      }
      let request = try session.request(paths: session.operands)
      guard session.arguments.has(.fix) else { return conclude(try Check.run(request), in: session) }
      let (proposed, report) = try Fix.run(request)
      try session.carryOut(proposed)
      let changes = proposed.changes
      if session.arguments.has(.dryRun) {
        TextReporter.print(report.summarizingUnbegunLocales, to: session.console, stream: .error)
        return status(of: report, in: session)
      }
      let isApplied = !session.arguments.has(.check)
      for change in changes.changes {
        session.console.notice(
          isApplied ? Phrase("mended %@", .path(change.path)) : Phrase("would mend %@", .path(change.path)))
      }
      let status = conclude(report, in: session)
      return isApplied || changes.isEmpty ? status : .problemsFound
    }
  }

  private static func checkChanges(in session: Session) throws -> Report {
    guard [Option.staged, .since, .fix].count(where: session.arguments.has) == 1 else {
      throw L10nError(Phrase("give only one of --staged, --since and --fix"))
    }
    let (folder, revision) = (session.workingFolder, session.arguments.value(.since))
    let comparison = try revision.map { try GitComparison.since($0, in: folder) } ?? .staged(in: folder)
    let request = try Request(session.selection(paths: session.operands), files: comparison.new)
    return try CheckChanges(request, since: comparison.old).run(findingOutdated: revision != nil)
  }

  private static func conclude(_ report: Report, in session: Session) -> ExitStatus {
    Reporter.print(report, of: .check, in: session)
    return status(of: report, in: session)
  }

  private static func status(of report: Report, in session: Session) -> ExitStatus {
    report.count(.error) > 0 || (session.arguments.has(.strict) && report.count(.warning) > 0) ? .problemsFound : .done
  }
}

extension Option {
  static let strict: Option = Option("strict", help: Phrase("Exit with 1 on a warning too."))
  fileprivate static let staged: Option = Option(
    "staged", help: Phrase("Check what git is about to commit, and report only what HEAD did not have."))
  fileprivate static let newSince: Option = Option(
    "since", .text("REV"), help: Phrase("Report only what this revision did not have, and outdated translations."))
  fileprivate static let fix: Option = Option(
    "fix", help: Phrase("Mend what has one right answer, and report what remains."))
}
