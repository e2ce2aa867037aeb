import L10nExtraction
import L10nKit
import L10nProject

/// `l10n extract`: brings the base language's tables in line with the code.
package struct Extract: ProjectOperation, Sendable {
  /// Whether keys that nothing could use are deleted.
  package var prunes: Bool = false
  /// Whether translations follow a key that was reworded in code.
  package var carries: Bool = false
  /// A folder that takes every table, in place of the project's bundles.
  package var outputFolder: String?

  package init() {}

  package func run(_ request: Request) throws -> Outcome {
    if prunes { try request.tree.requireWhole() }
    if let outputFolder { return try write(to: outputFolder, from: request) }
    return request.updatingBuildProjects(for: try extract(request))
  }

  private func extract(_ request: Request) throws -> Outcome {
    request.readAheadIfWhole()
    let scope = try request.scope(followingSources: true)
    let (jobs, ambiguous) = ExtractionJob.all(in: scope, of: request)
    let advice = AmbiguousLookups(ambiguous, in: request.project)
    if let advice, jobs.allSatisfy(\.uses.isEmpty) { throw L10nError(advice.message, at: advice.location) }
    let (merged, rewordings) = Parallel.both(
      { Result { try merge(jobs, in: request) } }, { jobs.flatMap { Rewording.all(in: $0, of: request.project) } })
    guard carries, !rewordings.isEmpty else {
      var outcome = try merged.get()
      outcome.notices = scope.notices + Self.noticesForUnbuiltSources(in: scope, of: request) + outcome.notices
      outcome.notices += Rewording.offers(rewordings)
      if let advice {
        outcome.findings.append(advice.finding)
        outcome.notices.append(advice.message)
      }
      return outcome
    }
    var editor = request.makeEditor()
    for rewording in rewordings { try rewording.move.apply(to: &editor, in: request) }
    var carried = try editor.outcome()
    var rest = self
    rest.carries = false
    var outcome = try rest.extract(request.applying(carried.changes))
    carried.changes.append(outcome.changes)
    outcome.changes = carried.changes
    outcome.notices += rewordings.map(\.report)
    return outcome
  }

  private func merge(_ jobs: [ExtractionJob], in request: Request) throws -> Outcome {
    var editor = request.makeEditor()
    var (notices, omissions, reworded) = ([Phrase](), [Finding](), [LocalizedTable]())
    let syncs = jobs.map { TableSync($0, in: request.project) }
    let proposed = zip(jobs, syncs).map { (job: $0, edits: $1.editsForUses()) }
    let overruled = OverruledDefaults(among: proposed)
    if let notice = overruled.notice { notices.append(notice) }
    for (sync, (job, all)) in zip(syncs, proposed) {
      if let holder = job.tableHoldingItsTexts(in: request) {
        notices.append(
          Phrase(
            "did not start the table %@, as %@ holds its texts; lookups find them only once they move",
            .quoted(job.table.name), .path(holder.basePath)))
        continue
      }
      var edits = all.filter { !overruled.overrules($0, of: job.table) }
      if job.table.kind == .interface {
        edits += sync.editsForInterface(prunes: prunes)
      } else if job.table.kind == .code, prunes || job.table.isSyncedByXcode, request.evidence[job.table].isLookedUp {
        edits += request.evidence[job.table].retirable(among: sync.entries).map {
          .retire($0.key, prune: prunes)
        }
        if prunes, let notice = sync.noticeOfSparedKeys() { notices.append(notice) }
      }
      omissions += sync.omissions
      if let notice = sync.noticeOfDeclinedText() { notices.append(notice) }
      if job.isNew, !edits.isEmpty { editor.createFiles(of: job.table) }
      editor.apply(edits, to: job.table, locale: .base)
      if edits.contains(where: { $0.rewordedKey != nil }) { reworded.append(job.table) }
    }
    var outcome = try editor.outcome()
    outcome.append(try Self.reviewMarks(in: reworded, after: outcome.changes, of: request))
    outcome.notices += notices + Self.noticesForHostlessKeys(in: request)
    outcome.notices += request.usage.absentTables.map {
      Phrase("skipped the table %@, which its target lists but which is not there", .path($0))
    }
    let uses = jobs.map(\.uses)
    let others = jobs.flatMap { MissingBundleRule.findings(about: $0.table, in: request.usage) }
    outcome.findings += ExtractionFindings(request).about(uses, others: others + omissions)
    return outcome
  }

  /// Asks for a review of the translations whose base text changes.
  private static func reviewMarks(in tables: [LocalizedTable], after changes: ChangeSet, of request: Request) throws
    -> Outcome
  {
    guard !tables.isEmpty else { return Outcome() }
    let edited = request.applying(changes)
    var (editor, count) = (edited.makeEditor(), 0)
    for table in tables {
      let outdated = BaseChanges(edited.tables.contents(of: table), since: request.tables.contents(of: table)).outdated
      for (locale, translations) in outdated {
        editor.apply(translations.entries.map(\.markingForReview), to: table, locale: locale)
        count += translations.entries.count
      }
    }
    var outcome = try editor.outcome()
    if !outcome.changes.isEmpty {
      outcome.notices.append(Phrase("marked %lld translations for review, as their base text changed", .number(count)))
    }
    return outcome
  }

  /// With no bundle to go by, the tables are plain files, which the selected sources feed.
  private func write(to folder: String, from request: Request) throws -> Outcome {
    let uses = try KeyListing.codeUses(in: request)
    let lookups = request.sources.filter(request.selection.contains).flatMap(request.index.computedLookups(in:))
    var editor = request.makeEditor()
    let groups = Dictionary(grouping: uses.filter { LocalizedTable.isValidName($0.table) }) { $0.table.lowercased() }
    var omissions: [Finding] = []
    for uses in groups.values {
      let job = ExtractionJob(uses: uses, inFolder: folder, of: request)
      let sync = TableSync(job, in: request.project)
      var edits = sync.editsForUses()
      omissions += sync.omissions
      if prunes {
        let evidence = request.evidence.of(job.table, uses: uses, lookups: lookups)
        edits += evidence.retirable(among: sync.entries).map { .retire($0.key, prune: true) }
      }
      if !edits.isEmpty { editor.createFiles(of: job.table) }
      editor.apply(edits, to: job.table, locale: .base)
    }
    var outcome = try editor.outcome()
    outcome.findings += ExtractionFindings(request).about(Array(groups.values), others: omissions)
    return outcome
  }

  private static func noticesForHostlessKeys(in request: Request) -> [Phrase] {
    let uses = request.usage.withoutHost.filter { $0.hasLetters && request.selection.contains($0.location.path) }
    return uses.prefix(1).map { use in
      Phrase(
        "left out keys (%lld) that a library or a helper tool looks up in the bundle of an unknown app, as at %@:%lld",
        .number(Set(uses.map(\.key)).count), .path(use.location.path), .number(use.location.position?.line ?? 1))
    }
  }

  private static func noticesForUnbuiltSources(in scope: Scope, of request: Request) -> [Phrase] {
    guard request.selection.bundle == nil else { return [] }
    let read = Set(scope.bundles.flatMap(\.sources))
    let paths = request.layout.unbuiltSources.filter { path in
      request.selection.contains(path) && !read.contains(path)
        && request.layout.exclusion(ofFolder: Path.parent(path)) == nil
        && request.index.uses(in: path).contains { $0.origin != .generated && $0.hasLetters }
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
}
