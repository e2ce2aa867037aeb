import L10nKit

/// Finds the entry that a returned unit names, among the base entries of several tables.
struct KeyIndex {
  /// A key, and the index of the table that has it.
  typealias Match = (table: Int, key: Key)

  private let bases: [Table]
  private var exact: [Key: [Match]] = [:]
  /// The keys that a spreadsheet changes, by what it makes of them.
  private var loose: [Key: [Match]] = [:]
  private let texts: Lazy<[Key: [Match]]> = Lazy()

  init(_ bases: [Table]) {
    self.bases = bases
    for (table, base) in bases.enumerated() {
      for entry in base.entries {
        exact[entry.key, default: []].append((table, entry.key))
        let simplified = Self.simplified(entry.key.text)
        if simplified != entry.key { loose[simplified, default: []].append((table, entry.key)) }
      }
    }
  }

  /// The entries that the unit could mean, and which of their forms.
  func matches(for unit: ExchangeFile.Unit) -> (matches: [Match], path: FormPath) {
    let source = unit.isNamedBySource ? unit.source?.resolved() : nil
    for case let id? in [unit.resourceName, unit.id, source] {
      if let (key, path) = UnitID.parse(id, isKey: { !matches(for: $0).isEmpty }) { return (matches(for: key), path) }
    }
    return (source.flatMap { texts.value(indexTexts)[Self.simplified($0)] } ?? [], FormPath())
  }

  private func matches(for key: Key) -> [Match] {
    if let found = exact[key] { return found }
    let spellings = [Self.simplified(key.text), Self.simplified(key.text.withoutEscapes)]
    return spellings.compactMap { exact[$0] ?? loose[$0] }.first ?? []
  }

  private func indexTexts() -> [Key: [Match]] {
    var texts: [Key: [Match]] = [:]
    for (table, base) in bases.enumerated() {
      for entry in base.entries {
        if let text = entry.message.plainText { texts[Self.simplified(text), default: []].append((table, entry.key)) }
      }
    }
    return texts
  }

  private static func simplified(_ text: String) -> Key { Key(text.withPlainLineEnds.trimmed) }
}
