import L10nExtraction
import L10nKit
import L10nProject

/// One table, with the lookups that `extract` is to merge into it.
struct ExtractionJob: Sendable {
  var table: LocalizedTable
  var uses: [KeyUse]
  /// Whether the table has no file yet. Its `files` then name the catalog that it is to be, if any.
  var isNew: Bool

  /// Throws if it is not clear which bundle a selected source feeds.
  static func all(in scope: Scope, of request: Request) throws -> [ExtractionJob] {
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
        open.append(ambiguity)
        continue
      }
      var table =
        request.layout.table(named: use.table, in: bundles[0])
        ?? LocalizedTable(folder: bundles[0].home, name: use.table)
      if table.files.isEmpty { (table.bundles, table.baseLanguage) = ([bundles[0].id], bundles[0].baseLanguage) }
      if let index = jobs.firstIndex(where: { $0.table.id == table.id }) {
        jobs[index].uses.append(use)
      } else {
        jobs.append(ExtractionJob(table: table, uses: [use], isNew: table.files.isEmpty))
      }
    }
    guard open.isEmpty else { throw error(for: open, in: request) }
    return jobs.filter { request.configuration.settings(for: $0.table.folder)?.codeIsBase != true }.map {
      $0.isNew && $0.table.kind == .code ? $0.choosingFormat(in: request) : $0
    }
  }

  private func choosingFormat(in request: Request) -> ExtractionJob {
    guard request.layout.prefersCatalog(for: table) else { return self }
    var job = self
    let path = Path.join(table.folder, table.name + "." + TableFormat.catalog.rawValue)
    job.table.files = [TableReference(path: path, locale: nil, format: .catalog)]
    return job
  }

  private static func error(for ambiguities: [Usage.Ambiguity], in request: Request) -> L10nError {
    let sources = Set(ambiguities.map(\.use.location.path))
    let rivals = Set(ambiguities.flatMap(\.candidates)).sorted().map { request.layout.bundles[$0].home }
    let homes = ambiguities[0].candidates.map { request.layout.bundles[$0].home }
    let folders = Set(sources.map { Path.parent($0) == request.root ? $0 : Path.parent($0) })
    let tops = folders.filter { folder in !folders.contains { $0 != folder && Path.isInside(folder, $0) } }
    // A folder that holds a rival holds that one's own sources too, so there the files are named.
    let places = tops.flatMap { top in
      rivals.contains { Path.isInside($0, top) } ? sources.filter { Path.isInside($0, top) } : [top]
    }
    let entry: JSONValue = [
      "path": JSONValue(Path.relative(homes[0], to: request.root)),
      "sources": JSONValue(places.map { Path.relative($0, to: request.root) }.sorted()),
    ]
    let message = Phrase(
      """
      this lookup could belong to any of %@, so nothing was written; put these lines, with the right path, in %@:
      %@
      """, .text(homes.map { Path.relative($0, to: request.root) }.joined(separator: ", ")),
      .path(Path.join(request.root, Configuration.fileName)), .text((["bundles": [entry]] as JSONValue).text()))
    return L10nError(message, at: ambiguities[0].use.location)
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
