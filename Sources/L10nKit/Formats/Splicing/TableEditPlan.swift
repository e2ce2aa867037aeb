/// A batch of edits, folded into one change for each entry that a file has, and the entries that it gains.
package struct TableEditPlan {
  package struct Change {
    package var message: Message?
    package var comment: String?
    var newKey: Key?
    var isRemoved: Bool = false
    var removesDuplicates: Bool = false
  }

  package struct Addition {
    package var entry: Entry
    package let placement: TableEdit.Placement
  }

  package private(set) var changes: [Key: Change] = [:]
  /// In the order in which they are written.
  private(set) var additions: [Addition] = []
  /// The keys whose duplicates are to go and all say the same, so that any one of them may stay.
  private var interchangeable: Set<Key> = []

  init(_ edits: [TableEdit], for table: Table) {
    var pending: [Addition] = []
    for edit in edits {
      if case .add(let entry, let placement) = edit {
        pending.append(Addition(entry: entry, placement: placement))
      } else {
        changes[edit.key, default: Change()].record(edit)
      }
    }
    for addition in pending.uniqued(by: \.entry.key) { add(addition, to: table) }
    sortAdditions()
    interchangeable = Set(changes.filter(\.value.removesDuplicates).keys)
    for loser in table.duplicates {
      guard let winner = table[loser.key]?.message else { continue }
      if !winner.hasSameText(as: loser.message) || winner.state != loser.message.state {
        interchangeable.remove(loser.key)
      }
    }
  }

  /// The indices of the entries to remove. Of several with one key, the last is the one that counts.
  package func removals(in spans: [EntrySpan]) -> Set<Int> {
    guard !changes.isEmpty else { return [] }
    let winners = winners(in: spans)
    return Set(
      spans.indices.filter { index in
        guard let change = changes[spans[index].key] else { return false }
        return change.isRemoved || (change.removesDuplicates && winners[spans[index].key] != index)
      })
  }

  /// The change for each entry that stays. One that lost to a duplicate is only ever renamed.
  func updates(in spans: [EntrySpan]) -> [(index: Int, change: Change)] {
    let winners = winners(in: spans)
    return spans.indices.compactMap { index in
      guard let change = changes[spans[index].key], !change.isRemoved else { return nil }
      if winners[spans[index].key] == index { return (index, change) }
      return change.removesDuplicates ? nil : (index, Change(newKey: change.newKey))
    }
  }

  /// The last entry for each key, or of equal ones the last that has a comment.
  private func winners(in spans: [EntrySpan]) -> [Key: Int] {
    func hasNote(_ index: Int) -> Bool { spans[index].comments.text.map { $0 != Entry.defaultComment } ?? false }
    return Dictionary(spans.indices.filter { changes[spans[$0].key] != nil }.map { (spans[$0].key, $0) }) {
      interchangeable.contains(spans[$0].key) && hasNote($0) && !hasNote($1) ? $0 : $1
    }
  }

  /// Adding a key that the file keeps sets its message instead, so that no edit makes a duplicate.
  private mutating func add(_ addition: Addition, to table: Table) {
    var addition = addition
    let key = addition.entry.key
    let change = changes[key] ?? Change()
    if !table.contains(key) {
      addition.entry.key = change.newKey ?? key
      addition.entry.message = change.message ?? addition.entry.message
      addition.entry.comment = change.comment ?? addition.entry.comment
      if !change.isRemoved { additions.append(addition) }
    } else if change.isRemoved || change.newKey != nil {
      additions.append(addition)
    } else {
      changes[key, default: change].message = change.message ?? addition.entry.message
    }
  }

  /// Sorted additions that land between the same two entries must be in order among themselves.
  private mutating func sortAdditions() {
    let places = additions.indices.filter { if case .sorted = additions[$0].placement { true } else { false } }
    let sorted = places.sorted { additions[$0].entry.key.precedesIgnoringCase(additions[$1].entry.key) }
    for (place, addition) in zip(places, sorted.map { additions[$0] }) { additions[place] = addition }
  }
}

extension TableEditPlan.Change {
  fileprivate mutating func record(_ edit: TableEdit) {
    switch edit {
    case .setMessage(_, let new): message = new
    case .setComment(_, let new): comment = new
    case .rename(let old, let new): newKey = new == old ? nil : new
    case .remove, .retire(_, prune: true): isRemoved = true
    case .removeDuplicates: removesDuplicates = true
    case .add, .setLifecycle, .retire: break
    }
  }
}
