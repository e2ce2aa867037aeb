import L10nExtraction
import L10nKit

/// The keys of one table that code could ask for, by any means. It errs on the side of yes, since a no may delete
/// a key.
package struct KeyReach: Sendable {
  package let evidence: KeyEvidence
  /// The lookups with a computed key that may read the table.
  package let lookups: [ComputedLookup]
  /// A lookup that could ask for any key, or a source that could not be read.
  package let unboundedLookup: Location?
  private let table: LocalizedTable
  private let patterns: KeyPatterns
  private let patternLocations: [Location]
  private let takesRawValues: Bool

  /// - Parameter absentSource: One that the table's target builds and that is not checked out.
  package init(of table: LocalizedTable, evidence: KeyEvidence, lookups: [ComputedLookup], absentSource: String? = nil)
  {
    self.table = table
    self.evidence = evidence
    self.lookups = lookups
    unboundedLookup =
      lookups.first(where: \.reachesEveryKey)?.location
      ?? (evidence.unreadSource ?? absentSource).map(Location.init(path:))
    let bounded = lookups.filter { $0.pattern != nil }
    patterns = KeyPatterns(bounded.compactMap(\.pattern))
    patternLocations = bounded.map(\.location)
    takesRawValues = lookups.contains { $0.reach == .names }
  }

  package func couldUse(_ key: Key) -> Bool { unboundedLookup != nil || mentions(key) }

  /// Whether anything points to this key in particular, even an accessor that nothing calls.
  package func mentions(_ key: Key) -> Bool {
    patterns.match(key) || evidence.hasGeneratedLiteral(key) || names(key) || evidence.hasPrefix(of: key)
  }

  /// Whether code or a resource spells the key out, or calls an accessor for it. The cheaper evidence is asked first.
  func names(_ key: Key, hasSeenAccessor: Bool = false) -> Bool {
    evidence.hasLiteral(key) || evidence.unseenAccessors.mayCall(key, of: table, hasSeenAccessor: hasSeenAccessor)
      || (takesRawValues && evidence.hasName(key)) || evidence.hasResourceText(key)
  }

  /// The first lookup whose computed key has the fixed parts of this one.
  func lookup(matching key: Key) -> Location? { patterns.firstMatch(key).map { patternLocations[$0] } }
}
