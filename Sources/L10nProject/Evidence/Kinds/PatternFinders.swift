import L10nExtraction
import L10nKit

/// Finds a lookup whose computed key has the fixed parts of this one, as `"state.\(name)"` has of `state.on`.
struct PatternFinder: ReferenceFinder {
  struct Patterns: Sendable {
    let all: KeyPatterns
    let locations: [Location]
    let takesRawValues: Bool
  }

  let kind: Reference.Kind = .pattern

  func location(of key: Key, in table: TableEvidence) -> Location? {
    let patterns = table.keyPatterns
    return patterns.all.firstMatch(key).map { patterns.locations[$0] }
  }
}

extension TableEvidence {
  var keyPatterns: PatternFinder.Patterns {
    patterns.value {
      let bounded = computedLookups.filter { $0.pattern != nil }
      return PatternFinder.Patterns(
        all: KeyPatterns(bounded.compactMap(\.pattern)), locations: bounded.map(\.location),
        takesRawValues: computedLookups.contains { $0.reach == .names })
    }
  }
}

/// Finds the same away from any lookup, since such a text may be handed to one.
struct PrefixFinder: ReferenceFinder {
  let kind: Reference.Kind = .prefix
  private let sources: [SourceIndex.Source]
  private let patterns: Lazy<(all: KeyPatterns, sources: [SourceText])> = Lazy()

  init(_ input: Evidence.Input) {
    sources = input.sources
  }

  func location(of key: Key, in table: TableEvidence) -> Location? {
    let (all, holders) = patterns.value {
      let own = sources.parallelMap(\.mentionedLiterals).map(\.patterns)
      return (
        KeyPatterns(own.flatMap(\.self)),
        zip(sources, own).flatMap { source, own in own.map { _ in source.file.source } }
      )
    }
    return all.firstMatch(key).map { Location(holders[$0], offset: nil) }
  }
}
