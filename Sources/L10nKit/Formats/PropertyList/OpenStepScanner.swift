/// A cursor over the tokens of OpenStep text, the syntax of `.strings` files and Xcode projects.
package struct OpenStepScanner {
  package let bytes: Bytes
  package var offset: Int
  /// The backslashes met so far that Apple's parser drops, because no escape that it knows follows.
  var unknownEscapes: [Int] = []
  /// How many comments were passed, which count against `Limits.items` where they are kept.
  private(set) var commentCount: Int = 0

  package static let whitespace: ByteSet = ByteSet { $0.isWhitespace }
  package static let unquoted: ByteSet = ByteSet { $0.isLetter || $0.isDigit || "_$/:.-".utf8.contains($0) }
  static let dataContent: ByteSet = ByteSet { $0.hexValue != nil || $0.isWhitespace }
  private static let lineContent: ByteSet = ByteSet { $0 != .newline && $0 != .carriageReturn && $0 != 0xE2 }

  package init(_ bytes: Bytes, at offset: Int = 0) {
    self.bytes = bytes
    self.offset = offset
  }

  @inline(__always) package var current: UInt8 { bytes[offset] }
  @inline(__always) package var isAtEnd: Bool { offset >= bytes.count }

  /// Whether a string starts here. An unclosed comment is not one, though a slash may start a string.
  @inline(__always) var isAtString: Bool {
    let byte = bytes[offset]
    if byte == .quote || byte == .apostrophe { return true }
    return Self.unquoted.contains(byte) && !(byte == .slash && bytes[offset + 1] == .asterisk)
  }

  /// Moves past whitespace and comments. It stops at a comment that is never closed.
  @inline(__always) package mutating func skipTrivia() {
    repeat { skipWhitespace() } while bytes[offset] == .slash && skipComment()
  }

  @inline(__always) mutating func skipWhitespace() {
    while true {
      let byte = bytes[offset]
      if byte.isWhitespace {
        offset &+= 1
      } else if byte == 0xE2, isLineSeparator(at: offset) {
        offset &+= 3
      } else {
        return
      }
    }
  }

  /// Moves past one comment, up to the line end of a `//` one.
  /// - Returns: false if no comment starts here, or it is never closed.
  mutating func skipComment() -> Bool {
    guard bytes[offset] == .slash else { return false }
    commentCount &+= 1
    if bytes[offset + 1] == .slash {
      offset = bytes.skip(Self.lineContent, from: offset)
      while bytes[offset] == 0xE2, !isLineSeparator(at: offset) {
        offset = bytes.skip(Self.lineContent, from: offset + 1)
      }
      return true
    }
    guard bytes[offset + 1] == .asterisk else { return false }
    var position = offset + 3
    while let slash = bytes.offset(of: .slash, from: position) {
      position = slash + 1
      if bytes[slash - 1] == .asterisk {
        offset = position
        return true
      }
    }
    return false
  }

  /// Moves past `byte` if it is next.
  @inline(__always) package mutating func skip(_ byte: UInt8) -> Bool {
    guard bytes[offset] == byte else { return false }
    offset &+= 1
    return true
  }

  /// Moves past one byte and the blanks around it, and tells whether it was `sign`.
  @inline(__always) mutating func skip(sign: UInt8) -> Bool {
    let position = bytes.skipBlanks(from: offset)
    offset = bytes.skipBlanks(from: position &+ 1)
    return bytes[position] == sign
  }

  /// Moves past a string in double quotes that holds nothing to decode, and returns where its text lies.
  @inline(__always) mutating func skipPlainString() -> Range<Int>? {
    guard bytes[offset] == .quote, case let end = bytes.skipQuotedText(from: offset &+ 1), bytes[end] == .quote else {
      return nil
    }
    defer { offset = end &+ 1 }
    return offset &+ 1..<end
  }

  /// Reads a quoted or unquoted string.
  /// - Returns: nil, without moving, if no string starts here or its quote is never closed.
  package mutating func readString() -> String? {
    let (start, first) = (offset, bytes[offset])
    guard first == .quote || first == .apostrophe else {
      guard isAtString else { return nil }
      offset = bytes.skip(Self.unquoted, from: start)
      return bytes.string(in: start..<offset)
    }
    if let text = skipPlainString() { return bytes.string(in: text) }
    guard let end = bytes.offset(of: first, from: start + 1) else { return nil }
    guard bytes.offset(of: .backslash, from: start + 1, before: end) == nil else { return readEscapedString() }
    offset = end + 1
    return bytes.string(in: start + 1..<end)
  }

  private mutating func readEscapedString() -> String? {
    guard let end = closingQuote(ofStringAt: offset) else { return nil }
    var output: [UInt8] = []
    output.reserveCapacity(end - offset)
    var position = offset + 1
    while let backslash = bytes.offset(of: .backslash, from: position, before: end) {
      bytes.append(position..<backslash, to: &output)
      position = backslash
      if let value = OpenStepEscapes.read(in: bytes, at: &position) {
        output.appendUTF8(value)
      } else {
        if unknownEscapes.count < Limits.items { unknownEscapes.append(backslash) }
        position += 1
      }
    }
    bytes.append(position..<end, to: &output)
    offset = end + 1
    return String(decoding: output, as: UTF8.self)
  }

  /// The first quote like the one at `start` that an even number of backslashes precedes.
  private func closingQuote(ofStringAt start: Int) -> Int? {
    var position = start + 1
    while let quote = bytes.offset(of: bytes[start], from: position) {
      var first = quote
      while bytes[first - 1] == .backslash { first -= 1 }
      if (quote - first) % 2 == 0 { return quote }
      position = quote + 1
    }
    return nil
  }

  /// U+2028 or U+2029.
  private func isLineSeparator(at offset: Int) -> Bool {
    bytes[offset + 1] == 0x80 && bytes[offset + 2] & 0xFE == 0xA8
  }
}
