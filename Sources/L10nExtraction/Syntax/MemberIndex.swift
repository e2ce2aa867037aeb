/// Where the members and globals of all files are declared, by name and by owner.
///
/// It is a chained hash table in flat arrays: a dictionary of lists took longer to build than the files took to lex.
struct MemberIndex: Sendable {
  /// The token of a declared name, with the hash of the name of the type that owns it.
  typealias Member = (index: Int, owner: UInt64)

  private struct Link {
    let hash: UInt64
    let file: Int32
    let token: Int32
    let next: Int32
  }

  private var heads: [Int32]
  private var links: [Link] = []

  /// - Parameter members: Those of each file.
  init(_ members: [[Member]], in files: [LexedSource]) {
    let count = 2 * members.reduce(0) { $0 + $1.count }
    heads = Array(repeating: -1, count: count | 1)
    links.reserveCapacity(count)
    for number in files.indices.reversed() {
      for (index, owner) in members[number].reversed() {
        let name = files[number][index].symbol
        add(Self.hash(name, owner: 0), file: number, token: index)
        add(Self.hash(name, owner: owner), file: number, token: index)
      }
    }
  }

  /// The first declarations of a name in the order of the files: those of `owner`, or with nil of any.
  func places(of name: Symbol, owner: Symbol?, limit: Int) -> [(file: Int, token: Int)] {
    let hash = Self.hash(name, owner: owner?.hash ?? 0)
    var places: [(file: Int, token: Int)] = []
    var next = heads[bucket(of: hash)]
    while next >= 0, places.count < limit {
      let link = links[Int(next)]
      if link.hash == hash { places.append((Int(link.file), Int(link.token))) }
      next = link.next
    }
    return places
  }

  private mutating func add(_ hash: UInt64, file: Int, token: Int) {
    let bucket = bucket(of: hash)
    links.append(
      Link(
        hash: hash, file: Int32(truncatingIfNeeded: file), token: Int32(truncatingIfNeeded: token), next: heads[bucket])
    )
    heads[bucket] = Int32(truncatingIfNeeded: links.count - 1)
  }

  private func bucket(of hash: UInt64) -> Int { Int(hash % UInt64(heads.count)) }

  private static func hash(_ name: Symbol, owner: UInt64) -> UInt64 { name.hash ^ (owner &* 0x9E37_79B9_7F4A_7C15) }
}
