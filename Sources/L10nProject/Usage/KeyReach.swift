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
  private let patterns: KeyPatterns
  private let takesRawValues: Bool

  package init(evidence: KeyEvidence, lookups: [ComputedLookup]) {
    self.evidence = evidence
    self.lookups = lookups
    unboundedLookup =
      lookups.first(where: \.reachesEveryKey)?.location ?? evidence.unreadSource.map(Location.init(path:))
    patterns = KeyPatterns(lookups.compactMap(\.pattern))
    takesRawValues = lookups.contains { $0.reach == .names }
  }

  package func couldUse(_ key: Key) -> Bool { unboundedLookup != nil || mentions(key) }

  /// Whether anything points to this key in particular. The cheaper evidence is asked first.
  package func mentions(_ key: Key) -> Bool {
    patterns.match(key) || evidence.hasLiteral(key) || evidence.hasPrefix(of: key) || evidence.hasAccessor(for: key)
      || (takesRawValues && evidence.hasName(key)) || evidence.hasResourceText(key)
  }
}
