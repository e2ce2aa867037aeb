import L10nKit
import L10nProject

/// Finds the one table that a key is meant for. As in a lookup, that is `Localizable` unless another is named.
struct TableChooser {
  private let request: Request
  private let standard: [LocalizedTable]
  private let others: [LocalizedTable]
  private let standardContents: Lazy<[TableContents]> = Lazy()
  private let otherContents: Lazy<[TableContents]> = Lazy()

  init(among tables: [LocalizedTable], in request: Request) {
    self.request = request
    standard = tables.filter { $0.name == LocalizedTable.defaultName }
    others = tables.filter { $0.name != LocalizedTable.defaultName }
  }

  /// The table that has the key in any locale, or nil. The other tables are read only if no `Localizable` has it.
  /// Throws if several do, or if a file that was not read whole might.
  func table(holding key: Key, locale: LocaleName?) throws -> TableContents? {
    func holders(among tables: [TableContents]) -> [TableContents] {
      tables.filter { $0.base.contains(key) || $0.translations.contains { $0.table.contains(key) } }
    }
    var found = holders(among: readStandard())
    if found.isEmpty { found = holders(among: readOthers()) }
    for contents in found.isEmpty ? readStandard() + readOthers() : found {
      for file in contents.localization(locale ?? contents.baseLanguage)?.files ?? [] { try file.requireWhole() }
    }
    return found.isEmpty ? nil : try Self.only(found, for: key)
  }

  func table(forNew key: Key) throws -> TableContents {
    try Self.only(standard.isEmpty ? readOthers() : readStandard(), for: key)
  }

  /// The message for a key that no table has.
  func absence(of key: Key, suggests: Bool = true) -> Phrase {
    let known = suggests ? readStandard() + readOthers() : []
    return Phrase("there is no key %@", .quoted(key.text)).suggesting(
      for: key.text, among: known.lazy.flatMap(\.base.entries).map(\.key.text))
  }

  /// Whether no lookup in code could make another table, or none, the one that is meant for a key that this one has.
  func isSettled(on contents: TableContents, for key: Key) -> Bool {
    contents.base.contains(key)
      && (contents.table.name == LocalizedTable.defaultName || (standard.isEmpty && others.count == 1))
  }

  private func readStandard() -> [TableContents] { standardContents.value { request.tables.contents(of: standard) } }
  private func readOthers() -> [TableContents] { otherContents.value { request.tables.contents(of: others) } }

  private static func only(_ candidates: [TableContents], for key: Key) throws -> TableContents {
    guard let first = candidates.first else {
      throw L10nError(Phrase("there is no table to hold %@", .quoted(key.text)))
    }
    guard let second = candidates.dropFirst().first else { return first }
    throw L10nError(
      Phrase(
        "%@ could be in the table %@ or in %@; choose with --bundle and --table", .quoted(key.text),
        .path(first.table.basePath), .path(second.table.basePath)))
  }
}

extension Request {
  /// The same request with no source read, which takes a fraction of the time. Nil if a table that no target lists
  /// could still count, as it does where code looks it up.
  var withoutCode: Request? {
    guard
      !project.layout.tables.contains(where: {
        $0.isLeftOut && $0.name == LocalizedTable.defaultName && $0.exclusion == nil
      })
    else { return nil }
    return Request(selection, in: project.withoutCode)
  }
}
