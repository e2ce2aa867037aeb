import Foundation

/// The storage of a file's tokens, which reads as `boundary` outside its bounds.
///
/// This type holds the unsafe code of extraction: `Array` is too slow in the debug builds that plugins run. Copies
/// share their memory, so only the one `TokenWriter` that fills a buffer may change it.
package struct TokenBuffer: @unchecked Sendable {
  private final class Storage {
    var tokens: UnsafeMutablePointer<SourceToken>
    var tags: UnsafeMutablePointer<UInt16>

    init(capacity: Int) { (tokens, tags) = (.allocate(capacity: capacity), .allocate(capacity: capacity)) }

    deinit {
      tokens.deallocate()
      tags.deallocate()
    }
  }

  private let storage: Storage
  private var base: UnsafeMutablePointer<SourceToken>
  /// For each token its kind, or for a name some bits of its hash. Searches read these, a twelfth of the memory.
  private var tags: UnsafeMutablePointer<UInt16>
  private var capacity: Int
  package private(set) var count: Int = 0

  init(capacity: Int) {
    self.capacity = max(capacity, 16)
    storage = Storage(capacity: self.capacity)
    (base, tags) = (storage.tokens, storage.tags)
  }

  @inline(__always) package subscript(index: Int) -> SourceToken {
    get { index >= 0 && index < count ? (base + index).pointee : .boundary }
    set { if index >= 0 && index < count { (base + index).pointee = newValue } }
  }

  @inline(__always) package mutating func append(_ token: SourceToken) {
    if count == capacity { grow() }
    (base + count).pointee = token
    (tags + count).pointee = token.kind == .name ? token.symbol.tag : UInt16(token.kind.rawValue)
    count &+= 1
  }

  package mutating func removeAll(from index: Int) {
    count = min(max(index, 0), count)
  }

  /// The indices of the names that pass `filter`.
  package func names(passing filter: SymbolFilter) -> [Int] {
    filter.bits.withUnsafeBufferPointer { table in
      var found: [Int] = []
      var index = 0
      let (tags, end) = (tags, count)
      while index < end {
        if (tags + index).pointee >= Symbol.lowestTag, SymbolFilter.passes(base[index].symbol, table) {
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
    let (tags, end, wanted) = (tags, count, UInt16(kind.rawValue))
    while index < end {
      let tag = (tags + index).pointee
      if kind == .name ? tag >= Symbol.lowestTag : tag == wanted { found.append(index) }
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
      if (tags + index).pointee == name.tag, (base + index).pointee.payload == name.hash { found.append(index) }
      index &+= 1
    }
    return found
  }

  private mutating func grow() {
    capacity *= 2
    let larger = Storage(capacity: capacity)
    larger.tokens.moveInitialize(from: base, count: count)
    larger.tags.moveInitialize(from: tags, count: count)
    swap(&storage.tokens, &larger.tokens)
    swap(&storage.tags, &larger.tags)
    (base, tags) = (storage.tokens, storage.tags)
  }
}

extension Symbol {
  /// The tags below are kinds of tokens.
  fileprivate static var lowestTag: UInt16 { 0x8000 }

  @inline(__always) fileprivate var tag: UInt16 { UInt16(truncatingIfNeeded: hash) | Self.lowestTag }
}
