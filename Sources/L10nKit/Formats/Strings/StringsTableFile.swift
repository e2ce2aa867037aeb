/// A `.strings` file: OpenStep text, or a table stored as an XML or binary property list.
package struct StringsTableFile: TableFile {
  private enum Storage {
    case text
    case propertyList(PropertyListTable)
  }

  package let source: SourceText
  package let tables: [String: Table]
  package let findings: [Finding]
  package let header: String?
  private let locale: String
  private let storage: Storage

  package var sourceLanguage: String? { nil }
  var table: Table { tables[locale] ?? Table() }

  package init(path: String, data: Bytes, locale: String) {
    do {
      self.init(try ParsedPropertyList.source(path: path, data: data), data: data, locale: locale)
    } catch {
      self.init(PropertyListTable(path: path, failure: error), locale: locale)
    }
  }

  private init(_ source: SourceText, data: Bytes, locale: String) {
    if ParsedPropertyList.format(of: source.bytes) == .openStep {
      self.init(text: source, data: data, locale: locale)
    } else {
      self.init(PropertyListTable(source, data: data, isStringsDict: false), locale: locale)
    }
  }

  private init(text source: SourceText, data: Bytes, locale: String) {
    let parser = StringsParser(parsing: source)
    let encodingFindings = EncodingCheck.findings(for: source, data: data)
    self.source = source
    self.locale = locale
    tables = [locale: parser.table]
    findings = encodingFindings + parser.findings
    header = parser.header
    storage = .text
  }

  private init(_ list: PropertyListTable, locale: String) {
    self.locale = locale
    source = list.source
    tables = [locale: list.table]
    findings = list.findings
    header = list.header
    storage = .propertyList(list)
  }

  package static func empty(path: String, locale: String, encoding: TextEncoding) -> StringsTableFile {
    StringsTableFile(SourceText(path: path, bytes: Bytes(), encoding: encoding), data: Bytes(), locale: locale)
  }

  package func data(applying edits: [String: [TableEdit]]) throws -> Bytes {
    let edits = edits.sorted { $0.key < $1.key }.flatMap(\.value)
    try table.requireKnownEncoding(for: edits)
    return try splicing(edits)
  }

  func splicing(_ edits: [TableEdit]) throws -> Bytes {
    if case .propertyList(let list) = storage { return try list.data(applying: edits) }
    guard !edits.isEmpty else { return try source.data(applying: []) }
    // `check --fix` may edit around an ignored tail, whose entries were all read.
    if findings.contains(where: { $0.rule == .syntax }) { try requireWhole() }
    let data = try source.data(applying: StringsWriter(source).edits(for: TableEditPlan(edits, for: table), in: table))
    // A removal can leave a stray character to open the file, or so little text that zero bytes pass for UTF-16.
    let isFragile = findings.contains { $0.rule == .ignoredTail } || source.bytes.offset(of: 0) != nil
    if isFragile, !findings.contains(where: \.blocksRewriting) {
      try StringsTableFile(path: source.path, data: data, locale: locale).requireWhole()
    }
    return data
  }

  package func formatted(_ style: TableStyle) throws -> Bytes {
    try requireWhole()
    if case .propertyList(let list) = storage { return try list.formatted(style) }
    try source.requireKnownEncoding()
    return try style.data(of: StringsWriter(source).formatted(sorts: style.sorts), from: source)
  }
}
