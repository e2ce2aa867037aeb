import L10nExtraction
import L10nKit

/// Which code could read each table.
package final class Reachability: Sendable {
  private let usage: Usage
  private let sources: [String]
  private let layout: Layout
  private let index: SourceIndex
  private let lookups: Lazy<ComputedLookups> = Lazy()
  private let router: UseRouter
  private let unbuiltSources: Set<String>
  /// Each tool and extension, with the apps that it ships in.
  private let helpers: [(bundle: ResourceBundle, apps: [Int])]

  /// The computed lookups, sorted so that a table need not weigh those of every module.
  private struct ComputedLookups: Sendable {
    /// Those that can only read the bundle of their own package target.
    var byModule: [Int: [ComputedLookup]] = [:]
    var others: [ComputedLookup] = []
  }

  init(sources: [String], usage: Usage, layout: Layout, index: SourceIndex) {
    self.usage = usage
    self.sources = sources
    self.layout = layout
    self.index = index
    router = UseRouter(layout: layout)
    unbuiltSources = Set(layout.unbuiltSources)
    helpers = layout.bundles.map { ($0, layout.hosts(ofHelper: $0).apps.map(\.id)) }.filter { !$1.isEmpty }
  }

  /// The sources whose lookups could read the table: its bundles' own, those of the libraries that they link and of
  /// the programs that link them, and any that belong nowhere.
  package func sources(reaching table: LocalizedTable) -> [String] { sources.filter(reaches(table)) }

  /// The lookups with a computed key that may read the table.
  func computedLookups(reading table: LocalizedTable) -> [ComputedLookup] {
    let (all, reaches) = (lookups.value(gatherLookups), reaches(table))
    let candidates = all.others.filter {
      $0.mayName(table.name) && (reaches($0.location.path) || isHandedBundle($0, for: table))
    }
    let ofHelpers = helpers(sharing: table).flatMap(\.sources).flatMap(index.computedLookups(in:))
    return (table.bundles.flatMap { all.byModule[$0] ?? [] } + candidates).filter { router.mayRead($0, table) }
      + ofHelpers.filter { $0.mayName(table.name) }
  }

  /// A library with no such table of its own, as one that fills in templates, reads whichever bundle it is given.
  private func isHandedBundle(_ lookup: ComputedLookup, for table: LocalizedTable) -> Bool {
    lookup.bundle == .unknown
      && (layout.bundlesBySource[lookup.location.path] ?? []).map { layout.bundles[$0] }.contains {
        !$0.isExecutable && $0.exclusion != .tests && layout.table(named: table.name, in: $0) == nil
      }
  }

  /// Tells the same of one source at a time.
  package func reaches(_ table: LocalizedTable) -> (String) -> Bool {
    // A target that was not read may join any source with any table.
    guard layout.definitions.doubtfulFolder(around: table.folder) == nil else { return { _ in true } }
    let (own, helpers) = (layout.bundles(of: table), Set(helpers(sharing: table).map(\.id)))
    let users = Set(usage.uses(of: table).map(\.location.path))
    return { [self] path in
      users.contains(path) || unbuiltSources.contains(path)
        || (layout.bundlesBySource[path] ?? []).contains { id in
          helpers.contains(id) || own.contains { isRelated(layout.bundles[id], to: $0, by: table) }
        }
    }
  }

  private func isRelated(_ other: ResourceBundle, to bundle: ResourceBundle, by table: LocalizedTable) -> Bool {
    other.id == bundle.id || layout.linked[bundle.id].contains(other.id)
      || (layout.linked[other.id].contains(bundle.id) && other.exclusion != .tests)
      || (bundle.target == nil && other.exclusion == nil && layout.table(named: table.name, in: other) == nil)
  }

  private func gatherLookups() -> ComputedLookups {
    var lookups = ComputedLookups()
    for lookup in sources.flatMap(index.computedLookups(in:)) {
      if lookup.bundle == .module, let homes = layout.bundlesBySource[lookup.bundleSource ?? lookup.location.path],
        homes.count == 1, layout.bundles[homes[0]].target != nil, layout.bundles[homes[0]].exclusion == nil
      {
        lookups.byModule[homes[0], default: []].append(lookup)
      } else {
        lookups.others.append(lookup)
      }
    }
    return lookups
  }

  /// The tools and extensions that have no such table and ship in an app that has this one.
  private func helpers(sharing table: LocalizedTable) -> [ResourceBundle] {
    helpers.filter { $1.contains(where: table.bundles.contains) && layout.table(named: table.name, in: $0) == nil }
      .map(\.bundle)
  }
}
