import L10nKit

/// One source with its literals that have words, and with where those and its lookups go.
struct SourceScan: Sendable {
  /// A value and what becomes of it.
  struct Flow: Sendable {
    let tokens: Range<Int>
    let handoff: Handoff
  }

  let file: LexedSource
  let outline: Outline
  let reader: HandoffReader
  let strayKeys: Set<Int>
  private(set) var literals: [Flow] = []
  private(set) var lookups: [Flow] = []
  /// The key of each lookup that its author wrote as one, which SwiftUI's literals are not.
  private(set) var statedKeys: [Int] = []

  init(_ source: ShownTextFinder.Source) {
    let (file, facts) = (source.file, source.facts)
    self.file = file
    outline = Outline(file)
    strayKeys = source.strayKeys
    let computed = facts.computedLookups.compactMap(\.location.offset)
    reader = HandoffReader(file: file, keys: Set(computed))
    var keys: Set<Int> = []
    // The groups that hold a lookup's comment, table and default value.
    var calls: Set<Int> = []
    let sites = facts.uses.map { ($0.location.offset ?? 0, $0.origin.isImplied) } + computed.map { ($0, false) }
    for (offset, isImplied) in sites where !isImplied || !strayKeys.contains(offset) {
      let key = file.lastToken(before: offset + 1)
      keys.insert(key)
      let lookup = file.lookup(withKeyAt: key)
      if lookup.lowerBound < key { calls.insert(file[key].parent) }
      guard !isImplied else { continue }
      statedKeys.append(key)
      if let handoff = reader.handoff(of: lookup) { lookups.append(Flow(tokens: lookup, handoff: handoff)) }
    }
    for index in file.tokens.indices(of: .string) where Wording.mayHaveWords(file[index], in: file.source.bytes) {
      guard file.language == .swift || Self.startsObject(index, in: file), !keys.contains(index) else { continue }
      var end = file.after(index)
      while file.language == .c, file[end].kind == .string { end += 1 }
      guard let handoff = reader.handoff(of: index..<end) else { continue }
      if case .key = handoff { continue }
      let isDetail = calls.contains(file[index].parent) && !Self.isShownBesideKey(handoff, in: file)
      if !isDetail { literals.append(Flow(tokens: index..<end, handoff: handoff)) }
    }
  }

  /// Whether a literal is an `NSString`, and does not continue one as the last in `@"a" MACRO @"b"` does.
  private static func startsObject(_ literal: Int, in file: LexedSource) -> Bool {
    file.source.bytes[file[literal].start] == .atSign && file[literal - 1].kind != .string
      && (file[literal - 1].kind != .name || file[literal - 2].kind != .string)
  }

  /// Whether it is the `message` in `alert(title: "key", message: "Text")`, a function that looks only its title up.
  private static func isShownBesideKey(_ handoff: Handoff, in file: LexedSource) -> Bool {
    guard case .argument(_, let label?, _) = handoff else { return false }
    return ["title", "message", "subtitle"].contains(file[label].symbol)
  }
}
