import L10nKit

/// Finds what looks like a call of an accessor whose file is not in the tree.
struct AccessorCallReferenceFinder: ReferenceFinder {
  let kind: Reference.Kind = .accessorCall
  private let unseen: UnseenAccessors

  init(_ input: Evidence.Input) {
    unseen = UnseenAccessors(sources: input.sources, resolver: input.index.resolver)
  }

  func location(of key: Key, in table: TableEvidence) -> Location? {
    unseen.call(of: key, in: table.table, hasSeenAccessor: table.hasOnlyUncalledAccessors(key))
  }
}

/// Finds the key in a generated file of accessors, whether or not code calls them.
struct UncalledAccessorFinder: ReferenceFinder {
  let kind: Reference.Kind = .uncalledAccessor
  private let sources: [SourceIndex.Source]
  private let literals: Lazy<HashIndex> = Lazy()

  init(_ input: Evidence.Input) {
    sources = input.sources.filter { $0.accessorFile != nil }
  }

  func location(of key: Key, in table: TableEvidence) -> Location? {
    let file = literals.value { HashIndex(sources.map(\.mentionedLiterals.hashes)) }.file(with: key.byteHash)
    return file.map { Location(sources[$0].file.source, offset: nil) }
      ?? (table.hasOnlyUncalledAccessors(key) ? table.uses.first { $0.key == key }?.location : nil)
  }
}

/// Finds a public accessor of the key in a library whose clients are not in the tree.
struct PublicAccessorFinder: ReferenceFinder {
  let kind: Reference.Kind = .publicAccessor
  private let accessors: AccessorIndex
  private let literals: Lazy<[UInt64: Location]> = Lazy()

  init(_ input: Evidence.Input) {
    accessors = input.usage.accessors
  }

  func location(of key: Key, in table: TableEvidence) -> Location? {
    literals.value(accessors.exportedLiterals)[key.byteHash]
  }
}
