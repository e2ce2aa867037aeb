import L10nKit
import L10nProject

/// Tells which translations of a table still render a base text that has changed since a revision.
///
/// Unlike `BaseChanges.outdated`, it counts those that await review: Xcode marks a translation so when its base text
/// changes, and an earlier run may have translated the old text.
struct Rewordings: Sendable {
  private let keys: Set<Key>
  private let earlier: TableContents?

  init(in contents: TableContents, history: History) {
    keys = Set(history.changes(in: contents).reworded.keys)
    earlier = history.earlierContents(of: contents.table)
  }

  func outdates(_ entry: Entry, of base: Entry, in locale: LocaleName) -> Bool {
    guard keys.contains(base.key), let old = earlier?.translation(locale)?.table[base.key] else { return false }
    return old.message.behaves(like: entry.message) && !entry.message.hasSameText(as: base.message)
  }
}
