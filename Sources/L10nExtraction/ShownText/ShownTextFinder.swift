import L10nKit

/// Finds the literals with words that reach the screen without a lookup.
///
/// Each literal is followed forwards, from slot to slot, until it meets a sink or a slot that the project gives
/// localized text. The work starts from literals and lookups, so most tokens are never looked at.
package struct ShownTextFinder: Sendable {
  /// A file to read.
  package struct Source: Sendable {
    let file: LexedSource
    let facts: SourceFacts
    /// The offsets of its SwiftUI literals that no table has or would take. They are shown as they are.
    let strayKeys: Set<Int>
    /// What its path says about whom it is for.
    let hint: DeveloperCode.Hint?

    package init(file: LexedSource, facts: SourceFacts, strayKeys: Set<Int>, hint: DeveloperCode.Hint?) {
      self.file = file
      self.facts = facts
      self.strayKeys = strayKeys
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

  private static let fewTexts: Int = 3

  private let flows: TextFlows
  private let tracer: SlotTracer

  package static func results(in sources: [Source], sinks: [Sink]) -> [Result] {
    let sources = sources.filter { $0.hint != .strong || $0.facts.uses.contains { !$0.origin.isImplied } }
    let flows = TextFlows(sources, sinks: sinks)
    let counted = sources.indices.flatMap { sources[$0].hint == nil ? flows.literals[$0].map(\.destination) : [] }
    var tracer = SlotTracer(reads: flows.reads, localized: flows.localized, literals: counted)
    // The tracer remembers what it found, so it works on one core.
    let traces = sources.indices.map { number in
      sources[number].hint == nil || !flows.localizedTokens[number].isEmpty
        ? flows.literals[number].map { tracer.trace($0.destination) } : []
    }
    let finder = ShownTextFinder(flows: flows, tracer: tracer)
    return traces.indices.filter { traces[$0].contains { $0 != nil } }
      .parallelMap { finder.result(for: $0, traces: traces[$0], hint: sources[$0].hint) }.compactMap(\.self)
  }

  /// - Parameter traces: One for each of the file's literals.
  private func result(for number: Int, traces: [SlotTracer.Trace?], hint: DeveloperCode.Hint?) -> Result? {
    let (file, localized) = (flows.scans[number].file, flows.localizedTokens[number])
    var shown = zip(flows.literals[number], traces).compactMap { literal, trace in
      trace.flatMap { shownLiteral(literal, by: $0, in: number) }
    }
    guard !shown.isEmpty, hint == nil || (hint == .weak && shown.count <= localized.count), !file.isGenerated else {
      return nil
    }
    // A file that localizes nothing may say in its texts what it is for: "Send a test crash".
    let hints = shown.map { DeveloperCode.hint(inName: $0.text) }
    guard
      !localized.isEmpty || shown.count < Self.fewTexts
        || !hints.contains(.strong) && hints.count(where: { $0 != nil }) < 2
    else { return nil }
    let regions = DebugRegions(file.source)
    shown.removeAll { literal in
      regions.contains(file[literal.tokens.lowerBound].start)
        || file.isInDeveloperCode(literal.tokens.lowerBound) { flows.localizes($0, in: number) }
    }
    return Result(path: file.source.path, literals: shown, localizes: !localized.isEmpty)
  }

  private func shownLiteral(_ literal: TextFlows.Literal, by trace: SlotTracer.Trace, in number: Int) -> ShownLiteral? {
    let (file, tokens) = (flows.scans[number].file, literal.tokens)
    let text = file.text(of: tokens) ?? file.pieces(ofLiteral: tokens.lowerBound).joined(separator: "%@")
    // What stands beside a lookup in one literal was left out on purpose, as a name is.
    guard let wording = Wording(of: text), !flows.localizes(tokens, in: number) else { return nil }
    if literal.destination.isError || trace.end.isError {
      guard tracer.localizesErrors(in: number), !Wording.isTechnical(text) else { return nil }
    }
    guard !file.hidesView(literal.destination.handoff) else { return nil }
    let isProgress = text.hasSuffix("...") || text.hasSuffix("…")
    guard isProgress || literal.placeholder?.isOverwritten(reads: flows.reads) != true else { return nil }
    let home = flows.scans[trace.end.file].file
    let (name, firstName) = (home.name(of: trace.end.handoff), file.name(of: literal.destination.handoff))
    let evidence: ShownLiteral.Evidence =
      trace.peers.map { peers in
        let place = flows.scans[peers.example.file].file.location(at: peers.example.token)
        return trace.isOfKin ? .localizedKin(name, at: place) : .localizedPeer(name, at: place)
      }
      ?? .sink(name, at: home.location(at: trace.end.handoff.token))
    return ShownLiteral(
      file: file, tokens: tokens, text: text, wording: wording, evidence: evidence,
      firstStop: name == firstName ? nil : firstName,
      isSwiftUIKey: flows.scans[number].strayKeys.contains(file[tokens.lowerBound].start))
  }
}
