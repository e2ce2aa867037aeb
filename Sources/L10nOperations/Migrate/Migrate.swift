import L10nKit
import L10nProject

/// `l10n migrate`: each table's `.strings` and `.stringsdict` files become one catalog.
package enum Migrate {
  /// Throws, so that nothing changes, if any table cannot be read whole.
  /// - Parameter isForced: Whether to go on although comments would be lost, or a generator cannot follow.
  package static func run(_ request: Request, isForced: Bool = false) throws -> Outcome {
    request.readAheadIfWhole()
    let scope = try request.nonEmptyScope()
    var outcome = Outcome(notices: scope.notices)
    var tables: [TableContents] = []
    let leftOut = request.shipping.leftOut
    let pending = scope.tables.filter { table in
      table.files.contains { $0.format != .catalog && $0.locale.map(leftOut.contains) != true }
    }
    let generators = GeneratedFile.configured(in: request.project).compactMap { try? $0.job.get() }
    for contents in request.tables.contents(of: pending) {
      if let reason = obstacle(to: contents, generators: generators, in: request) {
        outcome.notices.append(reason)
      } else if !isForced, let script = request.shipping.script(packing: contents.table.folder) {
        outcome.notices.append(
          Phrase(
            "skipped the table %@, as %@ copies its files and would not compile a catalog; --force goes on",
            .path(Path.join(contents.table.folder, contents.table.name)), .path(script)))
      } else if !request.heldBack.touches(contents.table) {
        tables.append(contents)
      }
    }
    let legacy = tables.parallelMap {
      LegacyTable($0, lookedUpKeys: request.usage.keys(of: $0.table), without: leftOut)
    }
    let findings = legacy.flatMap(\.files).flatMap(\.file.findings)
    let faults = findings.filter { $0.blocksRewriting || $0.rule == .pluralStructure }
    guard faults.isEmpty else { throw L10nError(findings: faults) }
    try EncodingCheck.requireCertain(findings)
    if !isForced { try requireCommentsInGit(of: legacy) }
    for result in legacy.parallelMap({ table in Result { try migrate(table, in: request) } }) {
      outcome.append(try result.get())
    }
    outcome.changes.intent.leavesToolsBehind = isForced
    if !tables.isEmpty { outcome.notices += followUps(for: tables.map(\.table), without: leftOut, in: request) }
    let moves = legacy.map { (path: catalogPath(for: $0.contents.table), files: $0.files.map(\.reference.path)) }
    for packaging in request.definitions.packagings { outcome.changes.append(try packaging.changes(adding: moves)) }
    let catalogs = moves.flatMap { move in move.files.map { ($0, move.path) } }
    outcome = try SwiftGenInputs(destinations: Dictionary(catalogs) { first, _ in first }, project: request.project)
      .followingMigration(outcome, isForced: isForced)
    outcome = try Regeneration(of: request.project, replacesSwiftGen: false).following(outcome)
    return request.updatingBuildProjects(for: outcome)
  }

  private static func requireCommentsInGit(of tables: [LegacyTable]) throws {
    let paths = tables.flatMap(\.pathsLosingComments)
    let kept = GitRepository.unmodified(among: paths)
    let causes = paths.filter { !kept.contains($0) }.prefix(Limits.errorsPerFile).map {
      L10nError.Cause(
        Phrase(
          "a catalog cannot hold all of this file's comments, and git does not have them; commit it, or give --force"),
        at: Location(path: $0))
    }
    guard causes.isEmpty else { throw L10nError(causes: causes) }
  }

  private static func migrate(_ old: LegacyTable, in request: Request) throws -> Outcome {
    let contents = old.contents
    let path = catalogPath(for: contents.table)
    let empty = CatalogFile.empty(path: path, locale: contents.baseLanguage.spelling, encoding: .utf8)
    let data = try empty.data(applying: old.catalogEdits)
    var outcome = Outcome(notices: old.omissions)
    outcome.changes.replace(path, old: nil, new: data)
    for (file, _) in old.files {
      outcome.changes.replace(file.path, old: try request.files.read(file.path), new: nil)
    }
    return outcome
  }

  /// Xcode keeps an interface's catalog in `mul.lproj`, so that it is one of the file's localizations.
  private static func catalogPath(for table: LocalizedTable) -> String {
    let folder = table.kind == .interface ? Path.join(table.folder, "mul.lproj") : table.folder
    // One `infoPlist.strings` among many `InfoPlist.strings` must not name the catalog of them all.
    let counts = Dictionary(table.files.map { (Path.stem($0.path), 1) }, uniquingKeysWith: +)
    let name =
      [LocalizedTable.infoName, LocalizedTable.defaultName].first { counts[$0] != nil }
      ?? counts.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key ?? table.name
    return Path.join(folder, name + "." + TableFormat.catalog.rawValue)
  }

  private static func obstacle(to contents: TableContents, generators: [GenerateJob], in request: Request) -> Phrase? {
    let table = contents.table
    let name = Phrase.Argument.path(Path.join(table.folder, table.name))
    if table.kind == .settings || ResourceBundle.isWrapper(table.folder) {
      return Phrase("skipped the table %@, as Xcode copies its bundle without compiling catalogs", name)
    }
    if !request.layout.compilesCatalog(for: table) {
      return Phrase("skipped the table %@, as Xcode refuses a catalog of it for this deployment target", name)
    }
    if table.catalog != nil || request.files.exists(catalogPath(for: table)) {
      return Phrase("skipped the table %@, which also has a catalog; keep one of the two", name)
    }
    if table.files.contains(where: { $0.locale == nil }) {
      return Phrase("skipped the table %@, which has a file outside any .lproj folder", name)
    }
    if table.files.contains(where: { file in
      guard case .unknown = request.shipping.answer(for: file.path) else { return false }
      return request.definitions.script(copying: file.path) != nil
    }) {
      return Phrase("skipped the table %@, as a build script may copy its files and would not compile a catalog", name)
    }
    // The gate watches only what ships, and a generator may read such a table all the same.
    if request.layout.bundles(of: table).contains(where: { $0.target?.xcodeFolder != nil }),
      table.files.allSatisfy({ if case .unshipped = request.shipping.answer(for: $0.path) { true } else { false } })
    {
      return Phrase("skipped the table %@, which no target ships", name)
    }
    let paths = Set(table.files.map(\.path))
    if let job = generators.first(where: { $0.inputs.contains { paths.contains($0.path) } && !$0.readsBase(of: table) })
    {
      return Phrase(
        "skipped the table %@, as %@ is generated from a translation and would lose its texts", name, .path(job.output))
    }
    if contents.files.contains(where: request.writePolicy.protects) {
      return Phrase("skipped the table %@, whose files say that they are generated", name)
    }
    return nil
  }

  private static func followUps(for tables: [LocalizedTable], without leftOut: Set<LocaleName>, in request: Request)
    -> [Phrase]
  {
    let service = [TranslationPlatform.settingsFile(in: request.root, files: request.files)].compactMap(\.self)
    var notices = (service + request.tree.files.filter { $0.hasSuffix("/.bartycrouch.toml") }).map {
      Phrase("%@ may still name the files that the catalogs replace", .path($0))
    }
    if case let kept = leftOut.intersection(tables.flatMap(\.files).compactMap(\.locale)), !kept.isEmpty {
      notices.append(
        Phrase(
          "kept the files of %@, which the project leaves out and a catalog would ship", .text(kept.sorted().listed)))
    }
    if tables.flatMap(request.layout.bundles(of:)).contains(where: { $0.target?.kind == .packageLibrary }) {
      notices.append(
        Phrase("SwiftPM on Linux does not compile catalogs; there, add L10nCompilePlugin to the target"))
    }
    return notices
  }
}
