import L10nKit
import L10nProject

/// `l10n remove`: deletes entries, all of them or none.
package struct Remove: ProjectOperation, Sendable {
  private let entries: [EditEntry]
  private let isForced: Bool

  /// - Parameter isForced: Whether a key goes even if code uses it.
  package init(_ entries: [EditEntry], isForced: Bool = false) {
    self.entries = entries.uniqued(by: \.key)
    self.isForced = isForced
  }

  package func run(_ request: Request) throws -> Outcome {
    var editor = request.makeEditor()
    let losses = try entries.compactMap { entry in
      try entry.remove(from: request, with: &editor).map { (key: entry.key, table: $0) }
    }
    let outcome = try EditEntry.written(by: editor)
    if !isForced, !losses.isEmpty {
      try request.tree.requireWhole()
      let project = Regeneration.supplyingIgnoredFiles(to: request.project)
      let refusals = losses.compactMap { key, table in
        Self.use(of: key, in: table, of: project).map {
          L10nError.Cause(
            Phrase("%@ is used here, so nothing was removed; --force removes it", .quoted(key.text)), at: $0)
        }
      }
      guard refusals.isEmpty else { throw L10nError(causes: refusals) }
    }
    return try Regeneration(of: request.project, replacesSwiftGen: false).following(outcome)
  }

  /// A lookup of the key, or a call of its accessor. What only might reach it is left to the user.
  private static func use(of key: Key, in table: LocalizedTable, of project: Project) -> Location? {
    let accessors = project.usage.accessors
    let uses = project.usage.uses(of: table).filter { $0.key == key }
    let places = uses.flatMap { accessors.callSites(of: $0) }
    return places.first
      ?? UnseenCalls(of: key, in: table, of: project, hasSeenAccessor: !uses.isEmpty).certain.first?.call.location
  }
}
