import L10nExtraction
import L10nKit
import L10nProject

/// `l10n extract --wrap`: turns hard-coded text into lookups, and adds their entries.
package struct Wrap: ProjectOperation, Sendable {
  package init() {}

  /// Wrapping brings more to light: a text beside a new lookup, or a sentence whose raw value has a translation now.
  private static let mostRounds: Int = 4

  package func run(_ request: Request) throws -> Outcome {
    request.readAheadIfWhole()
    var (outcome, current, isStarting) = (Outcome(), request, false)
    for number in 0..<Self.mostRounds {
      let scope = try current.scope(followingSources: true)
      let found = HardCodedText(in: scope, of: current.project, isForWrapping: true, isStarting: isStarting)
      isStarting = !found.finder.isLocalized
      let (next, changesSources) = try wrap(found, in: scope, of: current, isFirst: number == 0)
      // Only what the last round leaves is left.
      outcome.findings = []
      outcome.append(next)
      if !next.changes.isEmpty { current = current.applying(next.changes) }
      guard changesSources else { break }
    }
    // A newcomer learns here which titles stay English. In an app that is localized, `check` has said so.
    let titles =
      isStarting ? HardCodedTextRule.dataTitles(in: try current.scope(followingSources: true), of: current.project) : []
    outcome.findings += titles.compactMap(request.configuration.applied).filter { finding in
      finding.location.map { !current.index.ignores(finding.rule, at: $0) } != false
    }
    outcome.notices = outcome.notices.uniqued(by: \.description)
    return outcome
  }

  private func wrap(_ found: HardCodedText, in scope: Scope, of request: Request, isFirst: Bool) throws -> (
    Outcome, changesSources: Bool
  ) {
    let reader = SentenceReader(found.finder)
    var plan = try WrapPlan(for: found, reader: reader, in: request, refusing: [])
    guard isFirst || !plan.changes.isEmpty else { return (Outcome(findings: plan.leftovers), false) }
    var wrapped = request.applying(plan.changes)
    // What is written must read back as a lookup of the table, or its entry would never be found.
    if case let lost = plan.unreadPaths(in: wrapped.project), !lost.isEmpty {
      plan = try WrapPlan(for: found, reader: reader, in: request, refusing: lost)
      wrapped = request.applying(plan.changes)
    }
    var outcome = Outcome(changes: plan.changes, findings: plan.leftovers, notices: scope.notices)
    outcome.append(try WrapEntries(plan: plan, request: wrapped, paths: found.paths).outcome())
    outcome = try Regeneration(of: request.project, replacesSwiftGen: plan.callsAccessors).following(outcome)
    if isFirst { outcome.append(LooseInterfaces(request: request, reader: reader).outcome(in: scope)) }
    return (wrapped.updatingBuildProjects(for: outcome), !plan.changes.isEmpty)
  }
}
