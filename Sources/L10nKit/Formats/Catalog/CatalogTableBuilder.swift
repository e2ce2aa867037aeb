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
  private var texts: Table.Texts
  /// If not, a text's bytes may differ from those of its `String`.
  private let isValidUTF8: Bool
  private var records: [Record] = []
  private var units: [Unit] = []
  private var messages: [Message] = []
  private var locales: [(name: JSONScanner.Literal, unitCount: Int, successor: Int)] = []
  private var localeIndices: [Key: Int] = [:]
  private var lastLocale: Int?

  init(_ source: SourceText) {
    (scanner, texts, isValidUTF8) = (JSONScanner(source), Table.Texts(of: source), source.isValidUTF8)
  }

  mutating func add(_ text: JSONScanner.Literal, state: Message.State, in locale: JSONScanner.Literal) {
    var unit = unit(in: locale)
    (unit.text, unit.state) = (span(of: text), state)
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
  mutating func tables(sourceLanguage: String?) -> [String: Table] {
    var names = locales.map { scanner.text(of: $0.name) }
    let sourceIndex = sourceLanguage.map { localeIndices[Key($0)] ?? names.count }
    if let sourceLanguage, sourceIndex == names.count { names.append(sourceLanguage) }
    var tables = names.map { _ in Table(reading: scanner.source) }
    for index in tables.indices {
      tables[index].reserveCapacity(index == sourceIndex ? records.count : locales[index].unitCount)
    }
    var start = 0
    for record in records {
      let shared = row(of: record)
      var hasSourceUnit = false
      for index in start..<record.unitsEnd {
        let (unit, isSource) = (units[index], Int(units[index].locale) == sourceIndex)
        hasSourceUnit = hasSourceUnit || isSource
        let offset = isSource ? record.key.start : Int(unit.offset)
        guard unit.message == 0 else {
          tables[Int(unit.locale)].append(entry(of: record, saying: messages[Int(unit.message) - 1], at: offset))
          continue
        }
        var row = texts.row(shared, with: unit.text, at: offset)
        row.state = unit.state
        if !unit.state.isDone { row.traits.formUnion(.unfinished) }
        tables[Int(unit.locale)].append(row)
      }
      start = record.unitsEnd
      guard let sourceIndex, !hasSourceUnit else { continue }
      var row = texts.row(shared, with: shared.key, at: record.key.start)
      row.traits.formUnion(.implicit)
      tables[sourceIndex].append(row)
    }
    let decoded = Bytes(texts.decoded)
    for index in tables.indices { tables[index].finish(decoded: decoded) }
    return Dictionary(zip(names, tables)) { first, _ in first }
  }

  @inline(__always) private mutating func span(of literal: JSONScanner.Literal) -> Table.Span {
    literal.hasEscapes || !isValidUTF8 ? texts.add(scanner.text(of: literal)) : Table.Span(literal.body)
  }

  /// What the rows of a key have in common.
  private mutating func row(of record: Record) -> Table.Row {
    let comment = record.comment.map {
      $0.hasEscapes || !isValidUTF8
        ? texts.add(scanner.text(of: $0).trimmed) : Table.Span(scanner.bytes.trimming($0.body))
    }
    let key = span(of: record.key)
    var row = texts.row(key: key, comment: comment ?? Table.Span())
    row.lifecycle = record.lifecycle
    if record.lifecycle == .stale { row.traits.formUnion(.stale) }
    if !record.shouldTranslate { row.traits.formUnion(.untranslatable) }
    return row
  }

  private func entry(of record: Record, saying message: Message, at offset: Int) -> Entry {
    let comment = record.comment.map { scanner.text(of: $0).trimmed }
    var entry = Entry(
      key: Key(scanner.text(of: record.key)), message: message, comment: comment?.isEmpty == true ? nil : comment,
      location: Location(scanner.source, offset: offset))
    (entry.lifecycle, entry.shouldTranslate) = (record.lifecycle, record.shouldTranslate)
    return entry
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
