/// Decides whether what goes to a slot is shown, and remembers that for each slot.
struct SlotTracer {
  /// The end of a way to the screen.
  struct Trace {
    /// A sink, or a slot that receives localized text.
    let end: Destination
    /// That localized text.
    var peers: LocalizedSlots.Receipts?
    /// Whether that goes to slots like this one, and not to itself.
    var isOfKin: Bool = false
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
  private var errorCounts: [Int: Int] = [:]
  private var localizesAllErrors: Bool = false
  private var verdicts: [Slot: Verdict] = [:]

  private static let longestWay: Int = 6
  /// A slot with more literals than this for each localized text holds something else as a rule, such as names.
  private static let literalsPerPeer: Int = 3
  /// It takes this many localized texts, and twice as many as literals, to judge a slot by its kin.
  private static let leastKin: Int = 4
  /// A project that localizes fewer slots has shown no habit with errors.
  private static let fewSlots: Int = 20
  private static let vagueNames: Set<Symbol> = ["description", "name", "rawValue", "value", "string", "stringValue"]

  /// - Parameter literals: Where each of the project's literals with words goes.
  init(reads: SlotReads, localized: LocalizedSlots, literals: [Destination]) {
    self.reads = reads
    self.localized = localized
    for destination in literals {
      if destination.isError { errorCounts[destination.file, default: 0] += 1 }
      if let slot = destination.slot { literalCounts[slot, default: 0] += 1 }
      if let kin = destination.kin { literalCounts[kin, default: 0] += 1 }
    }
    localizesAllErrors =
      localized.receipts.count < Self.fewSlots
      || localized.errorCounts.values.reduce(0, +) >= 2 * errorCounts.values.reduce(0, +)
  }

  /// Whether a file writes its errors for users. Where most are literals, they are only logged.
  func localizesErrors(in file: Int) -> Bool {
    localizesAllErrors || localized.errorCounts[file] ?? 0 >= max(1, errorCounts[file] ?? 0)
  }

  mutating func trace(_ destination: Destination) -> Trace? {
    switch verdict(for: destination, depth: 0) {
    case .shown(let trace): return trace
    case .key: return nil
    case .unknown:
      if case .namesakes(let name)? = destination.kin, Self.vagueNames.contains(name) { return nil }
      guard let kin = destination.kin, let peers = localized.receipts[kin],
        peers.count >= max(Self.leastKin, 2 * (literalCounts[kin] ?? 0))
      else { return nil }
      return Trace(end: destination, peers: peers, isOfKin: true)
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
    let leastPeers = destination.isError ? 2 * literalCount - 1 : (literalCount - 1) / Self.literalsPerPeer + 1
    let trace = traces.first { $0.peers.map { $0.count >= leastPeers } ?? true }
    return trace.map(Verdict.shown) ?? .unknown
  }
}
