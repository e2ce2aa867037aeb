/// The name of an entry. Keys compare by their bytes, as Apple's lookup does: `String` would take the composed and
/// the decomposed spelling of "é" as equal.
package struct Key: Hashable, Comparable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  package let text: String
  package let byteHash: UInt64

  package init(_ text: String) {
    self.text = text
    byteHash = text.byteHash
  }

  package init(stringLiteral text: String) {
    self.init(text)
  }

  package var description: String { text }

  package static func == (left: Key, right: Key) -> Bool {
    left.byteHash == right.byteHash && left.text.hasSameBytes(as: right.text)
  }

  /// Code point order.
  package static func < (left: Key, right: Key) -> Bool {
    left.text.withBytes { first in right.text.withBytes { first.lexicographicallyPrecedes($0) } }
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(byteHash)
  }

  // swift-format-ignore: NoLeadingUnderscores
  /// What `Set` and `Dictionary` call. It spares them hashing a hash.
  package func _rawHashValue(seed: Int) -> Int { Bytes.bucketHash(byteHash, seed: seed) }

  /// The order of genstrings: by lower-cased code point, with case breaking ties.
  package func precedesIgnoringCase(_ other: Key) -> Bool {
    var (left, right) = (text.utf8.makeIterator(), other.text.utf8.makeIterator())
    while let first = left.next() {
      guard let second = right.next() else { return false }
      guard first.lowercased != second.lowercased else { continue }
      guard first >= 0x80, second >= 0x80 else { return first.lowercased < second.lowercased }
      let (lower, otherLower) = (text.lowercased().utf8, other.text.lowercased().utf8)
      return lower.elementsEqual(otherLower) ? self < other : lower.lexicographicallyPrecedes(otherLower)
    }
    return right.next() != nil || self < other
  }
}
