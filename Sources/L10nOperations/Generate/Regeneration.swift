import L10nKit
import L10nProject

/// Makes files of accessors follow a change to the tables that they come from.
struct Regeneration {
  private let project: Project
  private let replacesSwiftGen: Bool

  /// - Parameter replacesSwiftGen: Whether a file that SwiftGen itself wrote is written anew too.
  init(of project: Project, replacesSwiftGen: Bool) {
    self.project = project
    self.replacesSwiftGen = replacesSwiftGen
  }

  /// The project with the accessors that a build generates and git ignores, so that their calls can be found.
  static func supplyingIgnoredFiles(to project: Project) -> Project {
    var changes = ChangeSet()
    for file in GeneratedFile.configured(in: project) {
      guard let job = try? file.job.get(), !project.tree.contains(job.output),
        let data = try? job.contents(of: job.accessors(in: project).accessors)
      else { continue }
      changes.replace(job.output, old: nil, new: data)
    }
    return changes.isEmpty ? project : project.applying(changes)
  }

  /// The outcome with each file that exists and has a changed input written again, and a notice for each that another
  /// tool has to write. Throws if two keys would now have one name.
  func following(_ proposed: Outcome) throws -> Outcome {
    guard !proposed.changes.isEmpty else { return proposed }
    var outcome = proposed
    let after = project.applying(proposed.changes)
    for file in GeneratedFile.all(in: after) {
      guard let job = try? file.job.get(), job.inputs.contains(where: { proposed.changes[$0.path] != nil }),
        let old = try? project.files.read(job.output), case let isOwn = GenerationRecord.isIn(old),
        isOwn || (replacesSwiftGen && job.style.replacesSwiftGen)
      else { continue }
      try requireKeys(ofAccessorsCalledIn: job.output, after: after)
      outcome.append(try job.outcome(in: after))
      if !isOwn { outcome.notices.append(Phrase("%@ is now written by `l10n generate`", .path(job.output))) }
    }
    outcome.notices += staleFiles(after: outcome.changes, in: after).map {
      Phrase("%@ has accessors for keys that are gone; run the tool that generates it before you build", .path($0))
    }
    return outcome
  }

  /// A file that is out of date may still serve a call whose key is gone, and the next one would not compile.
  private func requireKeys(ofAccessorsCalledIn path: String, after: Project) throws {
    for table in project.layout.tables {
      let uses = project.usage.uses(of: table).filter { $0.origin == .generated && $0.location.path == path }
      let copies = uses.isEmpty ? [] : project.cache.baseCopies(of: table) + after.cache.baseCopies(of: table)
      for use in uses where !copies.contains(where: { $0.contains(use.key) }) {
        guard let call = project.usage.accessors.callSites(of: use).first else { continue }
        throw L10nError(
          Phrase(
            "%@ has to be generated again, and this call would not compile then, as no table has %@", .path(path),
            .quoted(use.key.text)), at: call)
      }
    }
  }

  private func staleFiles(after changes: ChangeSet, in after: Project) -> [String] {
    let tables = project.layout.tables.filter { table in table.files.contains { changes[$0.path]?.new != nil } }
    return tables.flatMap { table -> [String] in
      let uses = project.usage.uses(of: table).filter { $0.origin == .generated && changes[$0.location.path] == nil }
      guard !uses.isEmpty else { return [] }
      let (old, new) = (project.cache.baseCopies(of: table), after.cache.baseCopies(of: table))
      return uses.filter { use in old.contains { $0.contains(use.key) } && !new.contains { $0.contains(use.key) } }
        .map(\.location.path)
    }.uniqued()
  }
}
