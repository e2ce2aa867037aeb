/// A table stored as a property list: a `.stringsdict` file, or a `.strings` file in XML or binary form.
struct PropertyListTable: Sendable {
  let source: SourceText
  private(set) var table: Table = Table()
  private(set) var findings: [Finding] = []
  private(set) var header: String?
  private var isStringsDict: Bool = true

  init(path: String, failure: any Error) {
    source = SourceText(path: path, bytes: Bytes())
    findings = L10nError(failure).findings(.syntax, .error)
  }

  /// - Parameter data: The file's raw data.
  init(_ source: SourceText, data: Bytes, isStringsDict: Bool) {
    self.source = source
    self.isStringsDict = isStringsDict
    findings = EncodingCheck.findings(for: source, data: data)
    do {
      try read(ParsedPropertyList(source))
    } catch {
      findings += L10nError(error).findings(.syntax, .error)
    }
  }

  func data(applying edits: [TableEdit]) throws -> Bytes {
    guard !edits.isEmpty else { return try source.data(applying: []) }
    let plan = TableEditPlan(edits, for: table)
    return try rewriting { file in
      try file.source.data(
        applying: PropertyListTableWriter(file, isStringsDict: isStringsDict).edits(for: plan, in: table))
    }
  }

  func formatted(_ style: TableStyle) throws -> Bytes {
    try source.requireKnownEncoding()
    return try rewriting {
      try style.data(of: XMLPropertyListLayout($0).formatted(sorts: style.sorts), from: $0.source)
    }
  }

  private mutating func read(_ file: ParsedPropertyList) throws {
    guard let members = file.root.members else {
      throw L10nError(Phrase("a table must be a dictionary"), at: Location(source, offset: file.root.offset))
    }
    let layout = file.format == .xml ? XMLPropertyListLayout(file) : nil
    let spans = layout?.entries(of: file.root).spans
    var reader = StringsDictReader(source: source, readsMarks: layout != nil)
    var entries: [Entry] = []
    for (index, member) in members.enumerated() where isStringsDict || member.value.string != nil {
      let key = Key(member.key)
      let location = Location(source, offset: file.format == .binary ? nil : member.keyRange.lowerBound)
      let message = reader.entry(member.value, key: key)
      entries.append(Entry(key: key, message: message, comment: spans?[index].comments.text, location: location))
    }
    table = Table(entries)
    findings += reader.findings
    header = layout?.header(before: spans?.first)
  }

  /// Only XML is spliced. A binary file goes through XML and back, and so does an empty one, which stays XML.
  private func rewriting(_ rewrite: (ParsedPropertyList) throws -> Bytes) throws -> Bytes {
    let faults = findings.filter(\.blocksRewriting)
    guard faults.isEmpty else { throw L10nError(findings: faults) }
    let file = try ParsedPropertyList(source)
    guard file.format != .xml else { return try rewrite(file) }
    let old = file.root.xmlData
    let new = try rewrite(ParsedPropertyList(path: source.path, data: old))
    if new == old { return try source.data(applying: []) }
    if file.format == .binary { return try ParsedPropertyList(path: source.path, data: new).root.binaryData }
    guard source.bytes.allSatisfy(\.isWhitespace) else {
      throw L10nError(
        Phrase("a .stringsdict in OpenStep form is only read").advising(
          Phrase("convert it with `l10n convert --to xml` first")),
        at: Location(source, offset: nil))
    }
    return new
  }
}
