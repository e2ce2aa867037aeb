import L10nKit
import L10nProject

/// `check --staged` and `check --since`: the findings that a project has and its baseline had not.
package struct CheckChanges {
  private let request: Request
  private let baseline: EarlierFiles
  private let earlier: Request
  /// The edited tables, if nothing else changed. No other table can then have a new finding.
  private let editedTables: Set<LocalizedTable.ID>?

  package init(_ request: Request, since baseline: EarlierFiles) {
    var selection = request.selection
    selection.workingFolder = baseline.formerPlace(ofFolder: selection.workingFolder)
    let project = request.project.updating(
      to: baseline.files, changedPaths: baseline.changedPaths, containing: selection.workingFolder)
    self.request = request
    self.baseline = baseline
    earlier = Request(selection, in: project)
    editedTables =
      project.tree.files == request.tree.files ? Self.tables(editedAt: baseline.changedPaths, in: request.project) : nil
  }

  /// Nil if one of `paths` matters to the project and is no table.
  private static func tables(editedAt paths: Set<String>, in project: Project) -> Set<LocalizedTable.ID>? {
    let own = paths.filter { Path.isInside($0, project.root) && EarlierFiles.contentsMatter(of: $0) }
    guard own.allSatisfy({ TableFormat(path: $0) != nil }) else { return nil }
    let layout = project.layout
    let edited = layout.tables.filter { $0.files.contains { own.contains($0.path) } }
    // A language that is new to a catalog is missing from the other tables of its bundle.
    let neighbours = edited.filter(\.sharesKeysAcrossLocales).flatMap(layout.bundles(of:)).flatMap { bundle in
      layout.tables(of: bundle) + project.usage.unwrittenTables(of: bundle)
    }
    return Set((edited + neighbours).map(\.id))
  }

  package func run(findingOutdated: Bool) throws -> Report {
    var report = try Check.run(request, only: editedTables)
    if !report.findings.isEmpty {
      report.findings = OldDebts(earlierFindings(), of: baseline, in: request.project).excluding(from: report.findings)
    }
    if findingOutdated { report.findings = (report.findings + (try outdatedTranslations())).sortedForReport() }
    return report
  }

  /// Checking fails only if the command line names something that was not there yet, under that name at least.
  private func earlierFindings() -> [Finding] {
    func findings(in folder: String) -> [Finding] {
      let project = earlier.project.updating(to: baseline.files, changedPaths: [], containing: folder)
      return (try? Check.run(Request(Selection(workingFolder: folder), in: project)))?.findings ?? []
    }
    let selected = (try? Check.run(earlier, only: editedTables).findings) ?? findings(in: earlier.root)
    // A table may have moved here from outside the selection, or even the project.
    let gone = baseline.changedPaths.filter { TableFormat(path: $0) != nil && !request.files.exists($0) }
    let unseen = gone.subtracting(selected.compactMap { $0.location?.path }).filter {
      !Path.isInside($0, earlier.selection.workingFolder) || !request.selection.paths.isEmpty
    }
    guard !unseen.isEmpty else { return selected }
    var top = earlier.root
    while top != "/", !unseen.allSatisfy({ Path.isInside($0, top) }) { top = Path.parent(top) }
    return selected + findings(in: top).filter { unseen.contains($0.location?.path ?? "") }
  }

  private func outdatedTranslations() throws -> [Finding] {
    var scope = try request.scope(followingSources: true)
    if let editedTables { scope.tables.removeAll { !editedTables.contains($0.id) } }
    let engine = RuleEngine(request.project, scope: scope, for: .check)
    let formerPaths = Dictionary(baseline.renames.map { ($1, $0) }) { first, _ in first }
    let before = Dictionary(earlier.layout.tables.map { ($0.id, $0) }) { first, _ in first }
    return scope.tables.flatMap { table -> [Finding] in
      let moved = table.files.compactMap { formerPaths[$0.path] }.map(ProjectItem.init)
      let ids = [table.id] + moved.map { LocalizedTable.ID(folder: $0.folder, name: $0.stem) }
      guard let old = ids.compactMap({ before[$0] }).first else { return [] }
      let contents = request.tables.contents(of: table)
      return engine.applyingSuppressions(
        OutdatedRule.check(contents, since: earlier.tables.contents(of: old)), in: contents)
    }
  }
}
