/// Applies table edits to a catalog's JSON, parsing only the parts that they touch.
struct CatalogEditor {
  private let file: CatalogFile
  private let root: JSONValue
  private var slots: [EditedEntry]
  /// The slot of each key as the edits name it, and the earlier ones of a key that the file holds more than once.
  private var indices: [Key: Int] = [:]
  private var shadowed: [Key: [Int]] = [:]

  init(_ file: CatalogFile) {
    self.file = file
    root = file.outline.value(in: file.source)
    indices.reserveCapacity(file.outline.entries.count)
    slots = (root["strings"]?.members ?? []).map { EditedEntry(member: $0) }
    for (index, slot) in slots.enumerated() {
      let key = Key(slot.member.name)
      if let earlier = indices.updateValue(index, forKey: key) { shadowed[key, default: []].append(earlier) }
    }
  }

  mutating func apply(_ edit: TableEdit, in locale: String) throws {
    let isSource = locale == file.sourceLanguage
    switch edit {
    case .add(let entry, _): try add(entry, in: locale)
    case .setMessage(let key, let message):
      try setMessage(message, of: key, in: locale)
      if isSource { try renewStubs(of: key, from: message) }
    case .removeDuplicates(let key): try removeDuplicates(of: key)
    case .remove(let key) where isSource: for index in allIndices(of: key) { slots[index].isRemoved = true }
    case .remove(let key):
      for index in allIndices(of: key) { try updateLocalizations(at: index) { $0[field: locale] = .none } }
    case .rename(let key, let newKey) where isSource:
      for index in allIndices(of: key) where key != newKey {
        slots[index].member = JSONValue.Member(newKey.text, slots[index].member.value)
        slots[index].needsValidation = true
      }
    case .rename(let key, let newKey): try move(locale, from: key, to: newKey)
    case .setComment(let key, let comment) where isSource:
      try updateEntry(at: indices[key]) { $0.setComment(comment) }
    case .setLifecycle(let key, let lifecycle) where isSource:
      try updateEntry(at: indices[key]) { $0.setLifecycle(lifecycle) }
    case .retire(let key, let prune) where isSource: try retire(key, prune: prune)
    // These belong to the key, and the source language speaks for it.
    case .setComment, .setLifecycle, .retire: break
    }
  }

  /// Makes these the values of the key's members, of which there is one unless the file repeats the key.
  /// - Parameter values: JSON text, which is written as it is.
  mutating func replaceEntries(of key: Key, with values: [String]) {
    let (old, new) = (allIndices(of: key), values.map(JSONValue.init(verbatim:)))
    guard old.count != new.count else {
      for (index, value) in zip(old, new) { (slots[index].member.value, slots[index].pending) = (value, []) }
      return
    }
    for index in old { slots[index].isRemoved = true }
    slots += new.map { EditedEntry(member: JSONValue.Member(key.text, $0)) }
  }

  mutating func textEdits() throws -> [TextEdit] {
    var splicer = JSONSplicer(source: file.source, root: root)
    let waiting = slots.indices.filter { !slots[$0].pending.isEmpty }
    let written = waiting.parallelMap { [slots, splicer, source = file.source] index in
      Result {
        var slot = slots[index]
        try slot.writePending(in: source)
        if slot.member.offset == nil { slot.member.value = splicer.written(slot.member.value, depth: 2) }
        return slot
      }
    }
    for (index, slot) in zip(waiting, written) { slots[index] = try slot.get() }
    let present = slots.filter { !$0.isRemoved }.map(\.member)
    let (kept, added) = (present.filter { $0.offset != nil }, present.filter { $0.offset == nil })
    var edited = root
    edited[field: "strings"] = JSONValue(members: added.isEmpty ? kept : try merge(added, into: kept))
    try splicer.splice(rootAsRead, into: edited)
    return splicer.edits
  }

  /// A catalog of only the keys that need validation, if any do. Xcode compiles each key on its own.
  func entriesToValidate() -> CatalogFile? {
    let edited = Set(slots.lazy.filter(\.needsValidation).map { Key($0.member.name) })
    guard !edited.isEmpty else { return nil }
    let present = slots.lazy.filter { !$0.isRemoved }.map(\.member)
    let catalog: JSONValue = [
      "sourceLanguage": JSONValue(file.sourceLanguage),
      "strings": JSONValue(members: present.filter { edited.contains(Key($0.name)) }),
    ]
    var writer = JSONWriter(layout: .compact, original: file.source.bytes)
    writer.write(catalog)
    return CatalogFile(path: file.source.path, data: Bytes(writer.output), locale: "")
  }

  /// `root`, with the entries that edits have expanded.
  private var rootAsRead: JSONValue {
    guard let strings = root["strings"], var entries = strings.members else { return root }
    for index in entries.indices { entries[index].value = slots[index].original ?? entries[index].value }
    var result = root
    result[field: "strings"] = JSONValue(content: .object(entries), range: strings.range)
    return JSONValue(content: result.content, range: root.range)
  }

  private func merge(_ added: [JSONValue.Member], into kept: [JSONValue.Member]) throws -> [JSONValue.Member] {
    let taken = Set(kept.map { Key($0.name) })
    if let clash = added.first(where: { taken.contains(Key($0.name)) }) {
      throw L10nError(
        Phrase("the catalog already has the key %@", .quoted(clash.name)), at: Location(file.source, offset: nil))
    }
    let order = CatalogOrder(of: root["strings"]?.members?.map(\.name) ?? [])
    var (merged, next) = ([JSONValue.Member](), 0)
    for member in added.sorted(by: { order.precedes($0.name, $1.name) }) {
      let index = max(next, order.insertionIndex(of: member.name, in: kept))
      merged += kept[next..<index] + [member]
      next = index
    }
    return merged + kept[next...]
  }

  private mutating func add(_ entry: Entry, in locale: String) throws {
    let isSource = locale == file.sourceLanguage
    let entry = isSource ? entry.asXcodeAddsIt : entry
    if !holds(entry.key) {
      var value: JSONValue = [:]
      value.setComment(entry.comment ?? "")
      value.setLifecycle(entry.lifecycle)
      if !entry.shouldTranslate { value[field: "shouldTranslate"] = false }
      indices[entry.key] = slots.count
      slots.append(EditedEntry(member: JSONValue.Member(entry.key.text, value)))
    }
    if !(isSource && entry.isImplicit) { try setMessage(entry.message, of: entry.key, in: locale) }
  }

  /// Whether the key is in the catalog and has been neither removed nor renamed.
  private func holds(_ key: Key) -> Bool {
    indices[key].map { !slots[$0].isRemoved && slots[$0].member.name.hasSameBytes(as: key.text) } ?? false
  }

  private mutating func setMessage(_ message: Message, of key: Key, in locale: String) throws {
    let old = file.tables[locale]?[key]
    if let old, old.isImplicit, holds(key), message.state == .translated, message.hasSameText(as: old.message) {
      return
    }
    // Of a key that is there twice, the edit goes where the text was read.
    let owner = shadowed[key]?.last { index in
      old?.location?.offset.flatMap { slots[index].member.value.range?.contains($0) } ?? false
    }
    if !message.isPlain || (locale == file.sourceLanguage && old != nil) { requireValidation(of: key) }
    if let index = owner ?? indices[key] { slots[index].pending.append((locale, message)) }
  }

  /// Stubs that are still copies of the source text follow it. Later on, nothing would tell them from a translation
  /// that someone typed in without changing its state.
  private mutating func renewStubs(of key: Key, from message: Message) throws {
    guard let source = file.sourceLanguage, let old = file.tables[source]?[key]?.message, !old.hasSameText(as: message)
    else { return }
    for (locale, table) in file.tables.sorted(by: { $0.key < $1.key }) where locale != source {
      guard let stub = table[key]?.message, stub.isStub, stub.isCopy(of: old) else { continue }
      try setMessage(message.stub(for: LocaleName(locale).pluralRules), of: key, in: locale)
    }
  }

  private mutating func move(_ locale: String, from key: Key, to newKey: Key) throws {
    guard holds(key), key != newKey, var entry = file.tables[locale]?[key] else { return }
    entry.key = newKey
    try apply(.remove(key), in: locale)
    try add(entry, in: locale)
  }

  private mutating func retire(_ key: Key, prune: Bool) throws {
    let entries = file.tables.values.compactMap { $0[key] }
    guard let lifecycle = entries.first?.lifecycle, lifecycle != .manual else { return }
    let isTranslated = entries.contains { !$0.isImplicit && $0.message.forms.contains { $0.state != .new } }
    if isTranslated {
      try updateEntry(at: indices[key]) { $0.setLifecycle(.stale) }
    } else if prune {
      for index in allIndices(of: key) { slots[index].isRemoved = true }
    }
  }

  /// Folds a key's members into the last, as a merge of two branches that both added it should have. A member that
  /// translates it differently stays, for a person to decide.
  private mutating func removeDuplicates(of key: Key) throws {
    requireValidation(of: key)
    let disputed = Set(
      file.tables.filter { _, table in
        table.duplicates.contains { $0.key == key && table[key]?.message.hasSameText(as: $0.message) == false }
      }.keys)
    if let language = file.sourceLanguage, let table = file.tables[language], table[key]?.comment == nil,
      let comment = table.duplicates.last(where: { $0.key == key && $0.comment != nil })?.comment
    {
      try apply(.setComment(key, comment), in: language)
    }
    for index in (shadowed[key] ?? []).reversed() where !slots[index].isRemoved {
      try slots[index].writePending(in: file.source)
      let earlier = try slots[index].member.value.expanded(in: file.source, levels: 2)
      let units = (earlier["localizations"]?.members ?? []).filter { $0.name != file.sourceLanguage }
      guard !units.contains(where: { disputed.contains($0.name) }) else { continue }
      slots[index].isRemoved = true
      try updateLocalizations(at: indices[key]) { localizations in
        for unit in units where localizations[unit.name] == nil { localizations[field: unit.name] = unit.value }
      }
    }
    try updateLocalizations(at: indices[key]) { localizations in
      var seen: Set<String> = []
      let members = (localizations.members ?? []).reversed()
      localizations = JSONValue(
        members: members.filter { seen.insert($0.name).inserted || disputed.contains($0.name) }.reversed())
    }
  }

  private mutating func requireValidation(of key: Key) {
    if let index = indices[key] { slots[index].needsValidation = true }
  }

  private func allIndices(of key: Key) -> [Int] { (shadowed[key] ?? []) + (indices[key].map { [$0] } ?? []) }

  private mutating func updateEntry(at index: Int?, _ update: (inout JSONValue) throws -> Void) throws {
    if let index { try slots[index].update(in: file.source, update) }
  }

  private mutating func updateLocalizations(at index: Int?, _ update: (inout JSONValue) throws -> Void) throws {
    if let index { try slots[index].updateLocalizations(in: file.source, update) }
  }
}
