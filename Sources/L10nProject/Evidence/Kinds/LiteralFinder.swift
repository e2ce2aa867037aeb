import L10nExtraction
import L10nKit

/// Finds a literal that spells the key, with any interpolations for its specifiers. Those in an accessor that nothing
/// calls do not count.
struct LiteralFinder: ReferenceFinder {
  let kind: Reference.Kind = .literal
  private let input: Evidence.Input
  private let literals: Lazy<HashIndex> = Lazy()
  /// Where a literal or a comment has no end, anything may be one.
  private let damagedSources: [SourceText]

  init(_ input: Evidence.Input) {
    self.input = input
    damagedSources = input.sources.filter(\.file.isDamaged).map(\.file.source)
  }

  func location(of key: Key, in table: TableEvidence) -> Location? {
    let literals = literals.value {
      HashIndex(input.sources.parallelMap { input.usage.accessors.literalHashes(of: $0) })
    }
    let file = literals.file(with: key.byteHash) ?? KeySkeleton.hash(of: key.text).flatMap { literals.file(with: $0) }
    let source =
      file.map { input.sources[$0].file.source }
      ?? damagedSources.first { $0.bytes.offset(of: Bytes(key.text)) != nil }
    return source.map { Location($0, offset: nil) }
  }
}
