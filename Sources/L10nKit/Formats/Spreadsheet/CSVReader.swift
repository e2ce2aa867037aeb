/// Reads translations from a sheet saved with commas, semicolons or tabs, with any title above its header.
enum CSVReader {
  private static let delimiters: [UInt8] = [.comma, .semicolon, .tab, UInt8(ascii: "|")]
  private static let lineContent: ByteSet = ByteSet(allBut: "\r\n")

  static func files(in source: SourceText, languages: LanguageLabels) throws -> [ExchangeFile] {
    var (reader, scanner) = try header(in: source, languages: languages)
    scanner.isSpaced = reader.header.isSpaced
    var budget = ExpansionBudget()
    while case let location = Location(source, offset: scanner.offset), let cells = try scanner.nextRow() {
      try budget.spend(items: 1, at: location)
      guard cells.contains(where: { !$0.isEmpty }) else { continue }
      var row = SpreadsheetReader.Row(cells: cells, location: location, fault: scanner.fault)
      if row.fault == nil, !cells.dropFirst(reader.header.headings.count).allSatisfy(\.trimmed.isEmpty) {
        row.fault = Phrase(
          "this row has more cells than the header; text that holds the separator needs quotes around it")
      }
      try reader.add(row, within: &budget)
    }
    return reader.files.map { file in
      var file = file
      file.mayHaveLostLetters = !source.encoding.hasByteOrderMark && !source.encoding.isUTF16
      return file
    }
  }

  /// - Returns: A reader for the first line that is a header with any delimiter, and a scanner below that line.
  private static func header(in source: SourceText, languages: LanguageLabels) throws -> (SpreadsheetReader, CSVScanner)
  {
    var scanners = delimiters.map { CSVScanner(source, delimiter: $0) }
    var start = 0
    for _ in 0..<SpreadsheetHeader.mostRowsAbove where start < source.bytes.count {
      for index in scanners.indices {
        scanners[index].offset = start
        // A title need not be valid CSV.
        guard let cells = try? scanners[index].nextRow(), scanners[index].fault == nil,
          let header = SpreadsheetHeader(cells, languages: languages)
        else { continue }
        return (try SpreadsheetReader(header, at: Location(source, offset: start)), scanners[index])
      }
      let end = source.bytes.skip(lineContent, from: start)
      start = end + (source.bytes.has("\r\n", at: end) ? 2 : 1)
    }
    throw L10nError(SpreadsheetHeader.missing, at: Location(source, offset: nil))
  }
}
