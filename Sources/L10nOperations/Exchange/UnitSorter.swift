import L10nKit
import L10nProject

/// Sorts returned units by table, locale and key, and reports those that the project has no place for.
struct UnitSorter {
  private struct Destination: Hashable {
    let table: LocalizedTable.ID
    let locale: LocaleName
  }

  /// The tables that a returned file could be for: one as a rule, and all for a sheet without a file column.
  private struct Candidates {
    let tables: [TableContents]
    let bases: [Table]
    let index: KeyIndex

    init(_ tables: [TableContents]) {
      self.tables = tables
      bases = tables.map(\.exchangeBase)
      index = KeyIndex(bases)
    }
  }

  /// The forms of one key are judged together, which takes time that grows faster than their number.
  private static let mostUnitsOfOneKey: Int = 200

  private let project: Project
  private let finder: TableFinder
  private var candidates: [[LocalizedTable.ID]: Candidates] = [:]
  private var indices: [Destination: Int] = [:]
  private(set) var tables: [ImportedTable] = []
  private(set) var findings: [Finding] = []

  init(scope: Scope, project: Project) {
    self.project = project
    finder = TableFinder(scope: scope, in: project)
  }

  mutating func add(_ file: ExchangeFile, in locale: LocaleName) throws {
    guard let named = finder.tables(for: file.original) else {
      let message = Phrase(
        "the project has no table %@, so its translations are left out", .quoted(file.original ?? ""))
      return report(.missingTable, message, at: file.location, locale: locale)
    }
    guard !named.isEmpty else { return }
    let found = candidates[named.map(\.id)] ?? Candidates(project.tables.contents(of: named))
    candidates[named.map(\.id)] = found
    for contents in found.tables { try contents.requireWhole(in: locale) }
    for var unit in file.units where unit.target != nil {
      let (matches, path) = found.index.matches(for: unit)
      guard let (table, key) = matches.first, matches.count == 1 else {
        reportStray(unit, matches: matches, locale: locale)
        continue
      }
      // The forms that no unit gives are copied from the base.
      if let base = found.bases[table][key], base.message.plainText == nil { try base.requireKnownEncoding() }
      // A source that is really the key says nothing about the text that was translated.
      if unit.isNamedBySource, unit.source?.resolved() == key.text { unit.source = nil }
      let form = ReturnedForm(path: path, unit: unit, mayHaveLostLetters: file.mayHaveLostLetters)
      try add(
        form, of: key,
        to: ImportedTable(
          contents: found.tables[table], base: found.bases[table], locale: locale, location: file.location))
    }
  }

  /// - Parameter table: The destination, in case this is its first unit.
  private mutating func add(_ form: ReturnedForm, of key: Key, to table: ImportedTable) throws {
    let destination = Destination(table: table.contents.table.id, locale: table.locale)
    let index = indices[destination] ?? tables.count
    if index == tables.count {
      indices[destination] = index
      tables.append(table)
    }
    guard tables[index].forms[key]?.count != Self.mostUnitsOfOneKey else {
      let message = Phrase(
        "%@ has more units than the limit of %lld", .quoted(key.text), .number(Self.mostUnitsOfOneKey))
      throw L10nError(message, at: form.unit.location)
    }
    tables[index].forms[key, default: []].append(form)
  }

  private mutating func reportStray(_ unit: ExchangeFile.Unit, matches: [KeyIndex.Match], locale: LocaleName) {
    guard unit.target?.resolved()?.trimmed.isEmpty != true else { return }
    let name = Phrase.Argument.quoted(unit.name)
    let message =
      if matches.isEmpty {
        Phrase("the base has no key %@, so its translation is left out", name)
      } else if matches.first?.key == matches.last?.key {
        Phrase("several tables have the key %@, so it is left out; choose one with --table or --bundle", name)
      } else {
        Phrase("several keys fit %@, so it is left out; name one in a column headed \"Key\"", name)
      }
    report(.extraKey, message, at: unit.location, locale: locale, key: Key(unit.name))
  }

  private mutating func report(
    _ rule: RuleName, _ message: Phrase, at location: Location?, locale: LocaleName, key: Key? = nil
  ) {
    var finding = Finding(rule, .error, message, at: location, key: key)
    finding.locale = locale
    findings.append(finding)
  }
}
