import L10nExtraction
import L10nKit

/// Finds the key as a name in code, if some lookup of the table takes raw values. An accessor's own name is none.
struct RawValueFinder: ReferenceFinder {
  let kind: Reference.Kind = .rawValue
  private let sources: [SourceIndex.Source]
  private let names: Lazy<HashIndex> = Lazy()

  init(_ input: Evidence.Input) {
    sources = input.sources
  }

  func location(of key: Key, in table: TableEvidence) -> Location? {
    guard table.keyPatterns.takesRawValues else { return nil }
    let names = names.value { HashIndex(sources.parallelMap(\.mentionedNames)) }
    return names.file(with: key.byteHash).map { Location(sources[$0].file.source, offset: nil) }
  }
}
