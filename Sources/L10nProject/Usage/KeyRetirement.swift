import L10nExtraction
import L10nKit

/// The one gate that a key passes before any command prunes it, marks it stale or calls it unused.
///
/// Everything that feeds a table has a say: its lookups, its interface file or property lists, and any literal,
/// computed key or accessor in any target.
package struct KeyRetirement {
  private let table: LocalizedTable
  private let reachability: Reachability
  private let used: Set<Key>
  private let reach: () -> KeyReach

  package init(for table: LocalizedTable, in reachability: Reachability) {
    self.table = table
    self.reachability = reachability
    used = reachability.usage.keys(of: table)
    reach = { reachability.reach(of: table) }
  }

  /// For a table outside the project's bundles, which these lookups read.
  package init(for table: LocalizedTable, uses: [KeyUse], lookups: [ComputedLookup], in reachability: Reachability) {
    self.table = table
    self.reachability = reachability
    used = Set(uses.map(\.key))
    reach = { KeyReach(of: table, evidence: reachability.evidence, lookups: lookups.filter { $0.mayName(table.name) }) }
  }

  /// The entries that nothing could ask for, and whose comment does not say to overlook that.
  package func retirable(among entries: [Entry]) -> [Entry] {
    let rest = candidates(among: entries, but: used)
    guard !rest.isEmpty else { return [] }
    let reach = reach()
    return rest.filter { !reach.couldUse($0.key) }
  }

  /// The entries that nothing names, each with what could reach it all the same. Here a generated accessor counts only
  /// where code calls it, so whoever removes one of them has to generate its file again.
  package func unused(among entries: [Entry]) -> [UnusedKey] {
    let usage = reachability.usage
    let uncalled = Set(usage.uses(of: table).lazy.filter(usage.accessors.isUncalled).map(\.key))
    let called = usage.uses(of: table).lazy.filter { uncalled.contains($0.key) && !usage.accessors.isUncalled($0) }
    let rest = candidates(among: entries, but: used.subtracting(uncalled.subtracting(called.map(\.key))))
    guard !rest.isEmpty else { return [] }
    let (reach, evidence) = (reach(), reachability.evidence)
    return rest.compactMap { entry in
      let key = entry.key
      guard !reach.names(key, hasSeenAccessor: uncalled.contains(key)) else { return nil }
      let lookup = reach.lookup(matching: key)
      guard lookup != nil || !evidence.hasPrefix(of: key) else { return nil }
      let doubt: UnusedKey.Doubt? =
        lookup.map { .init(.matchingLookup, at: $0) }
        ?? reach.unboundedLookup.map { .init($0.offset == nil ? .unreadSource : .openLookup, at: $0) }
        ?? evidence.exportedAccessor(for: key).map { .init(.publicAccessor, at: $0) }
      return UnusedKey(entry: entry, doubt: doubt, hasAccessor: evidence.hasGeneratedLiteral(key))
    }
  }

  private func candidates(among entries: [Entry], but used: Set<Key>) -> [Entry] {
    let rest = entries.filter { !used.contains($0.key) && !$0.ignores(.unusedKey) }
    guard !rest.isEmpty, let originalTexts else { return [] }
    // Not every property of an interface's object is known here, so `abc-12-xyz.title` goes only with its object.
    return rest.filter { !originalTexts.contains(String($0.key.text.prefix { $0 != "." }).byteHash) }
  }

  /// The hash of every text and identifier in the files that the table translates. Nil if one could not be read, or
  /// if the system reads the table, which may ask for any key.
  private var originalTexts: Set<UInt64>? {
    guard table.kind == .code || (table.kind == .interface && !table.originals.isEmpty) else { return nil }
    let texts = table.originals.map(reachability.cache.resourceLiterals(at:))
    return texts.contains(where: \.isEmpty) ? nil : Set(texts.joined())
  }
}
