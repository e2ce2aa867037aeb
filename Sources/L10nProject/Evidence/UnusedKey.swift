import L10nKit

/// A base entry that no lookup, call, literal or resource names.
package struct UnusedKey: Sendable {
  package let entry: Entry
  /// Why the key may be used all the same. Nil if it is unused for certain.
  package let doubt: Reference?
  /// Whether a generated file has an accessor for it, which keeps `extract --prune` from removing it.
  package let hasAccessor: Bool
}
