/// A change to one locale of a table, in terms that every format's writer understands.
///
/// A writer takes many edits at once, in time linear in the file. They name keys as the file had them before, and
/// several may concern one key. An edit that changes nothing leaves the bytes alone.
package enum TableEdit: Sendable {
  /// Where a new entry goes in a format whose order is its author's. A catalog has Xcode's order regardless.
  package enum Placement: Sendable {
    case first
    /// After this key's entry, and after entries already added there. At the end if the file lacks the key.
    case after(Key)
    /// In genstrings order if the file is sorted, otherwise at its end.
    case sorted
  }

  /// Adds an entry that this locale lacks, with its comment and states.
  case add(Entry, Placement)
  /// Replaces an entry's message, touching only the forms whose text or state differs.
  case setMessage(Key, Message)
  case setComment(Key, String)
  /// Ignored by formats that do not record a lifecycle.
  case setLifecycle(Key, Entry.Lifecycle)
  /// Code no longer uses the key. With `prune` the entry goes; a catalog instead marks a translated entry stale
  /// and always keeps a manual one.
  case retire(Key, prune: Bool)
  /// Removes the entry with its comment. In a catalog's source language, this removes the key from every locale.
  case remove(Key)
  /// Removes all but the winning entry of a key that the file holds more than once.
  case removeDuplicates(Key)
  /// Changes the key and nothing else. In a catalog's source language, this moves every locale.
  case rename(Key, to: Key)

  /// The message that the edit writes, if it writes one.
  package var message: Message? {
    switch self {
    case .add(let entry, _): entry.message
    case .setMessage(_, let message): message
    default: nil
    }
  }

  package var key: Key {
    switch self {
    case .add(let entry, _): entry.key
    case .setMessage(let key, _), .setComment(let key, _), .setLifecycle(let key, _), .retire(let key, _),
      .remove(let key), .removeDuplicates(let key), .rename(let key, _):
      key
    }
  }
}
