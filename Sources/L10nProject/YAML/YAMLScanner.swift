import L10nKit

/// A cursor over YAML text that keeps track of lines and columns, on which the structure depends.
struct YAMLScanner {
  let source: SourceText
  let bytes: Bytes
  var offset: Int = 0
  private(set) var lineStart: Int = 0

  static let blanks: ByteSet = ByteSet(" \t")
  static let spaces: ByteSet = ByteSet(" ")
  static let lineContent: ByteSet = ByteSet(allBut: "\r\n")
  static let flowIndicators: ByteSet = ByteSet(",[]{}")
  private static let nameContent: ByteSet = ByteSet(allBut: " \t\r\n,[]{}:")

  init(_ source: SourceText) {
    self.source = source
    bytes = source.bytes
  }

  var current: UInt8 { bytes[offset] }
  var column: Int { offset - lineStart }
  var isAtEnd: Bool { offset >= bytes.count }
  var isAtLineBreak: Bool { current == .newline || current == .carriageReturn }

  /// Whether only indentation precedes the cursor on its line.
  var startsLine: Bool { bytes.skip(Self.blanks, from: lineStart) >= offset }

  /// Whether only blanks and a comment follow on the line.
  var endsLine: Bool {
    let next = bytes.skip(Self.blanks, from: offset)
    return next >= bytes.count || bytes[next] == .numberSign || !Self.lineContent.contains(bytes[next])
  }

  /// Whether the cursor is at the end of the file, or at a `---` or `...` line.
  var isAtDocumentEdge: Bool {
    isAtEnd || (column == 0 && (bytes.has("---", at: offset) || bytes.has("...", at: offset)) && isGap(offset + 3))
  }

  /// Whether the cursor is at a `-`, `:` or `?` that is syntax and not part of a word.
  func isAtIndicator(_ byte: UInt8) -> Bool { current == byte && isGap(offset + 1) }

  func isGap(_ position: Int) -> Bool { position >= bytes.count || bytes[position].isWhitespace }

  mutating func skipBlanks() { offset = bytes.skip(Self.blanks, from: offset) }

  mutating func skipLineBreak() {
    offset += bytes.has("\r\n", at: offset) ? 2 : 1
    lineStart = offset
  }

  /// Skips blanks, comments and line breaks.
  mutating func skipTrivia() {
    while true {
      skipBlanks()
      if current == .numberSign { offset = bytes.skip(Self.lineContent, from: offset) }
      guard isAtLineBreak else { return }
      skipLineBreak()
    }
  }

  /// Reads the name after the `&` or `*` at the cursor.
  mutating func name() throws -> String {
    let start = offset + 1
    offset = bytes.skip(Self.nameContent, from: start)
    guard offset > start else { throw error(Phrase("a name must follow & or *; put other text in quotes")) }
    return bytes.string(in: start..<offset)
  }

  func error(_ message: Phrase, at position: Int? = nil) -> L10nError {
    L10nError(message, at: Location(source, offset: min(position ?? offset, bytes.count)))
  }
}
