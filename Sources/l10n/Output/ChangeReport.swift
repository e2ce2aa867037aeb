import L10nKit
import L10nProject

/// Says which files a writing command changed, or would change.
enum ChangeReport {
  /// Beyond this, a terminal gets a count in place of the remaining names.
  private static let mostLines: Int = 20

  static func print(_ changes: ChangeSet, isApplied: Bool, to console: Console) {
    guard !console.isQuiet else { return }
    let all = changes.changes
    guard !all.isEmpty else { return console.print(console.say(Phrase("Nothing to change."))) }
    let shown = console.isTerminal && all.count > mostLines + 1 ? Array(all.prefix(mostLines)) : all
    for (change, counts) in zip(shown, shown.parallelMap { EntryCounts(of: $0, among: changes) }) {
      let details = (counts.map(parts(of:)) ?? []).map(console.say).joined(separator: ", ")
      let text = console.say(line(for: change, isApplied: isApplied)).escapingControls
      console.print(details.isEmpty ? text : "\(text) \(console.styled("(\(details))", .faint))")
    }
    if shown.count < all.count {
      console.print(console.say(Phrase("… and %lld more", .number(all.count - shown.count))))
    }
  }

  static func json(_ outcome: Outcome, isApplied: Bool, console: Console) -> JSONValue {
    let changes = outcome.changes.changes.map { change -> JSONValue in
      [
        "file": JSONValue(Path.relative(change.path, to: console.workingFolder)),
        "action": change.old == nil ? "create" : change.new == nil ? "remove" : "update",
      ]
    }
    return [
      "written": JSONValue(isApplied), "changes": JSONValue(changes),
      "findings": JSONValue(outcome.findings.map { JSONReporter.value(of: $0, in: console.workingFolder) }),
    ]
  }

  private static func parts(of counts: EntryCounts) -> [Phrase] {
    [
      (counts.added, Phrase("%lld added", .number(counts.added))),
      (counts.changed, Phrase("%lld changed", .number(counts.changed))),
      (counts.removed, Phrase("%lld removed", .number(counts.removed))),
    ].filter { $0.0 > 0 }.map(\.1)
  }

  private static func line(for change: ChangeSet.Change, isApplied: Bool) -> Phrase {
    let path = Phrase.Argument.path(change.path)
    if change.old == nil { return isApplied ? Phrase("Created %@", path) : Phrase("Would create %@", path) }
    if change.new == nil { return isApplied ? Phrase("Removed %@", path) : Phrase("Would remove %@", path) }
    return isApplied ? Phrase("Updated %@", path) : Phrase("Would update %@", path)
  }
}
