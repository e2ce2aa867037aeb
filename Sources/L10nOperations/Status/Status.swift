import L10nKit
import L10nProject

/// Counts how much of each locale is translated, against all that the app ships.
package struct Status: ProjectOperation {
  /// Any spellings. With none, every locale counts but the pseudo-languages.
  package var locales: [LocaleName]

  package init(locales: [LocaleName] = []) {
    self.locales = locales
  }

  package func run(_ request: Request) throws -> ProjectProgress {
    let request = request.withoutExamples
    request.readAheadIfWhole()
    let scope = try request.nonEmptyScope()
    let spellings =
      locales.isEmpty
      ? request.locales(in: scope).filter { !$0.isPseudo }
      : try locales.map { try request.existingLocale($0, in: scope) }.sorted()
    // One bundle's `no` and another's `nb` are one translation.
    let names = spellings.reduce(into: [LocaleName]()) { if !$0.includes($1) { $0.append($1) } }
    let contents = request.tables.contents(of: scope.tables)
    let audience = AppLanguages(of: scope, in: request)
    let unshipped = request.shipping.unshippedLanguages
    let (hardCodedCount, progress) = Parallel.both {
      Self.hardCodedCount(in: scope, of: request.project)
    } _: {
      contents.parallelMap { table in
        TableProgress(table, locales: names.filter { audience.meets(table, in: $0) }, in: request.project)
      }
    }
    let tables = progress.filter { $0.parts.values.contains { $0.tally.total > 0 } }
      .sorted { $0.entries.count > $1.entries.count }
    let rows = names.map { name in
      ProjectProgress.Row(
        name: name, tally: Tally(summing: tables.compactMap { $0.parts[name]?.tally }),
        isStray: locales.isEmpty && (unshipped.contains(name) || audience.isStray(name, in: tables)))
    }
    let unknown = contents.filter { $0.origin == .unknown && $0.table.kind == .code }.map { contents in
      Phrase(
        "the table %@ has little or no base text and its code is not here, so its counts are too low",
        .path(contents.table.basePath))
    }
    let loose = contents.map(\.table).filter { $0.isUnlocalized && !request.usage.keys(of: $0).isEmpty }.map {
      Phrase("%@ lies outside any .lproj folder, so every language shows it as it is", .path($0.files[0].path))
    }
    let unlisted = tables.flatMap { $0.parts.values.compactMap(\.unlistedPath) }.sorted()
    let unseen = unlisted.prefix(1).map {
      Phrase(
        "files that the project does not ship count as missing, such as %@ (%lld in all)", .path($0),
        .number(unlisted.count))
    }
    let unstarted = tables.map(\.contents).filter { request.tables.locales(of: $0).isEmpty }.prefix(1).map {
      Phrase(
        "tables without any translation count too, such as %@; name a language to start them, or list them in `untranslatedTables`",
        .path($0.table.basePath))
    }
    let astray = contents.flatMap { MissingBundleRule.check($0, in: request.project) }.count {
      Self.isReported($0, in: request.project)
    }
    let warning = Phrase(
      "lookups that do not find their table show no translation (%lld); `l10n check --rule missing-bundle` lists them",
      .number(astray))
    return ProjectProgress(
      baseLanguage: contents.first?.baseLanguage ?? scope.bundles.first?.baseLanguage ?? "en",
      locales: rows.filter { !$0.isStray } + rows.filter(\.isStray),
      tables: tables, hardCodedCount: hardCodedCount,
      undefinedCount: Self.undefinedCount(in: contents, scope: scope, of: request.project),
      faults: (contents.flatMap { Self.faults(in: $0, locales: names) } + request.tables.approvalFaults)
        .sortedForReport(),
      notices: scope.notices + unknown + loose + unseen + unstarted + (astray > 0 ? [warning] : []))
  }

  /// As many as `check` reports.
  private static func hardCodedCount(in scope: Scope, of project: Project) -> Int {
    guard scope.selection.table == nil else { return 0 }
    return HardCodedTextRule.check(scope, in: project).count { isReported($0, in: project) }
  }

  private static func undefinedCount(in tables: [TableContents], scope: Scope, of project: Project) -> Int {
    (tables.flatMap { UndefinedKeyRule.check($0, in: project) } + UndefinedKeyRule.check(scope, in: project)).count {
      isReported($0, in: project)
    }
  }

  private static func isReported(_ finding: Finding, in project: Project) -> Bool {
    project.configuration.severity(of: finding) != nil
      && finding.location.map { project.index.ignores(finding.rule, at: $0) } != true
  }

  private static func faults(in contents: TableContents, locales: [LocaleName]) -> [Finding] {
    let files = contents.written.files + locales.compactMap(contents.translation).flatMap(\.files)
    let unread = files.uniqued { $0.source.path }.compactMap { $0.findings.first(where: \.blocksRewriting) }
    return unread + contents.originalFindings
  }
}

/// How much of each locale is translated.
package struct ProjectProgress: Sendable {
  package struct Row: Sendable {
    package let name: LocaleName
    /// The counts over all tables.
    package let tally: Tally
    /// Whether the app is not offered in the language: none of its files ships, or only a small side bundle has it.
    package let isStray: Bool
  }

  package let baseLanguage: LocaleName
  /// Sorted by name, with the stray ones last.
  package let locales: [Row]
  /// The largest first.
  package let tables: [TableProgress]
  /// How many texts reach the screen without a lookup, and so are in no count.
  package let hardCodedCount: Int
  /// How many keys code looks up that their base table lacks. They are in no count either.
  package let undefinedCount: Int
  /// Why files could not be read. A locale gets no credit for what such a file holds.
  package let faults: [Finding]
  package let notices: [Phrase]
}
