/// The name of an entry. Keys compare by their bytes, as Apple's lookup does: `String` would take the composed and
/// the decomposed spelling of "é" as equal.
package struct Key: QuickHashable, Comparable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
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

  package var quickHash: UInt64 { byteHash }

  /// The order of genstrings: by lower-cased code point, with case breaking ties.
  package func precedesIgnoringCase(_ other: Key) -> Bool {
    let difference: (own: UInt8, other: UInt8)? = text.withBytes { left in
      other.text.withBytes { right in
        (0..<min(left.count, right.count)).first { left[$0].lowercased != right[$0].lowercased }
          .map { (left[$0].lowercased, right[$0].lowercased) }
      }
    }
    guard let difference else {
      return text.utf8.count == other.text.utf8.count ? self < other : text.utf8.count < other.text.utf8.count
    }
    guard difference.own >= 0x80, difference.other >= 0x80 else { return difference.own < difference.other }
    let (lower, otherLower) = (text.lowercased().utf8, other.text.lowercased().utf8)
    return lower.elementsEqual(otherLower) ? self < other : lower.lexicographicallyPrecedes(otherLower)
  }
}

extension Array {
  /// In the order of genstrings. It sorts indexes, as the elements may be costly to move.
  package func sortedIgnoringCase(by key: (Element) -> Key) -> [Element] { map(key).orderIgnoringCase.map { self[$0] } }
}

extension [Key] {
  fileprivate var orderIgnoringCase: [Int] { indices.sorted { self[$0].precedesIgnoringCase(self[$1]) } }
}
