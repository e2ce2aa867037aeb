import L10nKit
import L10nProject

/// The jobs that `l10n.json` or the command line describes.
extension GenerateJob {
  /// - Parameter request: Its selection says which tables are meant.
  /// - Parameter settings: The file that asks for this output, if the command line does not.
  init(_ output: GenerateSettings.Output, in request: Request, settings: String?) throws {
    let tables = try Self.tables(for: output.path, in: request)
    var output = output
    output.table = request.selection.table == nil ? nil : tables.first?.name
    try self.init(
      output, tables: tables, in: request.project,
      record: settings.map(GenerationRecord.settings) ?? .options(output, folders: tables.map(\.folder).uniqued()))
  }

  init(configured output: GenerateSettings.Output, in project: Project) throws {
    var selection = Selection(workingFolder: project.root)
    (selection.bundle, selection.table) = (output.bundle, output.table)
    try self.init(
      output, in: Request(selection, in: project), settings: Path.join(project.root, Configuration.fileName))
  }

  init(recorded output: GenerateSettings.Output, folders: [String], in project: Project) throws {
    let tables = project.layout.tables.filter { table in
      folders.contains(table.folder) && Self.isInput(table) && (output.table.map { $0 == table.name } ?? true)
    }
    guard !tables.isEmpty else {
      throw L10nError(
        Phrase("the tables that this file was generated from are gone; run `l10n generate` with its options again"),
        at: Location(path: output.path))
    }
    try self.init(output, tables: tables, in: project, record: .options(output, folders: folders))
  }

  private init(
    _ output: GenerateSettings.Output, tables: [LocalizedTable], in project: Project, record: GenerationRecord
  )
    throws
  {
    var style = AccessorStyle(isPublic: output.isPublic ?? false, bundle: output.resourceBundle)
    style.name = output.name ?? style.name
    try style.adapt(to: output.path, reading: tables, in: project)
    // A table in both the base language's folder and `Base.lproj` is read from the first.
    let inputs = tables.flatMap { table in table.catalog.map { [$0] } ?? table.baseFiles.uniqued(by: \.format) }
    self.init(output: output.path, inputs: inputs, style: style, record: record)
  }

  private static func isInput(_ table: LocalizedTable) -> Bool {
    table.kind == .code && (table.catalog != nil || !table.baseFiles.isEmpty)
  }

  /// One file reads one bundle: of several, the one whose tables are nearest to it.
  private static func tables(for path: String, in request: Request) throws -> [LocalizedTable] {
    let scope = try request.nonEmptyScope()
    let tables = scope.tables.filter(isInput)
    var members: [Int: [LocalizedTable]] = [:]
    for table in tables {
      for bundle in table.bundles { members[bundle, default: []].append(table) }
    }
    let byBundle = scope.bundles.map { members[$0.id] ?? [] }
    let names = Path.components(path)
    let depths = byBundle.map { tables in
      tables.map { zip(names, Path.components($0.folder)).prefix(while: ==).count }.max() ?? -1
    }
    let deepest = depths.max()
    let nearest = zip(byBundle, depths).filter { $1 == deepest }.map(\.0).sorted { $0.count > $1.count }
    guard let chosen = nearest.first, let first = chosen.first else {
      throw L10nError(Phrase("there is no table in the base language to generate accessors from"))
    }
    let ids = Set(chosen.map(\.id))
    if let rival = nearest.joined().first(where: { !ids.contains($0.id) }) {
      throw L10nError(
        Phrase(
          "the accessors could be for %@ or for %@; choose with --bundle", .path(first.basePath), .path(rival.basePath))
      )
    }
    return chosen
  }
}
