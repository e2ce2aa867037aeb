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

  private struct Question: Hashable {
    let slot: Slot
    /// Whether a literal goes to the slot at once. Only then is a member followed outside its type: some view shows
    /// nearly every model's `name`, and yet not each value that an initializer is given.
    let isFirst: Bool
  }

  private let reads: SlotReads
  private let localized: LocalizedSlots
  private var literalCounts: [Slot: Int] = [:]
  private var errorCounts: [Int: Int] = [:]
  private var localizesMostErrors: Bool = false
  private var verdicts: [Question: Verdict] = [:]

  private static let longestWay: Int = 6
  /// A slot with more literals than this for each localized text holds something else as a rule, such as names.
  private static let literalsPerPeer: Int = 3
  /// It takes this many localized texts, and twice as many as literals, to judge a slot by its kin.
  private static let leastKin: Int = 4
  private static let fewSlots: Int = 20
  private static let mostOversights: Int = 8
  private static let vagueNames: Set<Symbol> = [
    "description", "name", "rawValue", "value", "string", "stringValue", "localizedDescription",
  ]

  /// - Parameter literals: Where each of the project's literals with words goes.
  init(reads: SlotReads, localized: LocalizedSlots, literals: [Destination]) {
    self.reads = reads
    self.localized = localized
    for destination in literals {
      if destination.isError { errorCounts[destination.file, default: 0] += 1 }
      if let slot = destination.slot { literalCounts[slot, default: 0] += 1 }
      if let kin = destination.kin { literalCounts[kin, default: 0] += 1 }
    }
    localizesMostErrors = localized.errorCounts.values.reduce(0, +) >= 2 * errorCounts.values.reduce(0, +)
  }

  /// Whether the project localizes enough for what it leaves out to mean something.
  private var localizesWidely: Bool { localized.receipts.count >= Self.fewSlots }

  /// Whether a file writes its errors for users. Where most are literals, they are only logged.
  func localizesErrors(in file: Int) -> Bool {
    let literalCount = errorCounts[file] ?? 0
    return !localizesWidely || localized.errorCounts[file] ?? 0 >= max(1, literalCount)
      || (localizesMostErrors && literalCount == 1)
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
      let question = Question(slot: slot, isFirst: depth == 0)
      if let known = verdicts[question] { return known }
      guard depth < Self.longestWay else { return .unknown }
      // A way that leads back here shows nothing.
      verdicts[question] = .unknown
      let verdict = verdict(for: slot, reachedBy: destination, depth: depth)
      verdicts[question] = verdict
      return verdict
    }
  }

  private mutating func verdict(for slot: Slot, reachedBy destination: Destination, depth: Int) -> Verdict {
    var traces = localized.receipts[slot].map { [Trace(end: destination, peers: $0)] } ?? []
    for next in reads.destinations(from: slot, looksOutside: depth == 0) {
      switch verdict(for: next, depth: depth + 1) {
      case .key: return .key
      case .shown(let trace): traces.append(trace)
      case .unknown: break
      }
    }
    let literalCount = literalCounts[slot] ?? 0
    let leastPeers = destination.isError ? 2 * literalCount - 1 : (literalCount - 1) / Self.literalsPerPeer + 1
    // Many literals and no localized text are no oversight, as with the entries of an event log.
    let isLeftOnPurpose = localizesWidely && literalCount > Self.mostOversights
    let trace = traces.first { $0.peers.map { $0.count >= leastPeers } ?? !isLeftOnPurpose }
    return trace.map(Verdict.shown) ?? .unknown
  }
}
