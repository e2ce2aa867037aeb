import L10nExtraction
import L10nKit

/// The keys that a table's files hold, for deciding what a lookup means.
final class WrittenKeys {
  private let table: LocalizedTable
  private let project: Project

  private lazy var base: [Table] = project.baseCopies(of: table)
  private lazy var baseMatcher: KeyMatcher = KeyMatcher(keys: base.flatMap(\.entries).map(\.key))
  /// Where the base is nearly empty, the translations show which keys the table has.
  private lazy var standIns: [Table] = {
    let count = base.map(\.entries.count).max() ?? 0
    guard table.catalog == nil, count < Self.fewEntries else { return [] }
    return table.files.flatMap { project.file($0).tables.values }.filter { $0.entries.count > count }
  }()
  private lazy var standInMatcher: KeyMatcher = KeyMatcher(keys: standIns.flatMap(\.entries).map(\.key))

  private static let fewEntries: Int = 200

  init(of table: LocalizedTable, in project: Project) {
    self.table = table
    self.project = project
  }

  /// The use with its specifiers spelled as the table has them, or nil if the table lacks its key.
  func match(_ use: KeyUse) -> KeyUse? {
    guard !use.isUncertain else { return baseMatcher.match(use) ?? standInMatcher.match(use) }
    return base.contains { $0.contains(use.key) } || standIns.contains { $0.contains(use.key) } ? use : nil
  }

  /// Whether most keys are names for their text, with those of `uses` that are yet to be added.
  func hasIdentifierKeys(with uses: [KeyUse]) -> Bool {
    guard let table = base.first, !table.isEmpty else { return false }
    let added = ExtractedString.merging(uses.filter { !table.contains($0.key) })
    let names = table.entries.count { $0.key.names($0.message.plainText) } + added.count { $0.key.names($0.value) }
    return 2 * names > table.entries.count + added.count
  }
}

extension Project {
  /// The base language's entries in each folder that has the table: the language's own, then `Base.lproj`.
  package func baseCopies(of table: LocalizedTable) -> [Table] {
    if let catalog = table.catalog.map(file) {
      return [catalog.sourceLanguage.flatMap { catalog.tables[$0] } ?? Table()]
    }
    let own = table.files.filter { $0.locale == nil || $0.locale == table.baseLanguage }
    let shared = table.files.filter { $0.locale != table.baseLanguage && $0.locale.map(LocaleNames.isBase) == true }
    return [own, shared].filter { !$0.isEmpty }.map { files in
      files.flatMap { file($0).tables.values }.reduce(Table()) { $0.overlaid(with: $1) }
    }
  }
}
