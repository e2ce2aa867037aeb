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
    var outcome = try EditEntry.written(by: editor)
    // A key that the base keeps was named for one locale or form, and one that it loses is checked here.
    outcome.changes.intent.removedKeys.formUnion(entries.map(\.key))
    outcome.changes.intent.leavesToolsBehind = isForced
    if !isForced, !losses.isEmpty {
      try request.tree.requireWhole()
      let project = Regeneration.supplyingIgnoredFiles(to: request.project)
      let refusals = losses.compactMap { key, table in
        Self.objection(to: key, in: table, of: project).map { reason, location in
          L10nError.Cause(
            Phrase("%@ was not removed, since %@; --force removes it", .quoted(key.text), .phrase(reason)), at: location
          )
        }
      }
      guard refusals.isEmpty else { throw L10nError(causes: refusals) }
    }
    return try Regeneration(of: request.project, replacesSwiftGen: false).following(outcome)
  }

  private static func objection(to key: Key, in table: LocalizedTable, of project: Project) -> (Phrase, Location)? {
    let reference = project.evidence[table].objection(to: .remove, key)
    let hasAccessor = project.usage.keys(of: table).contains(key)
    let call = UnseenCalls(of: key, in: table, of: project, hasSeenAccessor: hasAccessor).certain.first?.call.location
    if let place = reference?.kind == .lookup ? reference?.location : call { return (Phrase("it is used here"), place) }
    return reference.map { ($0.reason, $0.location) }
  }
}
