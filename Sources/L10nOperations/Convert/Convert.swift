import L10nKit

/// Turns a table, a property list or a JSON file into another format.
package struct Convert {
  package enum Format: String, Sendable, CaseIterable {
    case json, strings, xml, binary, text
  }

  private let source: SourceText
  private let root: PropertyList
  /// The file as a `.strings` table, if it is one. Unlike `root`, it has the comments and states.
  private var strings: StringsTableFile?

  /// - Returns: The new data, and the warnings about the old.
  package static func run(_ data: Bytes, path: String, to format: Format) throws -> (data: Bytes, findings: [Finding]) {
    guard format != .text else { return (readableText(of: data, path: path), []) }
    let source = try ParsedPropertyList.source(path: path, data: data)
    switch TableFormat(path: path) {
    case .catalog:
      let catalog = CatalogFile(path: path, data: data, locale: "")
      try catalog.requireWhole()
      guard format != .strings else {
        throw L10nError(
          Phrase("a catalog holds many locales; `l10n compile` writes a .strings file for each"),
          at: Location(path: path))
      }
      return (try convert(json: source, to: format), catalog.findings)
    case .strings:
      let file = StringsTableFile(path: path, data: data, locale: "")
      return (try Convert(file).data(as: format), file.findings)
    case .stringsDict, nil:
      guard !source.bytes.startsAsJSON, Path.fileExtension(path) != "json" else {
        return (try convert(json: source, to: format), [])
      }
      let converter = Convert(source: source, root: try ParsedPropertyList(source).root)
      return (try converter.data(as: format), EncodingCheck.findings(for: source, data: data))
    }
  }

  /// The file as UTF-8 for a person to read, however broken it is.
  private static func readableText(of data: Bytes, path: String) -> Bytes {
    if data.has(ParsedPropertyList.binarySignature), let file = try? ParsedPropertyList(path: path, data: data) {
      return (try? Convert(source: file.source, root: file.root).data(as: .strings)) ?? file.root.xmlData
    }
    let encoding = TextEncoding(of: data)
    guard encoding.scheme != .windows1252 else {
      // Any letter would be a guess, so the bytes are shown.
      return Bytes(
        data.flatMap { $0 < 0x80 && $0 != 0 ? [$0] : Array("\\x\(String(hex: UInt32($0), digits: 2))".utf8) })
    }
    let text = encoding.decode(data) ?? encoding.decode(data.slice(0..<data.count - 1)) ?? data
    // A zero byte would make git call the text binary again.
    return Bytes(text.replacing("\0", with: "\u{2400}").string)
  }

  private static func convert(json source: SourceText, to format: Format) throws -> Bytes {
    let json = try JSONValue(parsing: source)
    try source.requireKnownEncoding()
    guard format != .json else { return Bytes(json.text() + "\n") }
    return try Convert(source: source, root: PropertyList(json, in: source)).data(as: format)
  }

  package func data(as format: Format) throws -> Bytes {
    // These two formats drop comments, so a stray © in a file's header does not stop them.
    if source.hasUnknownEncoding, ![.json, .binary].contains(format) || !root.json.text().isASCII {
      try source.requireKnownEncoding()
    }
    switch format {
    case .json: return Bytes(root.json.text() + "\n")
    case .binary: return root.binaryData
    case .xml:
      guard strings != nil, let entries = try? entries() else { return root.xmlData }
      return try StringsTableFile.data(of: entries, syntax: .xml, path: source.path)
    case .strings, .text:
      if let strings, ParsedPropertyList.format(of: source.bytes) == .openStep {
        return try strings.formatted(TableStyle(encoding: .utf8))
      }
      return try StringsTableFile.data(of: entries(), syntax: .openStep, path: source.path)
    }
  }

  private func entries() throws -> [Entry] {
    guard let members = root.members?.withoutDuplicates else {
      throw L10nError(Phrase("a table must be a dictionary"), at: Location(source, offset: root.offset))
    }
    let table = strings?.tables.values.first
    return try members.map { member in
      guard let text = member.value.string else {
        throw L10nError(
          Phrase("the value of %@ is not text, and a .strings file holds only text", .quoted(member.key)),
          at: Location(source, offset: member.value.offset))
      }
      return table?[Key(member.key)] ?? Entry(key: Key(member.key), message: Message(text: text))
    }
  }
}

extension Convert {
  init(_ file: StringsTableFile) throws {
    try file.requireWhole()
    // A stray character after the last entry is only a warning, and no part of the content.
    let end = file.findings.first { $0.rule == .ignoredTail }?.location?.offset ?? file.source.bytes.count
    let content = SourceText(path: file.source.path, bytes: file.source.bytes.slice(0..<end))
    self.init(source: file.source, root: try ParsedPropertyList(content).root, strings: file)
  }
}
