/// The findings of a run, with how much of each locale they concern.
package struct Report: Sendable {
  /// How many of the base's entries a locale needs, and how many of those it has translated.
  package struct Progress: Sendable {
    package var done: Int = 0
    package var total: Int = 0

    package init() {}
  }

  /// Sorted by file and position.
  package var findings: [Finding] = []
  /// The locales that were compared.
  package var progress: [String: Progress] = [:]
  package var baseLanguage: String = "en"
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

  init(_ project: Project, scope: Scope, for command: RuleCommands) {
    self.project = project
    self.scope = scope
    rules = Rules.all.filter { $0.commands.contains(command) && !project.configuration.turnsOff($0.name) }
  }

  func run() -> Report {
    let tables = project.contents(of: scope.tables)
    let prepared = tables.parallelMap { contents in
      (facts: Review.BaseFacts(contents, in: project), locales: locales(for: contents))
    }
    let jobs = tables.indices.flatMap { index in prepared[index].locales.map { (table: index, locale: $0) } }
    let reviews = jobs.parallelMap { index, locale in
      let review = Review(
        Comparison(tables[index], locale: locale, in: project), facts: prepared[index].facts)
      let findings = rules.flatMap { $0.check(review) }.map { $0.with(locale: review.locale) }
      return (findings: settle(findings, in: tables[index]), locale: review.locale, progress: review.progress)
    }
    let results = tables.parallelMap { settle(examine($0), in: $0) } + reviews.map(\.findings)
    var report = Report()
    report.baseLanguage = tables.first?.baseLanguage ?? report.baseLanguage
    report.notices = TableContents.noticeOfMissingBase(among: tables)
    for review in reviews {
      report.progress[review.locale, default: Report.Progress()].done += review.progress.done
      report.progress[review.locale, default: Report.Progress()].total += review.progress.total
    }
    let general = rules.flatMap { $0.check(scope, in: project) }.filter(isAskedFor).compactMap(applyingSettings)
    report.findings = (general + results.joined()).sortedForReport()
    return report
  }

  private func locales(for contents: TableContents) -> [String] {
    (scope.locales ?? project.locales(of: contents)).filter { !contents.isBaseLanguage($0) }
  }

  /// The parsers' findings, and those of rules about the table as a whole.
  private func examine(_ contents: TableContents) -> [Finding] {
    let names = Set(rules.map { $0.name })
    let parsed = zip(contents.table.files, contents.files).flatMap { reference, file in
      file.findings.map { $0.with(locale: $0.locale ?? reference.locale) }
    }
    let findings = (parsed + contents.originalFindings).filter { names.contains($0.rule) }
    return (findings + rules.flatMap { $0.check(contents, in: project) }).filter { finding in
      isAskedFor(finding) || finding.locale.map(contents.isBaseLanguage) == true
    }
  }

  private func isAskedFor(_ finding: Finding) -> Bool {
    guard let locales = scope.locales, let locale = finding.locale else { return true }
    return LocaleNames.find(locale, among: locales) != nil
  }

  /// Names the table, and applies what comments and settings say about the findings.
  func settle(_ findings: [Finding], in contents: TableContents) -> [Finding] {
    findings.compactMap { finding in
      var finding = finding
      finding.table = finding.table ?? contents.table.name
      return Self.isSilenced(finding, in: contents) ? nil : applyingSettings(finding)
    }
  }

  private func applyingSettings(_ finding: Finding) -> Finding? {
    project.configuration.severity(of: finding).map(finding.with(severity:))
  }

  /// Whether the entry's comment, or its base's for all locales, says `l10n:ignore` with the rule's name.
  static func isSilenced(_ finding: Finding, in contents: TableContents) -> Bool {
    guard let key = finding.key else { return false }
    let own = contents.translations.first { $0.locale == finding.locale }
    return contents.base[key]?.ignores(finding.rule) == true || own?.table[key]?.ignores(finding.rule) == true
  }
}

extension [Finding] {
  /// In the order of files and positions, whatever order the threads finished in.
  package func sortedForReport() -> [Finding] {
    let byPath = Dictionary(grouping: indices) { self[$0].location?.path ?? "" }
    return byPath.sorted { $0.key < $1.key }.flatMap { _, indexes in
      indexes.map { (self[$0].location?.offset ?? -1, $0) }.sorted(by: <).map { self[$0.1] }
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
