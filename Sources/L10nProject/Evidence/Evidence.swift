import L10nExtraction
import L10nKit

/// Finds one kind of reference. It gathers what it needs when it is first asked.
protocol ReferenceFinder: Sendable {
  var kind: Reference.Kind { get }
  func location(of key: Key, in table: TableEvidence) -> Location?
}

/// What points to each key of a project. Every command that retires, removes or renames a key, or calls one unused or
/// extra, asks here.
package final class Evidence: Sendable {
  struct Input: Sendable {
    let tree: FileTree
    let layout: Layout
    let index: SourceIndex
    let sources: [SourceIndex.Source]
    let usage: Usage
    let cache: FileCache
  }

  package let reachability: Reachability
  let input: Input
  /// The first to find a key answers, so what shows a use comes before what casts doubt, and cheap before costly.
  let finders: [any ReferenceFinder]
  private let tables: Cache<LocalizedTable.ID, TableEvidence> = Cache()

  init(tree: FileTree, sources: [String], usage: Usage, layout: Layout, index: SourceIndex, cache: FileCache) {
    let input = Input(
      tree: tree, layout: layout, index: index, sources: sources.compactMap { index.sources[$0] }, usage: usage,
      cache: cache)
    let (texts, dependencies) = (TextFiles(input), Dependencies(input))
    self.input = input
    reachability = Reachability(sources: sources, usage: usage, layout: layout, index: index)
    finders = [
      LookupFinder(), SystemFinder(), InterfaceObjectFinder(), LiteralFinder(input), AccessorCallReferenceFinder(input),
      RawValueFinder(input), ResourceFinder(input),
      PatternFinder(), UncalledAccessorFinder(input), PrefixFinder(input), OpenLookupFinder(),
      UnreadSourceFinder(input), AbsentDependencyFinder(dependencies: dependencies), PublicAccessorFinder(input),
      TextFileFinder(kind: .textFile, files: texts), TextFileFinder(kind: .document, files: texts),
      DependencyFinder(dependencies: dependencies),
    ]
  }

  package subscript(table: LocalizedTable) -> TableEvidence {
    tables.value(for: table.id) {
      TableEvidence(of: table, uses: input.usage.uses(of: table), keys: input.usage.keys(of: table), in: self) {
        [reachability] in reachability.computedLookups(reading: table)
      }
    }
  }

  /// For a table outside the project's bundles, which these lookups read.
  package func of(_ table: LocalizedTable, uses: [KeyUse], lookups: [ComputedLookup]) -> TableEvidence {
    TableEvidence(of: table, uses: uses, keys: Set(uses.map(\.key)), in: self) {
      lookups.filter { $0.mayName(table.name) }
    }
  }
}
