/// Numbers filed under hashes, in flat memory: a dictionary of lists takes longer to build than a file takes to parse.
final class HashChains: @unchecked Sendable {
  /// The numbers under one hash, the latest first. It does not keep the table alive, so threads share no count.
  struct Matches: Sequence, IteratorProtocol {
    fileprivate let links: UnsafeMutablePointer<Link>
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

  private let heads: UnsafeMutablePointer<Int32>
  private let links: UnsafeMutablePointer<Link>
  private let mask: Int

  /// - Parameter entry: The one at each place below `count`, if there is one.
  @inline(__always) init(count: Int, entry: (Int) -> (number: Int, hash: UInt64)?) {
    let size = 1 << (Int.bitWidth - count.leadingZeroBitCount)
    (heads, links, mask) = (.allocate(capacity: size), .allocate(capacity: count), size - 1)
    heads.initialize(repeating: -1, count: size)
    var used: Int32 = 0
    for place in 0..<count {
      guard let (number, hash) = entry(place) else { continue }
      let head = heads + (Int(truncatingIfNeeded: hash) & mask)
      links[Int(used)] = Link(hash: hash, number: Int32(truncatingIfNeeded: number), next: head.pointee)
      (head.pointee, used) = (used, used &+ 1)
    }
  }

  deinit {
    heads.deallocate()
    links.deallocate()
  }

  /// The hash of a name within a scope or a type.
  @inline(__always) static func hash(_ name: Symbol, in owner: UInt64) -> UInt64 {
    name.hash ^ (owner &* 0x9E37_79B9_7F4A_7C15)
  }

  @inline(__always) func contains(_ hash: UInt64) -> Bool {
    var matches = self[hash]
    return matches.next() != nil
  }

  @inline(__always) subscript(hash: UInt64) -> Matches {
    Matches(links: links, hash: hash, upcoming: heads[Int(truncatingIfNeeded: hash) & mask])
  }
}
