import L10nKit

/// What the lexers share: it appends tokens and keeps their groups well nested, whatever the source does.
struct TokenWriter {
  let bytes: Bytes
  private(set) var tokens: TokenBuffer
  /// The first token of the innermost open group, or -1.
  private(set) var openGroup: Int = -1
  var startsLine: Bool = true
  /// Whether text was passed over because a literal or a comment does not end.
  var isDamaged: Bool = false
  /// The lines of C's preprocessor, but for `#define`.
  var directives: [Range<Int>] = []
  private var previousEnd: Int = -1

  let nameBytes: ByteSet = Self.nameBytes
  let blanks: ByteSet = Self.blanks
  private let operatorBytes: ByteSet = Self.operatorBytes
  private let lineEnd: UInt8

  fileprivate static let nameBytes: ByteSet = ByteSet {
    $0.isLetter || $0.isDigit || $0 == .underscore || $0 == .dollar || $0 >= 0x80
  }
  private static let blanks: ByteSet = ByteSet(" \t\u{B}\u{C}")
  fileprivate static let escapedBytes: ByteSet = ByteSet(allBut: "`\r\n")
  fileprivate static let operatorBytes: ByteSet = ByteSet("/=-+!*%<>&|^~?")

  init(_ bytes: Bytes) {
    self.bytes = bytes
    tokens = TokenBuffer(capacity: bytes.count / 6)
    lineEnd = bytes.offset(of: .newline) == nil ? .carriageReturn : .newline
  }

  func endOfLine(from offset: Int) -> Int { bytes.offset(of: lineEnd, from: offset) ?? bytes.count }

  @inline(__always) mutating func add(_ kind: Token.Kind, _ start: Int, _ end: Int, payload: UInt64 = 0) {
    // Files are far smaller than 2 GB: see `Limits.fileSize`.
    tokens.append(
      Token(
        payload: payload, start32: UInt32(truncatingIfNeeded: start), end32: UInt32(truncatingIfNeeded: end),
        parent32: Int32(truncatingIfNeeded: openGroup), kind: kind, startsLine: startsLine,
        followsSpace: start != previousEnd, isGroup: false))
    startsLine = false
    previousEnd = end
  }

  /// Adds the name that runs from `start` past `offset`, and returns its end.
  @inline(__always) mutating func addName(at start: Int, scanningFrom offset: Int) -> Int {
    let end = bytes.skip(nameBytes, from: offset)
    add(.name, start, end, payload: bytes.hash(of: Range(uncheckedBounds: (start, end))))
    return end
  }

  /// Adds the name between the backtick at `backtick` and the next, and returns the offset after that.
  mutating func addEscapedName(at backtick: Int) -> Int {
    let (start, end) = (backtick + 1, bytes.skip(Self.escapedBytes, from: backtick + 1))
    guard bytes[end] == .backtick, end > start else { return start }
    add(.name, backtick, end + 1, payload: bytes.hash(of: start..<end))
    return end + 1
  }

  mutating func addNumber(at start: Int) -> Int {
    var end = bytes.skip(nameBytes, from: start)
    // The apostrophe separates digits in C++.
    while bytes[end] == .period || bytes[end] == .apostrophe, bytes[end + 1].isDigit {
      end = bytes.skip(nameBytes, from: end + 1)
    }
    add(.number, start, end)
    return end
  }

  /// Adds the bracket, separator or operator at `start`, and returns its end.
  @inline(__always) mutating func addPunctuation(_ byte: UInt8, at start: Int) -> Int {
    let end = start &+ 1
    if byte == .period && bytes[end] != .period {
      add(.period, start, end)
    } else if byte == .openParenthesis {
      open(.openParenthesis, start, end)
    } else if byte == .closeParenthesis {
      close(.openParenthesis, at: start)
    } else if byte == .colon {
      add(.colon, start, end)
    } else if byte == .comma {
      add(.comma, start, end)
    } else if byte == .openBrace {
      open(.openBrace, start, end)
    } else if byte == .closeBrace {
      close(.openBrace, at: start)
    } else if byte == .openBracket {
      open(.openBracket, start, end)
    } else if byte == .closeBracket {
      close(.openBracket, at: start)
    } else if byte == .period || operatorBytes.contains(byte) {
      return addOperator(at: start)
    } else {
      add(byte == .semicolon ? .semicolon : byte == .atSign ? .atSign : .other, start, end)
    }
    return end
  }

  @inline(__always) mutating func open(_ kind: Token.Kind, _ start: Int, _ end: Int) {
    add(kind, start, end)
    openGroup = tokens.count &- 1
  }

  /// Ends the innermost group with a token that covers `start..<end`.
  mutating func closeGroup(_ start: Int, _ end: Int) {
    let first = openGroup
    var opener = tokens[first]
    opener.payload = UInt64(truncatingIfNeeded: tokens.count)
    opener.isGroup = true
    if opener.kind == .string { opener.end32 = UInt32(truncatingIfNeeded: end) }
    tokens[first] = opener
    openGroup = opener.parent
    add(.close, start, end, payload: UInt64(truncatingIfNeeded: first))
  }

  /// Ends `group` and every group still open inside it.
  mutating func closeGroups(through group: Int, at offset: Int) {
    while openGroup >= group, openGroup >= 0 { closeGroup(offset, offset) }
  }

  /// Stands in for a literal that does not end, from token `index` on. Its line has probably lost closing
  /// brackets to it, so those opened there end too.
  mutating func addBrokenLiteral(replacingTokensFrom index: Int, _ start: Int, _ end: Int) {
    if index < tokens.count {
      (openGroup, startsLine) = (tokens[index].parent, tokens[index].startsLine)
      tokens.removeAll(from: index)
    }
    add(.broken, start, end)
    isDamaged = true
    var lineStart = tokens.count - 1
    while !tokens[lineStart].startsLine { lineStart -= 1 }
    while openGroup >= lineStart, isBracket(openGroup), tokens[tokens[openGroup].parent].kind != .string {
      closeGroup(end, end)
    }
  }

  mutating func finish() { closeGroups(through: 0, at: bytes.count) }

  private func isBracket(_ index: Int) -> Bool {
    tokens[index].kind == .openParenthesis || tokens[index].kind == .openBracket
  }

  @inline(__always) private mutating func close(_ kind: Token.Kind, at start: Int) {
    // A brace ends the brackets that were left open inside it, but never an interpolation.
    while kind == .openBrace, isBracket(openGroup), tokens[tokens[openGroup].parent].kind != .string {
      closeGroup(start, start)
    }
    if tokens[openGroup].kind == kind { closeGroup(start, start &+ 1) } else { add(.other, start, start &+ 1) }
  }

  private mutating func addOperator(at start: Int) -> Int {
    let takesPeriods = bytes[start] == .period
    var end = start + 1
    while case let byte = bytes[end], operatorBytes.contains(byte) || (takesPeriods && byte == .period) {
      if byte == .slash, bytes[end + 1] == .slash || bytes[end + 1] == .asterisk { break }
      end += 1
    }
    add(.operation, start, end, payload: bytes.hash(of: start..<end))
    return end
  }
}

extension Syntax.Language {
  func lex(_ bytes: Bytes) -> TokenWriter { self == .swift ? SwiftLexer.lex(bytes) : CLexer.lex(bytes) }
}

extension Bytes {
  /// The bytes of the name or operator that a token has at `start`, without backticks.
  func name(at start: Int) -> Range<Int> {
    let isEscaped = self[start] == .backtick
    let rest =
      isEscaped
      ? TokenWriter.escapedBytes
      : TokenWriter.operatorBytes.contains(self[start]) ? TokenWriter.operatorBytes : TokenWriter.nameBytes
    let end = skip(rest, from: start + 1)
    return Swift.min(isEscaped ? start + 1 : start, end)..<end
  }
}
