import L10nKit

/// Where a project's literals and its localized texts go first. Each step reads the files in parallel.
struct TextFlows {
  struct Literal: Sendable {
    let tokens: Range<Int>
    let destination: Destination
    let placeholder: Placeholder?
  }

  /// What the pass over all of a file's names finds.
  private struct Mentions: Sendable {
    let uses: [Int]
    let accessors: [Int]
    let destinations: [(Spot, Destination)]
  }

  let scans: [SourceScan]
  let literals: [[Literal]]
  private(set) var localized: LocalizedSlots = LocalizedSlots()
  /// For each file, the tokens of its lookups and accessors, in order.
  private(set) var localizedTokens: [[Int]] = []
  private(set) var reads: SlotReads

  init(_ sources: [ShownTextFinder.Source], sinks: [Sink]) {
    let scans = sources.parallelMap(SourceScan.init)
    let reads = SlotReads(resolver: SlotResolver(scans, sinks: sinks))
    let resolved = Array(scans.indices).parallelMap { number in
      let literals = scans[number].literals.compactMap { flow in
        reads.resolver.destination(of: flow.handoff, in: number).map {
          Literal(tokens: flow.tokens, destination: $0, placeholder: Placeholder($0, in: scans[number]))
        }
      }
      return (literals, LocalizedSlots.destinations(of: scans[number].lookups, in: number, reads: reads))
    }
    self.scans = scans
    self.reads = reads
    literals = resolved.map(\.0)
    for (_, lookups) in resolved { localized.add(lookups) }
    for (number, found) in findMentions().enumerated() {
      localized.add(found.destinations)
      localizedTokens.append((scans[number].statedKeys + found.accessors).sorted())
      for use in found.uses {
        self.reads.outsideUses[scans[number].file[use].symbol, default: []].append(Spot(file: number, token: use))
      }
    }
  }

  /// Whether a lookup or an accessor is among some tokens.
  func localizes(_ tokens: Range<Int>, in number: Int) -> Bool {
    let sorted = localizedTokens[number]
    let next = sorted.partitionPoint { $0 >= tokens.lowerBound }
    return next < sorted.count && sorted[next] < tokens.upperBound
  }

  /// One pass finds both the accessors and the uses of the members that hold literals.
  private func findMentions() -> [Mentions] {
    let holders = Set(
      literals.joined().compactMap { literal in
        if case .member(let name, _)? = literal.destination.slot { name } else { literal.placeholder?.view }
      })
    let filter = SymbolFilter(Array(holders) + localized.accessorRoots)
    return Array(scans.indices).parallelMap { [scans, localized, reads] number in
      let file = scans[number].file
      let names = file.tokens.names(passing: filter)
      let accessors = names.compactMap { file.isTypeName($0) ? localized.accessor(at: $0, in: file) : nil }
      let flows = accessors.compactMap { tokens in
        scans[number].reader.handoff(of: tokens).map { SourceScan.Flow(tokens: tokens, handoff: $0) }
      }
      return Mentions(
        uses: names.filter { !file.isLabel($0) && holders.contains(file[$0].symbol) },
        accessors: accessors.map(\.lowerBound),
        destinations: LocalizedSlots.destinations(of: flows, in: number, reads: reads))
    }
  }
}

extension Array {
  /// The index of the first element that satisfies `predicate`, which all later ones must satisfy too.
  func partitionPoint(where predicate: (Element) -> Bool) -> Int {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if predicate(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
