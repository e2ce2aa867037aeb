/// One `.strings` or `.stringsdict` file as the runtime sees it.
struct ShippedTable: Sendable {
  let path: String
  private(set) var entries: Table = Table()
  /// What makes the runtime drop the file, or the rest of it.
  private var fault: Finding?
  /// The source language of the catalog that the table is compiled from, if it is.
  private var catalogSource: Table?

  init(path: String, read: () throws -> any TableFile) {
    self.path = path
    do {
      let file = try read()
      entries = file.tables.values.first ?? Table()
      fault = file.findings.first { $0.blocksRewriting || $0.rule == .encoding }
    } catch {
      fault = L10nError(error).findings(.unreadableFile, .error).first
    }
  }

  /// The part of a catalog's locale that is compiled into a file of this format, or nil if there is none.
  init?(compiling table: Table, source: Table?, to format: TableFormat, path: String) {
    let part = table.entries.filter { ($0.message.plainText != nil) == (format == .strings) }
    guard !part.isEmpty else { return nil }
    self.path = path
    entries = Table(part)
    catalogSource = source ?? Table()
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
