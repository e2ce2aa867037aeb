import L10nKit
import L10nProject

/// Sorts returned units by table, locale and key, and reports those that the project has no place for.
struct UnitSorter {
  private struct Destination: Hashable {
    let table: LocalizedTable.ID
    let locale: LocaleName
  }

  /// A table's base entries, also under the keys that a spreadsheet makes of theirs.
  private struct Candidate {
    let contents: TableContents
    let base: Table
    let looseKeys: [Key: Key]
  }

  /// The forms of one key are judged together, which takes time that grows faster than their number.
  private static let mostUnitsOfOneKey: Int = 200

  private let project: Project
  private let finder: TableFinder
  private var candidates: [LocalizedTable.ID: Candidate] = [:]
  private var indices: [Destination: Int] = [:]
  private(set) var deliveries: [Delivery] = []
  private(set) var findings: [Finding] = []

  init(scope: Scope, project: Project) {
    self.project = project
    finder = TableFinder(scope: scope, in: project)
  }

  mutating func add(_ file: ExchangeFile, in locale: LocaleName) throws {
    guard let tables = finder.tables(for: file.original) else {
      let message = Phrase(
        "the project has no table %@, so its translations are left out", .quoted(file.original ?? ""))
      return report(.missingTable, message, at: file.location, locale: locale)
    }
    guard !tables.isEmpty else { return }
    let candidates = tables.map { candidate(for: $0) }
    for candidate in candidates { try candidate.contents.requireWhole(in: locale) }
    for unit in file.units where unit.target != nil {
      let places = candidates.compactMap { candidate in Self.form(of: unit, in: candidate).map { (candidate, $0) } }
      guard let (candidate, (key, path)) = places.first, places.count == 1 else {
        reportStray(unit, isAmbiguous: !places.isEmpty, locale: locale)
        continue
      }
      let destination = Destination(table: candidate.contents.table.id, locale: locale)
      let index = indices[destination] ?? deliveries.count
      if index == deliveries.count {
        indices[destination] = index
        deliveries.append(
          Delivery(contents: candidate.contents, base: candidate.base, locale: locale, location: file.location))
      }
      guard deliveries[index].forms[key]?.count != Self.mostUnitsOfOneKey else {
        let message = Phrase(
          "%@ has more units than the limit of %lld", .quoted(key.text), .number(Self.mostUnitsOfOneKey))
        throw L10nError(message, at: unit.location)
      }
      deliveries[index].forms[key, default: []].append(
        ReturnedForm(path: path, unit: unit, mayHaveLostLetters: file.mayHaveLostLetters))
    }
  }

  private mutating func candidate(for table: LocalizedTable) -> Candidate {
    if let known = candidates[table.id] { return known }
    let contents = project.tables.contents(of: table)
    let base = contents.exchangeBase
    let loose = Dictionary(grouping: base.entries.map(\.key)) { Key($0.text.withPlainLineEnds.trimmed) }
    let candidate = Candidate(
      contents: contents, base: base, looseKeys: loose.compactMapValues { $0.count == 1 ? $0.first : nil })
    candidates[table.id] = candidate
    return candidate
  }

  private static func form(of unit: ExchangeFile.Unit, in candidate: Candidate) -> (key: Key, path: FormPath)? {
    func known(_ key: Key) -> Key? {
      candidate.base.contains(key)
        ? key : candidate.looseKeys[Key(key.text.trimmed)] ?? candidate.looseKeys[Key(key.text.withoutEscapes.trimmed)]
    }
    for case let id? in [unit.resourceName, unit.id] {
      if let (key, path) = UnitID.parse(id, isKey: { known($0) != nil }), let key = known(key) { return (key, path) }
    }
    return nil
  }

  private mutating func reportStray(_ unit: ExchangeFile.Unit, isAmbiguous: Bool, locale: LocaleName) {
    guard unit.target?.resolved()?.trimmed.isEmpty != true else { return }
    let id = unit.resourceName ?? unit.id
    let message =
      isAmbiguous
      ? Phrase("several tables have the key %@, so it is left out; choose one with --table or --bundle", .quoted(id))
      : Phrase("the base has no key %@, so its translation is left out", .quoted(id))
    report(.extraKey, message, at: unit.location, locale: locale, key: Key(id))
  }

  private mutating func report(
    _ rule: RuleName, _ message: Phrase, at location: Location?, locale: LocaleName, key: Key? = nil
  ) {
    var finding = Finding(rule, .error, message, at: location, key: key)
    finding.locale = locale
    findings.append(finding)
  }
}
