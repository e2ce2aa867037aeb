import L10nExtraction
import L10nKit
import L10nProject

/// `l10n extract`: brings the base language's tables in line with the code.
package struct Extract: Sendable {
  /// Whether keys that nothing could use are deleted.
  package var prunes: Bool = false
  /// Whether translations follow a key that was reworded in code.
  package var carries: Bool = false
  /// A folder that takes every table, in place of the project's bundles.
  package var outputFolder: String?

  package init() {}

  package func run(_ project: Project) throws -> Outcome {
    if let outputFolder { return try write(to: outputFolder, from: project) }
    let scope = try project.scope(followingSources: true)
    let jobs = try ExtractionJob.all(in: scope, of: project)
    let rewordings = jobs.flatMap { Rewording.all(in: $0, of: project) }
    guard carries, !rewordings.isEmpty else {
      var outcome = try merge(jobs, in: project)
      outcome.notices = scope.notices + Self.noticesForUnbuiltSources(in: scope, of: project) + outcome.notices
      outcome.notices += Rewording.offers(rewordings)
      return outcome
    }
    var editor = TableEditor(project)
    for rewording in rewordings { try rewording.move.apply(to: &editor, in: project) }
    var carried = try editor.outcome()
    var rest = self
    rest.carries = false
    var outcome = try rest.run(project.applying(carried.changes))
    carried.changes.append(outcome.changes)
    outcome.changes = carried.changes
    outcome.notices += rewordings.map(\.report)
    return outcome
  }

  private func merge(_ jobs: [ExtractionJob], in project: Project) throws -> Outcome {
    var editor = TableEditor(project)
    var (notices, valueless) = ([Phrase](), [KeyUse]())
    for job in jobs {
      let sync = TableSync(job, in: project)
      var edits = sync.editsForUses()
      if job.table.kind == .interface {
        edits += sync.editsForInterface(prunes: prunes)
      } else if job.table.kind == .code, prunes || job.table.isSyncedByXcode, project.looksUp(job.table) {
        edits += project.unusedEntries(among: sync.entries, of: job.table).map { .retire($0.key, prune: prunes) }
        if prunes, let notice = sync.noticeOfSparedKeys() { notices.append(notice) }
      }
      valueless += sync.valuelessUses
      notices += [sync.noticeOfDeclinedText()].compactMap(\.self)
      if job.isNew, !edits.isEmpty {
        editor.createFiles(of: job.table)
        notices += Self.noticesForNewTable(job.table, in: project)
      }
      editor.apply(edits, to: job.table, locale: LocaleNames.base)
    }
    var outcome = try editor.outcome()
    outcome.notices += notices + Self.noticesForHostlessKeys(in: project)
    let uses = jobs.map(\.uses)
    let misdirected = jobs.flatMap { project.usage.misdirected[$0.table.id] ?? [] }
    outcome.findings += ExtractionFindings(project).about(uses, misdirected: misdirected, valueless: valueless)
    return outcome
  }

  /// With no bundle to go by, the tables are plain files, and only the selected sources speak for them.
  private func write(to folder: String, from project: Project) throws -> Outcome {
    let uses = try KeyListing.codeUses(in: project)
    let sources = project.sources.filter(project.selection.contains)
    let evidence = KeyEvidence(
      sources: sources, resources: project.tree.filter(ResourceStrings.isResource), index: project.index)
    var editor = TableEditor(project)
    let groups = Dictionary(grouping: uses.filter { LocalizedTable.isValidName($0.table) }) { $0.table.lowercased() }
    var valueless: [KeyUse] = []
    for uses in groups.values {
      let job = ExtractionJob(uses: uses, inFolder: folder, of: project)
      let sync = TableSync(job, in: project)
      var edits = sync.editsForUses()
      valueless += sync.valuelessUses
      if prunes {
        let lookups = sources.flatMap(project.index.computedLookups(in:)).filter { $0.mayName(job.table.name) }
        let (reach, used) = (KeyReach(evidence: evidence, lookups: lookups), Set(uses.map(\.key)))
        edits += sync.entries.filter { !used.contains($0.key) && !$0.ignores(.unusedKey) && !reach.couldUse($0.key) }
          .map { .retire($0.key, prune: true) }
      }
      if !edits.isEmpty { editor.createFiles(of: job.table) }
      editor.apply(edits, to: job.table, locale: LocaleNames.base)
    }
    var outcome = try editor.outcome()
    outcome.findings += ExtractionFindings(project).about(Array(groups.values), valueless: valueless)
    return outcome
  }

  private static func noticesForHostlessKeys(in project: Project) -> [Phrase] {
    let uses = project.usage.hostless.filter { $0.hasLetters && project.selection.contains($0.location.path) }
    return uses.prefix(1).map { use in
      Phrase(
        "left out keys (%lld) that a library looks up in the bundle of an app that is not here, as at %@:%lld",
        .number(Set(uses.map(\.key)).count), .path(use.location.path), .number(use.location.position?.line ?? 1))
    }
  }

  private static func noticesForUnbuiltSources(in scope: Scope, of project: Project) -> [Phrase] {
    guard project.selection.bundle == nil else { return [] }
    let read = Set(scope.bundles.flatMap(\.sources))
    let paths = project.layout.strays.filter { path in
      project.selection.contains(path) && !read.contains(path)
        && Exclusion(path: Path.parent(path), root: project.root) == nil
        && project.index.uses(in: path).contains { $0.origin != .generated && $0.hasLetters }
    }
    guard let first = paths.first else { return [] }
    return [
      paths.count == 1
        ? Phrase("skipped the lookups in %@, which no target builds; name the file to extract them", .path(first))
        : Phrase(
          "skipped the lookups in %@ and %lld more, which no target builds; name a file to extract them", .path(first),
          .number(paths.count - 1))
    ]
  }

  /// SwiftPM refuses localized resources in a package that names no language.
  private static func noticesForNewTable(_ table: LocalizedTable, in project: Project) -> [Phrase] {
    let targets = project.layout.bundles(of: table).compactMap(\.target)
    return targets.filter { $0.baseLanguage == nil && Path.fileExtension($0.definitionPath) == "swift" }.map {
      Phrase(
        "add defaultLocalization: %@ to %@, or SwiftPM will refuse the new table", .quoted(table.baseLanguage),
        .path($0.definitionPath))
    }
  }
}
