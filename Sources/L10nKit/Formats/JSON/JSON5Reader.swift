/// Reads JSON5, as in `project.xcproj`, with the range of every value. It is JSON with comments, trailing commas,
/// single quotes and bare names. Numbers and truth values stay text, and a member that is `null` is left out.
package struct JSON5Reader {
  private let source: SourceText
  private let bytes: Bytes
  private var offset: Int = 0
  private var items: Int = 0

  private static let whitespace: ByteSet = ByteSet(" \t\r\n\u{B}\u{C}")
  private static let word: ByteSet = ByteSet { $0.isLetter || $0.isDigit || $0 >= 0x80 || "_$+-.".utf8.contains($0) }
  private static let words: Set<String> = ["true", "false", "null"]

  package static func read(_ source: SourceText) throws -> PropertyList {
    var reader = JSON5Reader(source: source, bytes: source.bytes)
    let root = try reader.value(depth: 0)
    _ = reader.peek()
    guard reader.offset == reader.bytes.count else {
      throw reader.error(Phrase("there is more text after the end of the JSON"))
    }
    return root
  }

  /// The offset of the next token. A comment that does not end is one.
  package static func skipTrivia(in bytes: Bytes, from start: Int) -> Int {
    var offset = bytes.skip(whitespace, from: start)
    while true {
      if bytes.has("//", at: offset) {
        offset = bytes.offset(of: .newline, from: offset) ?? bytes.count
      } else if bytes.has("/*", at: offset), let end = bytes.offset(of: "*/", from: offset + 2) {
        offset = end + 2
      } else {
        return offset
      }
      offset = bytes.skip(whitespace, from: offset)
    }
  }

  private mutating func peek() -> UInt8 {
    offset = Self.skipTrivia(in: bytes, from: offset)
    return bytes[offset]
  }

  private mutating func value(depth: Int) throws -> PropertyList {
    let (first, start) = (peek(), offset)
    items += 1
    guard depth < Limits.nesting else { throw error(Limits.tooDeep) }
    guard items <= Limits.items else { throw error(Limits.tooManyItems) }
    let value: PropertyList.Value
    switch first {
    case .openBrace:
      var members: [PropertyList.Member] = []
      try list(closedBy: .closeBrace) { members += [try $0.member(depth: depth + 1)].compactMap(\.self) }
      value = .dictionary(members)
    case .openBracket:
      var elements: [PropertyList] = []
      try list(closedBy: .closeBracket) { elements.append(try $0.value(depth: depth + 1)) }
      value = .array(elements)
    default:
      let text = try text(orThrow: Phrase("expected a value here"))
      guard !Self.word.contains(first) || Self.words.contains(text) || Double(text) != nil else {
        throw error(Phrase("expected a value here"), at: start)
      }
      value = .string(text)
    }
    return PropertyList(value, range: start..<offset)
  }

  private mutating func list(closedBy close: UInt8, readItem: (inout Self) throws -> Void) throws {
    repeat {
      offset += 1
      if peek() != close { try readItem(&self) }
    } while peek() == .comma
    guard bytes[offset] == close else { throw error(Phrase("expected a comma or a closing bracket here")) }
    offset += 1
  }

  private mutating func member(depth: Int) throws -> PropertyList.Member? {
    let (start, key) = (offset, try text(orThrow: Phrase("expected a name in double quotes")))
    let keyRange = start..<offset
    guard peek() == .colon else { throw error(Phrase("a colon is missing after the name")) }
    offset += 1
    let value = try value(depth: depth)
    guard !bytes.has("null", at: value.range.lowerBound) else { return nil }
    return PropertyList.Member(key: key, value: value, keyRange: keyRange, end: offset)
  }

  /// Reads a string or a bare word.
  private mutating func text(orThrow fault: @autoclosure () -> Phrase) throws -> String {
    let (quote, start) = (bytes[offset], offset)
    guard quote == .quote || quote == .apostrophe else {
      offset = bytes.skip(Self.word, from: start)
      guard offset > start else { throw error(fault()) }
      return bytes.string(in: start..<offset)
    }
    // The body is put as JSON would have it, for one decoder of escapes.
    var body: [UInt8] = []
    offset += 1
    while bytes[offset] != quote {
      guard offset < bytes.count, bytes[offset] != .newline else {
        throw error(Phrase("this quote is never closed"), at: start)
      }
      if bytes[offset] == .backslash {
        escape(into: &body)
      } else {
        body.append(bytes[offset])
        offset += 1
      }
    }
    offset += 1
    return body.contains(.backslash) ? JSONEscapes.decode(Bytes(body)) : String(decoding: body, as: UTF8.self)
  }

  private mutating func escape(into body: inout [UInt8]) {
    let (letter, length) = (bytes[offset + 1], JSONEscapes.length(in: bytes, at: offset))
    if let length {
      bytes.append(offset..<offset + length, to: &body)
    } else if letter == UInt8(ascii: "x") {
      body += "\\u00".utf8
    } else if letter != .newline, letter != .carriageReturn {
      body.append(letter)
    }
    offset += length ?? (bytes.has("\r\n", at: offset + 1) ? 3 : 2)
  }

  private func error(_ message: Phrase, at position: Int? = nil) -> L10nError {
    L10nError(message, at: Location(source, offset: min(position ?? offset, bytes.count)))
  }
}
