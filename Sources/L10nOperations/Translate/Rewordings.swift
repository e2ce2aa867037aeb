import L10nKit
import L10nProject

/// Tells which keys of a table are new or reworded since a revision, and which translations still render the old text.
///
/// Unlike `BaseChanges.outdated`, it counts those that await review: Xcode marks a translation so when its base text
/// changes, and an earlier run may have translated the old text.
struct Rewordings: Sendable {
  let changes: BaseChanges
  private let earlier: TableContents?

  init(in contents: TableContents, history: History) {
    changes = history.changes(in: contents)
    earlier = history.earlierContents(of: contents.table)
  }

  /// - Parameter locale: As the table spells it.
  func outdates(_ entry: Entry, of base: Entry, in locale: LocaleName) -> Bool {
    guard !entry.message.isDone else { return changes.isOutdated(base.key, in: locale) }
    guard changes.reworded[base.key] != nil, let old = earlier?.translation(locale)?.table[base.key] else {
      return false
    }
    return old.message.behaves(like: entry.message) && !entry.message.hasSameText(as: base.message)
  }
}
