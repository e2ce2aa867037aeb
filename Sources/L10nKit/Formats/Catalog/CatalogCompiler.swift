/// Turns a catalog into the `.strings` and `.stringsdict` files that Xcode would build from it.
package struct CatalogCompiler {
  /// One file of one locale.
  package struct Output: Sendable {
    package let locale: String
    package let format: TableFormat
    /// The path below the folder that is to hold the `.lproj`s.
    package let path: String
    fileprivate let entries: [Entry]

    package func data() throws -> Bytes {
      try format.fileType.empty(path: path, locale: locale, encoding: .utf8)
        .data(applying: [locale: entries.map { .add($0, .sorted) }])
    }
  }

  private static let currentCodes: [Substring: String] = [
    "in": "id", "iw": "he", "ji": "yi", "kmr": "ku", "no": "nb", "tl": "fil",
  ]

  private let catalog: any TableFile
  private let sourceTable: Table

  package init(_ catalog: any TableFile) throws {
    // Xcode passes over an entry outside "strings", and stops at any other error.
    let errors = catalog.findings.filter { $0.severity == .error && $0.rule != .ignoredTail }
    guard errors.isEmpty else { throw L10nError(findings: errors) }
    try catalog.source.requireKnownEncoding()
    self.catalog = catalog
    sourceTable = catalog.sourceLanguage.flatMap { catalog.tables[$0] } ?? Table()
  }

  package func outputs() throws -> [Output] {
    let repeatingKeys = sourceTable.entries.filter(Self.repeatsKeyWhereUntranslated)
    return try catalog.tables.sorted { $0.key < $1.key }.flatMap { locale, table in
      try requireFolderName(locale, of: table)
      let entries =
        table.entries.filter { isCompiled($0, in: locale) }.flatMap(runtimeEntries)
        + repeatingKeys.filter { !table.contains($0.key) }.map {
          Entry(key: $0.key, message: Message(text: $0.key.text))
        }
      let varied = entries.filter { $0.message.plainText == nil }
      let plain = entries.filter { $0.message.plainText != nil }
      // Without a folder for the source language, its speakers would get some other language.
      let needsPlain = !plain.isEmpty || (varied.isEmpty && locale == catalog.sourceLanguage)
      return (needsPlain ? [output(.strings, of: plain, in: locale)] : [])
        + (varied.isEmpty ? [] : [output(.stringsDict, of: varied, in: locale)])
    }
  }

  private func output(_ format: TableFormat, of entries: [Entry], in locale: String) -> Output {
    let path = "\(folderName(for: locale)).lproj/\(Path.stem(catalog.source.path)).\(format.rawValue)"
    return Output(locale: locale, format: format, path: path, entries: entries)
  }

  /// Xcode replaces a retired language code, unless the catalog has the new one too.
  private func folderName(for locale: String) -> String {
    let language = locale.prefix { $0 != "-" }
    guard let current = Self.currentCodes[language], case let name = current + locale.dropFirst(language.count),
      catalog.tables[name] == nil
    else { return locale }
    return name
  }

  /// A manual key with arguments gets a generated symbol, whose default value is its arguments and nothing else. Xcode
  /// keeps that from showing by giving the key itself to each language that lacks it.
  private static func repeatsKeyWhereUntranslated(_ entry: Entry) -> Bool {
    guard entry.lifecycle == .manual else { return false }
    switch entry.message.content {
    case .alternatives, .variants(.device, _), .variants(.width, _): return false
    case .text, .variants(.plural, _):
      let reads = ArgumentReads(entry.message).reads.filter { !$0.isDoubtful }
      let positions = Set(reads.map(\.position))
      return positions.max() == positions.count
        && reads.allSatisfy { $0.type.map { $0 == .object || $0.isNumber } ?? true }
    }
  }

  /// A locale's name becomes a folder, so it must not be able to lead anywhere else.
  private func requireFolderName(_ locale: String, of table: Table) throws {
    guard locale.isEmpty || locale.utf8.contains(where: { $0 == .slash || $0 < .space }) else { return }
    let location = table.entries.first?.location ?? Location(catalog.source, offset: nil)
    throw L10nError(Phrase("%@ cannot be the name of a locale", .quoted(locale)), at: location)
  }

  private func isCompiled(_ entry: Entry, in locale: String) -> Bool {
    guard !entry.isImplicit else { return !entry.isExtracted && !translatesPropertyList }
    return locale != catalog.sourceLanguage || !entry.isLeftToCode
  }

  private var translatesPropertyList: Bool { Path.stem(catalog.source.path) == "InfoPlist" }

  /// The entries that the runtime looks up for one of the catalog, without the states that would become marks.
  private func runtimeEntries(for entry: Entry) -> [Entry] {
    let message = entry.message.compiled(countedLike: sourceTable[entry.key]?.message).updatingForms {
      $0.state = .translated
    }
    func compiled(_ message: Message, key: Key = entry.key) -> Entry {
      Entry(key: key, message: message, comment: entry.comment)
    }
    switch message.content {
    case .alternatives(let texts):
      return texts.enumerated().map { compiled(Message(text: $1), key: Key("#!SET#!_\(entry.key.text)[\($0)]")) }
    case .variants(.device, let variants):
      guard let other = message.part(at: .variant(.device, "other")), other.plainText != nil else { break }
      let named = variants.filter { $0.name != "other" }
      return [compiled(other)] + (named.isEmpty ? [] : [compiled(Message(.variants(.device, named)))])
    default: break
    }
    return [compiled(message)]
  }
}

extension Entry {
  fileprivate var isExtracted: Bool { lifecycle != .manual && lifecycle != .migrated }

  /// Whether this source unit of a catalog is not compiled. The code has the text of an extracted key, unless someone
  /// has edited its unit, which then is not `new`.
  package var isLeftToCode: Bool { isExtracted && message.state == .new && message.plainText != nil }
}
