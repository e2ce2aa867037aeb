import L10nExtraction
import L10nKit

/// What a project's sources and resources mention that could be a key, whether or not a lookup is in sight. Each kind is
/// gathered when it is first asked for.
package final class KeyEvidence: Sendable {
  private let cache: FileCache
  private let sources: [SourceIndex.Source]
  private let tree: FileTree
  private let accessors: AccessorIndex
  private let damagedSources: [Bytes]
  /// A source or folder that could not be read, and so may hold anything.
  package let unreadSource: String?
  package let unseenAccessors: UnseenAccessors

  private let literals: Lazy<Set<UInt64>> = Lazy()
  private let generatedLiterals: Lazy<Set<UInt64>> = Lazy()
  private let exportedLiterals: Lazy<[UInt64: Location]> = Lazy()
  private let patterns: Lazy<KeyPatterns> = Lazy()
  private let resourceTexts: Lazy<Set<UInt64>> = Lazy()
  private let names: Lazy<Set<UInt64>> = Lazy()

  init(sources paths: [String], tree: FileTree, index: SourceIndex, accessors: AccessorIndex, cache: FileCache) {
    self.cache = cache
    self.tree = tree
    self.accessors = accessors
    sources = paths.compactMap { index.sources[$0] }
    unreadSource = index.failures.keys.min() ?? tree.unread.keys.min()
    damagedSources = sources.filter(\.file.isDamaged).map(\.file.source.bytes)
    unseenAccessors = UnseenAccessors(sources: sources, declarations: index.declarations)
  }

  /// Whether a literal spells the key, with any interpolations for its specifiers. Those in an accessor that nothing
  /// calls do not count.
  func hasLiteral(_ key: Key) -> Bool {
    let literals = literals.value { Set(sources.parallelMap { literalHashes(in: $0) }.joined()) }
    return literals.contains(key.byteHash) || KeySkeleton.hash(of: key.text).map(literals.contains) == true
      || damagedSources.contains { $0.firstRange(of: key.text.utf8) != nil }
  }

  /// Whether a literal in a file of accessors spells the key.
  func hasGeneratedLiteral(_ key: Key) -> Bool {
    generatedLiterals.value { Set(sources.filter { $0.accessorFile != nil }.flatMap(\.mentionedLiterals.hashes)) }
      .contains(key.byteHash)
  }

  /// A public accessor of the key in a library whose clients are not in the tree.
  func exportedAccessor(for key: Key) -> Location? { exportedLiterals.value(accessors.exportedLiterals)[key.byteHash] }

  /// Whether code puts together something that starts as the key does.
  package func hasPrefix(of key: Key) -> Bool {
    patterns.value { KeyPatterns(sources.parallelMap(\.mentionedLiterals).flatMap(\.patterns)) }.match(key)
  }

  /// Whether code has the key as a name, which may be a raw value. An accessor's own name is none.
  package func hasName(_ key: Key) -> Bool {
    names.value {
      let names = sources.parallelMap { source in
        SourceMentions.names(in: source.file, but: Set(source.accessorFile?.accessors.map(\.nameIndex) ?? []))
      }
      return Set(names.joined())
    }.contains(key.byteHash)
  }

  package func hasResourceText(_ key: Key) -> Bool { resourceTexts.value(gatherResourceTexts).contains(key.byteHash) }

  private func literalHashes(in source: SourceIndex.Source) -> [UInt64] {
    guard source.accessorFile != nil else { return source.mentionedLiterals.hashes }
    let file = source.file
    return SourceMentions.literals(in: file) { !accessors.isUncalled(at: file[$0].start, in: file.source.path) }.hashes
  }

  private func gatherResourceTexts() -> Set<UInt64> {
    Set(tree.files.filter(ResourceStrings.isResource).parallelMap(cache.resourceLiterals(at:)).joined())
  }
}
