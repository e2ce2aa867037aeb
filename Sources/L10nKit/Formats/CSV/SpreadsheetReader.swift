/// Reads translations from a sheet saved with commas, semicolons or tabs, with any title above its header.
struct SpreadsheetReader {
  private static let delimiters: [UInt8] = [.comma, .semicolon, .tab, UInt8(ascii: "|")]
  private static let linesAboveHeader: Int = 100

  private let source: SourceText
  private let header: SpreadsheetHeader
  /// A scanner at the first row below the header.
  private let body: CSVScanner

  init(_ source: SourceText, baseLanguage: String) throws {
    self.source = source
    var scanners = Self.delimiters.map { CSVScanner(source, delimiter: $0) }
    var line = source.lineRange(at: 0)
    for _ in 0..<Self.linesAboveHeader where line.lowerBound < source.bytes.count {
      for index in scanners.indices {
        scanners[index].offset = line.lowerBound
        // A title need not be valid CSV.
        guard let cells = try? scanners[index].nextRow(),
          let header = SpreadsheetHeader(cells, baseLanguage: baseLanguage)
        else { continue }
        (self.header, body) = (header, scanners[index])
        try checkHeader(at: Location(source, offset: line.lowerBound))
        return
      }
      guard line.upperBound < source.bytes.count else { break }
      line = source.lineRange(at: line.upperBound + (source.bytes.has("\r\n", at: line.upperBound) ? 2 : 1))
    }
    throw L10nError(
      Phrase("no row has the headings \"Key\" and \"Translation\", so the columns cannot be told apart"),
      at: Location(source, offset: nil))
  }

  /// The rows by language and table, in the order in which those first appear.
  func files() throws -> [ExchangeFile] {
    try refuseMacRoman()
    var scanner = body
    scanner.isSpaced = header.isSpaced
    var files: [ExchangeFile] = []
    var indices: [[String?]: Int] = [:]
    var count = 0
    let targets = header.targets
    while case let location = Location(source, offset: scanner.offset), let cells = try scanner.nextRow() {
      guard cells.map(\.trimmed) != header.headings.map(\.trimmed), cells.contains(where: { !$0.trimmed.isEmpty })
      else { continue }
      count += targets.count
      try check(cells, unitCount: count, at: location)
      let original = text(header.columns[.file], in: cells)?.trimmed
      for (language, column) in targets {
        let index = indices[[language, original]] ?? files.count
        if index == files.count {
          indices[[language, original]] = index
          files.append(ExchangeFile(original: original, targetLanguage: language, location: location))
          files[index].mayHaveLostLetters = !source.encoding.hasByteOrderMark && !source.encoding.isUTF16
        }
        files[index].units.append(try unit(in: cells, target: column, at: location))
      }
    }
    return files
  }

  private func checkHeader(at location: Location) throws {
    if let repeated = header.repeated {
      throw L10nError(Phrase("two columns are both headed %@", .quoted(repeated)), at: location)
    }
    guard header.targets.isEmpty else { return }
    throw L10nError(Phrase("no column is headed \"Translation\" or with the code of a language"), at: location)
  }

  /// Excel for Mac's old encoding reads as Windows-1252 without an error.
  private func refuseMacRoman() throws {
    guard let offset = source.macRomanSign else { return }
    throw L10nError(
      Phrase("the file seems to be in the Mac OS Roman encoding; save it as CSV UTF-8"),
      at: Location(source, offset: offset))
  }

  private func check(_ cells: [String], unitCount: Int, at location: Location) throws {
    guard unitCount <= Limits.items else { throw L10nError(Limits.tooManyItems, at: location) }
    guard cells.dropFirst(header.headings.count).contains(where: { !$0.trimmed.isEmpty }) else { return }
    throw L10nError(
      Phrase("this row has more cells than the header; text that holds the separator needs quotes around it"),
      at: location)
  }

  private func unit(in cells: [String], target: Int, at location: Location) throws -> ExchangeFile.Unit {
    var unit = ExchangeFile.Unit(id: text(header.columns[.key], in: cells) ?? "", location: location)
    unit.source = text(header.columns[.source], in: cells).map { ExchangeText($0) }
    unit.target = text(target, in: cells).map { ExchangeText($0) }
    unit.note = text(header.columns[.note], in: cells)
    guard unit.target != nil, let word = text(header.columns[.state], in: cells)?.trimmed, !word.isEmpty else {
      return unit
    }
    unit.state = Message.State(spreadsheetName: word)
    guard unit.state == nil else { return unit }
    // Text that is no state often means that the cells of the row have slipped.
    throw L10nError(
      Phrase("%@ is not a state; write \"translated\" or \"needs review\", or leave the cell empty", .quoted(word)),
      at: location)
  }

  /// A cell's text, with line breaks as the tables have them. Nil if it is empty or absent.
  private func text(_ column: Int?, in cells: [String]) -> String? {
    guard let column, column < cells.count, !cells[column].isEmpty else { return nil }
    return FormulaGuard.removing(from: cells[column]).withPlainLineEnds
  }
}

extension Message.State {
  /// Reads our own words, and those that people and other tools put in a status column.
  fileprivate init?(spreadsheetName: String) {
    switch SpreadsheetHeader.words(of: spreadsheetName) {
    case "translated", "done", "final", "approved", "reviewed", "signed off", "ok": self = .translated
    case "needs review", "review", "to review", "in review", "draft", "fuzzy": self = .needsReview
    case "machine translated": self = .machineTranslated
    case "new", "untranslated", "missing", "todo", "to do", "needs translation": self = .new
    default: return nil
    }
  }
}

extension String {
  /// The text with CRLF and CR as LF.
  package var withPlainLineEnds: String {
    contains(byte: .carriageReturn)
      ? Bytes(self).replacing("\r\n", with: "\n").replacing("\r", with: "\n").string : self
  }
}
