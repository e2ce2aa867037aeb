import L10nKit
import L10nOperations

/// Findings for a person at a terminal: errors first, then by locale and table with both texts side by side, and
/// short enough to read.
struct TerminalReporter {
  /// Rules whose findings differ only in their entry, so that they read best as a table.
  private static let listedRules: Set<RuleName> = [
    .missingKey, .extraKey, .untranslated, .emptyValue, .sameAsBase, .unusedKey,
  ]
  /// With more locales than this, their warnings shrink to a line each.
  private static let mostLocales: Int = 3
  /// So do those of a check that would list more tables than this.
  private static let mostTables: Int = 6

  let report: Report
  let command: RuleCommands
  let isVerbose: Bool
  let console: Console

  func print() {
    let findings = report.findings
    for finding in findings where finding.severity == .error { printInFull(finding, indent: "") }
    let warnings = findings.filter { $0.severity == .warning }
    let byLocale = Dictionary(grouping: warnings) {
      $0.locale.flatMap { $0.isLocale && !$0.isBase(report.baseLanguage) ? $0.spelling : nil } ?? ""
    }
    let locales = byLocale.keys.filter { !$0.isEmpty }.sorted()
    printGroup(byLocale[""] ?? [], title: console.say(Phrase("Code and base language")), most: 3)
    let tables = locales.reduce(0) { $0 + Set(byLocale[$1, default: []].map(\.table)).count }
    if locales.count > Self.mostLocales || (command == .check && tables > Self.mostTables), !isVerbose {
      printOverview(of: locales, byLocale)
    } else {
      for locale in locales { printTables(of: locale, byLocale[locale] ?? []) }
    }
    printGroup(findings.filter { $0.severity == .note }, title: console.say(Phrase("Notes")), most: 3)
    if !console.isQuiet, !findings.isEmpty { console.print("") }
  }

  /// The table with the most to do comes first.
  private func printTables(of locale: String, _ findings: [Finding]) {
    let tables = Dictionary(grouping: findings) { $0.table ?? "" }
    for (table, findings) in tables.sorted(by: { ($1.value.count, $0.key) < ($0.value.count, $1.key) }) {
      printGroup(findings, title: [locale, table].filter { !$0.isEmpty }.joined(separator: " · "), most: 8)
    }
  }

  private func printGroup(_ findings: [Finding], title: String, most: Int) {
    guard !findings.isEmpty else { return }
    console.print("\n" + console.styled(title.escapingControls, .bold))
    let byRule = Dictionary(grouping: findings, by: \.rule)
    for rule in Rules.all {
      guard let findings = byRule[rule.name], let first = findings.first else { continue }
      let shown = isVerbose || findings.count == most + 1 ? findings : Array(findings.prefix(most))
      if Self.listedRules.contains(rule.name), first.key != nil {
        console.print("  \(marker(first)) \(console.say(rule.summary)) \(tag(first))")
        printRows(shown)
      } else {
        for finding in shown { printInFull(finding, indent: "  ") }
      }
      guard shown.count < findings.count else { continue }
      console.print(
        console.styled("    " + console.say(Phrase("… and %lld more", .number(findings.count - shown.count))), .faint))
    }
  }

  private func printInFull(_ finding: Finding, indent: String) {
    let place = finding.location.map { console.styled(console.show($0) + ":", .bold) + " " } ?? ""
    console.print(
      "\(indent)\(place)\(marker(finding)) \(console.say(finding.message).escapingControls) \(tag(finding))")
    if finding.baseText != nil, finding.text != nil {
      printRows([finding])
    } else if finding.rule == .syntax || finding.rule == .ignoredTail {
      for line in finding.location?.excerpt ?? [] { console.print("    " + line) }
    }
  }

  /// Key, base text and translation in three columns.
  private func printRows(_ findings: [Finding]) {
    let rows = findings.map { [$0.key?.text, $0.baseText, $0.text].map { ($0 ?? "").escapingControls } }
    let room = console.width - 11
    let keyWidth = min(rows.map { $0[0].columns }.max() ?? 0, room / 3)
    let ownWidth = min(rows.map { $0[2].columns }.max() ?? 0, (room - keyWidth) / 2)
    let baseWidth = min(rows.map { $0[1].columns }.max() ?? 0, room - keyWidth - ownWidth)
    let bar = console.styled(" │ ", .faint)
    for row in rows {
      let key = console.styled(row[0].shortenedInMiddle(to: keyWidth).padded(to: keyWidth), .cyan)
      let base = row[1].shortened(to: baseWidth).padded(to: baseWidth)
      console.print("    " + key + bar + base + bar + row[2].shortened(to: room - keyWidth - baseWidth))
    }
  }

  private func printOverview(of locales: [String], _ findings: [String: [Finding]]) {
    console.print("\n" + console.styled(console.say(Phrase("Locales")), .bold))
    let width = locales.map(\.columns).max() ?? 0
    for locale in locales {
      let counts = findings[locale, default: []].reduce(into: [String: Int]()) { $0[$1.rule.rawValue, default: 0] += 1 }
      let text = counts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map { "\($1) \($0)" }.joined(separator: ", ")
      console.print("  \(console.styled(locale.escapingControls.padded(to: width), .yellow))  \(text.escapingControls)")
    }
    let hint = Phrase("`l10n diff %@ %@` lists one of them.", .locale(report.baseLanguage), .text(locales.first ?? ""))
    console.print("  " + console.styled(console.say(hint).escapingControls, .faint))
  }

  private func marker(_ finding: Finding) -> String {
    console.styled(finding.severity.rawValue + ":", finding.severity.style)
  }

  private func tag(_ finding: Finding) -> String { console.styled("[\(finding.rule.rawValue)]", .faint) }
}
