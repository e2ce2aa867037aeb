import L10nKit
import L10nProject

/// `l10n migrate`: each table's `.strings` and `.stringsdict` files become one catalog.
package enum Migrate {
  /// Settings of other tools that name a table's files.
  private static let toolSettings: Set<String> = [
    "crowdin.yml", "crowdin.yaml", ".phrase.yml", ".phraseapp.yml", ".bartycrouch.toml",
  ]

  /// Throws, so that nothing changes, if any table cannot be read whole or would not compile to the same texts.
  /// - Parameter isForced: Whether to go on although a generator's configuration cannot follow.
  package static func run(_ request: Request, isForced: Bool = false) throws -> Outcome {
    let scope = try request.nonEmptyScope()
    var outcome = Outcome(notices: scope.notices)
    var tables: [TableContents] = []
    for contents in request.tables.contents(of: scope.tables.filter { $0.files.contains { $0.format != .catalog } }) {
      if let reason = obstacle(to: contents, in: request) {
        outcome.notices.append(reason)
      } else if !request.heldBack.touches(contents.table) {
        tables.append(contents)
      }
    }
    let faults = tables.flatMap(\.files).flatMap(\.findings).filter {
      $0.blocksRewriting || $0.rule == .pluralStructure
    }
    guard faults.isEmpty else { throw L10nError(findings: faults) }
    try EncodingCheck.requireCertain(tables.flatMap(\.files).flatMap(\.findings))
    let results = tables.parallelMap { contents in Result { try migrate(contents, in: request) } }
    for result in results {
      let migrated = try result.get()
      outcome.changes.append(migrated.changes)
      outcome.notices += migrated.notices
    }
    if !tables.isEmpty { outcome.notices += followUps(for: tables.map(\.table), in: request) }
    let catalogs = tables.flatMap { contents in contents.table.files.map { ($0.path, catalogPath(for: contents.table)) }
    }
    outcome = try SwiftGenMigration(catalogs: Dictionary(catalogs) { first, _ in first }, project: request.project)
      .following(outcome, isForced: isForced)
    outcome = try Regeneration(of: request.project, replacesSwiftGen: false).following(outcome)
    return request.updatingBuildProjects(for: outcome)
  }

  private static func migrate(_ contents: TableContents, in request: Request) throws -> Outcome {
    let old = LegacyTable(contents)
    let path = catalogPath(for: contents.table)
    let empty = CatalogFile.empty(path: path, locale: contents.baseLanguage.spelling, encoding: .utf8)
    let edits = old.catalogEntries.map { ($0.spelling, $1.map { TableEdit.add($0, .sorted) }) }
    let data = try empty.data(applying: Dictionary(edits) { $1 })
    try old.requireSameTexts(in: CatalogFile(path: path, data: data, locale: contents.baseLanguage.spelling))
    var outcome = Outcome(notices: old.omissions)
    outcome.changes.replace(path, old: nil, new: data)
    for file in contents.table.files {
      outcome.changes.replace(file.path, old: try request.files.read(file.path), new: nil)
    }
    return outcome
  }

  /// Xcode keeps an interface's catalog in `mul.lproj`, so that it is one of the file's localizations.
  private static func catalogPath(for table: LocalizedTable) -> String {
    let folder = table.kind == .interface ? Path.join(table.folder, "mul.lproj") : table.folder
    return Path.join(folder, table.name + "." + TableFormat.catalog.rawValue)
  }

  private static func obstacle(to contents: TableContents, in request: Request) -> Phrase? {
    let table = contents.table
    let name = Phrase.Argument.path(Path.join(table.folder, table.name))
    if table.kind == .settings || ResourceBundle.isWrapper(table.folder) {
      return Phrase("skipped the table %@, as Xcode copies its bundle without compiling catalogs", name)
    }
    if table.catalog != nil || request.files.exists(catalogPath(for: table)) {
      return Phrase("skipped the table %@, which also has a catalog; keep one of the two", name)
    }
    if table.files.contains(where: { $0.locale == nil }) {
      return Phrase("skipped the table %@, which has a file outside any .lproj folder", name)
    }
    if contents.files.contains(where: request.writePolicy.protects) {
      return Phrase("skipped the table %@, whose files say that they are generated", name)
    }
    return nil
  }

  private static func followUps(for tables: [LocalizedTable], in request: Request) -> [Phrase] {
    var notices = request.tree.files.filter { toolSettings.contains(Path.name($0)) }.map {
      Phrase("%@ may still name the files that the catalogs replace", .path($0))
    }
    if tables.flatMap(request.layout.bundles(of:)).contains(where: { $0.target?.kind == .packageLibrary }) {
      notices.append(
        Phrase("SwiftPM on Linux does not compile catalogs; there, add L10nCompilePlugin to the target"))
    }
    return notices
  }
}
