/// A key with its message in one locale.
package struct Entry: Sendable {
  /// Who keeps an entry up to date. Only catalogs record it.
  package enum Lifecycle: Sendable {
    case extracted, extractedWithValue, manual, stale, migrated
  }

  /// What genstrings writes where the code has no comment.
  package static let defaultComment: String = "No comment provided by engineer."

  /// A comment in one machine word. Most are never looked at, and stay in their file.
  private enum StoredComment: Sendable {
    case absent
    case unread(start: UInt32, count: UInt16)
    indirect case text(String)
  }

  package var key: Key
  private var storedComment: StoredComment
  /// Where the entry starts, if it was read from a file.
  package var location: Location? {
    willSet { if case .unread = storedComment { storedComment = comment.map(StoredComment.text) ?? .absent } }
  }
  /// It stands before the flags, which then fill its padding.
  package var message: Message
  package var lifecycle: Lifecycle = .extracted
  package var shouldTranslate: Bool = true
  /// Whether the file holds no text for it, so that the key stands in: a catalog's entry with no source unit.
  package var isImplicit: Bool = false

  package init(key: Key, message: Message, comment: String? = nil, location: Location? = nil) {
    self.key = key
    self.message = message
    storedComment = comment.map(StoredComment.text) ?? .absent
    self.location = location
  }

  /// - Parameter commentRange: The bytes of the location's file that are the comment, exactly as they stand.
  @inline(__always) init(key: Key, message: Message, commentRange: Range<Int>, location: Location) {
    self.key = key
    self.message = message
    if let start = UInt32(exactly: commentRange.lowerBound), let count = UInt16(exactly: commentRange.count) {
      storedComment = .unread(start: start, count: count)
    } else {
      storedComment = .text(location.source.bytes.string(in: commentRange))
    }
    self.location = location
  }

  /// The note for translators, without delimiters, surrounding space or marks.
  package var comment: String? {
    get {
      switch storedComment {
      case .absent: nil
      case .text(let text): text
      case .unread(let start, let count): location?.source.bytes.string(in: Int(start)..<Int(start) + Int(count))
      }
    }
    set { storedComment = newValue.map(StoredComment.text) ?? .absent }
  }
}

/// The entries of one table in one locale, in the order of their file.
package struct Table: Sendable {
  package private(set) var entries: [Entry] = []
  /// Entries that lost to a later one with the same key in the same file.
  package private(set) var duplicates: [Entry] = []
  /// An open-addressed index into `entries`, from 1. It reuses each key's hash, which `Dictionary` cannot.
  private var slots: [UInt32] = []

  package init() {}

  /// Of entries with one key, the last wins and takes the place of the first.
  package init(_ entries: [Entry]) {
    self.entries = entries
    guard !buildIndex() else { return }
    self.entries = []
    self.entries.reserveCapacity(entries.count)
    slots = [UInt32](repeating: 0, count: slots.count)
    for entry in entries {
      if let replaced = put(entry) { duplicates.append(replaced) }
    }
  }

  package var isEmpty: Bool { entries.isEmpty }

  package subscript(key: Key) -> Entry? {
    guard let index = index(of: key) else { return nil }
    return entries[index]
  }

  /// Whether some entry is more than a plain text.
  package var hasVariedEntry: Bool {
    entries.withUnsafeBufferPointer { all in all.indices.contains { !all[$0].message.isPlain } }
  }

  /// The entries that are no stubs and whose keys are new to `seen`.
  package func translatedEntries(addingKeysTo seen: inout Set<Key>) -> [Entry] {
    entries.indices.filter {
      !seen.contains(entries[$0].key) && !entries[$0].message.isStub && seen.insert(entries[$0].key).inserted
    }
    .map { entries[$0] }
  }

  /// The keys that may hold specifiers.
  package var keysWithPercentSign: [Key] {
    entries.indices.compactMap { entries[$0].key.text.contains(byte: .percent) ? entries[$0].key : nil }
  }

  package func contains(_ key: Key) -> Bool { index(of: key) != nil }

  package func index(of key: Key) -> Int? {
    guard !slots.isEmpty else { return nil }
    let stored = slots[slot(for: key)]
    return stored == 0 ? nil : Int(stored) - 1
  }

  /// The index of a key that is probably at `guess`, as tables of one name mostly keep one order.
  package func index(of key: Key, trying guess: Int) -> Int? {
    hasKey(key, at: guess) ? guess : index(of: key)
  }

  /// Adds an entry at the end, or replaces and returns the one that has its key.
  @discardableResult package mutating func put(_ entry: Entry) -> Entry? {
    if let index = index(of: entry.key) {
      defer { entries[index] = entry }
      return entries[index]
    }
    entries.append(entry)
    if entries.count * 2 > slots.count {
      _ = buildIndex()
    } else {
      slots[slot(for: entry.key)] = UInt32(truncatingIfNeeded: entries.count)
    }
    return nil
  }

  /// This table with the entries of `other` on top, as a `.stringsdict` overrides its `.strings` file. A
  /// device rule keeps the text below it for the devices that it does not name.
  package func overlaid(with other: Table) -> Table {
    guard !isEmpty else { return other }
    guard !other.isEmpty else { return self }
    var result = self
    result.entries.reserveCapacity(entries.count + other.entries.count)
    for var entry in other.entries {
      if entry.message.needsDeviceFallback, let fallback = self[entry.key], !fallback.isImplicit {
        entry.message = entry.message.withDeviceFallback(fallback.message)
      }
      result.put(entry)
    }
    result.duplicates += other.duplicates
    return result
  }

  /// - Returns: false if two entries share a key.
  private mutating func buildIndex() -> Bool {
    var size = 8
    while size <= entries.count * 2 { size *= 2 }
    slots = [UInt32](repeating: 0, count: size)
    return entries.withUnsafeBufferPointer { entries in
      for index in entries.indices {
        var slot = Int(truncatingIfNeeded: entries[index].key.byteHash) & (size - 1)
        while slots[slot] != 0 {
          let other = Int(slots[slot]) - 1
          if entries[other].key.byteHash == entries[index].key.byteHash, entries[other].key == entries[index].key {
            return false
          }
          slot = (slot + 1) & (size - 1)
        }
        slots[slot] = UInt32(truncatingIfNeeded: index + 1)
      }
      return true
    }
  }

  @inline(__always) private func hasKey(_ key: Key, at index: Int) -> Bool {
    entries.withUnsafeBufferPointer {
      index < $0.count && $0[index].key.byteHash == key.byteHash && $0[index].key == key
    }
  }

  private func slot(for key: Key) -> Int {
    let mask = slots.count - 1
    var slot = Int(truncatingIfNeeded: key.byteHash) & mask
    while slots[slot] != 0 && !hasKey(key, at: Int(slots[slot]) - 1) { slot = (slot + 1) & mask }
    return slot
  }
}
