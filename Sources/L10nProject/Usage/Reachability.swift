import L10nExtraction
import L10nKit

/// What code and resources could ask of each table, beyond the lookups that name a key.
package final class Reachability: Sendable {
  /// What the whole project mentions. A literal keeps a key whichever target it is in.
  package let evidence: KeyEvidence
  package let usage: Usage
  package let cache: FileCache
  private let sources: [String]
  private let layout: Layout
  private let index: SourceIndex
  private let reaches: Cache<LocalizedTable.ID, KeyReach> = Cache()

  init(tree: FileTree, sources: [String], usage: Usage, layout: Layout, index: SourceIndex, cache: FileCache) {
    evidence = KeyEvidence(sources: sources, tree: tree, index: index, cache: cache)
    self.usage = usage
    self.cache = cache
    self.sources = sources
    self.layout = layout
    self.index = index
  }

  /// The sources whose lookups could read the table: its bundles' own, those of the libraries that they link and of
  /// the programs that link them, and any that belong nowhere.
  package func sources(reaching table: LocalizedTable) -> [String] {
    // A target that was not read may join any source with any table.
    guard layout.definitions.doubtfulFolder(around: table.folder) == nil else { return sources }
    let own = layout.bundles(of: table)
    let related = layout.bundles.filter { other in
      own.contains { bundle in
        other.id == bundle.id || layout.linked[bundle.id].contains(other.id)
          || (layout.linked[other.id].contains(bundle.id) && other.exclusion != .tests)
          || (bundle.target == nil && other.exclusion == nil && layout.table(named: table.name, in: other) == nil)
      }
    }
    let paths = Set(
      (related + helpers(sharing: table)).flatMap(\.sources) + layout.unbuiltSources
        + usage.uses(of: table).map(\.location.path))
    return sources.filter(paths.contains)
  }

  /// Which of the table's keys the code could use, even where no lookup names them.
  package func reach(of table: LocalizedTable) -> KeyReach {
    reaches.value(for: table.id) {
      let router = UseRouter(layout: layout)
      let lookups = sources(reaching: table).flatMap(index.computedLookups(in:)).filter { router.mayRead($0, table) }
      let ofHelpers = helpers(sharing: table).flatMap(\.sources).flatMap(index.computedLookups(in:))
      return KeyReach(evidence: evidence, lookups: lookups + ofHelpers.filter { $0.mayName(table.name) })
    }
  }

  /// The tools and extensions that have no such table and ship in an app that has this one.
  private func helpers(sharing table: LocalizedTable) -> [ResourceBundle] {
    layout.bundles.filter { helper in
      layout.hosts(ofHelper: helper).apps.contains { table.bundles.contains($0.id) }
        && layout.table(named: table.name, in: helper) == nil
    }
  }

  /// Whether code is seen to look the table up, so that its silence about a key means something.
  package func looksUp(_ table: LocalizedTable) -> Bool {
    !usage.uses(of: table).isEmpty
      || (layout.bundles(of: table).contains { !$0.sources.isEmpty }
        && reach(of: table).lookups.contains { $0.table == table.name })
  }
}
