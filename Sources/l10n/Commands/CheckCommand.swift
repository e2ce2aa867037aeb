import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var check: Command {
    Command(
      name: "check", operands: [.path("PATH", .zeroOrMore)],
      summary: Phrase("Find what would crash the app, lose text or show the wrong text."),
      details: Phrase("The exit status is 1 on an error. `l10n rules` lists the rules."),
      options: [
        .staged, .newSince, .preCommit, .strict, .fix, .rule, .onlyLocale, .errorsOnly, .writeBaseline, .noBaseline,
        .noProject, .everyFinding,
      ] + Option.writing,
      formats: Reporter.allCases.map(\.rawValue),
      examples: [
        "check", "check --since origin/main --format github", "check --rule missing-key --locale de --verbose",
      ]
    ) { session in
      try requireCompatibleOptions(in: session.arguments)
      guard !session.arguments.has(.writeBaseline) else {
        var operation = WriteBaseline()
        operation.filter = try filter(in: session.arguments)
        return try session.finish(operation.run(session.request(paths: session.operands)))
      }
      let subject = try CheckSubject(session)
      var check = Check()
      check.earlier = subject.earlier
      check.findsOutdated = subject.earlier != nil
      check.filter = try filter(in: session.arguments)
      check.baseline = session.arguments.has(.noBaseline) ? nil : try Baseline.find(for: subject.request.project)
      if check.filter.rules.contains(.outdated), check.earlier == nil {
        throw L10nError(Phrase("the rule outdated compares with a revision; name one with --since"))
      }
      guard !session.arguments.has(.fix) else { return try fix(check, of: subject.request, in: session) }
      let request = subject.earlier == nil ? try subject.request.focusedOnBundle() : subject.request
      let report = try check.run(request)
      Reporter.print(report, of: .check, in: session) {
        // What is staged cannot be mended in place.
        subject.isIndex ? 0 : (try? Fix.mendableCount(among: report.findings, in: request)) ?? 0
      }
      return status(of: report, in: session)
    }
  }

  private static func requireCompatibleOptions(in arguments: Arguments) throws {
    try arguments.forbid(.staged, with: [.newSince, .fix])
    try arguments.forbid(.preCommit, with: [.newSince, .fix])
    try arguments.forbid(.writeBaseline, with: [.staged, .newSince, .preCommit, .fix, .noBaseline])
  }

  private static func filter(in arguments: Arguments) throws -> FindingFilter {
    var filter = FindingFilter()
    filter.rules = Set(try arguments.list(.rule).map { try Rules.named($0).name })
    filter.locales = arguments.locales(.onlyLocale)
    filter.errorsOnly = arguments.has(.errorsOnly)
    return filter
  }

  private static func fix(_ check: Check, of request: Request, in session: Session) throws -> ExitStatus {
    var fix = Fix()
    fix.check = check
    let (proposed, report) = try fix.run(request)
    try session.carryOut(proposed)
    guard !session.arguments.has(.dryRun) else {
      TextReporter.print(
        FindingLog(of: .check, in: session).lines(for: report.findings), to: session.console, stream: .error)
      return status(of: report, in: session)
    }
    let isApplied = !session.arguments.has(.check)
    for change in proposed.changes.changes {
      session.console.notice(
        isApplied ? Phrase("mended %@", .path(change.path)) : Phrase("would mend %@", .path(change.path)))
    }
    // A parser names only so many faults at a time, so a run may leave some of a file's thousands.
    Reporter.print(report, of: .check, in: session) {
      isApplied ? (try? Fix.mendableCount(among: report.findings, in: request.applying(proposed.changes))) ?? 0 : 0
    }
    return isApplied || proposed.changes.isEmpty ? status(of: report, in: session) : .problemsFound
  }

  private static func status(of report: Report, in session: Session) -> ExitStatus {
    report.count(.error) > 0 || (session.arguments.has(.strict) && report.count(.warning) > 0) ? .problemsFound : .done
  }
}

extension Option {
  static let strict: Option = Option("strict", help: Phrase("Exit with 1 on a warning too."))
  static let staged: Option = Option(
    "staged", help: Phrase("Check what git is about to commit, and report only what HEAD did not have."))
  static let preCommit: Option = Option(
    "pre-commit", help: Phrase("Check what the pre-commit framework asks for: the index, a range or all files."))
  static let rule: Option = Option("rule", .text("NAME"), repeats: true, help: Phrase("Run only this rule."))
  static let errorsOnly: Option = Option("errors-only", help: Phrase("Leave out warnings and notes."))
  static let noBaseline: Option = Option("no-baseline", help: Phrase("Also report what l10n-baseline.json excuses."))
  fileprivate static let writeBaseline: Option = Option(
    "write-baseline", help: Phrase("Record today's findings in l10n-baseline.json, so that only new ones count."))
  fileprivate static let newSince: Option = Option(
    "since", .text("REV"), help: Phrase("Report only what this revision did not have, and outdated translations."))
  fileprivate static let fix: Option = Option(
    "fix", effect: .enablesWriting, help: Phrase("Mend what has one right answer, and report what remains."))
  fileprivate static let everyFinding: Option = Option(
    "verbose", letter: "v", help: Phrase("List every finding, and fold none."))
}
