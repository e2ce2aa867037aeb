import L10nKit
import L10nProject

/// `l10n migrate`: each table's `.strings` and `.stringsdict` files become one catalog.
package enum Migrate {
  /// Settings of other tools that name a table's files.
  private static let toolSettings: Set<String> = [
    "swiftgen.yml", "crowdin.yml", "crowdin.yaml", ".phrase.yml", ".phraseapp.yml", ".bartycrouch.toml",
  ]

  /// Throws, so that nothing changes, if any table cannot be read whole or would not compile to the same texts.
  package static func run(_ project: Project) throws -> Outcome {
    let scope = try project.nonEmptyScope()
    var outcome = Outcome(notices: scope.notices)
    var tables: [TableContents] = []
    for contents in project.contents(of: scope.tables.filter { $0.files.contains { $0.format != .catalog } }) {
      if let reason = obstacle(to: contents, in: project) {
        outcome.notices.append(reason)
      } else {
        tables.append(contents)
      }
    }
    let faults = tables.flatMap(\.files).flatMap(\.findings).filter {
      $0.blocksRewriting || $0.rule == .pluralStructure
    }
    guard faults.isEmpty else { throw L10nError(findings: faults) }
    try EncodingCheck.requireCertain(tables.flatMap(\.files).flatMap(\.findings))
    let results = tables.parallelMap { contents in Result { try migrate(contents, in: project) } }
    for result in results {
      let migrated = try result.get()
      outcome.changes.append(migrated.changes)
      outcome.notices += migrated.notices
    }
    if !tables.isEmpty { outcome.notices += followUps(for: tables.map(\.table), in: project) }
    return outcome
  }

  private static func migrate(_ contents: TableContents, in project: Project) throws -> Outcome {
    let old = LegacyTable(contents)
    let path = catalogPath(for: contents.table)
    let empty = CatalogFile.empty(path: path, locale: contents.baseLanguage, encoding: .utf8)
    let data = try empty.data(applying: old.catalogEntries.mapValues { $0.map { .add($0, .sorted) } })
    try old.requireSameTexts(in: CatalogFile(path: path, data: data, locale: contents.baseLanguage))
    var outcome = Outcome(notices: old.omissions)
    outcome.changes.replace(path, old: nil, new: data)
    for file in contents.table.files {
      outcome.changes.replace(file.path, old: try project.files.read(file.path), new: nil)
    }
    return outcome
  }

  /// Xcode keeps an interface's catalog in `mul.lproj`, so that it is one of the file's localizations.
  private static func catalogPath(for table: LocalizedTable) -> String {
    let folder = table.kind == .interface ? Path.join(table.folder, "mul.lproj") : table.folder
    return Path.join(folder, table.name + "." + TableFormat.catalog.rawValue)
  }

  private static func obstacle(to contents: TableContents, in project: Project) -> Phrase? {
    let table = contents.table
    let name = Phrase.Argument.path(Path.join(table.folder, table.name))
    if table.kind == .settings || ResourceBundle.isWrapper(table.folder) {
      return Phrase("skipped the table %@, as Xcode copies its bundle without compiling catalogs", name)
    }
    if table.catalog != nil || project.files.exists(catalogPath(for: table)) {
      return Phrase("skipped the table %@, which also has a catalog; keep one of the two", name)
    }
    if table.files.contains(where: { $0.locale == nil }) {
      return Phrase("skipped the table %@, which has a file outside any .lproj folder", name)
    }
    if contents.files.contains(where: project.isProtected) {
      return Phrase("skipped the table %@, whose files say that they are generated", name)
    }
    return nil
  }

  private static func followUps(for tables: [LocalizedTable], in project: Project) -> [Phrase] {
    var notices = project.tree.filter { toolSettings.contains(Path.name($0)) }.map {
      Phrase("%@ may still name the files that the catalogs replace", .path($0))
    }
    if tables.flatMap(project.layout.bundles(of:)).contains(where: { $0.target?.kind == .packageLibrary }) {
      notices.append(
        Phrase("SwiftPM on Linux does not compile catalogs; there, add L10nCompilePlugin to the target"))
    }
    return notices
  }
}
