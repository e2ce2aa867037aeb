// What can be asked of an entry by its index. Only what returns an `Entry` or a `Key` makes a `String`.
extension Table {
  package func entry(at index: Int) -> Entry { entry(of: rows[index]) }

  package func key(at index: Int) -> Key {
    let row = rows[index]
    return row.made == 0 ? Key(string(row.key)) : made[Int(row.made) - 1].key
  }

  package var keys: [Key] { indices.map(key(at:)) }

  package func traits(at index: Int) -> Traits { rows[index].traits }

  /// The state of a plain text.
  package func state(at index: Int) -> Message.State {
    rows[index].made == 0 ? rows[index].state : made[Int(rows[index].made) - 1].message.state
  }

  /// The entries that have any of these traits.
  package func entries(with traits: Traits) -> [Entry] {
    anyTraits.isDisjoint(with: traits) ? [] : rows.filter { !$0.traits.isDisjoint(with: traits) }.map(entry(of:))
  }

  /// The pairs whose base entry, which is this table's, is not stale, and in which either entry has one of the traits.
  package func livePairs(among pairs: [(base: Int, translation: Int)], with translation: Table, having wanted: Traits)
    -> [(base: Int, translation: Int, traits: Traits)]
  {
    guard !anyTraits.union(translation.anyTraits).isDisjoint(with: wanted) else { return [] }
    var found: [(base: Int, translation: Int, traits: Traits)] = []
    for (base, other) in pairs where !rows[base].traits.contains(.stale) {
      // Xcode marks the base text that it extracts as new, which says nothing about a translation.
      let traits = rows[base].traits.subtracting(.unfinished).union(translation.rows[other].traits)
      if !traits.isDisjoint(with: wanted) { found.append((base, other, traits)) }
    }
    return found
  }

  /// The text as UTF-8. For an entry that varies, that is its `summary`.
  package func text(at index: Int) -> Bytes {
    let row = rows[index]
    return row.made == 0 ? bytes(row.text) : Bytes(made[Int(row.made) - 1].message.summary)
  }

  /// Lends what `text(at:)` gives, which spares threads that share a table a reference count.
  @inlinable @inline(__always) package func withText<Result>(
    at index: Int, _ body: (UnsafeBufferPointer<UInt8>) -> Result
  ) -> Result {
    guard let text = storedText(at: index) else { return madeText(at: index).withBytes(body) }
    return withExtendedLifetime(self) { body(text) }
  }

  /// Nil unless the entry is a row.
  @usableFromInline func storedText(at index: Int) -> UnsafeBufferPointer<UInt8>? {
    rows[index].made == 0 ? buffer(rows[index].text) : nil
  }

  @usableFromInline func madeText(at index: Int) -> String { made[Int(rows[index].made) - 1].message.summary }

  package func withKey<Result>(at index: Int, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    withKey(of: rows[index], body)
  }

  /// The `byteHash` of what `text(at:)` gives.
  package func textHash(at index: Int) -> UInt64 {
    let row = rows[index]
    return row.made == 0 ? buffer(row.text).byteHash : made[Int(row.made) - 1].message.summary.byteHash
  }

  /// `Message.hasSameText` for two rows.
  package func hasSameText(at index: Int, as other: Table, at otherIndex: Int) -> Bool {
    let (own, theirs) = (rows[index].traits, other.rows[otherIndex].traits)
    guard own.rawValue & Traits.ofBytes.rawValue == theirs.rawValue & Traits.ofBytes.rawValue else { return false }
    guard own.union(theirs).contains(.varied) else {
      let (row, otherRow) = (rows[index], other.rows[otherIndex])
      guard row.made | otherRow.made != 0 || row.text.count == otherRow.text.count else { return false }
      return withText(at: index) { text in other.withText(at: otherIndex) { $0.hasSameBytes(as: text) } }
    }
    return entry(at: index).message.hasSameText(as: other.entry(at: otherIndex).message)
  }

  /// `Message.repeatsSpecifiers` for two rows.
  package func repeatsSpecifiers(at index: Int, of base: Table, at baseIndex: Int) -> Bool {
    guard !rows[index].traits.union(base.rows[baseIndex].traits).contains(.varied) else {
      return entry(at: index).message.repeatsSpecifiers(of: base.entry(at: baseIndex).message)
    }
    guard let own = withText(at: index, { ArgumentSummary($0) }) else { return false }
    return own == base.withText(at: baseIndex) { ArgumentSummary($0) }
  }

  /// `Entry.needsTranslation` for a row.
  package func needsTranslation(at index: Int) -> Bool {
    let traits = rows[index].traits
    guard traits.isDisjoint(with: [.untranslatable, .stale]) else { return false }
    return traits.intersection([.letter, .percent]) == .letter || entry(at: index).needsTranslation
  }

  /// Whether the key is exactly the text.
  package func hasKeyAsText(at index: Int) -> Bool {
    !rows[index].traits.contains(.varied)
      && withKey(at: index) { key in withText(at: index) { $0.hasSameBytes(as: key) } }
  }

  /// Whether the entry's comment holds `part`.
  package func comment(at index: Int, contains part: StaticString) -> Bool {
    let row = rows[index]
    guard row.traits.contains(.comment) else { return false }
    guard row.made == 0 else { return made[Int(row.made) - 1].comment?.contains(part.description) == true }
    return bytes(row.comment).offset(of: part) != nil
  }

  /// Whether some entry is more than a plain text.
  package var hasVariedEntry: Bool { anyTraits.contains(.varied) && rows.contains { $0.traits.contains(.varied) } }

  /// The entries that are no stubs and whose keys are new to `seen`.
  package func translatedEntries(addingKeysTo seen: inout Set<Key>) -> [Entry] {
    indices.filter { index in
      !(rows[index].traits.contains(.unfinished) && entry(at: index).message.isStub)
        && seen.insert(key(at: index)).inserted
    }
    .map(entry(at:))
  }

  /// The keys that may hold specifiers.
  package var keysWithPercentSign: [Key] {
    indices.filter { withKey(at: $0) { $0.contains(.percent) } }.map(key(at:))
  }

  @inline(__always) func withKey<Result>(of row: Row, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    row.made == 0 ? body(buffer(row.key)) : made[Int(row.made) - 1].key.text.withBytes(body)
  }

  func entry(of row: Row) -> Entry { entry(of: row, key: nil) }

  /// - Parameter key: The row's key, if the caller has made it already.
  func entry(of row: Row, key: Key?) -> Entry {
    guard row.made == 0 else { return made[Int(row.made) - 1] }
    let key = key ?? Key(string(row.key))
    let text = row.text == row.key ? key.text : string(row.text)
    var entry = Entry(
      key: key, message: Message(text: text, state: row.state),
      commentRange: row.comment.isDecoded ? 0..<0 : row.comment.range,
      location: Location(source, offset: Int(row.offset)))
    if row.comment.isDecoded, row.comment.count > 0 { entry.comment = string(row.comment) }
    entry.lifecycle = row.lifecycle
    entry.shouldTranslate = !row.traits.contains(.untranslatable)
    entry.isImplicit = row.traits.contains(.implicit)
    return entry
  }
}
