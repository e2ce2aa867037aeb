import L10nExtraction
import L10nKit

/// The keys that a table's files hold, for deciding what a lookup means.
package final class WrittenKeys {
  let table: LocalizedTable
  private let cache: FileCache

  private lazy var base: [Table] = cache.baseCopies(of: table)
  private lazy var baseMatcher: KeyMatcher = KeyMatcher(keys: base.flatMap(\.keysWithPercentSign))
  /// Where the base is nearly empty, the translations show which keys the table has.
  private lazy var standIns: [Table] = {
    let count = base.map(\.count).max() ?? 0
    guard table.catalog == nil, count < Self.fewEntries else { return [] }
    return table.files.parallelMap(cache.table).flatMap(\.tables.values).filter { $0.count > count }
  }()
  private lazy var standInMatcher: KeyMatcher = KeyMatcher(keys: standIns.flatMap(\.keysWithPercentSign).uniqued())

  /// A base with this many entries speaks for itself, which spares reading the translations.
  private static let fewEntries: Int = 200

  init(of table: LocalizedTable, in cache: FileCache) {
    self.table = table
    self.cache = cache
  }

  /// The use with its specifiers spelled as the table has them, or nil if the table lacks its key.
  package func match(_ use: KeyUse) -> KeyUse? {
    guard !use.isUncertain else { return baseMatcher.match(use) ?? standInMatcher.match(use) }
    return base.contains { $0.contains(use.key) } || standIns.contains { $0.contains(use.key) } ? use : nil
  }

  /// Whether most keys are names for their text, with those of `uses` that are yet to be added.
  func hasIdentifierKeys(with uses: [KeyUse]) -> Bool {
    guard let table = base.first, !table.isEmpty else { return false }
    let added = ExtractedString.merging(uses.filter { !table.contains($0.key) })
    let names = table.namedKeyCount + added.count { $0.key.names($0.value) }
    return 2 * names > table.count + added.count
  }
}
