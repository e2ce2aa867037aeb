import L10nKit
import L10nProject

/// Which texts each locale is asked for, and how far it is with them. Every command that counts, lists or fills gaps
/// asks here.
package struct TextStates: Sendable {
  /// One table in one locale.
  package struct Column: Sendable {
    /// The entries that translators work from.
    let base: Table
    /// One for each of them.
    let states: [TextState?]

    /// Nil if the locale is not asked for the text: it needs no translation, or is left to a parent locale.
    package subscript(key: Key) -> TextState? { base.index(of: key).flatMap { states[$0] } }
  }

  /// What all locales of a table share.
  private struct Wanted: Sendable {
    let base: Table
    let rows: [Bool]

    init(in contents: TableContents) {
      let (base, withoutText) = (contents.exchangeBase, Set(contents.placeholders.map(\.key)))
      self.base = base
      rows = base.indices.map {
        base.needsTranslation(at: $0) && (withoutText.isEmpty || !withoutText.contains(base.key(at: $0)))
      }
    }
  }

  let languages: AppLanguages
  private let tables: Tables

  package init(of scope: Scope, in request: Request) {
    languages = AppLanguages(of: scope, in: request)
    tables = request.tables
  }

  /// - Parameter locale: Any spelling. One that the project does not have yet is asked for everything.
  package func of(_ contents: TableContents, in locale: LocaleName) -> Column {
    guard !contents.isBaseLanguage(locale), languages.meets(contents, in: locale) else {
      return Column(base: Table(), states: [])
    }
    return Column(contents, in: locale, of: tables)
  }

  fileprivate static func states(of comparison: Comparison, in tables: Tables) -> (Table, [TextState?]) {
    let (contents, own) = (comparison.contents, comparison.translation.table)
    let wanted = contents.memo(Wanted.self) { Wanted(in: contents) }
    let base = wanted.base
    // A device drops a file that it cannot parse, with every translation in it, and the entries after a stray sign.
    var states = [TextState?](repeating: comparison.translation.isBroken ? .missing : nil, count: base.count)
    let open: Table.Traits = [.empty, .unfinished]
    func state(ofRow row: Int, for baseRow: Int) -> TextState {
      guard !own.traits(at: row).isDisjoint(with: open) else { return .translated }
      let (entry, source) = (own.entry(at: row), base.entry(at: baseRow))
      let state = TextState(of: entry.message, base: source.message)
      let isMeant = state == .missing && (source.ignores(.emptyValue) || entry.ignores(.emptyValue))
      return isMeant ? .translated : state
    }
    for (baseRow, row) in comparison.pairs { states[baseRow] = state(ofRow: row, for: baseRow) }
    for cut in comparison.translation.files.flatMap(\.findings) where cut.rule == .ignoredTail && cut.key == nil {
      for (baseRow, row) in comparison.pairs {
        guard let place = own.entry(at: row).location, place.path == cut.location?.path else { continue }
        if place.offset ?? 0 > cut.location?.offset ?? .max { states[baseRow] = .missing }
      }
    }
    if comparison.presence == .present {
      for copy in tables.copies(in: contents, locale: comparison.locale) { states[copy.base] = .copy }
    }
    for entry in comparison.missing + (comparison.nearMisses + comparison.overridden).map(\.base) {
      if let row = base.index(of: entry.key) { states[row] = .missing }
    }
    // Where the code is the base and is not here, the keys of the other locales stand in for it.
    if comparison.presence == .present || comparison.presence == .absent {
      let gap: TextState? = contents.isVariantOfBase(comparison.locale) ? nil : .missing
      for baseRow in contents.base.count..<base.count {
        states[baseRow] = own.index(of: base.key(at: baseRow)).map { state(ofRow: $0, for: baseRow) } ?? gap
      }
    }
    for row in states.indices where !wanted.rows[row] { states[row] = nil }
    return (base, states)
  }
}

extension TextStates.Column {
  /// For a locale that is known to need the table.
  init(_ contents: TableContents, in locale: LocaleName, of tables: Tables) {
    (base, states) = TextStates.states(of: Comparison(contents, locale: locale, in: tables), in: tables)
  }
}
