import L10nKit
import L10nOperations

/// The forms in which `diff` and `check` print their findings.
enum Reporter: String, CaseIterable {
  case text, json, xcode, github, sarif, junit

  /// - Parameter command: The command that made the report.
  static func print(_ report: Report, of command: RuleCommands, in session: Session) {
    let console = session.console
    let reporter = Reporter(rawValue: session.format) ?? .text
    let isVerbose = session.arguments.has(.verbose)
    var report = report
    if console.isQuiet, reporter != .json { report.findings.removeAll { $0.severity == .note } }
    // `diff` is asked for exactly this list, but in a check it would bury the rest.
    var brief: [Finding] { command == .check && !isVerbose ? report.summarizingUnbegunLocales : report.findings }
    for notice in report.notices { console.notice(notice) }
    switch reporter {
    case .text where console.isTerminal:
      TerminalReporter(report: report, command: command, isVerbose: isVerbose, console: console).print()
    case .text: TextReporter.print(brief, to: console)
    case .xcode: TextReporter.print(brief, to: console, forXcode: true)
    case .github: GitHubReporter.print(brief, to: console)
    case .json: JSONReporter.print(report.findings, to: console)
    case .sarif: SARIFReporter.print(report.findings, to: console)
    case .junit:
      JUnitReporter.print(report.findings, isStrict: session.arguments.has(.strict) || command == .diff, to: console)
    }
  }
}

extension Report {
  static let gapRules: Set<RuleName> = [.missingKey, .missingTable, .untranslated, .emptyValue]
  /// Fewer findings than this are quicker to read than to ask for.
  private static let fewestToSummarize: Int = 25

  /// The findings, with one in place of the gaps of each locale that is less than half translated.
  var summarizingUnbegunLocales: [Finding] {
    func isGap(_ finding: Finding) -> Bool { finding.severity == .warning && Self.gapRules.contains(finding.rule) }
    var gaps: [LocaleName: Int] = [:]
    for finding in findings where isGap(finding) { gaps[finding.locale ?? "", default: 0] += 1 }
    let unbegun = gaps.filter {
      $1 >= Self.fewestToSummarize && 2 * progress[$0, default: Progress()].done < progress[$0]?.total ?? 0
    }
    guard !unbegun.isEmpty else { return findings }
    var summarized: Set<LocaleName> = []
    return findings.compactMap { finding in
      guard isGap(finding), let locale = finding.locale, unbegun[locale] != nil, let counts = progress[locale] else {
        return finding
      }
      guard summarized.insert(locale).inserted else { return nil }
      let message = Phrase(
        "%@ has only %lld of %lld entries translated; `l10n diff %@ %@` lists the rest", .locale(locale),
        .number(counts.done), .number(counts.total), .locale(baseLanguage), .locale(locale))
      var summary = Finding(
        finding.rule, .warning, message, at: finding.location.map { Location($0.source, offset: nil) })
      summary.locale = locale
      return summary
    }
  }
}
