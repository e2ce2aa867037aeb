/// Numbers filed under hashes, in flat arrays: a dictionary of lists takes longer to build than a file takes to parse.
struct HashChains: Sendable {
  /// The numbers under one hash, the latest first.
  struct Matches: Sequence, IteratorProtocol {
    fileprivate let links: [Link]
    fileprivate let hash: UInt64
    fileprivate var upcoming: Int32

    mutating func next() -> Int? {
      while upcoming >= 0 {
        let link = links[Int(upcoming)]
        upcoming = link.next
        if link.hash == hash { return Int(link.number) }
      }
      return nil
    }
  }

  fileprivate struct Link {
    let hash: UInt64
    let number: Int32
    let next: Int32
  }

  private var heads: [Int32]
  private var links: [Link] = []

  init(capacity: Int) {
    heads = Array(repeating: -1, count: 1 << (Int.bitWidth - capacity.leadingZeroBitCount))
    links.reserveCapacity(capacity)
  }

  /// The hash of a name within a scope or a type.
  @inline(__always) static func hash(_ name: Symbol, in owner: UInt64) -> UInt64 {
    name.hash ^ (owner &* 0x9E37_79B9_7F4A_7C15)
  }

  @inline(__always) mutating func add(_ number: Int, under hash: UInt64) {
    let bucket = bucket(of: hash)
    links.append(Link(hash: hash, number: Int32(truncatingIfNeeded: number), next: heads[bucket]))
    heads[bucket] = Int32(truncatingIfNeeded: links.count &- 1)
  }

  @inline(__always) subscript(hash: UInt64) -> Matches {
    Matches(links: links, hash: hash, upcoming: heads[bucket(of: hash)])
  }

  @inline(__always) private func bucket(of hash: UInt64) -> Int { Int(truncatingIfNeeded: hash) & (heads.count &- 1) }
}
