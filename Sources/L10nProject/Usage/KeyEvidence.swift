import L10nExtraction
import L10nKit

/// What a project's sources and resources mention that could be a key, whether or not a lookup is in sight. Each kind is
/// gathered when it is first asked for.
package final class KeyEvidence: Sendable {
  private let cache: FileCache
  private let sources: [SourceIndex.Source]
  private let tree: FileTree
  private let damagedSources: [Bytes]
  /// A source or folder that could not be read, and so may hold anything.
  package let unreadSource: String?

  private let literals: Lazy<Set<UInt64>> = Lazy()
  private let patterns: Lazy<KeyPatterns> = Lazy()
  private let accessors: Lazy<Set<UInt64>> = Lazy()
  private let resourceTexts: Lazy<Set<UInt64>> = Lazy()
  private let names: Lazy<Set<UInt64>> = Lazy()

  init(sources paths: [String], tree: FileTree, index: SourceIndex, cache: FileCache) {
    self.cache = cache
    self.tree = tree
    sources = paths.compactMap { index.sources[$0] }
    unreadSource = index.failures.keys.min() ?? tree.unread.keys.min()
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

  private func gatherResourceTexts() -> Set<UInt64> {
    Set(tree.files.filter(ResourceStrings.isResource).parallelMap(cache.resourceLiterals(at:)).joined())
  }
}
