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
    reach = { KeyReach(evidence: reachability.evidence, lookups: lookups.filter { $0.mayName(table.name) }) }
  }

  /// The entries that nothing could ask for, and whose comment does not say to overlook that.
  package func retirable(among entries: [Entry]) -> [Entry] {
    var rest = entries.filter { !used.contains($0.key) && !$0.ignores(.unusedKey) }
    guard !rest.isEmpty, let originalTexts else { return [] }
    // Not every property of an interface's object is known here, so `abc-12-xyz.title` goes only with its object.
    rest.removeAll { originalTexts.contains(String($0.key.text.prefix { $0 != "." }).byteHash) }
    guard !rest.isEmpty else { return [] }
    let reach = reach()
    return rest.filter { !reach.couldUse($0.key) }
  }

  /// The hash of every text and identifier in the files that the table translates. Nil if one could not be read, or
  /// if the system reads the table, which may ask for any key.
  private var originalTexts: Set<UInt64>? {
    guard table.kind == .code || (table.kind == .interface && !table.originals.isEmpty) else { return nil }
    let texts = table.originals.map(reachability.cache.resourceLiterals(at:))
    return texts.contains(where: \.isEmpty) ? nil : Set(texts.joined())
  }
}
