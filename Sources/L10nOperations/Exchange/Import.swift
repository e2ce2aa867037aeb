import L10nKit
import L10nProject

/// `l10n import`: translations from XLIFF files, `.xcloc` folders, spreadsheets and the review page into the tables.
package struct Import: ProjectOperation, Sendable {
  /// What one file holds.
  private struct Delivery: Sendable {
    var tables: [ImportedTable] = []
    var findings: [Finding] = []
    var notices: [Phrase] = []
  }

  private struct Destination: Hashable {
    let table: LocalizedTable.ID
    let locale: LocaleName
  }

  /// The forms of one key are judged together, which takes time that grows faster than their number.
  private static let mostUnitsOfOneKey: Int = 200

  /// Files, `.xcloc`s, or folders that hold some.
  package let paths: [String]
  /// The locale of every file, whatever it says itself. Of a file with several languages, the one to take.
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
    let input = ExchangeInput(files: request.files, legacyEncoding: legacyEncoding)
    let all = try paths.flatMap(input.paths(at:))
    let (lists, others) = (all.filter(ExchangeInput.isEntryList), all.filter { !ExchangeInput.isEntryList($0) })
    var outcome = others.isEmpty ? Outcome() : try importUnits(from: others, by: input, in: request)
    guard !lists.isEmpty else { return outcome }
    let rows = try lists.flatMap { try EntryRow.read(path: $0, data: request.files.read($0)) }
    var job = SetEntries(rows.filter { row in locale.map { row.locale?.isSame(as: $0) != false } ?? true })
    job.isAllOrNothing = false
    outcome.append(try job.run(outcome.changes.isEmpty ? request : request.applying(outcome.changes)))
    return outcome
  }

  private func importUnits(from paths: [String], by input: ExchangeInput, in request: Request) throws -> Outcome {
    let scope = try request.nonEmptyScope()
    let sorter = UnitSorter(scope: scope, project: request.project)
    let existing = request.locales(in: scope)
    let stated = try locale.map { try request.possibleLocale($0, in: scope) }
    let deliveries = try paths.parallelMap { path in
      Result {
        let labels = LanguageLabels(
          base: scope.bundles.first?.baseLanguage ?? "en", existing: existing, stated: stated, path: path)
        return try Self.sort(input.read(path, languages: labels), from: path, into: stated, by: sorter) { file in
          try Self.locale(of: file, orElse: labels.ofFile, among: existing, scope: scope, request: request)
        }
      }
    }.map { try $0.get() }
    let tables = try Self.merging(deliveries.flatMap(\.tables))
    let results = tables.parallelMap { $0.edits(in: request.project) }
    var editor = request.makeEditor()
    for (table, result) in zip(tables, results) {
      try requireTranslation(table, edits: result.edits)
      editor.apply(result.edits, to: table.contents.table, locale: table.locale)
    }
    var outcome = try editor.outcome()
    try Rejections.update(&outcome, after: tables, in: request)
    outcome.findings += (deliveries.flatMap(\.findings) + results.flatMap(\.findings)).sortedForReport()
    outcome.notices += deliveries.flatMap(\.notices) + Self.gaps(after: zip(tables, results.map(\.edits)))
    return request.updatingBuildProjects(for: outcome)
  }

  private static func sort(
    _ all: [ExchangeFile], from path: String, into stated: LocaleName?, by sorter: UnitSorter,
    locale ownLocale: (ExchangeFile) throws -> LocaleName
  ) throws -> Delivery {
    var delivery = Delivery(findings: all.compactMap(\.fault))
    var files = all.filter { $0.fault == nil && $0.units.contains { $0.target != nil || $0.fault != nil } }
    if let stated, Set(all.compactMap(\.targetLanguage)).count > 1 {
      files.removeAll { $0.targetLanguage.map { LanguageLabels.match(LocaleName($0), in: [stated]) == nil } ?? false }
      guard !files.isEmpty else {
        throw L10nError(
          Phrase("the file holds several languages, but not %@", .locale(stated)), at: Location(path: path))
      }
    }
    if files.isEmpty { delivery.notices.append(Phrase("%@ holds no translation", .path(path))) }
    let isAlone = Set(all.filter { $0.fault == nil }.map(\.original)).count == 1
    var (locales, warning) = ([String?: LocaleName](), Finding?.none)
    for file in files {
      let locale = try locales[file.targetLanguage] ?? stated ?? ownLocale(file)
      locales[file.targetLanguage] = locale
      warning = try encodingWarning(for: file, in: locale)
      var (tables, findings) = try sorter.sort(file, in: locale, isAlone: isAlone)
      for index in findings.indices { findings[index].locale = locale }
      delivery.tables += tables
      delivery.findings += findings
    }
    if let warning { delivery.findings.append(warning) }
    return delivery
  }

  /// One for each table and locale, with the units in the order in which they came.
  private static func merging(_ parts: [ImportedTable]) throws -> [ImportedTable] {
    var (tables, indices) = ([ImportedTable](), [Destination: Int]())
    for part in parts {
      let destination = Destination(table: part.contents.table.id, locale: part.locale)
      if let index = indices[destination] {
        for (key, forms) in part.forms { tables[index].forms[key, default: []] += forms }
      } else {
        indices[destination] = tables.count
        tables.append(part)
      }
    }
    let crowded = tables.flatMap { $0.forms.filter { $1.count > mostUnitsOfOneKey } }.min { $0.key < $1.key }
    guard let (key, forms) = crowded else { return tables }
    let message = Phrase("%@ has more units than the limit of %lld", .quoted(key.text), .number(mostUnitsOfOneKey))
    throw L10nError(message, at: forms[mostUnitsOfOneKey].unit.location)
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

  /// The language that the file gives, or else its name.
  private static func locale(
    of file: ExchangeFile, orElse named: LocaleName?, among existing: [LocaleName], scope: Scope, request: Request
  ) throws -> LocaleName {
    guard let name = file.targetLanguage.map({ LocaleName($0) }) ?? named else {
      throw L10nError(Phrase("the file does not say which language it holds; name it with --locale"), at: file.location)
    }
    do {
      return try LanguageLabels.match(name, in: existing) ?? request.possibleLocale(name, in: scope)
    } catch {
      throw L10nError(causes: L10nError(error).causes.map { .init($0.message, at: file.location) })
    }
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
