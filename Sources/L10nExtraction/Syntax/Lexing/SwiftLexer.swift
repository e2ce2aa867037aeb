import L10nKit

/// Splits Swift into tokens. It accepts any bytes, needs no recursion, and takes linear time.
struct SwiftLexer {
  /// A string literal whose end has not been reached.
  private struct OpenLiteral {
    let token: Int
    let start: Int
    let hashes: Int
    let isMultiline: Bool
  }

  private var writer: TokenWriter
  private let bytes: Bytes
  private var position: Int = 0
  /// The literals around the current interpolation, innermost last.
  private var literals: [OpenLiteral] = []
  /// How many more searches for a closing delimiter may run to the end of the file in vain.
  private var retries: Int = 8
  /// No regular expression starts before this offset.
  private var regexFreeEnd: Int = 0

  private static let commentText: ByteSet = ByteSet(allBut: "/*")
  private static let hashes: ByteSet = ByteSet("#")

  static func lex(_ bytes: Bytes) -> TokenWriter {
    var lexer = SwiftLexer(bytes)
    lexer.run()
    lexer.writer.finish()
    return lexer.writer
  }

  private init(_ bytes: Bytes) {
    self.bytes = bytes
    writer = TokenWriter(bytes, keywords: .swift)
  }

  private mutating func run() {
    repeat {
      while position < bytes.count {
        let literal = literals.last?.token
        position = writer.addPlainTokens(from: position, within: literal)
        if writer.openGroup == literal, let open = literals.popLast() {
          readText(of: open)
          continue
        }
        switch bytes[position] {
        case .newline, .carriageReturn: endLine()
        case .slash: readSlash()
        case .quote: openLiteral(hashes: 0)
        case .numberSign: readNumberSign()
        case .backtick: position = writer.addEscapedName(at: position)
        default: position = writer.addOther(at: position)
        }
      }
      if let outermost = literals.first { abandon(outermost) }
    } while position < bytes.count
  }

  private mutating func endLine() {
    if let literal = literals.last, !literal.isMultiline, !isInsideInterpolatedGroup { return abandon(literal) }
    writer.startsLine = true
    position &+= 1
  }

  /// A closure inside an interpolation may span lines even where the literal may not.
  private var isInsideInterpolatedGroup: Bool { retries > 0 && writer.tokens[writer.openGroup].kind == .openBrace }

  private mutating func readNumberSign() {
    let end = bytes.skip(Self.hashes, from: position)
    if bytes[end] == .quote {
      openLiteral(hashes: end - position)
    } else if bytes[end] == .slash, let close = endOfExtendedRegex(from: end + 1, hashes: end - position) {
      writer.add(.other, position, close)
      position = close
    } else {
      position = writer.addName(at: position, scanningFrom: end)
    }
  }

  // MARK: String literals

  private mutating func openLiteral(hashes: Int) {
    let quote = position + hashes
    let afterQuotes = bytes[bytes.skip(writer.blanks, from: quote + 3)]
    let isMultiline = bytes.has("\"\"\"", at: quote) && (afterQuotes == .newline || afterQuotes == .carriageReturn)
    let literal = OpenLiteral(token: writer.tokens.count, start: position, hashes: hashes, isMultiline: isMultiline)
    guard !isMultiline || retries > 0 else { return abandon(literal) }
    position = quote + (isMultiline ? 3 : 1)
    readText(of: literal)
  }

  /// Reads on to the end of the literal or to its next interpolation.
  private mutating func readText(of literal: OpenLiteral) {
    let isOpen = literal.token < writer.tokens.count
    while true {
      position = bytes.skipQuotedText(from: position)
      let byte = bytes[position]
      if byte == .quote, let end = endOfDelimiter(of: literal) {
        if isOpen { writer.closeGroup(position, end) } else { writer.add(.string, literal.start, end) }
        position = end
        return
      } else if byte == .backslash, hasHashes(literal.hashes, at: position + 1) {
        let escaped = position + 1 + literal.hashes
        guard bytes[escaped] != .openParenthesis else { return openInterpolation(in: literal, at: escaped) }
        position = bytes[escaped].isWhitespace ? escaped : escaped + 1
      } else if position >= bytes.count || ((byte == .newline || byte == .carriageReturn) && !literal.isMultiline) {
        return abandon(literal)
      } else {
        position += 1
      }
    }
  }

  private mutating func openInterpolation(in literal: OpenLiteral, at parenthesis: Int) {
    if literal.token == writer.tokens.count { writer.open(.string, literal.start, position) }
    writer.open(.openParenthesis, position, parenthesis + 1)
    literals.append(literal)
    position = parenthesis + 1
  }

  private func endOfDelimiter(of literal: OpenLiteral) -> Int? {
    guard !literal.isMultiline || bytes.has("\"\"\"", at: position) else { return nil }
    let end = position + (literal.isMultiline ? 3 : 1)
    return hasHashes(literal.hashes, at: end) ? end + literal.hashes : nil
  }

  private func hasHashes(_ count: Int, at offset: Int) -> Bool {
    count == 0 || bytes.skip(Self.hashes, from: offset) - offset >= count
  }

  /// Gives up on a literal that does not end, and goes on after the line where it starts.
  private mutating func abandon(_ unfinished: OpenLiteral) {
    var literal = unfinished
    while let outer = literals.last, outer.token >= literal.token || !outer.isMultiline {
      if outer.token < literal.token { literal = outer }
      literals.removeLast()
    }
    let lineEnd = writer.endOfLine(from: literal.start)
    if position > lineEnd { retries -= 1 }
    // Once the retries are used up, reading the same text again would no longer be linear.
    position = retries < 0 ? max(position, lineEnd) : lineEnd
    writer.addBrokenLiteral(replacingTokensFrom: literal.token, literal.start, position)
  }

  // MARK: Comments and regular expressions

  private mutating func readSlash() {
    let next = bytes[position + 1]
    if next == .slash {
      position = writer.endOfLine(from: position)
    } else if next == .asterisk {
      skipBlockComment()
    } else if let end = endOfBareRegex() {
      writer.add(.other, position, end)
      position = end
    } else {
      position = writer.addOther(at: position)
    }
  }

  private mutating func skipBlockComment() {
    var (offset, depth) = (position + 2, 1)
    while depth > 0, offset < bytes.count, retries > 0 {
      offset = bytes.skip(Self.commentText, from: offset)
      let change = bytes.has("/*", at: offset) ? 1 : bytes.has("*/", at: offset) ? -1 : 0
      depth += change
      offset += change == 0 ? 1 : 2
    }
    guard depth == 0 else {
      retries -= 1
      writer.isDamaged = true
      position = writer.endOfLine(from: position)
      return
    }
    if bytes.offset(of: .newline, from: position, before: offset) != nil { writer.startsLine = true }
    position = offset
  }

  /// A slash opens a regular expression where no operand precedes it, no space follows, and its line has another.
  private mutating func endOfBareRegex() -> Int? {
    guard position >= regexFreeEnd, !bytes[position + 1].isWhitespace, expectsOperand else { return nil }
    var (offset, depth) = (position + 1, 0)
    while offset < bytes.count, case let byte = bytes[offset], byte != .newline, byte != .carriageReturn {
      if byte == .slash { return depth < 0 ? nil : offset + 1 }
      // An unmatched parenthesis shows an operator that is passed as a function: `reduce(1, /) / 2`.
      if depth >= 0 { depth += byte == .openParenthesis ? 1 : byte == .closeParenthesis ? -1 : 0 }
      offset += byte == .backslash ? 2 : 1
    }
    regexFreeEnd = offset
    return nil
  }

  private var expectsOperand: Bool {
    let previous = writer.tokens[writer.tokens.count - 1]
    switch previous.kind {
    case .name: return previous.end < position && previous.symbol != "func" && previous.symbol != "operator"
    case .number, .string, .close, .other, .operation: return previous.end < position
    default: return true
    }
  }

  private mutating func endOfExtendedRegex(from start: Int, hashes: Int) -> Int? {
    guard retries > 0 else { return nil }
    let isMultiline = bytes.skip(writer.blanks, from: start) >= writer.endOfLine(from: start) - 1
    var offset = start
    while offset < bytes.count, isMultiline || bytes[offset] != .newline {
      if bytes[offset] == .slash, hasHashes(hashes, at: offset + 1) { return offset + 1 + hashes }
      offset += bytes[offset] == .backslash ? 2 : 1
    }
    retries -= 1
    return nil
  }
}
