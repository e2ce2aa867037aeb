import L10nKit

/// How many entries a change adds to, changes in and removes from a table's file. In a catalog, each locale's counts.
package struct EntryCounts: Sendable {
  package private(set) var added: Int = 0
  package private(set) var changed: Int = 0
  package private(set) var removed: Int = 0

  /// Nil if the file is no table.
  package init?(of change: ChangeSet.Change) {
    guard let type = TableFormat(path: change.path)?.fileType else { return nil }
    func tables(_ data: Bytes?) -> [String: Table] {
      data.map { type.init(path: change.path, data: $0, locale: LocaleName.base.spelling).tables } ?? [:]
    }
    let (before, after) = (tables(change.old), tables(change.new))
    for locale in Set(before.keys).union(after.keys) {
      count(from: before[locale] ?? Table(), to: after[locale] ?? Table())
    }
  }

  private mutating func count(from old: Table, to new: Table) {
    removed += old.entries.count { !new.contains($0.key) }
    for entry in new.entries {
      guard let former = old[entry.key] else {
        added += 1
        continue
      }
      let isSame =
        entry.message.hasSameText(as: former.message) && entry.message.state == former.message.state
        && entry.comment == former.comment && entry.lifecycle == former.lifecycle
      if !isSame { changed += 1 }
    }
  }
}
