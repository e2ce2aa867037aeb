/// Reads translations from the visible sheets of an `.xlsx` workbook, which is a zip archive of XML parts.
package struct WorkbookReader {
  private struct Link {
    let id: String?
    let type: String
    let part: String
  }

  /// Excel's own limit.
  private static let mostRows: Int = 1 << 20

  package static var damage: Phrase { Phrase("the workbook is damaged; save it again, or as CSV UTF-8") }

  private let path: String
  private let parts: [String: Bytes]
  private let languages: LanguageLabels
  private var budget: ExpansionBudget = ExpansionBudget()
  private var sharedTexts: [String] = []

  /// - Parameter parts: By their names in lower case, such as `xl/workbook.xml`.
  package static func files(path: String, parts: [String: Bytes], languages: LanguageLabels) throws -> [ExchangeFile] {
    var reader = WorkbookReader(path: path, parts: parts, languages: languages)
    return try reader.read()
  }

  private init(path: String, parts: [String: Bytes], languages: LanguageLabels) {
    self.path = path
    self.parts = parts
    self.languages = languages
  }

  private mutating func read() throws -> [ExchangeFile] {
    let main = try links(of: "").first { $0.type == "officeDocument" }?.part ?? "xl/workbook.xml"
    guard let list = try root(of: main)?.child(named: "sheets")?.children else {
      throw error(Phrase("this archive is not an .xlsx workbook; unpack it, or save the sheet as CSV UTF-8"))
    }
    let links = try links(of: main)
    let targets = Dictionary(links.map { ($0.id, $0.part) }) { $1 }
    if let part = links.first(where: { $0.type == "sharedStrings" })?.part {
      sharedTexts = try root(of: part)?.children(named: "si").map(Self.text(of:)) ?? []
    }
    var (found, unread) = ([(name: String, files: [ExchangeFile])](), [ExchangeFile]())
    for sheet in list.filter({ $0["state"] ?? "visible" == "visible" }).uniqued(by: { targets[$0["id"]] }) {
      guard let part = targets[sheet["id"]], let root = try root(of: part) else { throw error(Self.damage) }
      let name = sheet["name"]?.trimmed ?? ""
      if let files = try files(in: root) {
        found.append((name, files))
      } else if root.child(named: "sheetData")?.hasNodes == true {
        let message = Phrase("the sheet %@ is not read: %@", .quoted(name), .phrase(SpreadsheetHeader.missing))
        unread.append(ExchangeFile(leftOut: message, .note, at: Location(path: path)))
      }
    }
    guard !found.isEmpty else { throw error(SpreadsheetHeader.missing) }
    return namingLanguages(of: found) + unread
  }

  /// A workbook may have a sheet for each language, or one for each platform or table of the same language.
  private func namingLanguages(of sheets: [(name: String, files: [ExchangeFile])]) -> [ExchangeFile] {
    let readings = languages.readings(of: sheets.map(\.name))
    let isByLanguage = sheets.count > 1 && readings.contains { $0 != nil && $0?.certainty != .doubtful }
    let named = isByLanguage ? nil : languages.stated ?? languages.ofFile
    return zip(sheets, readings).flatMap { sheet, reading in
      guard let (language, certainty) = reading else { return sheet.files }
      // Only a language of the project can contradict the file's name.
      let contradicts = languages.stated == nil && certainty == .certain && languages.isExisting(language)
      if let named, !contradicts || LanguageLabels.match(language, in: [named]) != nil { return sheet.files }
      return sheet.files.map { file in
        guard file.targetLanguage == nil, file.fault == nil else { return file }
        var file = file
        file.targetLanguage = language.spelling
        guard certainty == .doubtful || named != nil else { return file }
        let message = Phrase(
          "the sheet %@ is left out, as its name may not mean its language; head a column %@ if it does",
          .quoted(sheet.name), .quoted("Translation (\(language))"))
        return ExchangeFile(leftOut: message, .error, at: Location(path: path))
      }
    }
  }

  /// The rows' locations lie in a text of line breaks, so that a line is a row's number.
  private mutating func files(in sheet: XMLTree.Element) throws -> [ExchangeFile]? {
    let elements = sheet.child(named: "sheetData")?.children(named: "row") ?? []
    var last = 0
    let numbers = elements.map { row in
      last = min(max(row["r"].flatMap { Int($0) } ?? last + 1, 1), Self.mostRows)
      return last
    }
    try budget.spend(bytes: numbers.max() ?? 0, items: numbers.count, at: Location(path: path))
    let lines = SourceText(path: path, bytes: Bytes([UInt8](repeating: .newline, count: numbers.max() ?? 0)))
    var (reader, rowsAbove) = (SpreadsheetReader?.none, 0)
    for (element, number) in zip(elements, numbers) where rowsAbove < SpreadsheetHeader.mostRowsAbove {
      let row = try row(element, at: Location(lines, offset: number - 1))
      guard !row.cells.isEmpty else { continue }
      if reader != nil {
        try reader?.add(row, within: &budget)
      } else if let header = SpreadsheetHeader(row.cells, languages: languages) {
        reader = try SpreadsheetReader(header, at: row.location)
      } else {
        rowsAbove += 1
      }
    }
    return reader?.files
  }

  private mutating func row(_ element: XMLTree.Element, at location: Location) throws -> SpreadsheetReader.Row {
    var row = SpreadsheetReader.Row(cells: [], location: location)
    var column = -1
    for cell in element.children(named: "c") {
      column = cell["r"].flatMap(Self.column(of:)) ?? column + 1
      guard column < SpreadsheetHeader.mostColumns else { continue }
      var text = cell.child(named: "is").map(Self.text(of:)) ?? cell.child(named: "v")?.text ?? ""
      switch cell["t"] {
      case "e": row.types[column] = .error
      case "str": text = CellEscapes.decoding(text)
      case _ where text.isEmpty:
        // A script that writes "=text" leaves a formula that was never calculated.
        guard let formula = cell.child(named: "f") else { continue }
        (text, row.types[column]) = ("=" + formula.text, .error)
      case "s":
        guard let index = Int(text.trimmed), sharedTexts.indices.contains(index) else { throw error(Self.damage) }
        text = sharedTexts[index]
        try budget.spend(bytes: text.utf8.count, at: location)
      case "inlineStr": break
      default: row.types[column] = .number
      }
      let added = max(0, column + 1 - row.cells.count)
      try budget.spend(items: added, at: location)
      row.cells += repeatElement("", count: added)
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
    guard let plain = item.child(named: "t"), item.child(named: "r") == nil else {
      return ([item] + item.children(named: "r")).map { CellEscapes.decoding($0.child(named: "t")?.text ?? "") }
        .joined()
    }
    return CellEscapes.decoding(plain.text)
  }

  private func error(_ message: Phrase) -> L10nError { L10nError(message, at: Location(path: path)) }

  /// The relationships of a part, or with no name those of the whole package.
  private mutating func links(of part: String) throws -> [Link] {
    let name = part.split(separator: "/").last ?? ""
    let folder = String(part.dropLast(name.count))
    return try root(of: "\(folder)_rels/\(name).rels")?.children.map { link in
      let target = Path.resolve(link["Target"] ?? "", in: "/" + folder)
      return Link(id: link["Id"], type: Path.name(link["Type"] ?? ""), part: String(target.dropFirst()))
    } ?? []
  }

  private mutating func root(of part: String) throws -> XMLTree.Element? {
    guard let data = parts[part.lowercased()] else { return nil }
    try budget.spend(bytes: data.count, at: Location(path: path))
    return try XMLTree(SourceText(path: Path.join(path, part), decoding: data)).root
  }
}
