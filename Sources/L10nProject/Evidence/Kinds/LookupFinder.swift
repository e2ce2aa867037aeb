import L10nKit

/// Finds a lookup of the key, or a call of the generated accessor that holds one.
struct LookupFinder: ReferenceFinder {
  let kind: Reference.Kind = .lookup

  func location(of key: Key, in table: TableEvidence) -> Location? {
    guard table.isCalled(key) else { return nil }
    let uses = table.uses.lazy.filter { $0.key == key }
    // An extension that lacks the table, or a SwiftUI literal that it declines, is not among its uses.
    return uses.flatMap(table.input.usage.accessors.callSites(of:)).first ?? uses.first?.location
      ?? Location(path: table.table.basePath)
  }
}

extension TableEvidence {
  func isCalled(_ key: Key) -> Bool { lookedUpKeys.contains(key) && !hasOnlyUncalledAccessors(key) }

  func hasOnlyUncalledAccessors(_ key: Key) -> Bool {
    keysOfUncalledAccessors.value {
      let accessors = input.usage.accessors
      let uncalled = Set(uses.lazy.filter(accessors.isUncalled).map(\.key))
      return uncalled.subtracting(
        uses.lazy.filter { uncalled.contains($0.key) && !accessors.isUncalled($0) }.map(\.key))
    }.contains(key)
  }
}
