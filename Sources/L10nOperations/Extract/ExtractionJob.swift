import L10nExtraction
import L10nKit
import L10nProject

/// One table, with the lookups that `extract` is to merge into it.
struct ExtractionJob: Sendable {
  var table: LocalizedTable
  var uses: [KeyUse]
  /// Whether the table has no file yet. Its `files` then name the catalog that it is to be, if any.
  var isNew: Bool

  /// - Returns: With the jobs, the selected lookups of which it is not clear which bundle they feed.
  static func all(in scope: Scope, of request: Request) -> (jobs: [ExtractionJob], ambiguous: [Usage.Ambiguity]) {
    let selection = request.selection
    var jobs = scope.tables.map { table in
      let uses = request.usage.uses(of: table)
      let selected = uses.filter { selection.contains($0.location.path) }
      // A table that was selected apart from its sources gets the keys of them all.
      return ExtractionJob(
        table: table, uses: selected.isEmpty || selection.bundle != nil ? uses : selected, isNew: table.files.isEmpty)
    }
    var open: [Usage.Ambiguity] = []
    for ambiguity in request.usage.ambiguities where selection.contains(ambiguity.use.location.path) {
      let (use, bundles) = (ambiguity.use, scope.bundles.filter { ambiguity.candidates.contains($0.id) })
      guard !bundles.isEmpty, selection.table == nil || selection.table == use.table else { continue }
      guard selection.bundle != nil, bundles.count == 1 else {
        // A separator such as "•" is not worth a question.
        if use.hasLetters { open.append(ambiguity) }
        continue
      }
      var table =
        request.layout.table(named: use.table, in: bundles[0])
        ?? LocalizedTable(folder: bundles[0].primaryFolder, name: use.table)
      if table.files.isEmpty { (table.bundles, table.baseLanguage) = ([bundles[0].id], bundles[0].baseLanguage) }
      if let index = jobs.firstIndex(where: { $0.table.id == table.id }) {
        jobs[index].uses.append(use)
      } else {
        jobs.append(ExtractionJob(table: table, uses: [use], isNew: table.files.isEmpty))
      }
    }
    jobs.removeAll { job in
      job.isNew && !job.table.bundles.isEmpty
        && !request.layout.bundles(of: job.table).contains(where: request.mayStartTable(in:))
    }
    jobs = jobs.filter { request.configuration.settings(for: $0.table.folder)?.codeIsBase != true }.map {
      $0.isNew && $0.table.kind == .code ? $0.choosingFormat(in: request) : $0
    }
    return (jobs, open)
  }

  /// For a table that has no file yet, another that has the texts of most of its keys. The new one would hold the
  /// keys in their place, and hide that the translations exist.
  func tableHoldingItsTexts(in request: Request) -> LocalizedTable? {
    guard isNew, table.kind == .code else { return nil }
    let keys = Set(uses.filter { !$0.hasExplicitValue }.map(\.key))
    let others = request.layout.bundles(of: table).flatMap(request.layout.tables(of:)).filter { $0.kind == .code }
    return others.first { other in
      let base = request.cache.baseCopies(of: other).first
      let held = keys.count { key in
        base?[key].map { !$0.isOwnText || table.name == KeyUse.shortcutsTable } ?? false
      }
      return 2 * held > Set(uses.map(\.key)).count
    }
  }

  private func choosingFormat(in request: Request) -> ExtractionJob {
    guard request.layout.prefersCatalog(for: table) else { return self }
    var job = self
    let path = Path.join(table.folder, table.name + "." + TableFormat.catalog.rawValue)
    job.table.files = [TableReference(path: path, locale: nil, format: .catalog)]
    return job
  }

}

extension ExtractionJob {
  /// The job for lookups of one table that is kept right in `folder`, in whatever format it has there.
  init(uses: [KeyUse], inFolder folder: String, of request: Request) {
    let name = uses.first?.table ?? LocalizedTable.defaultName
    var table = LocalizedTable(folder: folder, name: name)
    table.kind = .code
    table.files = request.files.names(in: folder).sorted().filter { Path.stem($0).lowercased() == table.id.name }
      .compactMap { name in
        TableFormat(path: name).map { TableReference(path: Path.join(folder, name), locale: nil, format: $0) }
      }
    let isNew = table.files.isEmpty
    if table.files.allSatisfy({ $0.format == .stringsDict }) {
      table.files.append(TableReference(path: Path.join(folder, name + ".strings"), locale: nil, format: .strings))
    }
    self.init(table: table, uses: uses, isNew: isNew)
  }
}
