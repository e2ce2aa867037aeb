import L10nKit

/// How many entries a change adds to, changes in and removes from a table's file. In a catalog, each locale's counts.
package struct EntryCounts: Sendable {
  package private(set) var added: Int = 0
  package private(set) var changed: Int = 0
  package private(set) var removed: Int = 0

  private var reworded: Set<Key> = []

  /// Nil if the file is no table.
  package init?(of change: ChangeSet.Change, among changes: ChangeSet) {
    guard let format = TableFormat(path: change.path) else { return nil }
    let file = TableReference(path: change.path, locale: LocalizedPath(change.path)?.locale, format: format)
    // The gate has mostly parsed both.
    let files = [(change.old, changes.judged?.before), (change.new, changes.judged?.after)].parallelMap { data, cache in
      data.map { data in
        cache?.table(file) { data }
          ?? format.fileType.init(path: file.path, data: data, locale: (file.locale ?? .base).spelling)
      }
    }
    // A file of one locale has its table under whatever name its first reader gave.
    let tables = files.map { format == .catalog ? $0?.tables ?? [:] : ["": $0?.tables.values.first ?? Table()] }
    let (before, after) = (tables[0], tables[1])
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
