/// A JSON value whose objects keep their order. One that was parsed knows where it stands in its file.
///
///     let row: JSONValue = ["locale": JSONValue(name), "total": JSONValue(count), "file": nil, "tags": ["a"]]
///     print(row.text(.pretty))
package struct JSONValue: Sendable {
  package enum Content: Sendable {
    case null
    case bool(Bool)
    /// A number as it is spelled, so that none is rounded.
    case number(String)
    case string(String)
    case array([JSONValue])
    case object([Member])
  }

  package struct Member: Sendable {
    package let name: String
    package var value: JSONValue
    /// Where the name's opening quote is, if the member was parsed.
    package let offset: Int?

    package init(_ name: String, _ value: JSONValue, offset: Int? = nil) {
      self.name = name
      self.value = value
      self.offset = offset
    }
  }

  package let content: Content
  /// The text that the value was parsed from. A value that was built or changed has none.
  package let range: Range<Int>?

  package init(content: Content, range: Range<Int>? = nil) {
    self.content = content
    self.range = range
  }

  /// Text, or null.
  package init(_ text: String?) { self.init(content: text.map(Content.string) ?? .null) }
  /// An integer, or null.
  package init(_ number: Int?) { self.init(content: number.map { .number(String($0)) } ?? .null) }
  /// A number, or null for infinity and NaN, which JSON cannot spell.
  package init(_ number: Double) { self.init(content: number.isFinite ? .number(String(number)) : .null) }
  package init(_ flag: Bool) { self.init(content: .bool(flag)) }
  package init(_ elements: [JSONValue]) { self.init(content: .array(elements)) }
  package init(_ texts: [String]) { self.init(texts.map { JSONValue($0) }) }
  package init(members: [Member]) { self.init(content: .object(members)) }

  /// JSON text of any kind that is written as it is spelled, as a number is.
  package init(verbatim text: String) { self.init(content: .number(text)) }

  package var isNull: Bool { if case .null = content { true } else { false } }
  package var bool: Bool? { if case .bool(let flag) = content { flag } else { nil } }
  package var integer: Int? { if case .number(let spelling) = content { Int(spelling) } else { nil } }
  package var string: String? { if case .string(let text) = content { text } else { nil } }
  package var elements: [JSONValue]? { if case .array(let elements) = content { elements } else { nil } }
  package var members: [Member]? { if case .object(let members) = content { members } else { nil } }

  /// The value of an object's member. Of two with one name, the last counts.
  package subscript(name: String) -> JSONValue? {
    members.flatMap { members in members.lastIndex(named: name).map { members[$0].value } }
  }
}

extension [JSONValue.Member] {
  /// It goes by index, as copying each member would cost more than comparing its name.
  func lastIndex(named name: String) -> Int? {
    indices.last { self[$0].name.utf8.first == name.utf8.first && self[$0].name.hasSameBytes(as: name) }
  }
}

extension JSONValue: ExpressibleByNilLiteral, ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByStringInterpolation, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  package init(nilLiteral: ()) { self.init(content: .null) }
  package init(booleanLiteral flag: Bool) { self.init(content: .bool(flag)) }
  package init(integerLiteral number: Int) { self.init(content: .number(String(number))) }
  package init(stringLiteral text: String) { self.init(content: .string(text)) }
  package init(arrayLiteral elements: JSONValue...) { self.init(content: .array(elements)) }
  package init(dictionaryLiteral members: (String, JSONValue)...) { self.init(members: members.map { Member($0, $1) }) }
}

extension JSONValue {
  /// Parses a whole file. Throws an `L10nError` with the place and cause of the first fault.
  package init(parsing source: SourceText) throws {
    var scanner = JSONScanner(source)
    try self.init(from: &scanner)
    try scanner.finish()
  }

  /// The value itself, or the container that it stands for if that was skipped.
  package func expanded(in source: SourceText, levels: Int) throws -> JSONValue {
    guard isNull, let range else { return self }
    var scanner = JSONScanner(source, at: range.lowerBound)
    return try JSONValue(from: &scanner, levels: levels)
  }

  /// Reads the value at the scanner's cursor.
  /// - Parameter levels: How many levels of containers to read. Deeper ones are null, with their range.
  package init(from scanner: inout JSONScanner, levels: Int = .max) throws {
    let (first, start) = (scanner.peek(), scanner.offset)
    try scanner.countItem()
    let content: Content
    switch first {
    case .openBrace where levels == 0, .openBracket where levels == 0:
      try scanner.skipValue()
      content = .null
    case .openBrace:
      var (object, members) = (try scanner.openObject(), [Member]())
      while let name = try scanner.nextName(in: &object) {
        members.append(
          Member(scanner.text(of: name), try JSONValue(from: &scanner, levels: levels - 1), offset: name.start))
      }
      content = .object(members)
    case .openBracket:
      var (array, elements) = (try scanner.openArray(), [JSONValue]())
      while try scanner.hasElement(in: &array) { elements.append(try JSONValue(from: &scanner, levels: levels - 1)) }
      content = .array(elements)
    case .quote: content = .string(try scanner.string())
    case let byte where byte == .hyphen || byte.isDigit: content = .number(try scanner.number())
    default:
      try scanner.skipValue()
      content = first == UInt8(ascii: "n") ? .null : .bool(first == UInt8(ascii: "t"))
    }
    self.init(content: content, range: start..<scanner.offset)
  }
}
