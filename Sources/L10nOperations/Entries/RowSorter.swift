import L10nKit
import L10nProject

/// Sorts rows by table, locale and key, and refuses those that the project has no place for.
struct RowSorter {
  private struct Address: Hashable {
    let bundle: String?
    let table: String?
  }

  /// Each suggestion compares a key with all others.
  private static let mostSuggestions: Int = 20

  private let request: Request
  private let scope: Scope
  private let options: SetEntries.Options
  private var choosers: [Address: (tables: Set<LocalizedTable.ID>, chooser: TableChooser)] = [:]
  private var locales: [LocaleName: LocaleName] = [:]
  private var newKeys: [Key: [TableContents]] = [:]
  private var indices: [LocalizedTable.ID: Int] = [:]
  private(set) var batches: [TableBatch] = []
  private(set) var refusals: [Finding] = []
  /// Whether the project's lookups could change where a row goes or how it is judged.
  private(set) var needsCode: Bool = false

  init(_ rows: [EntryRow], options: SetEntries.Options, in request: Request) throws {
    self.request = request
    self.options = options
    scope = try request.nonEmptyScope()
    // A translation may stand before the row that adds its key.
    var waiting: [EntryRow] = []
    for row in rows where try !refusing(row, { try $0.add(row, isLastChance: false) }) { waiting.append(row) }
    for row in waiting { _ = try refusing(row) { try $0.add(row, isLastChance: true) } }
  }

  /// A fault of the row becomes a finding. One that has a place is a broken table's, and ends the job.
  private mutating func refusing(_ row: EntryRow, _ work: (inout Self) throws -> Bool) throws -> Bool {
    do {
      return try work(&self)
    } catch let error as L10nError where !options.isFromCommandLine && error.causes.allSatisfy({ $0.location == nil }) {
      refusals += error.causes.map { row.refusal(.extraKey, $0.message) }
      return true
    }
  }

  /// - Returns: false if no table has the key yet, and the row does not add it.
  private mutating func add(_ row: EntryRow, isLastChance: Bool) throws -> Bool {
    if let fault = row.fault {
      refusals.append(row.refusal(.syntax, fault))
      return true
    }
    let (tables, chooser) = try chooser(for: row)
    let named = try row.locale.map { try locales[$0] ?? request.possibleLocale($0, in: scope) }
    if let given = row.locale { locales[given] = named }
    var found = try chooser.table(holding: row.key, locale: named)
    if found == nil, isLastChance { found = newKeys[row.key]?.first { tables.contains($0.table.id) } }
    if found == nil, addsKey(row, locale: named) {
      let contents = try chooser.table(forNew: row.key)
      if named.map(contents.isBaseLanguage) ?? true {
        newKeys[row.key, default: []].append(contents)
        found = contents
      } else if options.isFromCommandLine, !contents.table.sharesKeysAcrossLocales {
        found = contents
      }
    }
    guard let contents = found else {
      guard isLastChance else { return false }
      throw L10nError(chooser.absence(of: row.key, suggests: refusals.count < Self.mostSuggestions))
    }
    let index = indices[contents.table.id] ?? batches.count
    if index == batches.count { batches.append(TableBatch(contents, options: options)) }
    indices[contents.table.id] = index
    let locale = named ?? contents.baseLanguage
    let existing = contents.localization(locale)?.locale
    batches[index].add(row, in: existing ?? locale)
    if !needsCode {
      needsCode =
        existing == nil || !chooser.isSettled(on: contents, for: row.key)
        || Self.dependsOnCalls(row, in: contents, locale: locale)
    }
    return true
  }

  /// Only the calls tell what a base text may read, and a translation whose specifiers are not its base's.
  private static func dependsOnCalls(_ row: EntryRow, in contents: TableContents, locale: LocaleName) -> Bool {
    guard let text = row.text, let base = contents.base[row.key]?.message else { return false }
    // A first plural changes the accessor that R.swift makes.
    if row.form != nil, base.isPlain { return true }
    guard !contents.isBaseLanguage(locale) else {
      return text.contains(byte: .percent) || base.hasText { $0.contains(byte: .percent) }
    }
    return text.contains(byte: .percent) && !Message(text: text).repeatsSpecifiers(of: base)
  }

  /// A row that quotes a base text was listed, so its key is mistyped or gone.
  private func addsKey(_ row: EntryRow, locale: LocaleName?) -> Bool {
    guard row.text != nil, row.base == nil else { return false }
    return options.isFromCommandLine || scope.tables.contains { locale?.isBase($0.baseLanguage) ?? true }
  }

  private mutating func chooser(for row: EntryRow) throws -> (tables: Set<LocalizedTable.ID>, chooser: TableChooser) {
    let address = Address(bundle: row.bundle, table: row.table)
    if let known = choosers[address] { return known }
    var tables = scope.tables
    if let name = row.bundle {
      let folders = [request.root, request.selection.workingFolder].map { Path.resolve(name, in: $0) }
      let readings =
        folders.map { folder in tables.filter { $0.folder == folder } } + [
          tables.filter { $0.targetNames.contains(name) }
        ]
      guard let found = readings.first(where: { !$0.isEmpty }) else {
        let known = tables.map { Path.relative($0.folder, to: request.root) }
        throw L10nError(Phrase("there is no bundle or target %@", .quoted(name)).suggesting(for: name, among: known))
      }
      tables = found
    }
    if let name = row.table {
      guard tables.contains(where: { $0.name == name }) else {
        throw L10nError(Phrase("there is no table %@", .quoted(name)).suggesting(for: name, among: tables.map(\.name)))
      }
      tables.removeAll { $0.name != name }
    }
    let found = (Set(tables.map(\.id)), TableChooser(among: tables, in: request))
    choosers[address] = found
    return found
  }
}

extension EntryRow {
  /// What messages call the row.
  var name: String { key.text + (form.map { " (\($0))" } ?? "") }

  func refusal(_ rule: RuleName, _ cause: Phrase) -> Finding {
    var finding = Finding(rule, .error, cause, at: location, key: key.text.isEmpty ? nil : key)
    (finding.locale, finding.table) = (locale, table)
    return finding
  }
}
