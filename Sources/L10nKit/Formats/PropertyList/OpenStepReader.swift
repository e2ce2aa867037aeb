/// Reads an OpenStep property list, such as `project.pbxproj`, with the range of every value and member.
struct OpenStepReader {
  private let source: SourceText
  var scanner: OpenStepScanner
  private(set) var itemCount: Int

  init(_ source: SourceText, at offset: Int = 0, itemCount: Int = 0) {
    self.source = source
    self.itemCount = itemCount
    scanner = OpenStepScanner(source.bytes, at: offset)
  }

  /// Reads one value, or the members of a dictionary without braces, as a `.strings` file has them.
  static func read(_ source: SourceText) throws -> PropertyList {
    var reader = OpenStepReader(source)
    do {
      return try reader.readDocument()
    } catch {
      throw source.conflictError ?? error
    }
  }

  mutating func readValue(depth: Int) throws -> PropertyList {
    let start = scanner.offset
    itemCount += 1
    guard itemCount <= Limits.items else { throw error(Limits.tooManyItems) }
    let value: PropertyList.Value
    switch scanner.current {
    case .openBrace, .openParenthesis:
      guard depth < Limits.nesting else { throw error(Limits.tooDeep) }
      value = scanner.current == .openBrace ? try readDictionary(depth: depth + 1) : try readArray(depth: depth + 1)
    case .lessThan: value = try readData()
    default:
      guard let text = scanner.readString() else { throw unexpected(Phrase("a value is expected here")) }
      value = .string(text)
    }
    return PropertyList(value, range: start..<scanner.offset)
  }

  private mutating func readDocument() throws -> PropertyList {
    scanner.skipTrivia()
    var lookahead = scanner
    let startsWithString = lookahead.readString() != nil
    lookahead.skipTrivia()
    let root =
      scanner.isAtEnd || (startsWithString && !lookahead.isAtEnd)
      ? PropertyList(.dictionary(try readMembers(depth: 1)), range: 0..<source.bytes.count) : try readValue(depth: 0)
    scanner.skipTrivia()
    guard scanner.isAtEnd else { throw unexpected(Phrase("there is more text after the end of the document")) }
    return root
  }

  private mutating func readDictionary(depth: Int) throws -> PropertyList.Value {
    scanner.offset += 1
    let members = try readMembers(depth: depth)
    guard scanner.skip(.closeBrace) else { throw unexpected(Phrase("a key or a closing brace is expected here")) }
    return .dictionary(members)
  }

  private mutating func readMembers(depth: Int) throws -> [PropertyList.Member] {
    var members: [PropertyList.Member] = []
    while true {
      scanner.skipTrivia()
      let start = scanner.offset
      guard let key = scanner.readString() else { return members }
      if members.isEmpty { members.reserveCapacity(4) }
      let keyRange = start..<scanner.offset
      scanner.skipTrivia()
      let value = try readValue(ofKey: key, in: keyRange, depth: depth)
      scanner.skipTrivia()
      guard scanner.skip(.semicolon) else {
        throw error(Phrase("a semicolon is missing after this value"), at: value.range.upperBound)
      }
      members.append(PropertyList.Member(key: key, value: value, keyRange: keyRange, end: scanner.offset))
    }
  }

  /// A key that stands alone is its own value.
  private mutating func readValue(ofKey key: String, in keyRange: Range<Int>, depth: Int) throws -> PropertyList {
    if scanner.skip(.equals) {
      scanner.skipTrivia()
      return try readValue(depth: depth)
    }
    guard scanner.current == .semicolon else { throw unexpected(Phrase("an equals sign is missing after the key")) }
    itemCount += 1
    guard itemCount <= Limits.items else { throw error(Limits.tooManyItems) }
    return PropertyList(.string(key), range: keyRange)
  }

  private mutating func readArray(depth: Int) throws -> PropertyList.Value {
    var items: [PropertyList] = []
    scanner.offset += 1
    scanner.skipTrivia()
    while !scanner.skip(.closeParenthesis) {
      items.append(try readValue(depth: depth))
      scanner.skipTrivia()
      guard scanner.skip(.comma) || scanner.current == .closeParenthesis else {
        throw unexpected(Phrase("a comma or a closing parenthesis is expected here"))
      }
      scanner.skipTrivia()
    }
    return .array(items)
  }

  private mutating func readData() throws -> PropertyList.Value {
    var data: [UInt8] = []
    scanner.offset += 1
    scanner.skipWhitespace()
    while !scanner.skip(.greaterThan) {
      guard let high = scanner.current.hexValue, let low = scanner.bytes[scanner.offset + 1].hexValue else {
        throw error(Phrase("data in angle brackets must be pairs of hex digits"))
      }
      data.append(high << 4 | low)
      scanner.offset += 2
      scanner.skipWhitespace()
    }
    return .data(data)
  }

  private func unexpected(_ expectation: Phrase) -> L10nError { error(scanner.unclosedToken ?? expectation) }

  private func error(_ cause: Phrase, at offset: Int? = nil) -> L10nError {
    L10nError(cause, at: Location(source, offset: offset ?? scanner.offset))
  }
}

extension OpenStepScanner {
  /// The cause, if the comment or quoted string that starts here is never closed.
  var unclosedToken: Phrase? {
    var copy = OpenStepScanner(bytes, at: offset)
    if bytes.has("/*", at: offset), !copy.skipComment() { return Phrase("this comment is never closed with */") }
    return isAtString && copy.readString() == nil ? Phrase("this quote is never closed") : nil
  }
}
