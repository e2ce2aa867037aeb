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
    let files = [change.old, change.new].parallelMap { data in
      data.map { type.init(path: change.path, data: $0, locale: LocaleName.base.spelling) }
    }
    let (before, after) = (files[0]?.tables ?? [:], files[1]?.tables ?? [:])
    var annotated: Set<Key> = []
    for locale in Set(before.keys).union(after.keys) {
      count(
        from: before[locale] ?? Table(), to: after[locale] ?? Table(),
        hasAnnotations: files[1]?.sourceLanguage ?? locale == locale, annotated: &annotated)
    }
    changed += annotated.subtracting(reworded).count
  }

  /// - Parameter annotated: The keys with a new comment or lifecycle, which in a catalog are the source language's.
  private mutating func count(from old: Table, to new: Table, hasAnnotations: Bool, annotated: inout Set<Key>) {
    let pairs = new.pairs(with: old)
    removed += old.count - pairs.count
    added += new.count - pairs.count
    for (index, former) in pairs {
      let isVaried = new.traits(at: index).contains(.varied)
      if !new.hasSameText(at: index, as: old, at: former) || new.state(at: index) != old.state(at: former)
        || (isVaried
          && new.entry(at: index).message.forms.map(\.state) != old.entry(at: former).message.forms.map(\.state))
      {
        changed += 1
        reworded.insert(new.key(at: index))
      } else if hasAnnotations, case (let entry, let other) = (new.entry(at: index), old.entry(at: former)),
        entry.comment != other.comment || entry.lifecycle != other.lifecycle
      {
        annotated.insert(entry.key)
      }
    }
  }
}
