import L10nKit
import L10nProject

/// `l10n import`: translations from XLIFF files, `.xcloc` folders and spreadsheets into the tables.
package struct Import: ProjectOperation, Sendable {
  /// Files, `.xcloc`s, or folders that hold some.
  package let paths: [String]
  /// The locale of every file, whatever it says itself.
  package let locale: LocaleName?
  /// The encoding of those files that are not Unicode.
  package let legacyEncoding: Charset?

  package init(paths: [String], locale: LocaleName?, legacyEncoding: Charset? = nil) {
    self.paths = paths
    self.locale = locale
    self.legacyEncoding = legacyEncoding
  }

  /// A unit that is held back or has no place is an error among the findings; the rest goes in.
  package func run(_ request: Request) throws -> Outcome {
    let scope = try request.nonEmptyScope()
    let baseLanguage = scope.bundles.first?.baseLanguage ?? "en"
    var sorter = UnitSorter(scope: scope, project: request.project)
    let input = ExchangeInput(files: request.files, baseLanguage: baseLanguage.spelling, legacyEncoding: legacyEncoding)
    let existing = request.locales(in: scope)
    var locales: [[String?]: LocaleName] = [:]
    var (notices, warnings) = ([Phrase](), [Finding]())
    for path in try paths.flatMap(input.paths(at:)) {
      let files = try input.read(path).filter { $0.units.contains { $0.target != nil } }
      if files.isEmpty { notices.append(Phrase("%@ holds no translation", .path(path))) }
      for file in files {
        let known = locales[[path, file.targetLanguage]]
        let locale = try known ?? self.locale(of: file, at: path, among: existing, scope: scope, request: request)
        locales[[path, file.targetLanguage]] = locale
        if known == nil, let warning = try Self.encodingWarning(for: file, in: locale) { warnings.append(warning) }
        try sorter.add(file, in: locale)
      }
    }
    let tables = sorter.tables
    let results = tables.parallelMap { $0.edits(in: request.project) }
    var editor = request.makeEditor()
    for (table, result) in zip(tables, results) {
      try requireTranslation(table, edits: result.edits)
      editor.apply(result.edits, to: table.contents.table, locale: table.locale)
    }
    var outcome = try editor.outcome()
    outcome.findings += (warnings.uniqued(by: \.location?.path) + sorter.findings + results.flatMap(\.findings)).sorted
    {
      ($0.location?.path ?? "", $0.location?.offset ?? 0) < ($1.location?.path ?? "", $1.location?.offset ?? 0)
    }
    outcome.notices += notices + Self.gaps(after: zip(tables, results.map(\.edits)))
    return request.updatingBuildProjects(for: outcome)
  }

  /// Excel saves plain CSV in the old encoding of the translator's system, and nothing in the file says which.
  private static func encodingWarning(for file: ExchangeFile, in locale: LocaleName) throws -> Finding? {
    guard let source = file.location?.source, source.encoding.scheme == .windows1252 else { return nil }
    let location = Location(source, offset: source.firstUnknownByte)
    guard locale.identifier?.likelyScript == "Latn" else {
      throw L10nError(
        Phrase("the file is not Unicode; name its encoding, as in --from windows-1251, or save it as UTF-8"),
        at: location)
    }
    let message = Phrase(
      """
      the file is not Unicode and was read as Windows-1252, so new texts with other letters than ASCII's need review; \
      name its encoding with --from, or save it as UTF-8
      """)
    return Finding(.encoding, .warning, message, at: location)
  }

  /// The language that the command line names, or else the file, or else the file's name.
  private func locale(
    of file: ExchangeFile, at path: String, among existing: [LocaleName], scope: Scope, request: Request
  ) throws -> LocaleName {
    if let locale { return try request.possibleLocale(locale, in: scope) }
    let fromName = LocaleName(Path.stem(path)).isKnown ? Path.stem(path) : nil
    guard let name = file.targetLanguage ?? fromName else {
      throw L10nError(Phrase("the file does not say which language it holds; name it with --locale"), at: file.location)
    }
    do {
      return Self.nearestExisting(
        to: try request.possibleLocale(LocaleName(name), in: scope), among: existing)
    } catch {
      throw L10nError(causes: L10nError(error).causes.map { .init($0.message, at: file.location) })
    }
  }

  /// Services write `de-DE` for what the project calls `de`. Another region, such as `de-CH`, is another locale.
  private static func nearestExisting(to name: LocaleName, among existing: [LocaleName]) -> LocaleName {
    guard !existing.contains(name), var identifier = name.identifier, let region = identifier.region else {
      return name
    }
    identifier.region = nil
    return identifier.homeRegion == region ? LocaleName(identifier.bcp47).match(in: existing) ?? name : name
  }

  /// A wrong `target-language` would otherwise overwrite the base text with a translation.
  private func requireTranslation(_ table: ImportedTable, edits: [TableEdit]) throws {
    guard locale == nil, !edits.isEmpty, table.contents.isBaseLanguage(table.locale) else { return }
    throw L10nError(
      Phrase(
        "the file would change the base language; confirm that with --locale %@, or name the right one",
        .locale(table.locale)),
      at: table.location)
  }

  /// A device shows the raw key for what a table lacks, so a table that is only partly filled deserves a word.
  private static func gaps(after imports: some Sequence<(ImportedTable, [TableEdit])>) -> [Phrase] {
    var counts: [LocaleName: Int] = [:]
    for (table, edits) in imports where !edits.isEmpty {
      let (added, own) = (Set(edits.map(\.key)), table.contents.localization(table.locale)?.table)
      counts[table.locale, default: 0] += table.contents.base.entries.count {
        !added.contains($0.key) && own?.contains($0.key) != true && $0.needsTranslation
      }
    }
    return counts.filter { $0.value > 0 }.sorted { $0.key < $1.key }.map {
      Phrase(
        "%@ still lacks %lld entries; `l10n stub %@` fills them with the base text", .locale($0), .number($1),
        .locale($0))
    }
  }
}
