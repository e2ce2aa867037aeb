import L10nKit
import L10nProject

/// Creates or completes locales with entries that are marked untranslated.
package struct Stub: ProjectOperation, Sendable {
  /// Any spellings. They need not exist yet.
  package var locales: [LocaleName] = []
  /// Whether to complete every locale that each bundle already has.
  package var all: Bool = false
  /// Files to copy in for localizing. With any, the tables are left alone.
  package var resources: [String] = []
  package var pseudo: PseudoStyle?
  /// With a history, only keys that are new or whose base text changed are stubbed.
  package var history: History?

  package init() {}

  package func run(_ request: Request) throws -> Outcome {
    let scope = try resources.isEmpty ? request.nonEmptyScope() : request.scope()
    let named = try locales.map { try request.possibleLocale($0, in: scope) }.distinct
    if let base = named.first(where: { name in
      scope.bundles.allSatisfy { name.isSame(as: $0.baseLanguage) }
    }),
      !scope.bundles.isEmpty
    {
      throw L10nError(
        Phrase("%@ is the base language; `l10n extract` keeps its tables up to date", .quoted(base.spelling)))
    }
    if resources.isEmpty, !named.isEmpty, var moves = try movesOfPlainTables(in: scope, of: request) {
      moves.append(try run(request.applying(moves.changes)))
      return moves
    }
    var outcome: Outcome
    if resources.isEmpty {
      outcome = try stubTables(named, in: scope, of: request)
    } else {
      let copier = ResourceCopier(project: request.project, scope: scope)
      outcome = Outcome(changes: try copier.copy(resources, to: named + (all ? request.locales(in: scope) : [])))
    }
    outcome.changes.intent.addedLanguages.formUnion(named + (all ? request.locales(in: scope) : []))
    outcome.notices = scope.notices + outcome.notices
    if pseudo == nil, let settings = TranslationPlatform.settingsFile(in: request.root, files: request.files) {
      outcome.notices.append(
        Phrase(
          "%@ shows that a service manages the translations; its next download may replace these files", .path(settings)
        ))
    }
    return request.updatingBuildProjects(for: outcome)
  }

  /// A plain Localizable.strings would hide the new locale, so it moves into the base language's folder first.
  private func movesOfPlainTables(in scope: Scope, of request: Request) throws -> Outcome? {
    var (moves, destinations) = (ChangeSet(), [String: String]())
    for table in scope.tables where table.isUnlocalized && table.name == LocalizedTable.defaultName {
      for file in table.files {
        let folder = request.placement.lproj(for: table.baseLanguage, of: table)
        try moves.move(file.path, into: folder, in: request.files)
        destinations[file.path] = Path.join(folder, Path.name(file.path))
      }
    }
    guard !moves.isEmpty else { return nil }
    let inputs = SwiftGenInputs(destinations: destinations, project: request.project)
    for path in SwiftGenConfiguration.paths(in: request.project) {
      // One that cannot be read is broken already.
      guard let configuration = try? SwiftGenConfiguration(at: path, in: request.project) else { continue }
      moves.append(try inputs.changes(to: configuration, after: moves))
    }
    return request.updatingBuildProjects(for: Outcome(changes: moves))
  }

  private func stubTables(_ named: [LocaleName], in scope: Scope, of request: Request) throws -> Outcome {
    let tables = request.tables.contents(of: scope.tables.filter { !$0.isUnlocalized })
    let changes = Dictionary(zip(tables.map(\.table.id), tables.parallelMap { history?.changes(in: $0) })) { $1 }
    let withheld = all ? scope.withheldLanguages(in: request.project).filter { !named.includes($0) } : []
    let jobs = tables.flatMap { contents in
      let own = all ? request.tables.locales(of: contents, transitively: true) : []
      return (named + own.filter { !named.includes($0) && !withheld.contains($0) })
        .filter { !contents.isBaseLanguage($0) }.map { (contents, $0) }
    }
    try requireWhole(jobs, in: request)
    let results = jobs.parallelMap { contents, locale in
      TableStubber(
        contents: contents, locale: locale, isNamed: named.contains(locale), pseudo: pseudo,
        changes: changes[contents.table.id] ?? nil, request: request
      ).edits()
    }
    var editor = request.makeEditor()
    for (job, result) in zip(jobs, results) { editor.apply(result.edits, to: job.0.table, locale: job.1) }
    var outcome = try editor.outcome()
    outcome.findings += request.layout.definitions.findings
    outcome.findings += results.flatMap(\.refusals).uniqued { [$0.location?.path, $0.key?.text] }
    if !withheld.isEmpty {
      outcome.notices.append(
        Phrase("skipped %@, which the project leaves out; name a language to fill it", .text(withheld.sorted().listed)))
    }
    outcome.notices += TableContents.noticeOfMissingBase(among: jobs.map(\.0))
    if let binary = outcome.changes.changes.first(where: { $0.new?.has(ParsedPropertyList.binarySignature) == true }) {
      outcome.notices.append(
        Phrase("a binary table such as %@ cannot hold marks, so its stubs count as translated", .path(binary.path)))
    }
    return outcome
  }

  /// Stubs made from a base that was read in part, or put into such a table, would hide what is really missing.
  private func requireWhole(_ jobs: [(TableContents, LocaleName)], in request: Request) throws {
    var (faults, seen) = ([Finding](), Set<String>())
    for (contents, locale) in jobs {
      let targets = (contents.translation(locale)?.files ?? []).filter { !request.writePolicy.protects($0) }
      for file in contents.written.files + targets where seen.insert(file.source.path).inserted {
        faults += file.findings.filter(\.blocksRewriting)
      }
      faults += contents.originalFindings.filter { seen.insert($0.location?.path ?? "").inserted }
    }
    guard faults.isEmpty else { throw L10nError(findings: faults) }
  }
}
