import L10nKit
import L10nOperations

/// The counts that end a report, and the command to run next.
struct ReportSummary {
  let report: Report
  /// How many findings `check --fix` would mend.
  let mendable: Int
  let session: Session

  func print(to stream: Console.Stream) {
    let console = session.console
    let (errors, warnings, notes) = (report.count(.error), report.count(.warning), report.count(.note))
    let counts = Phrase(
      "%@, %@, %@.", .phrase(Phrase("%lld errors", .number(errors))),
      .phrase(Phrase("%lld warnings", .number(warnings))), .phrase(Phrase("%lld notes", .number(notes))))
    let text = console.say(report.findings.isEmpty ? Phrase("No problems found.") : counts)
    console.print(console.styled(text, errors > 0 ? .red : warnings > 0 ? .yellow : .green, on: stream), to: stream)
    guard let command = mendable > 0 ? session.checkCommand(adding: "--fix") : nextCommand else { return }
    let styled = Phrase.Argument.text(console.styled(command.escapingControls, .bold, on: stream))
    let next = mendable > 0 ? Phrase("Next: %@ (mends %lld)", styled, .number(mendable)) : Phrase("Next: %@", styled)
    console.print(console.say(next), to: stream)
  }

  private var nextCommand: String? {
    if let error = report.findings.first(where: { $0.severity == .error }) {
      return "l10n rules " + error.rule.rawValue
    }
    func first(of rules: Set<RuleName>) -> Finding? {
      report.findings.first { $0.severity == .warning && rules.contains($0.rule) }
    }
    // After a check of what is new, filling every old gap too would bury the change in thousands of lines.
    let since = (session.arguments.has(.staged) ? "HEAD" : session.arguments.value(.since)).map { ["--since", $0] }
    if first(of: [.undefinedKey]) != nil { return session.command(["extract"]) }
    if let locale = first(of: [.missingKey, .missingTable, .pluralCategory])?.locale {
      return session.command(since.map { ["stub", "--all"] + $0 } ?? ["stub", locale.spelling])
    }
    if let locale = first(of: [.untranslated])?.locale {
      return session.command(["export"] + (since ?? [locale.spelling, "--untranslated"]) + ["-o", "translations"])
    }
    return report.findings.first { $0.severity == .warning }.map { "l10n rules " + $0.rule.rawValue }
  }
}
