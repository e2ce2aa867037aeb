/// Sorts a catalog's localizations, which it lists by key, into one table a locale.
struct CatalogTableBuilder {
  /// What a key's entry says for all its locales.
  struct Record {
    let key: JSONScanner.Literal
    var comment: JSONScanner.Literal?
    var lifecycle: Entry.Lifecycle = .extracted
    var shouldTranslate: Bool = true
    /// Where its units end in `units`.
    fileprivate var unitsEnd: Int = 0

    init(key: JSONScanner.Literal) { self.key = key }
  }

  /// One locale's message for a key.
  private struct Unit {
    let locale: UInt32
    let offset: UInt32
    /// The index in `messages`, from 1, unless the message is `text` in `state`.
    var message: UInt32 = 0
    var text: Table.Span = Table.Span()
    var state: Message.State = .translated
  }

  private let scanner: JSONScanner
  private var records: [Record] = []
  private var units: [Unit] = []
  private var messages: [Message] = []
  private var locales: [(name: JSONScanner.Literal, unitCount: Int, successor: Int)] = []
  private var localeIndices: [Key: Int] = [:]
  private var lastLocale: Int?

  init(_ source: SourceText) {
    scanner = JSONScanner(source)
  }

  mutating func add(_ text: JSONScanner.Literal, state: Message.State, in locale: JSONScanner.Literal) {
    guard !text.hasEscapes else { return add(Message(text: scanner.text(of: text), state: state), in: locale) }
    var unit = unit(in: locale)
    (unit.text, unit.state) = (Table.Span(text.body), state)
    units.append(unit)
  }

  mutating func add(_ message: Message, in locale: JSONScanner.Literal) {
    var unit = unit(in: locale)
    messages.append(message)
    unit.message = UInt32(truncatingIfNeeded: messages.count)
    units.append(unit)
  }

  /// Ends a key, to which the units that were added since the last one belong.
  mutating func finish(_ record: Record) {
    records.append(record)
    records[records.count - 1].unitsEnd = units.count
  }

  /// The source language has an entry for every key, located at the key. One with no unit there has its key as its text.
  func tables(sourceLanguage: String?) -> [String: Table] {
    var names = locales.map { scanner.text(of: $0.name) }
    let sourceIndex = sourceLanguage.map { localeIndices[Key($0)] ?? names.count }
    if let sourceLanguage, sourceIndex == names.count { names.append(sourceLanguage) }
    var tables = names.map { _ in Table(reading: scanner.source) }
    for index in tables.indices {
      tables[index].reserveCapacity(index == sourceIndex ? records.count : locales[index].unitCount)
    }
    let isValidUTF8 = scanner.source.isValidUTF8
    var start = 0
    for record in records {
      var shared = SharedFields(record, scanner: scanner, allowsRows: isValidUTF8)
      var hasSourceUnit = false
      for index in start..<record.unitsEnd {
        let (unit, isSource) = (units[index], Int(units[index].locale) == sourceIndex)
        hasSourceUnit = hasSourceUnit || isSource
        let offset = isSource ? record.key.start : Int(unit.offset)
        if unit.message == 0, let row = shared.row(text: unit.text, state: unit.state, at: offset, in: scanner.bytes) {
          tables[Int(unit.locale)].append(row)
        } else {
          tables[Int(unit.locale)].append(shared.entry(message(of: unit), at: offset, scanner: scanner))
        }
      }
      start = record.unitsEnd
      if let sourceIndex, !hasSourceUnit { shared.appendImplicitEntry(to: &tables[sourceIndex], scanner: scanner) }
    }
    for index in tables.indices { tables[index].buildIndex() }
    return Dictionary(zip(names, tables)) { first, _ in first }
  }

  private func message(of unit: Unit) -> Message {
    unit.message == 0
      ? Message(text: scanner.bytes.string(in: unit.text.range), state: unit.state) : messages[Int(unit.message) - 1]
  }

  private mutating func unit(in locale: JSONScanner.Literal) -> Unit {
    let index = index(of: locale)
    locales[index].unitCount += 1
    if let lastLocale { locales[lastLocale].successor = index }
    lastLocale = index
    return Unit(locale: UInt32(truncatingIfNeeded: index), offset: UInt32(truncatingIfNeeded: locale.start))
  }

  /// Locales come in the same order under each key, so the one that last followed the one before is tried first.
  private mutating func index(of locale: JSONScanner.Literal) -> Int {
    if let lastLocale, case let likely = locales[lastLocale].successor,
      scanner.bytes.buffer(locales[likely].name.body).hasSameBytes(as: scanner.bytes.buffer(locale.body))
    {
      return likely
    }
    let name = Key(scanner.text(of: locale))
    if let known = localeIndices[name] { return known }
    localeIndices[name] = locales.count
    locales.append((locale, 0, 0))
    return locales.count - 1
  }
}

/// The key, comment and flags of a record, in the two forms in which its locales take them.
private struct SharedFields {
  private let record: CatalogTableBuilder.Record
  /// Nil if the key or the comment has to be decoded.
  private var row: Table.Row?
  private var entry: Entry?

  init(_ record: CatalogTableBuilder.Record, scanner: JSONScanner, allowsRows: Bool) {
    self.record = record
    guard allowsRows, !record.key.hasEscapes, record.comment?.hasEscapes != true else { return }
    let comment = record.comment.map { scanner.bytes.trimming($0.body) } ?? 0..<0
    var traits: Table.Traits = comment.isEmpty ? Table.Traits(rawValue: 0) : .comment
    if record.lifecycle == .stale { traits.formUnion(.stale) }
    if !record.shouldTranslate { traits.formUnion(.untranslatable) }
    row = Table.Row(
      hash: UInt32(truncatingIfNeeded: scanner.bytes.hash(of: record.key.body)), traits: traits,
      key: Table.Span(record.key.body), comment: Table.Span(comment), lifecycle: record.lifecycle)
  }

  @inline(__always) func row(text: Table.Span, state: Message.State, at offset: Int, in bytes: Bytes) -> Table.Row? {
    guard var row else { return nil }
    (row.text, row.state, row.offset) = (text, state, UInt32(truncatingIfNeeded: offset))
    row.traits.formUnion(Table.Traits(ofText: bytes.buffer(text.range)))
    if !state.isDone { row.traits.formUnion(.unfinished) }
    return row
  }

  /// - Parameter message: Nil if the key stands in for it.
  mutating func entry(_ message: Message?, at offset: Int, scanner: JSONScanner) -> Entry {
    var result = entry ?? makeEntry(scanner: scanner)
    if entry == nil { entry = result }
    if let message { result.message = message }
    result.isImplicit = message == nil
    result.location = Location(scanner.source, offset: offset)
    return result
  }

  mutating func appendImplicitEntry(to table: inout Table, scanner: JSONScanner) {
    let offset = record.key.start
    guard var row = row(text: Table.Span(record.key.body), state: .translated, at: offset, in: scanner.bytes) else {
      return table.append(entry(nil, at: offset, scanner: scanner))
    }
    row.traits.formUnion(.implicit)
    table.append(row)
  }

  private func makeEntry(scanner: JSONScanner) -> Entry {
    let (key, comment) = (scanner.text(of: record.key), record.comment.map { scanner.text(of: $0).trimmed })
    var entry = Entry(key: Key(key), message: Message(text: key), comment: comment?.isEmpty == true ? nil : comment)
    (entry.lifecycle, entry.shouldTranslate) = (record.lifecycle, record.shouldTranslate)
    return entry
  }
}
