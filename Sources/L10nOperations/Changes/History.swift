import L10nKit
import L10nProject

/// A project as it was at a revision, beside the project as it is.
package struct History: Sendable {
  /// How many commits are searched for a review that has ended. Each costs a snapshot.
  private static let mostCommits: Int = 20

  package let files: EarlierFiles
  /// The same request of the project as it was.
  package let earlier: Request
  private let current: Request
  private let earlierTables: Lazy<[LocalizedTable.ID: LocalizedTable]> = Lazy()
  private let sinceCommit: Cache<String, History?> = Cache()

  package init(of request: Request, since files: EarlierFiles) {
    var selection = request.selection
    selection.workingFolder = files.formerPlace(ofFolder: selection.workingFolder)
    let project = request.project.updating(
      to: files.files, changedPaths: files.changedPaths, containing: selection.workingFolder)
    self.files = files
    earlier = Request(selection, in: project)
    current = request
  }

  /// What happened to a table's base texts since the revision.
  ///
  /// An approval leaves no trace in a file, so the commits since then are asked whether a review took place.
  package func changes(in contents: TableContents) -> BaseChanges {
    var changes = BaseChanges(contents, since: earlierContents(of: contents.table))
    guard changes.outdatedCount > 0, let commits = files.laterCommits else { return changes }
    let paths = changes.outdated.keys.compactMap(contents.translation).flatMap(\.files).map(\.source.path).uniqued()
    for commit in commits.changing(paths, limit: Self.mostCommits) where changes.outdatedCount > 0 {
      guard let then = history(since: commit)?.earlierContents(of: contents.table) else { continue }
      changes.excuseReviewed(in: then, today: contents)
    }
    return changes
  }

  private func history(since commit: String) -> History? {
    sinceCommit.value(for: commit) {
      guard var then = files.laterCommits?.files(at: commit) else { return nil }
      // Git compares with the disk, which lacks the edits that `check --fix` has not written yet.
      then.changedPaths.formUnion(files.changedPaths)
      return History(of: current, since: then)
    }
  }

  /// A table as it was, even if it moved or changed its format since. Nil for a new table.
  package func earlierContents(of table: LocalizedTable) -> TableContents? {
    earlierTables.value(matchTables)[table.id].map { earlier.tables.contents(of: $0) }
  }

  /// The selected tables that the project had and has no more, wherever one looks.
  func removedTables() -> [TableContents] {
    let kept = Set(earlierTables.value(matchTables).values.map(\.id))
    return earlier.tables.contents(of: (try? earlier.scope())?.tables.filter { !kept.contains($0.id) } ?? [])
  }

  /// The earlier version of each of today's tables: the one in its place, else the one that git saw move there, else
  /// the only one of its name that is gone.
  private func matchTables() -> [LocalizedTable.ID: LocalizedTable] {
    let (old, new) = (earlier.project.everyTable, current.project.everyTable)
    let oldByID = Dictionary(old.map { ($0.id, $0) }) { first, _ in first }
    let newIDs = Set(new.map(\.id))
    let gone = Dictionary(grouping: oldByID.values.filter { !newIDs.contains($0.id) }, by: \.id.name)
    let formerPaths = Dictionary(files.renames.map { ($1, $0) }, uniquingKeysWith: min)
    var matches: [LocalizedTable.ID: LocalizedTable] = [:]
    for table in new {
      let moved = table.files.compactMap { formerPaths[$0.path] }.map(ProjectItem.init)
      let ids = [table.id] + moved.map { LocalizedTable.ID(folder: $0.folder, name: $0.stem) }
      let namesakes = gone[table.id.name] ?? []
      matches[table.id] = ids.compactMap { oldByID[$0] }.first ?? (namesakes.count == 1 ? namesakes.first : nil)
    }
    return matches
  }
}

extension Project {
  /// The tables that have files, and those that only code speaks of.
  fileprivate var everyTable: [LocalizedTable] { layout.tables + layout.bundles.flatMap(usage.unwrittenTables(of:)) }
}
