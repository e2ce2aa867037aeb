import L10nKit

/// Builds the nodes of one YAML document, with a function for each kind of collection.
struct YAMLParser {
  /// What precedes a value in a block, which decides the collections that it may be.
  private enum Place {
    case document, afterDash, afterKey
  }

  private var scanner: YAMLScanner
  /// Each anchor's value, with the number of nodes and the depth that it expands to.
  private var anchors: [String: (node: YAMLNode, size: Int, height: Int)] = [:]
  /// The nodes so far, counting those of an alias each time, as ten nested aliases can stand for billions. A long text
  /// counts as several.
  private var size: Int = 0
  private var depth: Int = 0
  private var deepest: Int = 0

  private static let nullSpellings: Set<String> = ["", "~", "null", "Null", "NULL"]
  private static let reservedStarts: ByteSet = ByteSet(",]}|>%@`")
  /// Lower than `Limits.nesting`, because a level takes several large stack frames in a debug build.
  private static let mostLevels: Int = 48
  private static let bytesInNode: Int = Limits.fileSize / Limits.items

  init(_ source: SourceText) {
    scanner = YAMLScanner(source)
  }

  mutating func document() throws -> YAMLNode {
    scanner.skipTrivia()
    guard scanner.current != .percent else { throw scanner.error(Phrase("YAML directives are not supported")) }
    if scanner.isAtDocumentEdge, scanner.current == .hyphen { scanner.offset += 3 }
    let root = try block(inside: -1, at: .document)
    scanner.skipTrivia()
    guard scanner.isAtDocumentEdge else { throw misplaced }
    let edge = scanner.offset
    scanner.offset += 3
    scanner.skipTrivia()
    guard scanner.isAtEnd else { throw scanner.error(Phrase("a second YAML document is not supported"), at: edge) }
    return root
  }

  /// Reads a value that belongs to a collection in column `parent`.
  private mutating func block(inside parent: Int, at place: Place) throws -> YAMLNode {
    let start = scanner.offset
    scanner.skipTrivia()
    let isEntry = scanner.isAtIndicator(.hyphen)
    // A key's sequence need not be indented.
    let leastColumn = isEntry && place == .afterKey ? parent : parent + 1
    guard try !endsBlock(column: leastColumn) else { return try node(.null, start..<start) }
    let (column, opensCollection) = (scanner.column, scanner.startsLine || place == .afterDash)
    if isEntry, opensCollection { return try nested { try $0.sequence(in: column) } }
    if scanner.current == .ampersand, case var ahead = scanner, (try? ahead.name()) != nil, ahead.endsLine {
      return try anchored { try $0.block(inside: parent, at: place) }
    }
    let line = scanner.lineStart
    let value = try inline(inside: parent, isInFlow: false)
    scanner.skipBlanks()
    guard scanner.isAtIndicator(.colon) else { return value }
    guard opensCollection, scanner.lineStart == line else { throw misplaced }
    return try nested { try $0.mapping(in: column, firstKey: value) }
  }

  private mutating func sequence(in column: Int) throws -> YAMLNode {
    let start = scanner.offset
    var elements: [YAMLNode] = []
    repeat {
      scanner.offset += 1
      elements.append(try block(inside: column, at: .afterDash))
    } while try continuesBlock(in: column) && scanner.isAtIndicator(.hyphen)
    return try node(.sequence(elements), start..<max(start, elements.last?.range.upperBound ?? start))
  }

  private mutating func mapping(in column: Int, firstKey: YAMLNode) throws -> YAMLNode {
    var (builder, key) = (YAMLMappingBuilder(), firstKey)
    let start = scanner.lineStart + column
    while true {
      scanner.offset += 1
      let afterColon = scanner.offset
      let value = try block(inside: column, at: .afterKey)
      try builder.add(key, value)
      let end = max(afterColon, value.range.upperBound)
      guard try continuesBlock(in: column) else { return try node(.mapping(builder.members), start..<end) }
      // A key ends with its line.
      key = try inline(inside: .max - 1, isInFlow: false)
      scanner.skipBlanks()
      guard scanner.isAtIndicator(.colon) else { throw scanner.error(Phrase("a colon must follow the key")) }
    }
  }

  /// Moves to the next token, and says whether it is another entry of the collection in `column`.
  private mutating func continuesBlock(in column: Int) throws -> Bool {
    scanner.skipTrivia()
    guard try !endsBlock(column: column) else { return false }
    guard scanner.startsLine, scanner.column == column else { throw misplaced }
    return true
  }

  private func endsBlock(column: Int) throws -> Bool {
    guard !scanner.isAtDocumentEdge else { return true }
    guard scanner.startsLine else { return false }
    guard scanner.bytes.skip(YAMLScanner.spaces, from: scanner.lineStart) == scanner.offset else {
      throw scanner.error(Phrase("YAML is indented with spaces, not tabs"))
    }
    return scanner.column < column
  }

  /// Reads a scalar, an alias or a collection in brackets.
  private mutating func inline(inside parent: Int, isInFlow: Bool) throws -> YAMLNode {
    let start = scanner.offset
    let text: String
    switch scanner.current {
    case .ampersand:
      return try anchored { parser in
        parser.scanner.skipTrivia()
        return try parser.inline(inside: parent, isInFlow: isInFlow)
      }
    case .asterisk: return try alias()
    case .openBracket, .openBrace: return try nested { try $0.flowCollection() }
    case .quote, .apostrophe: text = try scanner.quotedScalar()
    case .greaterThan where !isInFlow, UInt8(ascii: "|") where !isInFlow: text = try scanner.blockScalar(inside: parent)
    case .exclamationMark: throw scanner.error(Phrase("YAML tags are not supported"))
    case .questionMark where scanner.isGap(start + 1): throw YAMLMappingBuilder.complexKey(at: location(start))
    default:
      guard !Self.reservedStarts.contains(scanner.current), !scanner.isAtIndicator(.hyphen) else { throw misplaced }
      text = scanner.plainScalar(inside: parent, isInFlow: isInFlow)
      if Self.nullSpellings.contains(text) { return try node(.null, start..<scanner.offset) }
    }
    size += text.utf8.count / Self.bytesInNode
    return try node(.scalar(text), start..<scanner.offset)
  }

  private mutating func flowCollection() throws -> YAMLNode {
    let start = scanner.offset
    let close: UInt8 = scanner.current == .openBrace ? .closeBrace : .closeBracket
    var (elements, builder) = ([YAMLNode](), YAMLMappingBuilder())
    repeat {
      scanner.offset += 1
      scanner.skipTrivia()
      guard scanner.current != close, !scanner.isAtDocumentEdge else { break }
      let first = try inline(inside: -1, isInFlow: true)
      let value = try flowValue(before: close)
      if close == .closeBrace {
        try builder.add(first, value ?? node(.null, scanner.offset..<scanner.offset))
      } else if let value {
        // `[target: Kit]` holds a mapping of one pair.
        var pair = YAMLMappingBuilder()
        try pair.add(first, value)
        elements.append(try node(.mapping(pair.members), min(first.range.lowerBound, scanner.offset)..<scanner.offset))
      } else {
        elements.append(first)
      }
      scanner.skipTrivia()
    } while scanner.current == .comma
    guard scanner.current == close else {
      throw scanner.isAtDocumentEdge ? scanner.error(Phrase("this bracket is never closed"), at: start) : misplaced
    }
    scanner.offset += 1
    return try node(close == .closeBrace ? .mapping(builder.members) : .sequence(elements), start..<scanner.offset)
  }

  /// Reads a colon and its value, if one follows.
  private mutating func flowValue(before close: UInt8) throws -> YAMLNode? {
    scanner.skipTrivia()
    guard scanner.current == .colon else { return nil }
    scanner.offset += 1
    scanner.skipTrivia()
    let isEmpty = scanner.current == .comma || scanner.current == close
    return try isEmpty ? node(.null, scanner.offset..<scanner.offset) : inline(inside: -1, isInFlow: true)
  }

  private mutating func anchored(_ read: (inout Self) throws -> YAMLNode) throws -> YAMLNode {
    let (name, sizeBefore, deepestBefore) = (try scanner.name(), size, deepest)
    deepest = depth
    let value = try nested(read)
    anchors[name] = (value, size - sizeBefore, deepest - depth - 1)
    deepest = max(deepest, deepestBefore)
    return value
  }

  private mutating func alias() throws -> YAMLNode {
    let (start, name) = (scanner.offset, try scanner.name())
    guard let anchor = anchors[name] else {
      throw scanner.error(Phrase("no anchor %@ comes before this alias", .quoted(name)), at: start)
    }
    guard size + anchor.size <= Limits.items else { throw scanner.error(Limits.expandsTooFar, at: start) }
    try grow(by: anchor.size, to: depth + anchor.height)
    return anchor.node
  }

  private mutating func nested(_ read: (inout Self) throws -> YAMLNode) throws -> YAMLNode {
    depth += 1
    defer { depth -= 1 }
    try grow(by: 0, to: depth)
    return try read(&self)
  }

  private mutating func node(_ content: YAMLNode.Content, _ range: Range<Int>) throws -> YAMLNode {
    try grow(by: 1, to: depth)
    return YAMLNode(content: content, source: scanner.source, range: range)
  }

  private mutating func grow(by nodes: Int, to level: Int) throws {
    (size, deepest) = (size + nodes, max(deepest, level))
    guard size <= Limits.items else { throw scanner.error(Limits.tooManyItems) }
    guard level <= Self.mostLevels else {
      throw scanner.error(Phrase("the nesting is deeper than the limit of %lld levels", .number(Self.mostLevels)))
    }
  }

  private func location(_ offset: Int) -> Location { Location(scanner.source, offset: offset) }

  private var misplaced: L10nError {
    scanner.error(Phrase("this cannot stand here; check the indentation, and put text with signs in quotes"))
  }
}
