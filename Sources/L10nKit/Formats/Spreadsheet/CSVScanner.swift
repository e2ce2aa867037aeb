/// Splits delimited text into rows of cells, with RFC 4180's quotes and any kind of line end.
struct CSVScanner {
  private let source: SourceText
  private let delimiter: UInt8
  private let plainText: ByteSet
  var offset: Int = 0
  /// Whether one space after a delimiter belongs to it.
  var isSpaced: Bool = false

  /// What is wrong with the last row, if that does not hide where the row ends.
  private(set) var fault: Phrase?

  private static let plainTexts: Cache<UInt8, ByteSet> = Cache()

  init(_ source: SourceText, delimiter: UInt8) {
    self.source = source
    self.delimiter = delimiter
    plainText = Self.plainTexts.value(for: delimiter) {
      ByteSet { $0 != delimiter && $0 != .newline && $0 != .carriageReturn }
    }
  }

  /// Reads the row at the cursor, or returns nil at the end.
  mutating func nextRow() throws -> [String]? {
    let bytes = source.bytes
    guard offset < bytes.count else { return nil }
    var cells: [String] = []
    fault = nil
    repeat {
      guard cells.count < Limits.items else { throw error(Limits.tooManyItems, at: offset) }
      if isSpaced, !cells.isEmpty, bytes[offset] == .space { offset += 1 }
      cells.append(try nextCell())
      offset += 1
    } while bytes[offset - 1] == delimiter
    if bytes.has("\r\n", at: offset - 1) { offset += 1 }
    return cells
  }

  private mutating func nextCell() throws -> String {
    let (bytes, start) = (source.bytes, offset)
    guard bytes[start] == .quote else {
      offset = max(start, bytes.skip(plainText, from: start))
      return bytes.string(in: start..<offset)
    }
    offset += 1
    while let quote = bytes.offset(of: .quote, from: offset) {
      offset = quote + (bytes[quote + 1] == .quote ? 2 : 1)
      guard offset == quote + 1 else { continue }
      while bytes[offset] == .space { offset += 1 }
      if offset < bytes.count, plainText.contains(bytes[offset]) {
        let message = Phrase("text follows the quote that ends this cell; a quote inside a cell must be doubled")
        guard bytes.lineBreaks(in: start..<quote) == 0 else { throw error(message, at: start) }
        (fault, offset) = (message, bytes.skip(plainText, from: offset))
      }
      return bytes.slice(start + 1..<quote).replacing("\"\"", with: "\"").string
    }
    throw error(Phrase("the quote that opens this cell is never closed"), at: start)
  }

  private func error(_ message: Phrase, at offset: Int) -> L10nError {
    L10nError(message, at: Location(source, offset: offset))
  }
}
