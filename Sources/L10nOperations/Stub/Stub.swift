import L10nKit
import L10nProject

/// Creates or completes locales with entries that are marked untranslated.
package struct Stub: Sendable {
  /// Any spellings. They need not exist yet.
  package var locales: [String] = []
  /// Whether to complete every locale that each bundle already has.
  package var all: Bool = false
  /// Files to copy in for localizing. With any, the tables are left alone.
  package var resources: [String] = []
  package var pseudo: PseudoStyle?

  package init() {}

  package func run(_ project: Project) throws -> Outcome {
    let scope = try resources.isEmpty ? project.nonEmptyScope() : project.scope()
    let named = LocaleNames.distinct(try locales.map { try project.possibleLocale($0, in: scope) })
    if let base = named.first(where: { name in
      scope.bundles.allSatisfy { LocaleNames.find(name, among: [$0.baseLanguage]) != nil }
    }),
      !scope.bundles.isEmpty
    {
      throw L10nError(Phrase("%@ is the base language; `l10n extract` keeps its tables up to date", .quoted(base)))
    }
    var outcome: Outcome
    if resources.isEmpty {
      outcome = try stubTables(named, in: scope, of: project)
    } else {
      let copier = ResourceCopier(project: project, scope: scope)
      outcome = Outcome(changes: try copier.copy(resources, to: named + (all ? project.locales(in: scope) : [])))
    }
    outcome.notices = scope.notices + outcome.notices
    if pseudo == nil, let settings = TranslationService.settingsFile(in: project) {
      outcome.notices.append(
        Phrase(
          "%@ shows that a service manages the translations; its next download may replace these files", .path(settings)
        ))
    }
    return outcome
  }

  private func stubTables(_ named: [String], in scope: Scope, of project: Project) throws -> Outcome {
    // A plain Localizable.strings would hide the new locale, so it moves into the base language's folder first.
    let plain = scope.tables.filter { $0.isUnlocalized && $0.name == LocalizedTable.defaultName }
    if !plain.isEmpty, !named.isEmpty {
      var moves = ChangeSet()
      for table in plain {
        for file in table.files {
          try moves.move(file.path, into: project.lproj(for: table.baseLanguage, of: table), in: project.files)
        }
      }
      let moved = try project.applying(moves)
      var outcome = try stubTables(named, in: moved.scope(), of: moved)
      moves.append(outcome.changes)
      outcome.changes = moves
      return outcome
    }
    let jobs = project.contents(of: scope.tables.filter { !$0.isUnlocalized }).flatMap { contents in
      let own =
        all ? project.locales(of: contents, isSpreading: true).filter { LocaleNames.find($0, among: named) == nil } : []
      return (named + own).filter { !contents.isBaseLanguage($0) }.map { (contents, $0) }
    }
    try requireWhole(jobs, in: project)
    let edits = jobs.parallelMap { contents, locale in
      TableStubber(
        contents: contents, locale: locale, isNamed: named.contains(locale), pseudo: pseudo, project: project
      ).edits()
    }
    var editor = TableEditor(project)
    for (job, edits) in zip(jobs, edits) { editor.apply(edits, to: job.0.table, locale: job.1) }
    var outcome = try editor.outcome()
    outcome.findings += project.layout.findings
    outcome.notices += TableContents.noticeOfMissingBase(among: jobs.map(\.0))
    if let binary = outcome.changes.changes.first(where: { $0.new?.has(PropertyListFile.binarySignature) == true }) {
      outcome.notices.append(
        Phrase("a binary table such as %@ cannot hold marks, so its stubs count as translated", .path(binary.path)))
    }
    return outcome
  }

  /// Stubs made from a base that was read in part, or put into such a table, would hide what is really missing.
  private func requireWhole(_ jobs: [(TableContents, String)], in project: Project) throws {
    var (faults, seen) = ([Finding](), Set<String>())
    for (contents, locale) in jobs {
      let targets = (contents.translation(locale)?.files ?? []).filter { !project.isProtected($0) }
      for file in contents.written.files + targets where seen.insert(file.source.path).inserted {
        faults += file.findings.filter(\.blocksRewriting)
      }
      faults += contents.originalFindings.filter { seen.insert($0.location?.path ?? "").inserted }
    }
    guard faults.isEmpty else { throw L10nError(findings: faults) }
  }
}
