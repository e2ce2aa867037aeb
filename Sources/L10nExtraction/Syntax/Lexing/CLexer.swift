import L10nKit

/// Splits C, C++ and Objective-C into tokens. Of the preprocessor's lines it keeps `#define`, and both sides of
/// an `#if` are read.
struct CLexer {
  private var writer: TokenWriter
  private let bytes: Bytes
  private var position: Int = 0
  /// The token of the `#define` being read.
  private var openDefine: Int?
  /// False once a search for the end of a comment or of a raw string has failed, as the next would too.
  private var searchesAhead: Bool = true

  private static let literalText: ByteSet = ByteSet(allBut: "\"'\\\r\n")

  static func lex(_ bytes: Bytes) -> TokenWriter {
    var lexer = CLexer(bytes)
    lexer.run()
    lexer.writer.finish()
    return lexer.writer
  }

  private init(_ bytes: Bytes) {
    self.bytes = bytes
    writer = TokenWriter(bytes)
  }

  private mutating func run() {
    let bytes = bytes
    let count = bytes.count
    while position < count {
      let byte = bytes[position]
      if byte == .space || byte == .tab {
        position = bytes.skipSpaces(from: position &+ 1)
      } else if byte.isLetter || byte == .underscore || byte == .dollar || byte >= 0x80 {
        readName()
      } else if byte == .newline || byte == .carriageReturn {
        endLine()
      } else if byte == .slash && bytes[position + 1] == .slash {
        position = writer.endOfLine(from: position)
      } else if byte == .slash && bytes[position + 1] == .asterisk {
        position = end(of: "*/", from: position + 2)
      } else if byte == .quote || byte == .apostrophe {
        readLiteral(quoteAt: position)
      } else if byte == .atSign && bytes[position + 1] == .quote {
        readLiteral(quoteAt: position + 1)
      } else if byte.isDigit {
        position = writer.addNumber(at: position)
      } else if byte == .numberSign && writer.startsLine {
        readDirective()
      } else if byte == .backslash {
        position = afterLineContinuation(at: position) ?? position + 1
      } else {
        position = byte < .space ? position + 1 : writer.addPunctuation(byte, at: position)
      }
    }
  }

  private mutating func endLine() {
    if let define = openDefine {
      writer.closeGroups(through: define, at: position)
      openDefine = nil
    }
    writer.startsLine = true
    position += 1
  }

  private func afterLineContinuation(at backslash: Int) -> Int? {
    let end = bytes.skip(writer.blanks, from: backslash + 1)
    if bytes.has("\r\n", at: end) { return end + 2 }
    return bytes[end] == .newline || bytes[end] == .carriageReturn ? end + 1 : nil
  }

  private mutating func readName() {
    let start = position
    position = writer.addName(at: start, scanningFrom: start)
    guard bytes[position] == .quote, position - start <= 3, bytes[position - 1] == UInt8(ascii: "R") else { return }
    readRawString()
  }

  /// C++'s `R"tag(text)tag"`, which is never a key but may hold anything.
  private mutating func readRawString() {
    guard let open = bytes.offset(of: .openParenthesis, from: position, before: position + 18) else { return }
    let tag = bytes.slice(position + 1..<open)
    var offset = open
    while searchesAhead, let close = bytes.offset(of: .closeParenthesis, from: offset) {
      offset = close + 1
      guard bytes[offset + tag.count] == .quote, bytes.slice(offset..<offset + tag.count) == tag else { continue }
      writer.add(.other, position, offset + tag.count + 1)
      position = offset + tag.count + 1
      return
    }
    searchesAhead = false
  }

  private mutating func end(of delimiter: StaticString, from start: Int) -> Int {
    if searchesAhead, let found = bytes.offset(of: delimiter, from: start) {
      return found + delimiter.utf8CodeUnitCount
    }
    searchesAhead = false
    writer.isDamaged = true
    return writer.endOfLine(from: start)
  }

  private mutating func readLiteral(quoteAt opening: Int) {
    let (start, quote) = (position, bytes[opening])
    position = opening + 1
    while true {
      position = bytes.skip(Self.literalText, from: position)
      let byte = bytes[position]
      if byte == .backslash {
        position = afterLineContinuation(at: position) ?? position + 2
      } else if byte == .quote || byte == .apostrophe {
        position += 1
        if byte == quote { return writer.add(quote == .quote ? .string : .other, start, position) }
      } else {
        return writer.addBrokenLiteral(replacingTokensFrom: writer.tokens.count, start, position)
      }
    }
  }

  private mutating func readDirective() {
    let word = bytes.skip(writer.blanks, from: position + 1)
    let end = bytes.skip(writer.nameBytes, from: word)
    if end - word == 6, bytes.has("define", at: word) {
      openDefine = writer.tokens.count
      writer.open(.define, position, end)
      position = end
      return
    }
    // The text of `#pragma mark` or `#warning` need not be made of tokens, but a comment may start there.
    let lineEnd = writer.endOfLine(from: end)
    let limit = bytes.offset(of: "//", from: end, before: lineEnd) ?? lineEnd
    let comment = bytes.offset(of: "/*", from: end, before: limit)
    writer.directives.append(position..<(comment ?? limit))
    position = comment ?? lineEnd
  }
}
