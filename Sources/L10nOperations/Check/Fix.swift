import L10nKit
import L10nProject

/// `check --fix`: mends what has one right answer, round after round, since one mend can uncover the next.
package struct Fix: ProjectOperation {
  /// The findings in one file that a mend is known for.
  private typealias Job = (file: any TableFile, findings: [Finding])

  /// Far more rounds than any chain of mends needs. It only guards against two that undo each other.
  private static let mostRounds: Int = 12

  /// Only what this check reports is mended.
  package var check: Check = Check()

  package init() {}

  /// - Returns: The changes, and the report on the project as they leave it.
  package func run(_ request: Request) throws -> (outcome: Outcome, report: Report) {
    var last = (outcome: Outcome(), report: try check.run(request))
    let first = last.report
    var outcome = try request.gatedInPart { request in
      last = try mend(first, in: request)
      return last.outcome
    }
    // The gate's stubs end some findings and bring others.
    if !outcome.changes.changes.elementsEqual(last.outcome.changes.changes, by: { $0.new == $1.new }) {
      var check = check
      check.earlier?.changedPaths.formUnion(outcome.changes.changes.map(\.path))
      last.report = try check.run(request.applying(outcome.changes))
    }
    outcome.notices += outcome.findings.map(\.message)
    outcome.findings = []
    return (outcome, last.report)
  }

  private func mend(_ first: Report, in original: Request) throws -> (outcome: Outcome, report: Report) {
    var (request, report, check, outcome) = (original, first, check, Outcome())
    var (skipped, isStale) = (Set<String>(), false)
    func apply(_ step: Outcome?) {
      outcome.notices += step?.notices ?? []
      guard let changes = step?.changes, !changes.isEmpty else { return }
      outcome.changes.append(changes)
      request = request.applying(changes)
      check.earlier?.changedPaths.formUnion(changes.changes.map(\.path))
      isStale = true
    }
    // This comes first, as a file that ships may have more to mend.
    apply(Self.additionsToProject(for: report.findings, in: request))
    // A check takes longer than all mends, so each round has only one.
    for _ in 0..<Self.mostRounds {
      var changes = ChangeSet()
      for job in try Self.jobs(for: report.findings, in: request) {
        let path = job.file.source.path
        guard let mended = try Self.data(mending: job) else { continue }
        if request.writePolicy.protects(job.file) {
          skipped.insert(path)
        } else {
          changes.replace(path, old: try request.files.read(path), new: mended)
          changes.intent.files.insert(path)
        }
      }
      apply(Outcome(changes: changes))
      apply(try PluralFix.outcome(for: report.findings, in: request))
      guard isStale else { break }
      (report, isStale) = (try check.run(request), false)
    }
    outcome.notices = outcome.notices.uniqued(by: \.description) + Phrase.skippedGenerated(skipped.sorted())
    return (outcome, report)
  }

  /// How many of the findings a run would mend. Those in generated, vendored and broken files stay.
  package static func mendableCount(among findings: [Finding], in request: Request) throws -> Int {
    let jobs = try jobs(for: findings, in: request).filter { !request.writePolicy.protects($0.file) }
    let paths = findings.compactMap(\.pathToAddToProject)
    let joinsProject = !paths.isEmpty && request.buildProjectEdits?.canAdd(paths) == true
    return jobs.reduce(joinsProject ? paths.count : 0) { $0 + $1.findings.count }
      + PluralFix.count(among: findings, in: request)
  }

  private static func additionsToProject(for findings: [Finding], in request: Request) -> Outcome? {
    let held = Set(request.layout.tables.flatMap(request.heldBack.files(of:)))
    let wanted = findings.compactMap(\.pathToAddToProject)
    // A single file would offer the app in a new language, so that comes whole or not at all.
    let partial = request.shipping.leftOut.intersection(
      wanted.filter(held.contains).compactMap { LocalizedPath($0)?.locale })
    let paths = wanted.filter { !held.contains($0) && LocalizedPath($0).map { partial.contains($0.locale) } != true }
    guard !paths.isEmpty, var outcome = request.buildProjectEdits?.following(ChangeSet(), adding: paths) else {
      return nil
    }
    outcome.changes.intent.addedLanguages = Set(paths.compactMap { LocalizedPath($0)?.locale })
    outcome.changes.intent.files = Set(paths.filter(request.selection.names))
    return outcome
  }

  private static func jobs(for findings: [Finding], in request: Request) throws -> [Job] {
    let fixable = findings.filter { $0.fix != nil && $0.pathToAddToProject == nil }
    guard !fixable.isEmpty else { return [] }
    let byPath = Dictionary(grouping: fixable) { $0.location?.path ?? "" }
    let tables = try request.scope(followingSources: true).tables
    let held = Set(tables.flatMap(request.heldBack.files(of:)))
    return tables.flatMap(\.files).compactMap { reference -> Job? in
      guard let findings = byPath[reference.path], !held.contains(reference.path),
        case let file = request.cache.table(reference),
        !file.findings.contains(where: { $0.rule == .syntax })
      else { return nil }
      // Entries cannot be edited in an unknown encoding, or while a part of the file is unread that no splice mends.
      let isBlocked = file.source.hasUnknownEncoding || file.findings.contains { $0.blocksRewriting && $0.fix == nil }
      return (file, findings.filter { !isBlocked || $0.tableEdit == nil })
    }
  }

  /// One kind of mend a round, as each kind moves the offsets that the others were worked out from.
  private static func data(mending job: Job) throws -> Bytes? {
    let (file, isWhole) = (job.file, !job.file.findings.contains(where: \.blocksRewriting))
    // A translation that another mend changed would no longer count as outdated, so these are marked first.
    let outdated = isWhole ? job.findings.filter { $0.rule == .outdated } : []
    var splices: [TextEdit] = []
    var edits: [String: [TableEdit]] = [:]
    for finding in outdated.isEmpty ? job.findings : outdated {
      switch finding.fix {
      case .reencode(let encoding):
        return try TableStyle(encoding: encoding).data(of: file.source.bytes, from: file.source)
      case .splice(let more): splices += more
      case .edit(let edit): edits[(finding.locale ?? .base).spelling, default: []].append(edit)
      case .addToProject, nil: continue
      }
    }
    if !splices.isEmpty { return try file.source.data(applying: splices) }
    return edits.isEmpty || !isWhole ? nil : try file.data(applying: edits)
  }
}

extension Finding {
  fileprivate var pathToAddToProject: String? {
    if case .addToProject = fix { location?.path } else { nil }
  }

  fileprivate var tableEdit: TableEdit? {
    if case .edit(let edit) = fix { edit } else { nil }
  }
}
