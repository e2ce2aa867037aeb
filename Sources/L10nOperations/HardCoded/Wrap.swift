import L10nExtraction
import L10nKit
import L10nProject

/// `l10n extract --wrap`: turns hard-coded text into lookups, and adds their entries.
package struct Wrap: ProjectOperation, Sendable {
  package init() {}

  package func run(_ request: Request) throws -> Outcome {
    let scope = try request.scope(followingSources: true)
    let found = HardCodedText(in: scope, of: request.project, isForWrapping: true)
    var plan = try WrapPlan(for: found, in: request, refusing: [])
    var wrapped = request.applying(plan.changes)
    // What is written must read back as a lookup of the table, or its entry would never be found.
    if case let lost = plan.unreadPaths(in: wrapped.project), !lost.isEmpty {
      plan = try WrapPlan(for: found, in: request, refusing: lost)
      wrapped = request.applying(plan.changes)
    }
    var outcome = Outcome(changes: plan.changes, findings: plan.leftovers, notices: scope.notices)
    outcome.append(try WrapEntries(plan: plan, request: wrapped, paths: found.paths).outcome())
    outcome.append(try accessors(for: plan, before: request.project, after: request.project.applying(outcome.changes)))
    outcome.notices += noticesOfLooseInterfaces(in: scope, of: request)
    return wrapped.updatingBuildProjects(for: outcome)
  }

  /// No table translates a storyboard or a xib outside an `.lproj`. It is not moved, as code may compare its titles.
  private func noticesOfLooseInterfaces(in scope: Scope, of request: Request) -> [Phrase] {
    let paths = scope.bundles.flatMap { $0.target?.resources ?? [] }.filter {
      ResourceStrings.isInterface($0) && LocalizedPath($0) == nil && request.selection.contains($0)
    }
    return paths.sortedWithoutRepeats.compactMap { path in
      let uses = (try? request.cache.resourceStrings(at: path)) ?? []
      guard let text = uses.lazy.map(\.value).first(where: { $0.contains(byte: .space) }) else { return nil }
      return Phrase(
        "%@ in %@ stays untranslated until you click Localize in Xcode's File inspector", .quoted(text), .path(path))
    }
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
