import L10nKit
import L10nProject

/// `check --staged` and `check --since`: the findings that a project has and its baseline had not.
package struct CheckChanges {
  private let project: Project
  private let baseline: Baseline
  private let earlier: Project
  /// The edited tables, if nothing else changed. No other table can then have a new finding.
  private let editedTables: Set<LocalizedTable.ID>?

  package init(_ project: Project, since baseline: Baseline) {
    let version = project.earlierVersion(in: baseline)
    self.project = project
    self.baseline = baseline
    earlier = version.project
    editedTables = version.editedTables
  }

  package func run(findingOutdated: Bool) throws -> Report {
    var report = try Check.run(project, only: editedTables)
    if !report.findings.isEmpty {
      report.findings = OldDebts(earlierFindings(), of: baseline, in: project).excluding(from: report.findings)
    }
    if findingOutdated { report.findings = (report.findings + (try outdatedTranslations())).sortedForReport() }
    return report
  }

  /// Checking fails only if the command line names something that was not there yet, under that name at least.
  private func earlierFindings() -> [Finding] {
    func findings(in folder: String) -> [Finding] {
      (try? Check.run(earlier.reselecting(Selection(workingFolder: folder))))?.findings ?? []
    }
    let selected = (try? Check.run(earlier, only: editedTables).findings) ?? findings(in: earlier.root)
    // A table may have moved here from outside the selection, or even the project.
    let gone = baseline.changedPaths.filter { TableFormat(path: $0) != nil && !project.files.exists($0) }
    let unseen = gone.subtracting(selected.compactMap { $0.location?.path }).filter {
      !Path.isInside($0, earlier.selection.workingFolder) || !project.selection.paths.isEmpty
    }
    guard !unseen.isEmpty else { return selected }
    var top = earlier.root
    while top != "/", !unseen.allSatisfy({ Path.isInside($0, top) }) { top = Path.parent(top) }
    return selected + findings(in: top).filter { unseen.contains($0.location?.path ?? "") }
  }

  private func outdatedTranslations() throws -> [Finding] {
    var scope = try project.scope(followingSources: true)
    if let editedTables { scope.tables.removeAll { !editedTables.contains($0.id) } }
    let engine = RuleEngine(project, scope: scope, for: .check)
    let formerPaths = Dictionary(baseline.renames.map { ($1, $0) }) { first, _ in first }
    let before = Dictionary(earlier.layout.tables.map { ($0.id, $0) }) { first, _ in first }
    return scope.tables.flatMap { table -> [Finding] in
      let moved = table.files.compactMap { formerPaths[$0.path] }.map(ProjectItem.init)
      let ids = [table.id] + moved.map { LocalizedTable.ID(folder: $0.folder, name: $0.stem) }
      guard let old = ids.compactMap({ before[$0] }).first else { return [] }
      let contents = project.contents(of: table)
      return engine.settle(OutdatedRule.check(contents, since: earlier.contents(of: old)), in: contents)
    }
  }
}
