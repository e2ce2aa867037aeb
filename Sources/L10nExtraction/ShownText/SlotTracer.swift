/// Decides whether what goes to a slot is shown, and remembers that for each slot.
struct SlotTracer {
  /// The end of a way to the screen.
  struct Trace {
    /// A sink, or a slot that receives localized text.
    let end: Destination
    /// That localized text.
    var peers: LocalizedSlots.Receipts?
  }

  private enum Verdict {
    case shown(Trace)
    /// Some code looks the slot's text up, so its literals are keys.
    case key
    case unknown
  }

  private let reads: SlotReads
  private let localized: LocalizedSlots
  private var literalCounts: [Slot: Int] = [:]
  private var errorCount: Int = 0
  private var verdicts: [Slot: Verdict] = [:]

  private static let longestWay: Int = 6
  /// A slot with more literals than this for each localized text holds something else as a rule, such as names.
  private static let literalsPerPeer: Int = 3
  /// It takes this many localized results, and twice as many as literals, to judge a property by its name alone.
  private static let leastNamesakes: Int = 4
  private static let vagueNames: Set<Symbol> = ["description", "name", "rawValue", "value", "string", "stringValue"]

  /// - Parameter literals: Where each of the project's literals with words goes.
  init(reads: SlotReads, localized: LocalizedSlots, literals: [Destination]) {
    self.reads = reads
    self.localized = localized
    for destination in literals {
      if case .sink(.error) = destination.target { errorCount += 1 }
      for slot in destination.slots { literalCounts[slot, default: 0] += 1 }
    }
  }

  /// Whether the project writes its errors for users. One that leaves most of them as literals only logs them.
  var localizesErrors: Bool { errorCount <= max(Self.literalsPerPeer, localized.errorCount / 2) }

  mutating func trace(_ destination: Destination) -> Trace? {
    switch verdict(for: destination, depth: 0) {
    case .shown(let trace): return trace
    case .key: return nil
    case .unknown:
      guard let slot = destination.slots.last, case .namesakes(let name) = slot, !Self.vagueNames.contains(name),
        let peers = localized.receipts[slot], peers.count >= max(Self.leastNamesakes, 2 * (literalCounts[slot] ?? 0))
      else { return nil }
      return Trace(end: destination, peers: peers)
    }
  }

  private mutating func verdict(for destination: Destination, depth: Int) -> Verdict {
    switch destination.target {
    case .key: return .key
    case .sink: return .shown(Trace(end: destination))
    case .slot(let slot):
      if let known = verdicts[slot] { return known }
      guard depth < Self.longestWay else { return .unknown }
      // A way that leads back here shows nothing.
      verdicts[slot] = .unknown
      let verdict = verdict(for: slot, reachedBy: destination, depth: depth)
      verdicts[slot] = verdict
      return verdict
    }
  }

  private mutating func verdict(for slot: Slot, reachedBy destination: Destination, depth: Int) -> Verdict {
    var traces = localized.receipts[slot].map { [Trace(end: destination, peers: $0)] } ?? []
    for next in reads.destinations(from: slot) {
      switch verdict(for: next, depth: depth + 1) {
      case .key: return .key
      case .shown(let trace): traces.append(trace)
      case .unknown: break
      }
    }
    let literalCount = literalCounts[slot] ?? 0
    let trace = traces.first { $0.peers.map { literalCount <= Self.literalsPerPeer * $0.count } ?? true }
    return trace.map(Verdict.shown) ?? .unknown
  }
}
