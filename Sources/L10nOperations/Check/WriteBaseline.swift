import L10nKit
import L10nProject

/// `check --write-baseline`: sets the whole project's findings aside, from whichever folder it is run.
package struct WriteBaseline: ProjectOperation {
  /// The findings to record. The baseline's entries for others stay as they are.
  package var filter: FindingFilter = FindingFilter()

  package init() {}

  package func run(_ request: Request) throws -> Outcome {
    var selection = request.selection
    selection.workingFolder = request.root
    guard selection.isWhole(request.root) else {
      throw L10nError(Phrase("a baseline covers the whole project; only --rule, --locale and --errors-only narrow it"))
    }
    let whole = Request(selection, in: request.project)
    let filter = try filter.resolvingLocales(in: whole)
    var baseline = Baseline(path: Path.join(request.root, Baseline.fileName))
    let all = try CheckRules().run(whole).findings
    let unread = Set(Fingerprint.all(of: all.filter(\.blocksRewriting), in: request.project).map(\.place))
    if !filter.isEmpty || !unread.isEmpty, request.files.exists(baseline.path) {
      baseline = try Baseline(path: baseline.path, data: request.files.read(baseline.path))
      // What could not be read has findings that are unseen, not mended. So have the keys in code, which name no place.
      baseline.entries.removeAll {
        filter.includes(rule: RuleName(rawValue: $0.rule), locale: $0.locale, isError: $0.isError)
          && !unread.contains($0.place) && ($0.place != nil || unread.isEmpty)
      }
    }
    let findings = all.filter(filter.includes)
    var recorded = Fingerprint.all(of: findings, in: request.project)
    // What only a setting makes an error is recorded without that, so its old entries were kept above.
    let match = FindingMatch(recorded, with: baseline.entries, in: request.project)
    recorded = zip(recorded, match.isKnown).filter { !$1 }.map(\.0)
    baseline.entries += recorded
    let count = Phrase("%lld findings", .number(baseline.entries.count))
    var outcome = Outcome(notices: [Phrase("the baseline holds %@", .phrase(count))])
    try outcome.changes.write(baseline.data, to: baseline.path, over: request.files)
    return outcome
  }
}
