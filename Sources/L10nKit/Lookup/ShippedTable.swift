/// One `.strings` or `.stringsdict` file as the runtime sees it.
final class ShippedTable: Sendable {
  let path: String
  let entries: Table
  /// What makes the runtime drop the file, or the rest of it.
  private let fault: Finding?
  /// The source language of the catalog that the table is compiled from, if it is.
  private let catalogSource: Table?

  init(path: String, read: () throws -> any TableFile) {
    (self.path, catalogSource) = (path, nil)
    switch Result(catching: read) {
    case .success(let file):
      entries = file.tables.values.first ?? Table()
      fault = file.findings.first { $0.blocksRewriting || $0.rule == .encoding }
    case .failure(let error):
      (entries, fault) = (Table(), L10nError(error).findings(.unreadableFile, .error).first)
    }
  }

  /// The part of a catalog's locale that is compiled into a file of this format, or nil if there is none.
  init?(compiling table: Table, source: Table?, to format: TableFormat, path: String) {
    let part = table.entries.filter { ($0.message.plainText != nil) == (format == .strings) }
    guard !part.isEmpty else { return nil }
    (self.path, entries, fault, catalogSource) = (path, Table(part), nil, source ?? Table())
  }

  func compiled(_ entry: Entry) -> Message {
    catalogSource.map { entry.message.compiled(countedLike: $0[entry.key]?.message) } ?? entry.message
  }

  func outcome(for key: Key) -> Attempt.Outcome {
    if let fault, fault.rule != .ignoredTail { return .lost(fault) }
    guard entries.contains(key) else { return .lacksKey }
    guard let fault, entries[key]?.location?.offset ?? 0 >= fault.location?.offset ?? 0 else { return .found }
    return .lost(fault)
  }
}
