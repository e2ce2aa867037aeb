/// A catalog that takes edits one after another, each in time that does not grow with the file.
///
/// An edited key lives in an excerpt: the file without any other key. It is read, edited and checked like the whole, and
/// the excerpts are spliced back when the data is asked for.
struct CatalogDraft: Sendable {
  private let original: CatalogFile
  private let originalData: Bytes
  private var excerpts: [Key: CatalogFile] = [:]
  /// How many keys each locale has.
  private var counts: [String: Int]
  private let members: Lazy<[Key: [Range<Int>]]> = Lazy()

  /// - Throws: `L10nError` unless the file can be edited without loss.
  init(_ data: Bytes, path: String) throws {
    original = CatalogFile(path: path, data: data, locale: "")
    originalData = data
    counts = original.tables.mapValues(\.count)
    try original.requireWhole()
    try original.source.requireKnownEncoding()
  }

  var sourceLanguage: String { original.sourceLanguage ?? "en" }

  /// The source language and each locale that has a text, in no order.
  var locales: [String] { counts.keys.filter(has(locale:)) }

  func has(locale: String) -> Bool { locale == sourceLanguage || counts[locale, default: 0] > 0 }

  /// In the order of `data`.
  var keys: [Key] {
    let table = original.tables[sourceLanguage] ?? Table()
    let hasSameKeys = excerpts.allSatisfy { table.contains($0) == !$1.outline.entries.isEmpty }
    return hasSameKeys ? table.keys : CatalogFile(path: "", data: data, locale: "").tables[sourceLanguage]?.keys ?? []
  }

  subscript(key: Key, locale: String) -> Entry? { (excerpts[key] ?? original).tables[locale]?[key] }

  /// The file with its edits.
  var data: Bytes {
    guard !excerpts.isEmpty else { return originalData }
    var editor = CatalogEditor(original)
    for (key, excerpt) in excerpts {
      editor.replaceEntries(of: key, with: excerpt.outline.entries.map { excerpt.source.bytes.string(in: $0.value) })
    }
    // Neither step can fail: the file is whole and in Unicode, and each key is replaced in all its places.
    return (try? original.source.data(applying: editor.textEdits())) ?? originalData
  }

  /// Makes all of the edits, or throws and makes none.
  /// - Parameter edits: For each key, the edits of each locale.
  mutating func apply(_ edits: [(key: Key, edits: [String: [TableEdit]])]) throws {
    guard !edits.isEmpty else { return }
    // For a good part of the keys, one pass over the whole file is quicker.
    guard edits.count == 1 || edits.count * 8 < counts[sourceLanguage, default: 0] else {
      let whole = excerpts.isEmpty ? original : CatalogFile(path: path, data: data, locale: "")
      let merged = edits.reduce(into: [String: [TableEdit]]()) { merged, part in
        for (locale, edits) in part.edits { merged[locale, default: []] += edits }
      }
      self = try CatalogDraft(whole.data(applying: merged), path: path)
      return
    }
    let changes = try edits.map { key, edits in
      let old = excerpts[key] ?? excerpt(of: key)
      let new = CatalogFile(path: path, data: try old.data(applying: edits), locale: "")
      try new.requireWhole()
      return (key: key, old: old, new: new)
    }
    for (key, old, new) in changes {
      for (locale, table) in old.tables { counts[locale, default: 0] -= table.count }
      for (locale, table) in new.tables { counts[locale, default: 0] += table.count }
      excerpts[key] = new
    }
  }

  private var path: String { original.source.path }

  private func excerpt(of key: Key) -> CatalogFile {
    let (bytes, entries) = (original.source.bytes, original.outline.entries)
    guard let first = entries.first, let last = entries.last else { return original }
    let ranges = members.value {
      let scanner = JSONScanner(original.source)
      return entries.reduce(into: [:]) { $0[Key(scanner.text(of: $1.name)), default: []].append($1.range) }
    }
    let own = (ranges[key] ?? []).flatMap { [Bytes(","), bytes.slice($0)] }.dropFirst()
    let parts = [bytes.slice(0..<first.range.lowerBound)] + own + [bytes.slice(last.range.upperBound..<bytes.count)]
    return CatalogFile(path: path, data: Bytes(joining: parts), locale: "")
  }
}
