/// A set of bundle ids, one bit each. In a chain of modules each links all before it, which a `Set` would hold in
/// 64 times the memory.
struct BundleSet: Sendable, Equatable {
  private var words: [UInt64]

  init(capacity: Int) {
    words = Array(repeating: 0, count: (capacity + 63) / 64)
  }

  func contains(_ id: Int) -> Bool { words[id / 64] >> UInt64(id % 64) & 1 == 1 }

  mutating func insert(_ id: Int) { words[id / 64] |= 1 << UInt64(id % 64) }

  mutating func formUnion(_ other: BundleSet) {
    for index in words.indices { words[index] |= other.words[index] }
  }
}
