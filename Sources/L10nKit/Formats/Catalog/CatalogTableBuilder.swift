/// Sorts a catalog's localizations, which it lists by key, into one table a locale.
struct CatalogTableBuilder {
  /// What a key's entry says for all its locales.
  struct Record {
    let key: Key
    let offset: Int
    var comment: String?
    var lifecycle: Entry.Lifecycle = .extracted
    var shouldTranslate: Bool = true

    @inline(__always) fileprivate func describe(_ entry: inout Entry) {
      entry.comment = comment
      entry.lifecycle = lifecycle
      entry.shouldTranslate = shouldTranslate
    }
  }

  private var records: [Record] = []
  private var locales: [String] = []
  private var localeIndices: [String: Int] = [:]
  private var entries: [[Entry]] = []
  /// The entries of the key being read, as indices into `entries`. Its record is complete only after them.
  private var pending: [(locale: Int, entry: Int)] = []

  mutating func add(_ entry: consuming Entry, in locale: String) {
    let index = index(of: locale)
    pending.append((index, entries[index].count))
    entries[index].append(entry)
  }

  mutating func finish(_ record: Record) {
    records.append(record)
    if record.comment != nil || record.lifecycle != .extracted || !record.shouldTranslate {
      for (locale, entry) in pending { record.describe(&entries[locale][entry]) }
    }
    pending.removeAll(keepingCapacity: true)
  }

  func tables(sourceLanguage: String?, in source: SourceText) -> [String: Table] {
    var lists = Dictionary(uniqueKeysWithValues: zip(locales, entries))
    if let sourceLanguage { lists[sourceLanguage] = sourceEntries(units: lists[sourceLanguage] ?? [], in: source) }
    return lists.mapValues(Table.init)
  }

  /// An entry for every key, located at the key. One with no unit in the source language has its key as its text.
  private func sourceEntries(units: [Entry], in source: SourceText) -> [Entry] {
    var result: [Entry] = []
    result.reserveCapacity(records.count)
    var units = units[...]
    for (index, record) in records.enumerated() {
      let end = index + 1 < records.count ? records[index + 1].offset : .max
      var entry = Entry(key: record.key, message: Message(text: record.key.text))
      entry.location = Location(source, offset: record.offset)
      entry.isImplicit = true
      record.describe(&entry)
      while let unit = units.first, unit.location?.offset ?? 0 < end {
        if !entry.isImplicit { result.append(entry) }
        (entry.message, entry.isImplicit) = (unit.message, false)
        units.removeFirst()
      }
      result.append(entry)
    }
    return result
  }

  /// Locales come in the same order under each key, so the one after the last is tried first.
  private mutating func index(of locale: String) -> Int {
    let expected = pending.last.map { $0.locale + 1 } ?? 0
    if expected < locales.count, locales[expected] == locale { return expected }
    if let known = localeIndices[locale] { return known }
    localeIndices[locale] = locales.count
    locales.append(locale)
    entries.append([])
    return locales.count - 1
  }
}
