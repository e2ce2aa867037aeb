import L10nKit

/// Finds the entry that a returned unit names, among the base entries of several tables.
struct KeyIndex: Sendable {
  /// A key, and the index of the table that has it.
  typealias Match = (table: Int, key: Key)

  /// What services put between a key and a plural form: `ducks.one`, `ducks[0]`, `ducks##{one}`.
  private static let separators: ByteSet = ByteSet("._#:|[{")
  private static let longestSeparator: Int = 3

  let bases: [Table]
  /// The keys by what a spreadsheet makes of them. As `String`s, composed and decomposed accents are equal.
  private let loose: Lazy<[String: [Match]]> = Lazy()
  private let texts: Lazy<[String: [Match]]> = Lazy()
  private let exact: Lazy<[Key: [Match]]> = Lazy()

  init(_ bases: [Table]) {
    self.bases = bases
  }

  /// The entries that the unit could mean, and which of their forms.
  func matches(for unit: ExchangeFile.Unit) -> (matches: [Match], path: FormPath, pluralForm: String?) {
    if case let found = matches(for: Key(unit.name)), !found.isEmpty { return (found, FormPath(), unit.pluralForm) }
    let source = unit.isNamedBySource ? unit.source?.resolved() : nil
    let ids = [unit.resourceName, unit.id, source].compactMap(\.self)
    for isExact in [true, false] {
      func find(_ key: Key) -> [Match] { isExact ? matches(for: key) : looseMatches(for: key.text) }
      for id in ids {
        if let (key, path) = UnitID.parse(id, isKey: { !find($0).isEmpty }) {
          return (find(key), path, unit.pluralForm)
        }
      }
    }
    if let (found, form) = ids.lazy.compactMap(plural(named:)).first {
      return (found, FormPath(), unit.pluralForm ?? form)
    }
    let found = source.flatMap { texts.value { index(by: \.message.plainText) }[Self.simplified($0)] }
    return (found ?? [], FormPath(), unit.pluralForm)
  }

  private func matches(for key: Key) -> [Match] {
    guard bases.count > 1 else { return bases.first?.contains(key) == true ? [(0, key)] : [] }
    return exact.value {
      Dictionary(grouping: bases.indices.flatMap { table in bases[table].entries.map { (table, $0.key) } }, by: \.key)
    }[key] ?? []
  }

  private func looseMatches(for text: String) -> [Match] {
    let loose = loose.value { index(by: \.key.text) }
    return loose[Self.simplified(text)] ?? loose[Self.simplified(text.withoutEscapes)] ?? []
  }

  /// `reason.other` is no form of `reason` unless that counts something.
  private func plural(named id: String) -> (matches: [Match], form: String)? {
    let bytes = Bytes(id)
    let isClosed = bytes.last == .closeBracket || bytes.last == .closeBrace
    let end = bytes.count - (isClosed ? 1 : 0)
    guard let mark = (0..<end).last(where: { Self.separators.contains(bytes[$0]) }) else { return nil }
    let form = bytes.string(in: mark + 1..<end).lowercased()
    guard PluralCategory(rawValue: form) != nil || (isClosed && Int(form) != nil) else { return nil }
    let cuts = (max(mark + 1 - Self.longestSeparator, 0)...mark).reversed().prefix {
      Self.separators.contains(bytes[$0])
    }
    let nearest = cuts.lazy.map { matches(for: Key(bytes.string(in: 0..<$0))) }.first { !$0.isEmpty }
    let found = (nearest ?? []).filter { (match: Match) -> Bool in
      guard let text = bases[match.table][match.key]?.message.plainText else { return true }
      return FormatString(text).specifiers.contains { $0.printsNumber }
    }
    guard !found.isEmpty else { return nil }
    return (found, form)
  }

  private func index(by text: (Entry) -> String?) -> [String: [Match]] {
    var index: [String: [Match]] = [:]
    for (table, base) in bases.enumerated() {
      for entry in base.entries {
        if let text = text(entry) { index[Self.simplified(text), default: []].append((table, entry.key)) }
      }
    }
    return index
  }

  private static func simplified(_ text: String) -> String { text.withPlainLineEnds.trimmed }
}
