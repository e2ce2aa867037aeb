/// The entries of one table in one locale, in the order of their file.
///
/// Nearly every entry is a plain text. That is a row of byte ranges, which holds no reference, and becomes an `Entry`
/// only when someone asks for one. The rest are kept whole in `made`.
@usableFromInline package struct Table: Sendable {
  struct Row: Sendable {
    /// The low half of the key's `byteHash`.
    var hash: UInt32
    var traits: Traits
    /// The entry's index in `made`, from 1. If there is one, the fields below mean nothing.
    var made: UInt32 = 0
    var offset: UInt32 = 0
    var key: Span = Span()
    var text: Span = Span()
    var comment: Span = Span()
    var state: Message.State = .translated
    var lifecycle: Entry.Lifecycle = .extracted
  }

  private static let noSource: SourceText = SourceText(path: "", bytes: Bytes())

  let source: SourceText
  /// The texts of rows that do not stand in the file as they are meant.
  private(set) var decoded: Bytes?
  private(set) var rows: [Row] = []
  private(set) var made: [Entry] = []
  /// Entries that lost to a later one with the same key in the same file.
  package private(set) var duplicates: [Entry] = []
  /// Every trait that some entry has, or that one had before it was replaced.
  private(set) var anyTraits: Traits = []
  /// An open-addressed index into `rows`, from 1.
  private var slots: [UInt32] = []
  /// Nil while `made` is exactly the entries.
  private var allEntries: Lazy<[Entry]>?

  package init() {
    source = Self.noSource
  }

  /// Of entries with one key, the last wins and takes the place of the first.
  package init(_ entries: [Entry]) {
    source = Self.noSource
    made = entries
    rows.reserveCapacity(entries.count)
    for index in entries.indices { append(Row(entries[index], made: index + 1)) }
    buildIndex()
    if !duplicates.isEmpty { allEntries = Lazy() }
  }

  /// A table that a parser fills with `append`, and then completes with `finish`.
  init(reading source: SourceText) {
    self.source = source
    allEntries = Lazy()
  }

  package var count: Int { rows.count }
  package var isEmpty: Bool { rows.isEmpty }
  package var indices: Range<Int> { 0..<rows.count }

  /// Makes every entry, once. What runs for each locale of an app asks for single rows instead.
  package var entries: [Entry] { allEntries?.value { rows.map(entry(of:)) } ?? made }

  package subscript(key: Key) -> Entry? { index(of: key).map { entry(of: rows[$0], key: key) } }

  package func contains(_ key: Key) -> Bool { index(of: key) != nil }

  package func index(of key: Key) -> Int? {
    index(ofHash: UInt32(truncatingIfNeeded: key.byteHash)) { row in
      key.text.withBytes { wanted in withKey(of: row) { $0.hasSameBytes(as: wanted) } }
    }
  }

  /// The indexes of the entries with one key in this table and in `translation`, in this table's order.
  package func pairs(with translation: Table) -> [(base: Int, translation: Int)] {
    var pairs: [(base: Int, translation: Int)] = []
    pairs.reserveCapacity(min(count, translation.count))
    // Tables of one name mostly keep one order, so the row after the last match is tried first.
    var next = 0
    for index in indices {
      let row = rows[index]
      let isNext = next < translation.count && hasSameKey(row, as: translation.rows[next], in: translation)
      guard
        let other = isNext ? next : translation.index(ofHash: row.hash, { hasSameKey(row, as: $0, in: translation) })
      else { continue }
      pairs.append((index, other))
      next = other + 1
    }
    return pairs
  }

  /// Adds an entry at the end, or replaces and returns the one that has its key.
  @discardableResult package mutating func put(_ entry: Entry) -> Entry? {
    if allEntries != nil { allEntries = Lazy() }
    guard let index = index(of: entry.key) else {
      append(entry)
      if count * 2 > slots.count { buildIndex() } else { _ = insert(rows[count - 1], at: count - 1) }
      return nil
    }
    let replaced = self.entry(of: rows[index])
    let place = rows[index].made == 0 ? made.count : Int(rows[index].made) - 1
    if place == made.count { made.append(entry) } else { made[place] = entry }
    rows[index] = Row(entry, made: place + 1)
    anyTraits.formUnion(rows[index].traits)
    return replaced
  }

  /// Sets `shouldTranslate` to false for the entries at these indexes.
  package mutating func excludeFromTranslation(_ indexes: [Int]) {
    guard !indexes.isEmpty else { return }
    if allEntries != nil { allEntries = Lazy() }
    anyTraits.insert(.untranslatable)
    for index in indexes {
      rows[index].traits.insert(.untranslatable)
      if rows[index].made != 0 { made[Int(rows[index].made) - 1].shouldTranslate = false }
    }
  }

  /// This table with the entries of `other` on top, as a `.stringsdict` overrides its `.strings` file. A
  /// device rule keeps the text below it for the devices that it does not name.
  package func overlaid(with other: Table) -> Table {
    guard !isEmpty else { return other }
    guard !other.isEmpty else { return self }
    var result = self
    result.rows.reserveCapacity(count + other.count)
    for var entry in other.entries {
      if entry.message.needsDeviceFallback, let fallback = self[entry.key], !fallback.isImplicit {
        entry.message = entry.message.withDeviceFallback(fallback.message)
      }
      result.put(entry)
    }
    result.duplicates += other.duplicates
    return result
  }

  mutating func reserveCapacity(_ count: Int) { rows.reserveCapacity(count) }

  @inline(__always) mutating func append(_ row: Row) {
    rows.append(row)
    anyTraits.formUnion(row.traits)
  }

  mutating func append(_ entry: Entry) {
    append(Row(entry, made: made.count + 1))
    made.append(entry)
  }

  /// - Parameter decoded: What the spans outside the file refer to.
  mutating func finish(decoded: Bytes) {
    if !decoded.isEmpty { self.decoded = decoded }
    buildIndex()
  }

  /// Indexes the rows, and moves those that lose to a later one to `duplicates`.
  private mutating func buildIndex() {
    var size = 8
    while size <= count * 2 { size *= 2 }
    slots = [UInt32](repeating: 0, count: size)
    var kept = 0
    for index in indices {
      let row = rows[index]
      if let earlier = insert(row, at: kept) {
        duplicates.append(entry(of: rows[earlier]))
        rows[earlier] = row
      } else {
        if kept < index { rows[kept] = row }
        kept += 1
      }
    }
    rows.removeLast(count - kept)
  }

  /// - Returns: The index of the row that already has the key, in which case nothing changes.
  @inline(__always) private mutating func insert(_ row: Row, at index: Int) -> Int? {
    let slot = slot(ofHash: row.hash) { hasSameKey(row, as: $0, in: self) }
    guard slots[slot] == 0 else { return Int(slots[slot]) - 1 }
    slots[slot] = UInt32(truncatingIfNeeded: index + 1)
    return nil
  }

  @inline(__always) private func index(ofHash hash: UInt32, _ isWanted: (Row) -> Bool) -> Int? {
    guard !slots.isEmpty, case let stored = slots[slot(ofHash: hash, isWanted)], stored != 0 else { return nil }
    return Int(stored) - 1
  }

  /// The slot of the wanted row, or the free one that it would take.
  @inline(__always) private func slot(ofHash hash: UInt32, _ isWanted: (Row) -> Bool) -> Int {
    let mask = slots.count - 1
    var slot = Int(truncatingIfNeeded: hash) & mask
    while slots[slot] != 0, case let row = rows[Int(slots[slot]) - 1], row.hash != hash || !isWanted(row) {
      slot = (slot + 1) & mask
    }
    return slot
  }

  /// The locales of a catalog share each key's bytes, so there integers decide. Equal hashes alone prove nothing.
  @inline(__always) private func hasSameKey(_ row: Row, as theirs: Row, in other: Table) -> Bool {
    guard row.hash == theirs.hash else { return false }
    if row.made | theirs.made == 0, row.key == theirs.key, source === other.source { return true }
    return withKey(of: row) { key in other.withKey(of: theirs) { $0.hasSameBytes(as: key) } }
  }
}

extension Table.Row {
  fileprivate init(_ entry: Entry, made: Int) {
    self.init(
      hash: UInt32(truncatingIfNeeded: entry.key.byteHash), traits: Table.Traits(of: entry),
      made: UInt32(truncatingIfNeeded: made))
  }
}
