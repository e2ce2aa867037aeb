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
  private let keywords: KeywordTable
  private let lineEnd: UInt8
  /// The memory of `bytes`.
  private let base: UnsafeRawBufferPointer

  fileprivate static let nameBytes: ByteSet = ByteSet {
    $0.isLetter || $0.isDigit || $0 == .underscore || $0 == .dollar || $0 >= 0x80
  }
  private static let blanks: ByteSet = ByteSet(" \t\u{B}\u{C}")
  fileprivate static let escapedBytes: ByteSet = ByteSet(allBut: "`\r\n")
  fileprivate static let operatorBytes: ByteSet = ByteSet("/=-+!*%<>&|^~?")

  /// The kind of token that each byte starts in both languages. Line ends are a `boundary`.
  private static let kinds: [Token.Kind] = (UInt8.min...UInt8.max).map { byte in
    switch byte {
    case .openParenthesis: .openParenthesis
    case .openBracket: .openBracket
    case .openBrace: .openBrace
    case .closeParenthesis, .closeBracket, .closeBrace: .close
    case .comma: .comma
    case .colon: .colon
    case .semicolon: .semicolon
    case .period: .period
    case .newline, .carriageReturn: .boundary
    case .slash: .other
    default:
      byte.isDigit ? .number : nameBytes.contains(byte) ? .name : operatorBytes.contains(byte) ? .operation : .other
    }
  }

  init(_ bytes: Bytes, keywords: KeywordTable) {
    (self.bytes, self.keywords) = (bytes, keywords)
    base = bytes.withUnsafeBufferPointer(UnsafeRawBufferPointer.init)
    tokens = TokenBuffer(capacity: bytes.count / 5)
    lineEnd = bytes.offset(of: .newline) == nil ? .carriageReturn : .newline
  }

  func endOfLine(from offset: Int) -> Int { bytes.offset(of: lineEnd, from: offset) ?? bytes.count }

  @inline(__always) mutating func add(
    _ kind: Token.Kind, _ start: Int, _ end: Int, payload: UInt64 = 0, keyword: Keyword = .none
  ) {
    // Files are far smaller than 2 GB: see `Limits.fileSize`.
    tokens.append(
      Token(
        payload: payload, start32: UInt32(truncatingIfNeeded: start), end32: UInt32(truncatingIfNeeded: end),
        kind: kind,
        keyword: keyword, startsLine: startsLine, followsSpace: start != previousEnd))
    startsLine = false
    previousEnd = end
  }

  /// Adds names, numbers, operators and punctuation, and returns the offset of the first byte that is the lexer's.
  /// - Parameter group: The literal or the `#define` that is being read. It stops at each line's end within one, and
  ///   where an interpolation ends.
  mutating func addPlainTokens(from start: Int, within group: Int?) -> Int {
    let (kinds, enclosing) = (Self.kinds, group ?? -2)
    var position = bytes.skipSpaces(from: start)
    while true {
      let byte = bytes[position]
      let kind = kinds[Int(byte)]
      if kind == .name {
        position = addName(at: position, scanningFrom: position)
      } else if kind == .boundary, group == nil {
        startsLine = true
        position = bytes.skipSpaces(from: position &+ 1)
      } else if kind == .close {
        close(
          byte == .closeParenthesis ? .openParenthesis : byte == .closeBrace ? .openBrace : .openBracket, at: position)
        position &+= 1
        if openGroup == enclosing { return position }
      } else if kind == .other || kind == .boundary {
        return position
      } else if kind == .operation || (byte == .period && bytes[position &+ 1] == .period) {
        position = addOperator(at: position)
      } else if kind == .number {
        position = addNumber(at: position)
      } else {
        add(kind, position, position &+ 1, payload: UInt64(truncatingIfNeeded: openGroup))
        openGroup = kind.rawValue <= Token.Kind.openBrace.rawValue ? tokens.count &- 1 : openGroup
        position &+= 1
      }
      position &+= bytes[position] == .space ? 1 : 0
    }
  }

  /// Adds the name that runs from `start` past `offset`, and returns its end.
  @inline(__always) mutating func addName(at start: Int, scanningFrom offset: Int) -> Int {
    let end = endOfName(from: offset)
    addWord(.name, start, end)
    return end
  }

  @inline(__always) private mutating func addWord(_ kind: Token.Kind, _ start: Int, _ end: Int) {
    let hash = bytes.hash(of: Range(uncheckedBounds: (start, end)))
    add(kind, start, end, payload: hash, keyword: keywords[hash])
  }

  /// Tests eight bytes at once, as the processor cannot foresee where a loop over single bytes ends.
  @inline(__always) private func endOfName(from start: Int) -> Int {
    let (ones, tops): (UInt64, UInt64) = (0x0101_0101_0101_0101, 0x8080_8080_8080_8080)
    // A sum reaches a byte's top bit if the byte is at least some bound.
    @inline(__always) func isWithin(_ first: UInt64, _ last: UInt64, _ bytes: UInt64) -> UInt64 {
      let (toFirst, pastLast): (UInt64, UInt64) = (0x80 - first, 0x7F - last)
      return (bytes &+ ones &* toFirst) & ~(bytes &+ ones &* pastLast)
    }
    var position = start
    while position &+ 8 <= bytes.count {
      let word = base.loadUnaligned(fromByteOffset: position, as: UInt64.self).littleEndian
      let low: UInt64 = word & (ones &* 0x7F)
      let (letters, digits) = (isWithin(0x61, 0x7A, low | ones &* 0x20), isWithin(0x30, 0x39, low))
      let others: UInt64 = ~(letters | digits | isWithin(0x5F, 0x5F, low) | word) & tops
      guard others == 0 else {
        position &+= others.trailingZeroBitCount &>> 3
        break
      }
      position &+= 8
    }
    return bytes.skip(nameBytes, from: position)
  }

  /// Adds the name between the backtick at `backtick` and the next, and returns the offset after that.
  mutating func addEscapedName(at backtick: Int) -> Int {
    let (start, end) = (backtick + 1, bytes.skip(Self.escapedBytes, from: backtick + 1))
    guard bytes[end] == .backtick, end > start else { return start }
    add(.name, backtick, end + 1, payload: bytes.hash(of: start..<end))
    return end + 1
  }

  private mutating func addNumber(at start: Int) -> Int {
    var end = bytes.skip(nameBytes, from: start)
    // The apostrophe separates digits in C++.
    while bytes[end] == .period || bytes[end] == .apostrophe, bytes[end + 1].isDigit {
      end = bytes.skip(nameBytes, from: end + 1)
    }
    add(.number, start, end)
    return end
  }

  mutating func open(_ kind: Token.Kind, _ start: Int, _ end: Int) {
    add(kind, start, end, payload: UInt64(truncatingIfNeeded: openGroup))
    openGroup = tokens.count &- 1
  }

  /// Ends the innermost group with a token that covers `start..<end`.
  @inline(__always) mutating func closeGroup(_ start: Int, _ end: Int) {
    let first = openGroup
    var opener = tokens[first]
    openGroup = group(around: first)
    (opener.payload, opener.isGroup) = (UInt64(truncatingIfNeeded: tokens.count), true)
    if opener.kind == .string { opener.end32 = UInt32(truncatingIfNeeded: end) }
    tokens[first] = opener
    add(.close, start, end)
  }

  @inline(__always) private func group(around open: Int) -> Int { Int(truncatingIfNeeded: tokens[open].payload) }

  /// Ends `group` and every group still open inside it.
  mutating func closeGroups(through group: Int, at offset: Int) {
    while openGroup >= group, openGroup >= 0 { closeGroup(offset, offset) }
  }

  /// Stands in for a literal that does not end, from token `index` on. Its line has probably lost closing
  /// brackets to it, so those opened there end too.
  mutating func addBrokenLiteral(replacingTokensFrom index: Int, _ start: Int, _ end: Int) {
    if index < tokens.count {
      (openGroup, startsLine) = (group(around: index), tokens[index].startsLine)
      tokens.removeAll(from: index)
    }
    add(.broken, start, end)
    isDamaged = true
    var lineStart = tokens.count - 1
    while !tokens[lineStart].startsLine { lineStart -= 1 }
    while openGroup >= lineStart, isInBrackets {
      closeGroup(end, end)
    }
  }

  mutating func finish() { closeGroups(through: 0, at: bytes.count) }

  /// Whether the innermost group is in parentheses or square brackets, and no interpolation.
  private var isInBrackets: Bool {
    let kind = tokens[openGroup].kind
    return (kind == .openParenthesis || kind == .openBracket) && tokens[group(around: openGroup)].kind != .string
  }

  @inline(__always) private mutating func close(_ kind: Token.Kind, at start: Int) {
    if tokens[openGroup].kind == kind { closeGroup(start, start &+ 1) } else { closeUnmatched(kind, at: start) }
  }

  private mutating func closeUnmatched(_ kind: Token.Kind, at start: Int) {
    // A brace ends the brackets that were left open inside it.
    while kind == .openBrace, isInBrackets { closeGroup(start, start) }
    if tokens[openGroup].kind == kind { closeGroup(start, start &+ 1) } else { add(.other, start, start &+ 1) }
  }

  /// Adds a token for a byte that means nothing else in the language, or passes white space.
  mutating func addOther(at start: Int) -> Int {
    let byte = bytes[start]
    guard byte != .slash else { return addOperator(at: start) }
    if byte > .space { add(byte == .atSign ? .atSign : .other, start, start + 1) }
    return start + 1
  }

  private mutating func addOperator(at start: Int) -> Int {
    let takesPeriods = bytes[start] == .period
    var end = start + 1
    while case let byte = bytes[end], operatorBytes.contains(byte) || (takesPeriods && byte == .period) {
      if byte == .slash, bytes[end + 1] == .slash || bytes[end + 1] == .asterisk { break }
      end += 1
    }
    addWord(.operation, start, end)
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
