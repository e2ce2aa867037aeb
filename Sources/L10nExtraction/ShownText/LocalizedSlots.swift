import L10nKit

/// Where a project passes localized text: the results of its lookups and of its accessors.
struct LocalizedSlots: Sendable {
  struct Receipts: Sendable {
    var count: Int = 0
    /// The first localized text.
    let example: Spot
  }

  private(set) var receipts: [Slot: Receipts] = [:]
  /// For each file, how many of its errors have localized text.
  private(set) var errorCounts: [Int: Int] = [:]

  /// Generators' names for their accessors' root, whose file is often not checked in.
  private static let generatedRoots: [Symbol] = ["L10n", "R"]

  /// Where each localized value goes, and on from there through local variables and collections.
  static func destinations(of flows: [SourceScan.Flow], in number: Int, reads: SlotReads) -> [(Spot, Destination)] {
    var found: [(Spot, Destination)] = []
    var followed: Set<Slot> = []
    for flow in flows {
      guard let first = reads.resolver.destination(of: flow.handoff, in: number) else { continue }
      var next = found.count
      found.append((Spot(file: number, token: flow.tokens.lowerBound), first))
      while next < found.count {
        let (origin, destination) = found[next]
        next += 1
        guard let slot = destination.slot, case .local = slot, followed.insert(slot).inserted else { continue }
        found += reads.destinations(from: slot).map { (origin, $0) }
      }
    }
    return found
  }

  mutating func add(_ destinations: [(Spot, Destination)]) {
    for (origin, destination) in destinations {
      if destination.isError { errorCounts[destination.file, default: 0] += 1 }
      if let slot = destination.slot { receipts[slot, default: Receipts(example: origin)].count += 1 }
      if let kin = destination.kin { receipts[kin, default: Receipts(example: origin)].count += 1 }
    }
  }

  /// The names that an accessor may start with.
  var accessorRoots: [Symbol] {
    Self.generatedRoots + receipts.keys.compactMap { if case .member(_, let owner) = $0 { owner } else { nil } }
  }

  /// The accessor that starts with the type at `index`: `L10n.Pond.title`, `R.string.localizable.title()`, or a member
  /// such as `Strings.title` whose value is a lookup.
  func accessor(at index: Int, in file: LexedSource) -> Range<Int>? {
    guard file[index + 1].kind == .period, file[index + 2].kind == .name else { return nil }
    let root = file[index].symbol
    guard Self.generatedRoots.contains(root) else {
      guard receipts[.member(file[index + 2].symbol, owner: root)] != nil else { return nil }
      let start = file.operand(before: index + 1).lowerBound
      return Self.generatedRoots.contains(file[start].symbol) ? nil : start..<file.endOfCall(named: index + 2)
    }
    guard root == Self.generatedRoots[0] || file[index + 2].symbol == "string" else { return nil }
    var last = index + 2
    while file[last + 1].kind == .period, !file[last + 1].startsLine,
      !Word.textPreserving.contains(file[last + 2].symbol)
    {
      last += 2
    }
    return file.operand(before: index + 1).lowerBound..<file.endOfCall(named: last)
  }
}
