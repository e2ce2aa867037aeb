import Foundation

/// The storage of a file's tokens, which reads as `boundary` outside its bounds.
///
/// This type holds the unsafe code of extraction: `Array` is too slow in the debug builds that plugins run. Copies
/// share their memory, so only the one `TokenWriter` that fills a buffer may change it.
package struct TokenBuffer: @unchecked Sendable {
  private final class Storage {
    var pointer: UnsafeMutablePointer<SourceToken>

    init(capacity: Int) { pointer = .allocate(capacity: capacity) }
    deinit { pointer.deallocate() }
  }

  private let storage: Storage
  private var base: UnsafeMutablePointer<SourceToken>
  private var capacity: Int
  package private(set) var count: Int = 0

  init(capacity: Int) {
    self.capacity = max(capacity, 16)
    storage = Storage(capacity: self.capacity)
    base = storage.pointer
  }

  @inline(__always) package subscript(index: Int) -> SourceToken {
    get { index >= 0 && index < count ? (base + index).pointee : .boundary }
    set { if index >= 0 && index < count { (base + index).pointee = newValue } }
  }

  @inline(__always) package mutating func append(_ token: SourceToken) {
    if count == capacity { grow() }
    (base + count).pointee = token
    count &+= 1
  }

  package mutating func removeAll(from index: Int) {
    count = min(max(index, 0), count)
  }

  /// The indices of the names that pass `filter`.
  package func names(passing filter: SymbolFilter) -> [Int] {
    filter.bits.withUnsafeBufferPointer { table in
      guard let bits = table.baseAddress, table.count == SymbolFilter.size else { return [] }
      var found: [Int] = []
      var index = 0
      let (first, end, mask) = (base, count, UInt64(SymbolFilter.size - 1))
      while index < end {
        if (bits + Int((first + index).pointee.payload & mask)).pointee != 0, (first + index).pointee.kind == .name {
          found.append(index)
        }
        index &+= 1
      }
      return found
    }
  }

  package func indices(of kind: SourceToken.Kind) -> [Int] {
    var found: [Int] = []
    var index = 0
    while index < count {
      if (base + index).pointee.kind == kind { found.append(index) }
      index &+= 1
    }
    return found
  }

  /// The indices of a name within `range`.
  func indices(of name: Symbol, in range: Range<Int>) -> [Int] {
    var found: [Int] = []
    var index = max(range.lowerBound, 0)
    let end = min(range.upperBound, count)
    while index < end {
      if (base + index).pointee.payload == name.hash, (base + index).pointee.kind == .name { found.append(index) }
      index &+= 1
    }
    return found
  }

  private mutating func grow() {
    capacity *= 2
    let larger = UnsafeMutablePointer<SourceToken>.allocate(capacity: capacity)
    larger.moveInitialize(from: base, count: count)
    base.deallocate()
    (storage.pointer, base) = (larger, larger)
  }
}

/// A quick first test for a set of names. It passes all of them, and a few others.
package struct SymbolFilter: Sendable {
  fileprivate static let size: Int = 1 << 15
  fileprivate let bits: [UInt8]

  package init(_ symbols: some Sequence<Symbol>) {
    var bits = [UInt8](repeating: 0, count: Self.size)
    for symbol in symbols { bits[Int(symbol.hash & UInt64(Self.size - 1))] = 1 }
    self.bits = bits
  }
}
