import L10nKit

struct TextFileFinder: ReferenceFinder {
  let kind: Reference.Kind
  let files: TextFiles

  func location(of key: Key, in table: TableEvidence) -> Location? {
    // Only the interface file itself can ask for `abc-12-xyz.title`.
    guard table.table.kind != .interface else { return nil }
    return files.location(of: key, in: table, kind: kind)
  }
}

struct DependencyFinder: ReferenceFinder {
  let kind: Reference.Kind = .dependency
  let dependencies: Dependencies

  func location(of key: Key, in table: TableEvidence) -> Location? {
    dependencies.location(of: key, in: table.table)
  }
}
