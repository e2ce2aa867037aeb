import Dispatch
import L10nKit
import L10nOperations

/// The forms in which `diff` and `check` print their findings.
enum Reporter: String, CaseIterable {
  case text, json, xcode, github, sarif, junit

  /// - Parameters:
  ///   - command: The command that made the report.
  ///   - mendable: How many findings `check --fix` would mend. It is asked only if a summary is printed.
  static func print(
    _ report: Report, of command: RuleCommands, in session: Session, mendable: @escaping @Sendable () -> Int = { 0 }
  ) {
    let console = session.console
    let reporter = Reporter(rawValue: session.format) ?? .text
    var report = report
    if console.isQuiet, reporter != .json { report.findings.removeAll { $0.severity == .note } }
    // JSON and JUnit give the locale a place of its own.
    if reporter != .json, reporter != .junit { report.nameLocalesInCatalogs() }
    session.keepUntilExit(report)
    let log = FindingLog(of: command, in: session)
    let isInteractive = reporter == .text && console.isTerminal
    // A hook or a build that has nothing to report stays silent.
    let endsLog = [.text, .xcode, .github].contains(reporter) && command == .check && !report.findings.isEmpty
    let hasSummary = !console.isQuiet && (isInteractive || endsLog)
    let mendableCount = Lazy<Int>()
    if hasSummary { DispatchQueue.global().async { _ = mendableCount.value(mendable) } }
    switch reporter {
    case .text where isInteractive:
      TerminalReporter(report: report, command: command, isVerbose: session.arguments.has(.verbose), console: console)
        .print()
    case .text: TextReporter.print(log.lines(for: report.findings), to: console)
    case .xcode: TextReporter.print(log.lines(for: report.findings), to: console, forXcode: true)
    case .github: GitHubReporter.print(log.lines(for: report.findings), to: console)
    case .json: JSONReporter.print(report.findings, to: console)
    case .sarif: SARIFReporter.print(report.findings, to: console)
    case .junit:
      JUnitReporter.print(report.findings, isStrict: session.arguments.has(.strict) || command == .diff, to: console)
    }
    for notice in report.notices { console.notice(notice) }
    guard hasSummary else { return }
    ReportSummary(report: report, mendable: mendableCount.value(mendable), session: session).print(
      to: isInteractive ? .output : .error)
  }
}

extension Report {
  /// A catalog's path does not say which language a finding is about, as that of an `.lproj` does.
  fileprivate mutating func nameLocalesInCatalogs() {
    for index in findings.indices where findings[index].location?.path.hasSuffix(".xcstrings") == true {
      guard let locale = findings[index].locale, !findings[index].message.names(locale) else { continue }
      findings[index].message = Phrase("%@: %@", .locale(locale), .phrase(findings[index].message))
    }
  }
}

extension Phrase {
  fileprivate func names(_ locale: LocaleName) -> Bool {
    arguments.contains { if case .text(locale.spelling) = $0 { true } else { false } }
  }
}
