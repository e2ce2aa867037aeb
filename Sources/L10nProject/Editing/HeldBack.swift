import L10nKit

/// The edits that the gate has found harmful, which an operation leaves out when it runs again.
package struct HeldBack: Sendable, Equatable {
  private struct Part: Hashable {
    /// Nil stands for every locale, and for every key.
    let locale: LocaleName?
    let key: Key?
  }

  private var parts: [LocalizedTable.ID: Set<Part>] = [:]

  package init() {}

  package mutating func insert(_ table: LocalizedTable.ID, locale: LocaleName?, key: Key?) {
    parts[table, default: []].insert(Part(locale: locale?.standard, key: key))
  }

  package func touches(_ table: LocalizedTable) -> Bool { parts[table.id] != nil }

  /// The table's files in which anything is held back.
  package func files(of table: LocalizedTable) -> [String] {
    guard let locales = parts[table.id].map({ Set($0.map(\.locale)) }) else { return [] }
    return table.files.filter { $0.locale == nil || locales.contains(nil) || locales.contains($0.locale?.standard) }
      .map(\.path)
  }

  func allowed(among edits: [TableEdit], to table: LocalizedTable, locale: LocaleName) -> [TableEdit] {
    guard let held = parts[table.id] else { return edits }
    let own = (locale.isBaseFolder ? table.baseLanguage : locale).standard
    func isHeld(_ key: Key?) -> Bool { [own, nil].contains { held.contains(Part(locale: $0, key: key)) } }
    return isHeld(nil) ? [] : edits.filter { !isHeld($0.key) }
  }
}
