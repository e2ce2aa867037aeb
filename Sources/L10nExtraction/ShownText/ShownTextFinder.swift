import L10nKit

/// Finds the literals with words that reach the screen without a lookup.
///
/// Each literal is followed forwards, from slot to slot, until it meets a sink or a slot that the project gives
/// localized text. The work starts from literals and lookups, so most tokens are never looked at.
package struct ShownTextFinder {
  /// A file to read.
  package struct Source: Sendable {
    let file: LexedSource
    let facts: SourceFacts
    /// What its path says about whom it is for.
    let hint: DeveloperCode.Hint?

    package init(file: LexedSource, facts: SourceFacts, hint: DeveloperCode.Hint?) {
      self.file = file
      self.facts = facts
      self.hint = hint
    }
  }

  /// What one file shows.
  package struct Result: Sendable {
    package let path: String
    package let literals: [ShownLiteral]
    /// Whether it has a lookup or an accessor.
    package let localizes: Bool
  }

  private typealias Literal = (tokens: Range<Int>, destination: Destination)

  private let scans: [SourceScan]
  private let literals: [[Literal]]
  /// For each file, the tokens of its lookups and accessors.
  private let localizedTokens: [[Int]]
  private var tracer: SlotTracer

  package static func results(in sources: [Source], sinks: [Sink]) -> [Result] {
    let sources = sources.filter { $0.hint != .strong || $0.facts.uses.contains { !$0.origin.isImplied } }
    var finder = ShownTextFinder(sources, sinks: sinks)
    return sources.indices.compactMap { finder.result(for: $0, hint: sources[$0].hint) }
  }

  private init(_ sources: [Source], sinks: [Sink]) {
    let scans = sources.parallelMap { SourceScan($0.file, facts: $0.facts) }
    let reads = SlotReads(resolver: SlotResolver(scans, sinks: sinks))
    let numbers = Array(scans.indices)
    let resolved = numbers.parallelMap { number in
      let literals = scans[number].literals.compactMap { flow -> Literal? in
        reads.resolver.destination(of: flow.handoff, in: number).map { (flow.tokens, $0) }
      }
      return (
        literals: literals, lookups: LocalizedSlots.destinations(of: scans[number].lookups, in: number, reads: reads)
      )
    }
    var localized = LocalizedSlots()
    for file in resolved { localized.add(file.lookups) }

    // One pass over all names finds both the accessors and the uses of the members that hold literals.
    let holders = Set(resolved.flatMap { $0.literals.compactMap(\.destination.memberName) })
    let owners = localized.receipts.keys.compactMap { if case .member(_, let owner) = $0 { owner } else { nil } }
    let filter = SymbolFilter(Array(holders) + owners + LocalizedSlots.generatedRoots)
    let mentions = numbers.parallelMap { [localized] number in
      let file = scans[number].file
      let names = file.tokens.names(passing: filter)
      let accessors = names.compactMap { file.isTypeName($0) ? localized.accessor(at: $0, in: file) : nil }
      let flows = accessors.compactMap { tokens in
        scans[number].reader.handoff(of: tokens).map { SourceScan.Flow(tokens: tokens, handoff: $0) }
      }
      return (
        uses: names.filter { holders.contains(file[$0].symbol) && !file.isLabel($0) },
        accessors: accessors.map(\.lowerBound),
        destinations: LocalizedSlots.destinations(of: flows, in: number, reads: reads)
      )
    }
    var allReads = reads
    for (number, found) in mentions.enumerated() {
      localized.add(found.destinations)
      for use in found.uses {
        allReads.outsideUses[scans[number].file[use].symbol, default: []].append(Spot(file: number, token: use))
      }
    }
    self.scans = scans
    literals = resolved.map(\.literals)
    localizedTokens = numbers.map { scans[$0].statedKeys + mentions[$0].accessors }
    tracer = SlotTracer(
      reads: allReads, localized: localized,
      literals: numbers.flatMap { sources[$0].hint == nil ? resolved[$0].literals.map(\.destination) : [] })
  }

  private mutating func result(for number: Int, hint: DeveloperCode.Hint?) -> Result? {
    let (file, localized) = (scans[number].file, localizedTokens[number])
    guard !literals[number].isEmpty, hint == nil || !localized.isEmpty else { return nil }
    var shown = literals[number].compactMap { shownLiteral($0, in: number) }
    guard !shown.isEmpty, hint == nil || shown.count <= localized.count, !file.isGenerated else { return nil }
    let regions = DebugRegions(file.source)
    shown.removeAll { literal in
      regions.contains(file[literal.tokens.lowerBound].start)
        || file.isInDeveloperCode(literal.tokens.lowerBound) { localized.contains(where: $0.contains) }
    }
    return Result(path: file.source.path, literals: shown, localizes: !localized.isEmpty)
  }

  private mutating func shownLiteral(_ literal: Literal, in number: Int) -> ShownLiteral? {
    guard let trace = tracer.trace(literal.destination) else { return nil }
    let (file, tokens) = (scans[number].file, literal.tokens)
    let text = file.text(of: tokens) ?? file.pieces(ofLiteral: tokens.lowerBound).joined(separator: "%@")
    guard let wording = Wording(of: text) else { return nil }
    if case .sink(.error) = trace.end.target, !tracer.localizesErrors, localizedTokens[number].isEmpty { return nil }
    let home = scans[trace.end.file].file
    let (name, firstName) = (home.name(of: trace.end.handoff), file.name(of: literal.destination.handoff))
    let evidence: ShownLiteral.Evidence =
      trace.peers.map { .localizedPeer(name, at: scans[$0.example.file].file.location(at: $0.example.token)) }
      ?? .sink(name, at: home.location(of: trace.end.handoff))
    return ShownLiteral(
      file: file, tokens: tokens, text: text, wording: wording, evidence: evidence,
      firstStop: name == firstName ? nil : firstName)
  }
}

extension Destination {
  fileprivate var memberName: Symbol? { if case .member(let name, _)? = slot { name } else { nil } }
}
