import L10nExtraction
import L10nKit
import L10nProject

/// `l10n extract --wrap`: turns hard-coded text into lookups, and adds their entries.
package struct Wrap: ProjectOperation, Sendable {
  package init() {}

  package func run(_ request: Request) throws -> Outcome {
    let scope = try request.scope(followingSources: true)
    let literals = HardCodedText.literals(in: scope, of: request.project).filter { isWanted($0, in: request) }
    guard !literals.isEmpty else { return Outcome(notices: scope.notices) }
    var plan = try WrapPlan(for: literals, in: request, refusing: [])
    var wrapped = request.applying(plan.changes)
    // What is written must read back as a lookup of the table, or its entry would never be found.
    if case let lost = plan.unreadPaths(in: wrapped.project), !lost.isEmpty {
      plan = try WrapPlan(for: literals, in: request, refusing: lost)
      wrapped = request.applying(plan.changes)
    }
    var outcome = Outcome(changes: plan.changes, findings: plan.leftovers, notices: scope.notices)
    outcome.append(try entries(for: plan, in: wrapped))
    outcome.append(try accessors(for: plan, before: request.project, after: request.project.applying(outcome.changes)))
    return request.updatingBuildProjects(for: outcome)
  }

  /// A rule that is off for some paths keeps them from being wrapped. One that is off everywhere does not.
  private func isWanted(_ literal: ShownLiteral, in request: Request) -> Bool {
    func isOn(at location: Location?) -> Bool {
      request.configuration.severity(of: HardCodedTextRule.finding(HardCodedTextRule.summary, at: location)) != nil
    }
    return request.selection.contains(literal.location.path)
      && !request.index.ignores(.hardCodedText, at: literal.location) && (isOn(at: literal.location) || !isOn(at: nil))
  }

  /// Adds the new lookups' keys, and none of the others that `extract` would add.
  private func entries(for plan: WrapPlan, in request: Request) throws -> Outcome {
    var editor = request.makeEditor()
    let everywhere = Request(Selection(workingFolder: request.root), in: request.project)
    for var job in ExtractionJob.all(in: try everywhere.scope(), of: everywhere).jobs {
      job.uses = job.uses.compactMap(plan.withText) + plan.accessorUses(of: job.table)
      let additions = TableSync(job, in: request.project).editsForUses().filter {
        if case .add = $0 { true } else { false }
      }
      if job.isNew, !additions.isEmpty { editor.createFiles(of: job.table) }
      editor.apply(additions, to: job.table, locale: .base)
    }
    return try editor.outcome()
  }

  /// Only a file that `generate` wrote and that was up to date is written again: any other would change throughout.
  private func accessors(for plan: WrapPlan, before: Project, after: Project) throws -> Outcome {
    var outcome = Outcome()
    for job in plan.generateJobs {
      if (try? job.outcome(in: before))?.changes.isEmpty == true {
        outcome.append(try job.outcome(in: after))
      } else {
        outcome.notices.append(Phrase("the code needs new accessors; generate %@ again", .path(job.output)))
      }
    }
    return outcome
  }
}
