import L10nExtraction
import L10nKit

/// What some sources and resources mention that could be a key, whether or not a lookup is in sight. Each kind is
/// gathered when it is first asked for.
package final class KeyEvidence: Sendable {
  private let index: SourceIndex
  private let sources: [SourceIndex.Source]
  private let resources: [String]
  private let damagedSources: [Bytes]
  /// A source that could not be read, and so may hold anything.
  package let unreadSource: String?

  private let literals: Lazy<Set<UInt64>> = Lazy()
  private let patterns: Lazy<KeyPatterns> = Lazy()
  private let accessors: Lazy<Set<UInt64>> = Lazy()
  private let resourceTexts: Lazy<Set<UInt64>> = Lazy()
  private let names: Lazy<Set<UInt64>> = Lazy()

  package init(sources paths: [String], resources: [String], index: SourceIndex) {
    self.index = index
    self.resources = resources
    sources = paths.compactMap { index.sources[$0] }
    unreadSource = index.failures.isEmpty ? nil : paths.first { index.failures[$0] != nil }
    damagedSources = sources.filter(\.file.isDamaged).map(\.file.source.bytes)
  }

  /// Whether a literal spells the key, with any interpolations for its specifiers.
  func hasLiteral(_ key: Key) -> Bool {
    let literals = literals.value { Set(literalsBySource().flatMap(\.hashes)) }
    return literals.contains(key.byteHash) || KeySkeleton.hash(of: key.text).map(literals.contains) == true
      || damagedSources.contains { $0.firstRange(of: key.text.utf8) != nil }
  }

  /// Whether code puts together something that starts as the key does.
  package func hasPrefix(of key: Key) -> Bool {
    patterns.value { KeyPatterns(literalsBySource().flatMap(\.patterns)) }.match(key)
  }

  package func hasAccessor(for key: Key) -> Bool {
    accessors.value {
      Set(
        sources.parallelMap { source in source.accessors.value { SourceMentions.accessors(in: source.file) } }.joined())
    }.contains(SourceMentions.accessorHash(of: key))
  }

  package func hasName(_ key: Key) -> Bool {
    names.value { Set(sources.parallelMap { SourceMentions.names(in: $0.file) }.joined()) }.contains(key.byteHash)
  }

  package func hasResourceText(_ key: Key) -> Bool { resourceTexts.value(gatherResourceTexts).contains(key.byteHash) }

  private func literalsBySource() -> [SourceMentions.Literals] {
    sources.parallelMap { source in source.literals.value { SourceMentions.literals(in: source.file) } }
  }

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
