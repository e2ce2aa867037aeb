import L10nKit

/// A name or an operator, reduced to its `byteHash` so that comparing two takes one instruction.
package struct Symbol: QuickHashable, Sendable, ExpressibleByStringLiteral {
  package let hash: UInt64

  /// The name of what has none.
  @inline(__always) package static var unnamed: Symbol { Symbol(hash: 0) }

  @inline(__always) package init(hash: UInt64) {
    self.hash = hash
  }

  package init(_ text: String) {
    hash = text.byteHash
  }

  /// With a literal the hash is inlined, and mostly worked out by the compiler.
  @inline(__always) package init(stringLiteral text: StaticString) {
    hash = Bytes.hash(text.utf8Start, count: text.utf8CodeUnitCount)
  }

  package var quickHash: UInt64 { hash }

  /// Enough of the hash to tell most names apart.
  @inline(__always) var tag: UInt16 { UInt16(truncatingIfNeeded: hash) }

  package static func == (left: Symbol, right: Symbol) -> Bool { left.hash == right.hash }
  static func ~= (pattern: Symbol, value: Symbol) -> Bool { pattern.hash == value.hash }
}

/// A quick first test for a set of names. It passes all of them, and a few others.
package struct SymbolFilter: Sendable {
  /// A bit for each tag.
  let bits: [UInt64]

  package init(_ symbols: some Sequence<Symbol>) {
    var bits = [UInt64](repeating: 0, count: 1 << 10)
    for symbol in symbols { bits[Int(symbol.hash >> 6 & 1023)] |= 1 &<< symbol.hash }
    self.bits = bits
  }

  @inline(__always) static func passes(_ tag: UInt16, _ bits: UnsafeBufferPointer<UInt64>) -> Bool {
    bits[Int(tag &>> 6)] &>> UInt64(tag) & 1 != 0
  }
}
