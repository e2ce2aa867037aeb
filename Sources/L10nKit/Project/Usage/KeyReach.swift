/// The keys that some sources and resources could ask for, by any means. It errs on the side of yes, since a no
/// may delete a key. Each kind of evidence is gathered only when the ones before it have not answered.
package final class KeyReach: Sendable {
  private let index: SourceIndex
  private let sources: [SourceIndex.Source]
  private let resources: [String]
  private let lookups: [ComputedLookup]
  private let hasUnreadSource: Bool

  private let literals: Lazy<Set<UInt64>> = Lazy()
  private let patterns: Lazy<KeyPatterns> = Lazy()
  private let accessors: Lazy<Set<UInt64>> = Lazy()
  private let resourceTexts: Lazy<Set<UInt64>> = Lazy()
  private let names: Lazy<Set<UInt64>> = Lazy()
  private let damagedSources: [Bytes]
  /// The tables in which a lookup may ask for any key, or for an enumeration's raw value. Nil stands for all.
  private let openTables: Set<String?>
  private let enumeratedTables: Set<String?>

  /// - Parameter includes: Whether a computed lookup could read the bundle in question.
  init(paths: [String], index: SourceIndex, includes: (ComputedLookup) -> Bool = { _ in true }) {
    self.index = index
    sources = paths.compactMap { index.sources[$0] }
    resources = paths.filter(ResourceStrings.isResource)
    lookups = sources.flatMap(\.facts.computedLookups).filter(includes)
    hasUnreadSource = !index.failures.isEmpty && paths.contains { index.failures[$0] != nil }
    damagedSources = sources.filter(\.file.isDamaged).map(\.file.source.bytes)
    openTables = Set(lookups.filter(\.reachesEveryKey).map(\.table))
    enumeratedTables = Set(lookups.filter { $0.reach == .names }.map(\.table))
  }

  package func couldUse(_ key: Key, table: String) -> Bool {
    hasUnreadSource || openTables.contains(table) || openTables.contains(nil) || mentions(key, table: table)
  }

  /// A lookup that could ask for any key of the table.
  package func openLookup(in table: String) -> ComputedLookup? {
    lookups.first { $0.reachesEveryKey && ($0.table ?? table) == table }
  }

  /// Whether anything points to this key in particular.
  package func mentions(_ key: Key, table: String) -> Bool {
    let literals = literals.value { Set(literalsBySource().flatMap(\.hashes)) }
    if literals.contains(key.byteHash) || KeySkeleton.hash(of: key.text).map(literals.contains) == true { return true }
    let isEnumerated = enumeratedTables.contains(table) || enumeratedTables.contains(nil)
    return patterns.value(gatherPatterns).match(key, table: table)
      || accessors.value(gatherAccessors).contains(SourceMentions.accessorHash(of: key))
      || resourceTexts.value(gatherResourceTexts).contains(key.byteHash)
      || (isEnumerated && names.value(gatherNames).contains(key.byteHash))
      || damagedSources.contains { $0.firstRange(of: key.text.utf8) != nil }
  }

  private func literalsBySource() -> [SourceMentions.Literals] {
    sources.parallelMap { source in source.literals.value { SourceMentions.literals(in: source.file) } }
  }

  private func gatherPatterns() -> KeyPatterns {
    var patterns = KeyPatterns()
    for pieces in literalsBySource().flatMap(\.patterns) { patterns.add(pieces, table: nil) }
    for lookup in lookups where !lookup.reachesEveryKey {
      if case .pattern(let pieces) = lookup.reach { patterns.add(pieces, table: lookup.table) }
    }
    return patterns
  }

  private func gatherAccessors() -> Set<UInt64> {
    Set(sources.parallelMap { source in source.accessors.value { SourceMentions.accessors(in: source.file) } }.joined())
  }

  private func gatherNames() -> Set<UInt64> { Set(sources.parallelMap { SourceMentions.names(in: $0.file) }.joined()) }

  /// A resource that cannot be parsed does not build either, so it uses nothing.
  private func gatherResourceTexts() -> Set<UInt64> {
    let texts = resources.parallelMap { [index] path in
      index.resourceLiterals.value(for: path) {
        (try? ResourceStrings.literals(path: path, data: index.files.read(path))) ?? []
      }
    }
    return Set(texts.joined())
  }
}

/// Patterns of computed keys, filed under their first text so that a key is tried against few of them.
private struct KeyPatterns: Sendable {
  private struct Pattern: Hashable {
    let pieces: [[UInt8]]
    let table: String?
  }

  private var byPrefix: [UInt64: Set<Pattern>] = [:]
  private var prefixLengths: Set<Int> = []

  mutating func add(_ pieces: [String], table: String?) {
    let prefix = pieces.first ?? ""
    byPrefix[prefix.byteHash, default: []].insert(Pattern(pieces: pieces.map { Array($0.utf8) }, table: table))
    prefixLengths.insert(prefix.utf8.count)
  }

  func match(_ key: Key, table: String) -> Bool {
    let bytes = Bytes(key.text)
    return prefixLengths.contains { length in
      length <= bytes.count
        && byPrefix[bytes.hash(of: 0..<length)]?.contains { ($0.table ?? table) == table && Self.fits(bytes, $0) }
          == true
    }
  }

  private static func fits(_ key: Bytes, _ pattern: Pattern) -> Bool {
    var offset = pattern.pieces.first?.count ?? 0
    guard pattern.pieces.count > 1, let suffix = pattern.pieces.last else { return offset == key.count }
    for piece in pattern.pieces.dropFirst().dropLast() where !piece.isEmpty {
      guard let found = key.slice(offset..<Int.max).firstRange(of: piece) else { return false }
      offset += found.upperBound
    }
    return key.count - offset >= suffix.count && key.suffix(suffix.count).elementsEqual(suffix)
  }
}
