import L10nExtraction
import L10nKit

/// What points to the keys of one table. It errs on the side of a reference, since without one a key may be deleted.
package final class TableEvidence: Sendable {
  let table: LocalizedTable
  let input: Evidence.Input
  let uses: [KeyUse]
  /// The keys that lookups ask the table for, also those inside accessors that nothing calls.
  let lookedUpKeys: Set<Key>
  /// What the finders work out once for a table.
  let keysOfUncalledAccessors: Lazy<Set<Key>> = Lazy()
  let patterns: Lazy<PatternFinder.Patterns> = Lazy()
  let objects: Lazy<HashIndex?> = Lazy()
  let unboundedPlaces: Cache<Reference.Kind, Location?> = Cache()
  let translationFiles: Cache<Int, Bool> = Cache()

  private let finders: [any ReferenceFinder]
  private let findLookups: @Sendable () -> [ComputedLookup]
  private let verdicts: Locked<[Key: [(purpose: Purpose, objects: Bool)]]> = Locked([:])
  private let lookups: Lazy<[ComputedLookup]> = Lazy()

  init(
    of table: LocalizedTable, uses: [KeyUse], keys: Set<Key>, in evidence: Evidence,
    computedLookups: @escaping @Sendable () -> [ComputedLookup]
  ) {
    (self.table, self.uses, lookedUpKeys) = (table, uses, keys)
    (input, finders, findLookups) = (evidence.input, evidence.finders, computedLookups)
  }

  /// The lookups with a computed key that may read the table.
  package var computedLookups: [ComputedLookup] { lookups.value(findLookups) }

  /// Whether code is seen to look the table up, so that its silence about a key means something.
  package var isLookedUp: Bool {
    !uses.isEmpty
      || (input.layout.bundles(of: table).contains { !$0.sources.isEmpty }
        && computedLookups.contains { $0.table == table.name })
  }

  /// The strongest reason against doing this to the key, or nil if there is none.
  package func objection(to purpose: Purpose, _ key: Key) -> Reference? {
    reference(to: key, among: purpose.kinds(for: key))
  }

  /// Whether there is an objection. It is kept, for a question that each locale asks about the same keys.
  func objects(to purpose: Purpose, _ key: Key) -> Bool {
    if let known = verdicts.withLock({ $0[key]?.first { $0.purpose == purpose } }) { return known.objects }
    let objects = objection(to: purpose, key) != nil
    verdicts.withLock { $0[key, default: []].append((purpose, objects)) }
    return objects
  }

  package func reference(to key: Key, among kinds: Set<Reference.Kind>) -> Reference? {
    for finder in finders where kinds.contains(finder.kind) {
      if let location = finder.location(of: key, in: self) { return Reference(kind: finder.kind, location: location) }
    }
    return nil
  }

  /// What could ask for any key of the table.
  package var unboundedReference: Reference? { reference(to: "", among: Purpose.unbounded) }

  /// The entries that nothing could ask for, and whose comment does not say to overlook that.
  package func retirable(among entries: [Entry]) -> [Entry] {
    entries.filter {
      !lookedUpKeys.contains($0.key) && !$0.ignores(.unusedKey) && objection(to: .retire, $0.key) == nil
    }
  }

  /// The entries that nothing is seen to use, each with what could reach it all the same.
  package func unused(in base: Table) -> [UnusedKey] {
    base.indices.compactMap { index in
      guard case let key = base.key(at: index), !isCalled(key) else { return nil }
      let doubt = objection(to: .callUnused, key)
      guard doubt.map({ Purpose.uses.contains($0.kind) }) != true, case let entry = base.entry(at: index),
        !entry.ignores(.unusedKey)
      else { return nil }
      return UnusedKey(entry: entry, doubt: doubt, hasAccessor: reference(to: key, among: [.uncalledAccessor]) != nil)
    }
  }
}
