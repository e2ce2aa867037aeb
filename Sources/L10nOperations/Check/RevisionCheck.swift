import L10nKit
import L10nProject

/// What `check --staged` and `check --since` need to know about the project as it was.
struct RevisionCheck {
  private let request: Request
  private let history: History
  /// The edited tables, if nothing else changed. No other table can then have a new finding.
  let editedTables: Set<LocalizedTable.ID>?

  init(_ request: Request, since files: EarlierFiles) {
    self.request = request
    history = History(of: request, since: files)
    let hasSameFiles = history.earlier.tree.files == request.tree.files
    editedTables = hasSameFiles ? Self.tables(editedAt: files.changedPaths, in: request.project) : nil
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

  /// The findings of the rules that compare a table with its earlier version.
  func findingsAboutChanges() throws -> [Finding] {
    var scope = try request.scope(followingSources: true)
    if let editedTables { scope.tables.removeAll { !editedTables.contains($0.id) } }
    let engine = RuleEngine(request.project, scope: scope, for: .check)
    return request.tables.contents(of: scope.tables).parallelMap { [history] contents in
      let changes = history.changes(in: contents)
      return engine.applyingSuppressions(engine.rules.flatMap { $0.check(contents, changes: changes) }, in: contents)
    }.flatMap(\.self)
  }

  /// The findings that the project had, placed where their files are today.
  /// - Parameter named: The rules that run whatever the settings say.
  func fingerprints(named: Set<RuleName>) -> [Fingerprint] {
    let (earlier, files) = (history.earlier, history.files)
    // Checking fails only if the command line names something that was not there yet, under that name at least.
    let selected =
      (try? CheckRules(tables: editedTables, named: named).run(earlier)).map {
        (findings: $0.findings, project: earlier.project)
      }
      ?? everything(in: earlier.root)
    let known = Fingerprint.all(of: selected.findings, in: selected.project, renames: files.renames)
    // A table may have moved here from outside the selection, or even the project.
    let gone = files.changedPaths.filter { TableFormat(path: $0) != nil && !request.files.exists($0) }
    let unseen = gone.subtracting(selected.findings.compactMap { $0.location?.path }).filter {
      !Path.isInside($0, earlier.selection.workingFolder) || !request.selection.paths.isEmpty
    }
    guard !unseen.isEmpty else { return known }
    var top = earlier.root
    while top != "/", !unseen.allSatisfy({ Path.isInside($0, top) }) { top = Path.parent(top) }
    let outer = everything(in: top)
    let moved = outer.findings.filter { unseen.contains($0.location?.path ?? "") }
    return known + Fingerprint.all(of: moved, in: outer.project, renames: files.renames)
  }

  private func everything(in folder: String) -> (findings: [Finding], project: Project) {
    let project = history.earlier.project.updating(to: history.files.files, changedPaths: [], containing: folder)
    let report = try? CheckRules().run(Request(Selection(workingFolder: folder), in: project))
    return (report?.findings ?? [], project)
  }
}
