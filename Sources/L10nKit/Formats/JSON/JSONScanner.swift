/// A cursor over JSON text. Its caller pulls the values that it wants and skips the rest, so no tree is needed.
///
///     var members = try scanner.openObject()
///     while let name = try scanner.nextName(in: &members) { try scanner.skipValue() }
package struct JSONScanner {
  /// A string literal that has been checked but not decoded.
  package struct Literal {
    /// The offsets of the opening quote and of what follows the closing one.
    package let start: Int
    package let end: Int
    let hasEscapes: Bool

    /// The bytes between the quotes.
    @inline(__always) var body: Range<Int> { start &+ 1..<end &- 1 }
  }

  /// The progress through one object or array.
  struct Container {
    fileprivate var isAtStart: Bool = true
  }

  package let source: SourceText
  package let bytes: Bytes
  package private(set) var offset: Int
  private var depth: Int = 0
  private var keptItems: Int = 0
  private static let digits: ByteSet = ByteSet(where: \.isDigit)

  package init(_ source: SourceText, at offset: Int = 0) {
    self.source = source
    bytes = source.bytes
    self.offset = offset
  }

  /// Moves to the next token and returns its first byte, or 0 at the end.
  @inline(__always) mutating func peek() -> UInt8 {
    var (position, byte) = (offset, bytes[offset])
    while byte <= .space, byte == .space || byte == .newline || byte == .tab || byte == .carriageReturn {
      position = bytes[position &+ 1] == .space ? bytes.skipSpaces(from: position &+ 2) : position &+ 1
      byte = bytes[position]
    }
    offset = position
    return byte
  }

  /// Throws unless only whitespace is left.
  package mutating func finish() throws {
    _ = peek()
    guard offset == bytes.count else { throw unexpected(Phrase("there is more text after the end of the JSON")) }
  }

  mutating func openObject() throws -> Container {
    guard peek() == .openBrace else { throw wrongValue(Phrase("expected an object in braces here")) }
    return try open()
  }

  mutating func openArray() throws -> Container {
    guard peek() == .openBracket else { throw wrongValue(Phrase("expected a list in brackets here")) }
    return try open()
  }

  /// Reads up to the next member's value, or past the end of the object.
  mutating func nextName(in object: inout Container) throws -> Literal? {
    guard try hasNext(in: &object, closedBy: .closeBrace) else { return nil }
    guard bytes[offset] == .quote else { throw unexpected(Phrase("expected a name in double quotes")) }
    let name = try literal()
    guard peek() == .colon else { throw unexpected(Phrase("a colon is missing after the name")) }
    offset += 1
    return name
  }

  /// Reads up to the next element, or past the end of the array.
  mutating func hasElement(in array: inout Container) throws -> Bool {
    try hasNext(in: &array, closedBy: .closeBracket)
  }

  package mutating func stringLiteral() throws -> Literal {
    guard peek() == .quote else { throw wrongValue(Phrase("expected text in double quotes here")) }
    return try literal()
  }

  package mutating func string() throws -> String { text(of: try stringLiteral()) }

  package mutating func bool() throws -> Bool {
    if skip(token: "true") { return true }
    if skip(token: "false") { return false }
    throw wrongValue(Phrase("expected true or false here"))
  }

  mutating func skipNull() -> Bool { skip(token: "null") }

  /// A number as it is spelled.
  package mutating func number() throws -> String {
    guard peek() == .hyphen || bytes[offset].isDigit else { throw wrongValue(Phrase("expected a number here")) }
    let start = offset
    if bytes[offset] == .hyphen { offset += 1 }
    var isValid = !(bytes.has("0", at: offset) && bytes[offset + 1].isDigit) && skipDigits()
    if bytes[offset] == .period {
      offset += 1
      isValid = skipDigits() && isValid
    }
    if bytes[offset].lowercased == UInt8(ascii: "e") {
      offset += bytes[offset + 1] == .plus || bytes[offset + 1] == .hyphen ? 2 : 1
      isValid = skipDigits() && isValid
    }
    guard isValid else { throw error(Phrase("this is not a valid number"), at: start) }
    return bytes.string(in: start..<offset)
  }

  mutating func skipValue() throws {
    switch peek() {
    case .openBrace:
      var object = try open()
      while try nextName(in: &object) != nil { try skipValue() }
    case .openBracket:
      var array = try open()
      while try hasElement(in: &array) { try skipValue() }
    case .quote: _ = try literal()
    case let byte where byte == .hyphen || byte.isDigit: _ = try number()
    default:
      guard skipNull() || skip(token: "true") || skip(token: "false") else {
        throw unexpected(Phrase("expected a value here"))
      }
    }
  }

  /// Moves past the next token if it is spelled as `token`. A caller that matches a whole value this way, brackets and
  /// all, goes back with `rewind` where it fails.
  @inline(__always) mutating func skip(token: StaticString) -> Bool {
    guard peek() == token.utf8Start.pointee, token.utf8CodeUnitCount == 1 || bytes.has(token, at: offset) else {
      return false
    }
    offset &+= token.utf8CodeUnitCount
    return true
  }

  mutating func rewind(to start: Int) { offset = start }

  /// Whether a literal says `word`, without decoding it.
  @inline(__always) package func matches(_ literal: Literal, _ word: StaticString) -> Bool {
    guard !literal.hasEscapes else { return text(of: literal) == word.description }
    return literal.end - literal.start - 2 == word.utf8CodeUnitCount && bytes.has(word, at: literal.start + 1)
  }

  package func text(of literal: Literal) -> String {
    literal.hasEscapes ? JSONEscapes.decode(bytes.slice(literal.body)) : bytes.string(in: literal.body)
  }

  /// Notes that the caller keeps one more item in memory, and throws if that is too many.
  mutating func countItem() throws {
    keptItems += 1
    guard keptItems <= Limits.items else { throw error(Limits.tooManyItems, at: offset) }
  }

  package func error(_ message: Phrase, at offset: Int) -> L10nError {
    L10nError(message, at: Location(source, offset: offset))
  }

  private mutating func open() throws -> Container {
    guard depth < Limits.nesting else { throw error(Limits.tooDeep, at: offset) }
    depth += 1
    offset += 1
    return Container()
  }

  @inline(__always) private mutating func hasNext(in container: inout Container, closedBy end: UInt8) throws -> Bool {
    let (previousEnd, next) = (offset, peek())
    if next == end {
      depth -= 1
      offset += 1
      return false
    }
    if container.isAtStart {
      container.isAtStart = false
      return true
    }
    guard next == .comma else { throw missingComma(after: previousEnd) }
    let comma = offset
    offset += 1
    guard peek() != end else { throw error(Phrase("JSON allows no comma after the last item"), at: comma) }
    return true
  }

  private mutating func literal() throws -> Literal {
    let start = offset
    var hasEscapes = false
    offset = bytes.skipQuotedText(from: start + 1)
    while bytes[offset] == .backslash {
      guard let length = JSONEscapes.length(in: bytes, at: offset) else {
        throw error(Phrase("JSON has no such escape; write a backslash itself as two backslashes"), at: offset)
      }
      hasEscapes = true
      offset = bytes.skipQuotedText(from: offset + length)
    }
    guard bytes[offset] == .quote else { throw brokenLiteral(from: start) }
    offset += 1
    return Literal(start: start, end: offset, hasEscapes: hasEscapes)
  }

  private mutating func skipDigits() -> Bool {
    guard bytes[offset].isDigit else { return false }
    offset = bytes.skip(Self.digits, from: offset)
    return true
  }
}
