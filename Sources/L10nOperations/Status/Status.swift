import L10nKit
import L10nProject

/// How much of each locale is translated.
package struct Status: Sendable {
  package let baseLanguage: LocaleName
  /// Each locale with its counts over all tables, sorted by name.
  package let locales: [(name: LocaleName, tally: Tally)]
  /// The largest first.
  package let tables: [TableProgress]
  /// Why files could not be read. A locale gets no credit for what such a file holds.
  package let faults: [Finding]
  package let notices: [Phrase]

  /// - Parameter given: Any spellings. With none, every locale counts but the pseudo-languages.
  package init(of request: Request, locales given: [LocaleName]) throws {
    let scope = try request.nonEmptyScope()
    let spellings =
      given.isEmpty
      ? request.locales(in: scope).filter { !$0.isPseudo }
      : try given.map { try request.existingLocale($0, in: scope) }.sorted()
    // One bundle's `no` and another's `nb` are one translation.
    let names = spellings.reduce(into: [LocaleName]()) { if !$0.includes($1) { $0.append($1) } }
    let contents = request.tables.contents(of: scope.tables)
    let all = contents.parallelMap { TableProgress($0, locales: names, in: request.project) }
    let tables = all.filter { $0.parts.values.contains { $0.tally.total > 0 } }
      .sorted { $0.entries.count > $1.entries.count }
    self.tables = tables
    baseLanguage = contents.first?.baseLanguage ?? scope.bundles.first?.baseLanguage ?? "en"
    locales = names.map { name in (name, Tally(summing: tables.compactMap { $0.parts[name]?.tally })) }
    faults = contents.flatMap { Self.faults(in: $0, locales: names) }.sortedForReport()
    notices =
      scope.notices
      + contents.filter { $0.origin == .unknown && $0.table.kind == .code }.map { contents in
        Phrase(
          "the table %@ has little or no base text and its code is not here, so its counts are too low",
          .path(contents.table.basePath))
      }
  }

  private static func faults(in contents: TableContents, locales: [LocaleName]) -> [Finding] {
    let files = contents.written.files + locales.compactMap(contents.translation).flatMap(\.files)
    return files.uniqued { $0.source.path }.compactMap {
      $0.findings.first(where: \.blocksRewriting)
    }
      + contents.originalFindings
  }
}
