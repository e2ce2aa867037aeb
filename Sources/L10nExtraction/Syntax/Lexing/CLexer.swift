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
    writer = TokenWriter(bytes, keywords: .c)
  }

  private mutating func run() {
    while position < bytes.count {
      position = writer.addPlainTokens(from: position, within: openDefine == nil ? nil : .max)
      switch bytes[position] {
      case .newline, .carriageReturn: endLine()
      case .slash where bytes[position + 1] == .slash: position = writer.endOfLine(from: position)
      case .slash where bytes[position + 1] == .asterisk: position = end(of: "*/", from: position + 2)
      case .quote: if !readRawString() { readLiteral(quoteAt: position) }
      case .apostrophe: readLiteral(quoteAt: position)
      case .atSign where bytes[position + 1] == .quote: readLiteral(quoteAt: position + 1)
      case .numberSign where writer.startsLine: readDirective()
      case .backslash: position = afterLineContinuation(at: position) ?? position + 1
      default: position = writer.addOther(at: position)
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

  /// C++'s `R"tag(text)tag"`, which is never a key but may hold anything.
  private mutating func readRawString() -> Bool {
    let prefix = writer.tokens[writer.tokens.count - 1]
    guard bytes[position - 1] == UInt8(ascii: "R"), prefix.kind == .name, prefix.end == position,
      position - prefix.start <= 3,
      let open = bytes.offset(of: .openParenthesis, from: position, before: position + 18)
    else { return false }
    let tag = bytes.slice(position + 1..<open)
    var offset = open
    while searchesAhead, let close = bytes.offset(of: .closeParenthesis, from: offset) {
      offset = close + 1
      guard bytes[offset + tag.count] == .quote, bytes.slice(offset..<offset + tag.count) == tag else { continue }
      writer.add(.other, position, offset + tag.count + 1)
      position = offset + tag.count + 1
      return true
    }
    searchesAhead = false
    return false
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
