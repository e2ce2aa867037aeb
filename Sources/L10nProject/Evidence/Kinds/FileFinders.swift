import L10nKit

struct TextFileFinder: ReferenceFinder {
  let kind: Reference.Kind
  let files: TextFiles

  func location(of key: Key, in table: TableEvidence) -> Location? {
    // Only the interface file itself can ask for `abc-12-xyz.title`.
    guard table.table.kind != .interface else { return nil }
    return files.path(holding: key, of: table, kind: kind).map(Location.init(path:))
  }
}

struct DependencyFinder: ReferenceFinder {
  let kind: Reference.Kind = .dependency
  let dependencies: Dependencies

  func location(of key: Key, in table: TableEvidence) -> Location? {
    dependencies.path(holding: key, of: table.table).map(Location.init(path:))
  }
}
