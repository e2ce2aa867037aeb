import L10nKit
import L10nProject

/// Sorts returned units by table and key, and reports those that the project has no place for.
struct UnitSorter: Sendable {
  /// The tables that a returned file could be for: one as a rule, and all for a sheet without a file column.
  private struct Candidates {
    let tables: [TableContents]
    let index: KeyIndex
  }

  private let project: Project
  private let finder: TableFinder
  private let candidates: Cache<[LocalizedTable.ID], Candidates> = Cache()

  init(scope: Scope, project: Project) {
    self.project = project
    finder = TableFinder(scope: scope, in: project)
  }

  /// - Parameter isAlone: Whether no other table came in the same file.
  func sort(_ file: ExchangeFile, in locale: LocaleName, isAlone: Bool) throws -> (
    tables: [ImportedTable], findings: [Finding]
  ) {
    var findings = file.units.compactMap(\.fault)
    guard let named = finder.tables(for: file.original, isAlone: isAlone) else {
      let message = Phrase(
        "the project has no table %@, so its translations are left out", .quoted(file.original ?? ""))
      if file.units.contains(where: { $0.target != nil && $0.fault == nil }) {
        findings.append(Finding(.missingTable, .error, message, at: file.location))
      }
      return ([], findings)
    }
    guard !named.isEmpty else { return ([], findings) }
    let found = candidates.value(for: named.map(\.id)) {
      let tables = named.map(project.tables.contents(of:))
      return Candidates(tables: tables, index: KeyIndex(tables.map(\.exchangeBase)))
    }
    for contents in found.tables { try contents.requireWhole(in: locale) }
    var tables = zip(found.tables, found.index.bases).map {
      ImportedTable(contents: $0, base: $1, locale: locale, location: file.location)
    }
    let own = found.tables.map { $0.localization(locale) }
    for var unit in file.units where unit.target != nil && unit.fault == nil {
      let (matches, path, pluralForm) = found.index.matches(for: unit)
      guard let (table, key) = matches.first, matches.count == 1 else {
        if unit.target?.resolved()?.isBlank != true { findings.append(Self.stray(unit, matches: matches)) }
        continue
      }
      if path.steps.isEmpty, pluralForm == nil, own[table]?.holds(unit, as: key) == true { continue }
      // The forms that no unit gives are copied from the base.
      if let base = found.index.bases[table][key], base.message.plainText == nil { try base.requireKnownEncoding() }
      // A source that is empty, or that is really the key, says nothing about the text that was translated.
      if let source = unit.source?.resolved(),
        source.isEmpty || (source == key.text && (unit.isNamedBySource || key.isIdentifier))
      {
        unit.source = nil
      }
      unit.pluralForm = pluralForm
      tables[table].forms[key, default: []].append(
        ReturnedForm(path: path, unit: unit, mayHaveLostLetters: file.mayHaveLostLetters))
    }
    return (tables.filter { !$0.forms.isEmpty }, findings)
  }

  private static func stray(_ unit: ExchangeFile.Unit, matches: [KeyIndex.Match]) -> Finding {
    let name = Phrase.Argument.quoted(unit.name)
    let message =
      if matches.isEmpty {
        Phrase("the base has no key %@, so its translation is left out", name)
      } else if matches.first?.key == matches.last?.key {
        Phrase("several tables have the key %@, so it is left out; choose one with --table or --bundle", name)
      } else {
        Phrase("several keys fit %@, so it is left out; name one in a column headed \"Key\"", name)
      }
    return Finding(.extraKey, .error, message, at: unit.location, key: Key(unit.name))
  }
}

extension TableContents.Localization {
  /// Whether a plain entry has this very text and state, as nearly all do that come back. It may be one that a
  /// `.stringsdict` overrides.
  fileprivate func holds(_ unit: ExchangeFile.Unit, as key: Key) -> Bool {
    guard unit.rejection == nil, !unit.isDraft, let text = unit.target?.resolved(), var message = table[key]?.message
    else { return false }
    if !message.isPlain {
      let plain = files.lazy.filter { TableFormat(path: $0.source.path) == .strings }.flatMap(\.tables.values)
      message = plain.compactMap { $0[key]?.message }.first ?? message
    }
    return message.plainText?.hasSameBytes(as: text) == true
      && (unit.state == nil ? message.state != .new : unit.state == message.state)
  }
}
