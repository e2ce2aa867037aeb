import L10nKit

/// Finds a lookup of which nothing is known about the key.
struct OpenLookupFinder: ReferenceFinder {
  let kind: Reference.Kind = .openLookup

  func location(of key: Key, in table: TableEvidence) -> Location? {
    table.unboundedPlaces.value(for: kind) { table.computedLookups.first(where: \.reachesEveryKey)?.location }
  }
}

/// Finds a source or folder that could not be read, or a source of the table's targets in a submodule that is not
/// checked out. Any other absent source is taken for one that the build generates.
struct UnreadSourceFinder: ReferenceFinder {
  let kind: Reference.Kind = .unreadSource
  private let unread: String?

  init(_ input: Evidence.Input) {
    unread = input.index.failures.keys.min() ?? input.tree.unread.keys.min()
  }

  func location(of key: Key, in table: TableEvidence) -> Location? {
    table.unboundedPlaces.value(for: kind) { (unread ?? absentSource(for: table)).map(Location.init(path:)) }
  }

  private func absentSource(for table: TableEvidence) -> String? {
    let (layout, files) = (table.input.layout, table.input.cache.files)
    guard !layout.exclusions.submodules.isEmpty else { return nil }
    return layout.bundles(of: table.table).compactMap(\.target).flatMap(\.sources).first { path in
      layout.exclusions.submodules.contains { Path.isInside(path, $0) } && !files.exists(path)
    }
  }
}

struct AbsentDependencyFinder: ReferenceFinder {
  let kind: Reference.Kind = .absentDependency
  let dependencies: Dependencies

  func location(of key: Key, in table: TableEvidence) -> Location? {
    table.unboundedPlaces.value(for: kind) {
      dependencies.lockWithAbsentPods(for: table.table).map(Location.init(path:))
    }
  }
}
