import L10nExtraction
import L10nKit
import L10nProject

/// What the tables say while a plan is made: the key for a new text, and the texts of a lookup that is there.
final class KeySource {
  /// A lookup with the table that it reads.
  typealias Lookup = (use: KeyUse, table: LocalizedTable)

  private let request: Request
  private var choosers: [LocalizedTable.ID: KeyChooser] = [:]
  /// By path, in the order of the file.
  private var lookups: [String: [Lookup]] = [:]

  init(in request: Request) {
    self.request = request
    for table in request.layout.tables + request.usage.unwrittenTables where table.kind == .code {
      for use in request.usage.uses(of: table) { lookups[use.location.path, default: []].append((use, table)) }
    }
    lookups = lookups.mapValues { $0.sorted { $0.use.location.offset ?? 0 < $1.use.location.offset ?? 0 } }
  }

  /// Throws, with the reason, if the table cannot take the text.
  func key(for text: String, in style: LookupStyle, at location: Location) throws -> Key {
    let table = style.table
    guard let contents = try editableContents(of: table) else { return Key(text) }
    let all = lookups[location.path] ?? []
    let next = all.partitionPoint { $0.use.location.offset ?? 0 >= location.offset ?? 0 }
    let neighbour = all[max(0, next - 1)..<min(all.count, next + 1)].first { contents.base.contains($0.use.key) }
    let isOwnKey =
      style.generateJob == nil && contents.base[Key(text)]?.isOwnText != false && runsWithout(table, location.path)
    let key =
      try isOwnKey
      ? Key(text)
      : choosers[table.id, default: KeyChooser(contents)].key(
        for: text, near: neighbour?.use.key, isForAccessor: style.generateJob != nil)
    if let blank = contents.translations.first(where: { $0.table[key]?.message.plainText?.isBlank == true }) {
      throw L10nError(Phrase("its translation into %@ is empty", .locale(blank.locale)))
    }
    // A language that could not get a stub would show the key.
    if key != Key(text), !contents.base.contains(key) { try requireEditable(contents.files) }
    return key
  }

  /// Whether a widget runs a source that it shares with its app, and would show a key of the app's table raw.
  private func runsWithout(_ table: LocalizedTable, _ source: String) -> Bool {
    let layout = request.layout
    guard layout.bundles(of: table).contains(where: \.isExecutable) else { return false }
    let builders = (layout.bundlesBySource[source] ?? []).map { layout.bundles[$0] }
    let others =
      builders.filter { layout.table(named: table.name, in: $0) == nil } + builders.flatMap(layout.programsLinking)
    return others.contains { $0.target?.kind == .appExtension && !table.bundles.contains($0.id) }
  }

  func isCatalog(_ table: LocalizedTable) -> Bool { request.layout.isOrStartsAsCatalog(table) }

  /// Nil for a table that has no file yet.
  func editableContents(of table: LocalizedTable) throws -> TableContents? {
    guard !table.files.isEmpty else { return nil }
    let contents = request.tables.contents(of: table)
    try requireEditable(contents.written.files)
    return contents
  }

  private func requireEditable(_ files: [any TableFile]) throws {
    guard let file = files.first(where: request.writePolicy.protects) else { return }
    throw L10nError(Phrase("the header of %@ says that it is generated", .path(file.source.path)))
  }

  /// The lookup whose key is at an offset.
  func lookup(at offset: Int, in path: String) -> Lookup? {
    let all = lookups[path] ?? []
    let index = all.partitionPoint { $0.use.location.offset ?? 0 >= offset }
    return index < all.count && all[index].use.location.offset == offset ? all[index] : nil
  }
}
