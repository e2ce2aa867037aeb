import L10nKit
import L10nProject

/// Runs every rule over the selected bundles, and leaves out the findings that are old or were not asked for.
package struct Check: ProjectOperation {
  /// The project as it was. Findings that it had already are left out.
  package var earlier: EarlierFiles?
  /// Whether to run the rules about what changed since `earlier` too.
  package var findsOutdated: Bool = false
  package var baseline: Baseline?
  package var filter: FindingFilter = FindingFilter()

  package init() {}

  package func run(_ request: Request) throws -> Report {
    let comparison = earlier.map { RevisionCheck(request, since: $0) }
    let rules = CheckRules(tables: comparison?.editedTables, changedPaths: earlier?.changedPaths, named: filter.rules)
    var report = try rules.run(request)
    let filter = try filter.resolvingLocales(in: request)
    guard comparison != nil || baseline != nil else {
      if !filter.isEmpty { report.findings.removeAll { !filter.includes($0) } }
      return report
    }
    if findsOutdated, let changes = try comparison?.findingsAboutChanges(), !changes.isEmpty {
      report.findings = (report.findings + changes).sortedForReport()
    }
    // Both judge all of today's findings. Were one to see only what the other left, a finding that both know would
    // excuse a second one like it.
    let today = Fingerprint.all(of: report.findings, in: request.project)
    let old =
      today.isEmpty
      ? nil : comparison.map { FindingMatch(today, with: $0.fingerprints(named: filter.rules), in: request.project) }
    let listed = baseline.map { FindingMatch(today, with: $0.entries, in: request.project) }
    let new = report.findings.indices.filter { old?.isKnown[$0] != true && filter.includes(report.findings[$0]) }
    report.findings = new.filter { listed?.isKnown[$0] != true }.map { report.findings[$0] }
    if let baseline, let listed {
      let seesAll = comparison == nil && request.selection.isWhole(Path.parent(baseline.path))
      report.notices += baseline.notices(
        excused: new.count - report.findings.count, obsolete: seesAll ? listed.unmatchedCount : 0)
    }
    return report
  }
}

extension Selection {
  /// Whether nothing below the folder is left out.
  func isWhole(_ folder: String) -> Bool { bundle == nil && table == nil && contains(folder) }
}
