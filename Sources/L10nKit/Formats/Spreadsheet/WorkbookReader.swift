/// Reads translations from the visible sheets of an `.xlsx` workbook, which is a zip archive of XML parts.
package struct WorkbookReader {
  private static let mainPart: String = "xl/workbook.xml"
  /// Excel's own limit.
  private static let mostRows: Int = 1 << 20
  /// Cells further right are not read, so that a few of them cannot make every row huge.
  private static let mostColumns: Int = 512

  private let path: String
  private let unpack: (_ part: String) throws -> Bytes

  /// - Parameter unpack: Gives the data of a part of the archive, such as `xl/workbook.xml`.
  package init(path: String, unpack: @escaping (_ part: String) throws -> Bytes) {
    self.path = path
    self.unpack = unpack
  }

  package static func isArchive(_ data: Bytes) -> Bool { data.has("PK\u{3}\u{4}") }

  /// Sheets without a header, such as one of instructions, are passed over.
  package func files(baseLanguage: String) throws -> [ExchangeFile] {
    let sheets = try root(of: Self.mainPart).child(named: "sheets")?.children ?? []
    let links = try root(of: "xl/_rels/workbook.xml.rels").children
    let linksByID = Dictionary(links.map { ($0["Id"], $0) }) { $1 }
    let shared = try links.first { $0["Type"]?.hasSuffix("/sharedStrings") == true }.map(root(linkedBy:))
    let texts = shared?.children(named: "si").map(Self.text(of:)) ?? []
    let found = try sheets.filter { $0["state"] ?? "visible" == "visible" }.uniqued { $0["id"] }.compactMap { sheet in
      try linksByID[sheet["id"]].flatMap { link in
        try files(in: rows(of: root(linkedBy: link), texts: texts), named: sheet["name"] ?? "", base: baseLanguage)
      }
    }
    guard !found.isEmpty else { throw L10nError(SpreadsheetHeader.missing, at: Location(path: path)) }
    return found.flatMap(\.self)
  }

  private func files(in rows: [SpreadsheetReader.Row], named name: String, base: String) throws -> [ExchangeFile]? {
    for (index, row) in rows.prefix(SpreadsheetHeader.mostRowsAbove).enumerated() {
      guard let header = SpreadsheetHeader(row.cells, baseLanguage: base) else { continue }
      var reader = try SpreadsheetReader(header, at: row.location)
      for row in rows[(index + 1)...] { try reader.add(row) }
      // A workbook may have a sheet for each language.
      let language = LocaleIdentifier(name.trimmed).flatMap { $0.isKnown ? $0.bcp47 : nil }
      return reader.files.map { file in
        var file = file
        file.targetLanguage = file.targetLanguage ?? language
        return file
      }
    }
    return nil
  }

  /// The rows that hold something. Their locations lie in a text of line breaks, so that a line is a row's number.
  private func rows(of sheet: XMLTree.Element, texts: [String]) throws -> [SpreadsheetReader.Row] {
    let elements = sheet.child(named: "sheetData")?.children(named: "row") ?? []
    var last = 0
    let numbers = elements.map { row in
      last = min(max(row["r"].flatMap { Int($0) } ?? last + 1, 1), Self.mostRows)
      return last
    }
    let lines = SourceText(path: path, bytes: Bytes([UInt8](repeating: .newline, count: numbers.max() ?? 0)))
    var cellCount = 0
    return try zip(elements, numbers).map { element, number in
      let row = try self.row(element, texts: texts, at: Location(lines, offset: number - 1))
      cellCount += row.cells.count
      guard cellCount <= Limits.items else { throw L10nError(Limits.tooManyItems, at: row.location) }
      return row
    }.filter { !$0.cells.isEmpty }
  }

  private func row(_ element: XMLTree.Element, texts: [String], at location: Location) throws -> SpreadsheetReader.Row {
    var row = SpreadsheetReader.Row(cells: [], location: location)
    var column = -1
    for cell in element.children(named: "c") {
      column = cell["r"].flatMap(Self.column(of:)) ?? column + 1
      var text = cell.child(named: "is").map(Self.text(of:)) ?? cell.child(named: "v")?.text ?? ""
      guard column < Self.mostColumns, !text.isEmpty else { continue }
      switch cell["t"] {
      case "s":
        guard let index = Int(text.trimmed), texts.indices.contains(index) else { throw damage }
        text = texts[index]
      case "str": text = Self.unescaped(text)
      case "inlineStr", "e": break
      default: row.numberColumns.insert(column)
      }
      row.cells += repeatElement("", count: max(0, column + 1 - row.cells.count))
      row.cells[column] = text
    }
    return row
  }

  /// The column of a cell such as `AB12`, from 0.
  private static func column(of reference: String) -> Int? {
    let letters = reference.utf8.prefix(while: \.isUppercase).prefix(3)
    return letters.isEmpty ? nil : letters.reduce(0) { $0 * 26 + Int($1 - UInt8(ascii: "A")) + 1 } - 1
  }

  /// Text that may come in runs of several styles. Its phonetic guides (`rPh`) are no part of it.
  private static func text(of item: XMLTree.Element) -> String {
    unescaped(([item] + item.children(named: "r")).compactMap { $0.child(named: "t")?.text }.joined())
  }

  /// Decodes `_x000D_`, as a workbook spells a character that XML cannot hold.
  private static func unescaped(_ text: String) -> String {
    guard text.contains(byte: .underscore) else { return text }
    let bytes = Bytes(text)
    var (edits, position) = ([TextEdit](), 0)
    while let start = bytes.offset(of: "_x", from: position) {
      position = start + 2
      let digits = position..<position + 4
      guard bytes[digits.upperBound] == .underscore, digits.allSatisfy({ bytes[$0].hexValue != nil }),
        let scalar = UInt32(bytes.string(in: digits), radix: 16).flatMap(Unicode.Scalar.init)
      else { continue }
      position = digits.upperBound + 1
      edits.append(TextEdit(replacing: start..<position, with: String(scalar)))
    }
    return bytes.applying(edits).string
  }

  private var damage: L10nError {
    L10nError(Phrase("the workbook is damaged; save it again, or as CSV UTF-8"), at: Location(path: path))
  }

  private func root(linkedBy link: XMLTree.Element) throws -> XMLTree.Element {
    try root(of: String(Path.resolve(link["Target"] ?? "", in: "/xl").dropFirst()))
  }

  private func root(of part: String) throws -> XMLTree.Element {
    // The name comes from the file, and must be neither an option nor a pattern for whatever unpacks it.
    guard part.utf8.first?.isLetter == true, part.utf8.allSatisfy(OpenStepScanner.unquoted.contains) else {
      throw damage
    }
    return try XMLTree(SourceText(path: Path.join(path, part), decoding: unpack(part))).root
  }
}
