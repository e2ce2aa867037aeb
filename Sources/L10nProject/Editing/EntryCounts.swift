import L10nKit

/// How many entries a change adds to, changes in and removes from a table's file. In a catalog, each locale's counts.
package struct EntryCounts: Sendable {
  package private(set) var added: Int = 0
  package private(set) var changed: Int = 0
  package private(set) var removed: Int = 0

  private var reworded: Set<Key> = []

  /// Nil if the file is no table.
  package init?(of change: ChangeSet.Change) {
    guard let type = TableFormat(path: change.path)?.fileType else { return nil }
    func tables(_ data: Bytes?) -> [String: Table] {
      data.map { type.init(path: change.path, data: $0, locale: LocaleName.base.spelling).tables } ?? [:]
    }
    let (before, after) = (tables(change.old), tables(change.new))
    var annotated: Set<Key> = []
    for locale in Set(before.keys).union(after.keys) {
      count(from: before[locale] ?? Table(), to: after[locale] ?? Table(), annotated: &annotated)
    }
    changed += annotated.subtracting(reworded).count
  }

  /// - Parameter annotated: The keys with a new comment or lifecycle, which all locales of a catalog share.
  private mutating func count(from old: Table, to new: Table, annotated: inout Set<Key>) {
    removed += old.entries.count { !new.contains($0.key) }
    for entry in new.entries {
      guard let former = old[entry.key] else {
        added += 1
        continue
      }
      if !entry.message.hasSameText(as: former.message) || entry.message.state != former.message.state {
        changed += 1
        reworded.insert(entry.key)
      } else if entry.comment != former.comment || entry.lifecycle != former.lifecycle {
        annotated.insert(entry.key)
      }
    }
  }
}
