import L10nKit
import L10nProject

/// The findings of a run.
package struct Report: Sendable {
  /// Sorted by file and position.
  package var findings: [Finding] = []
  package var baseLanguage: LocaleName = "en"
  /// What was left out, and why.
  package var notices: [Phrase] = []

  package init() {}

  package func count(_ severity: Severity) -> Int { findings.count { $0.severity == severity } }
}

/// Runs rules over a scope. `diff` and `check` differ only in the rules and locales that they ask for.
struct RuleEngine: Sendable {
  let project: Project
  let rules: [any Rule.Type]
  let scope: Scope
  /// `check` says only that these do not ship.
  private let withheld: Set<LocaleName>
  /// The rules that run only because they were named, although the settings turn them off.
  private let forced: Set<RuleName>
  /// Whether `same-as-base` is asked for without `copied-text`, to which it leaves the copies.
  private let listsCopies: Bool

  /// - Parameter named: Rules that run whatever the command and the settings say.
  init(_ project: Project, scope: Scope, for command: RuleCommands, named: Set<RuleName> = []) {
    self.project = project
    self.scope = scope
    withheld = command == .check ? scope.withheldLanguages(in: project) : []
    listsCopies = named.contains(.sameAsBase) && !named.contains(.copiedText)
    forced = named.filter(project.configuration.turnsOff)
    rules = Rules.all.filter {
      named.contains($0.name) || ($0.commands.contains(command) && !project.configuration.turnsOff($0.name))
    }
  }

  func run() -> Report {
    // Some rules about the whole scope run on one core for a while, and the tables keep the others busy.
    let (general, ofTables) = Parallel.both(findingsInScope, reportOnTables)
    var report = ofTables
    report.findings = (general + report.findings).sortedForReport()
    return report
  }

  @Sendable private func findingsInScope() -> [Finding] {
    rules.parallelMap {
      $0.check(scope, in: project).filter { isAskedFor($0) && !isIgnoredInSource($0) }.compactMap(applyingSettings)
    }.flatMap(\.self)
  }

  @Sendable private func reportOnTables() -> Report {
    let tables = project.tables.contents(of: scope.tables)
    let prepared = tables.parallelMap { contents in
      (calls: project.formatCalls(of: contents.table), locales: locales(for: contents))
    }
    let jobs = tables.indices.flatMap { index in prepared[index].locales.map { (table: index, locale: $0) } }
    let (results, reviews) = Parallel.both {
      tables.parallelMap { applyingSuppressions(examine($0), in: $0) }
    } _: {
      jobs.parallelMap { index, locale in
        let review = TranslationReview(
          Comparison(tables[index], locale: locale, in: project.tables), calls: prepared[index].calls)
        return applyingSuppressions(rules.flatMap { $0.check(review) }, in: tables[index], locale: review.locale)
      }
    }
    var report = Report()
    report.baseLanguage = tables.first?.baseLanguage ?? report.baseLanguage
    report.notices = TableContents.noticeOfMissingBase(among: tables)
    report.findings = [Finding]((results + reviews).joined())
    return report
  }

  private func locales(for contents: TableContents) -> [LocaleName] {
    (scope.locales ?? project.tables.locales(of: contents)).filter {
      !contents.isBaseLanguage($0) && !withheld.contains($0)
    }
  }

  /// The parsers' findings, and those of rules about the table as a whole.
  private func examine(_ contents: TableContents) -> [Finding] {
    let names = Set(rules.map { $0.name })
    let parsed = zip(contents.table.files, contents.files).flatMap { reference, file in
      file.findings.map { $0.with(locale: $0.locale ?? reference.locale) }
    }
    let wrong = WrongTranslations.findings(in: contents, locales: locales(for: contents), of: project)
    let findings = (parsed + contents.originalFindings + wrong).filter { names.contains($0.rule) }
    let checked = rules.flatMap { rule in
      rule.name == .sameAsBase && listsCopies
        ? SameAsBaseRule.findings(in: contents, of: project, withCopies: true) : rule.check(contents, in: project)
    }
    return (findings + checked).filter { finding in
      isAskedFor(finding) || finding.locale.map(contents.isBaseLanguage) == true
    }
  }

  private func isAskedFor(_ finding: Finding) -> Bool {
    guard let locale = finding.locale else { return true }
    return scope.locales?.includes(locale) != false && (finding.rule == .notInProject || !withheld.contains(locale))
  }

  /// Names the table, and applies what comments and settings say about the findings. A comment with `l10n:ignore`
  /// silences its entry, and on a base entry, that of every locale.
  /// - Parameter locale: The locale of them all, if they do not state their own.
  func applyingSuppressions(_ findings: consuming [Finding], in contents: TableContents, locale: LocaleName? = nil)
    -> [Finding]
  {
    var findings = findings
    for index in findings.indices {
      if findings[index].table == nil { findings[index].table = contents.table.name }
      if let locale { findings[index].locale = locale }
      if findings[index].severity == .error, isUnshippedTable(findings[index].location?.path) {
        findings[index].severity = .warning
      }
    }
    guard !findings.isEmpty else { return [] }
    let (base, common) = (contents.base, locale.flatMap(contents.translation)?.table ?? Table())
    // Most findings lie in the file of the one before, and that is mostly a table.
    var last: (source: SourceText?, isTable: Bool) = (nil, false)
    findings.removeAll { finding in
      if let source = finding.location?.source, source !== last.source {
        last = (source, TableFormat(path: source.path) != nil)
      }
      guard last.isTable || !isIgnoredInSource(finding) else { return true }
      guard let key = finding.key else { return false }
      guard !base.ignores(finding.rule, for: key) else { return true }
      guard locale == nil else { return common.ignores(finding.rule, for: key) }
      return finding.locale.flatMap(contents.translation)?.table.ignores(finding.rule, for: key) == true
    }
    return project.configuration.rules.isEmpty ? findings : findings.compactMap(applyingSettings)
  }

  /// No fault of such a file reaches a user yet.
  private func isUnshippedTable(_ path: String?) -> Bool {
    guard let path, TableFormat(path: path) != nil, case .unshipped = project.shipping.answer(for: path) else {
      return false
    }
    return true
  }

  private func applyingSettings(to finding: Finding) -> Finding? {
    forced.contains(finding.rule) ? finding : project.configuration.applied(to: finding)
  }

  private func isIgnoredInSource(_ finding: Finding) -> Bool {
    guard let location = finding.location, location.offset != nil, !project.sources.isEmpty else { return false }
    return project.index.ignores(finding.rule, at: location)
  }
}

extension [Finding] {
  /// In the order of files and positions, whatever order the threads finished in.
  package func sortedForReport() -> [Finding] {
    var (byPath, start): ([String: [Finding]], Int) = ([:], 0)
    // Most findings lie in the file of the one before.
    while start < count {
      let source = self[start].location?.source
      let end = self[start...].firstIndex { $0.location?.source !== source } ?? count
      byPath[source?.path ?? "", default: []] += self[start..<end]
      start = end
    }
    return byPath.sorted { $0.key < $1.key }.flatMap { _, findings -> [Finding] in
      let offsets = findings.map { $0.location?.offset ?? -1 }
      return findings.indices.sorted { offsets[$0] < offsets[$1] }.map { findings[$0] }
    }
  }
}

extension Configuration {
  /// Whether a rule is off everywhere, so that it need not run.
  fileprivate func turnsOff(_ rule: RuleName) -> Bool {
    guard let last = rules.last(where: { $0.severities[rule] != nil }) else { return false }
    return last.paths == nil && last.locales == nil && last.severities[rule] == .some(nil)
  }
}
