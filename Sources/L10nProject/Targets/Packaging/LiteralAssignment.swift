import L10nKit

/// The quoted texts in a value that Ruby, Starlark or JSON gives a name: `s.resources = ["a", "b"]`,
/// `data = glob(["a"], exclude = ["b"])` or `"resources": {"Kit": "a"}`. Nothing is evaluated.
struct LiteralAssignment {
  struct Literal {
    /// What Ruby interpolates is a `*` in it.
    let text: String
    let range: Range<Int>
    let isExcluded: Bool
  }

  let name: String
  private(set) var literals: [Literal] = []

  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || $0 == .underscore }
  private static let blanks: ByteSet = ByteSet(" \t\r")
  private static let openers: ByteSet = ByteSet("([{")
  private static let closers: ByteSet = ByteSet(")]}")
  /// After one of these, Ruby's statement goes on in the next line.
  private static let continuers: ByteSet = ByteSet(",+=\\")

  static func all(in bytes: Bytes, named isWanted: (String) -> Bool) -> [LiteralAssignment] {
    var (found, depth, position) = ([LiteralAssignment](), 0, 0)
    while position < bytes.count {
      let (word, end) = token(at: position, in: bytes)
      if word == nil { depth += nesting(of: bytes[position]) }
      position = end
      guard let word, let start = valueStart(after: end, in: bytes), case let name = bytes.string(in: word),
        isWanted(name)
      else { continue }
      var assignment = LiteralAssignment(name: name)
      position = assignment.readValue(from: start, in: bytes, isArgument: depth > 0)
      found.append(assignment)
    }
    return found
  }

  /// - Returns: Where the value ends.
  private mutating func readValue(from start: Int, in bytes: Bytes, isArgument: Bool) -> Int {
    var (depth, position, last) = (0, start, UInt8.equals)
    var exclusionDepth: Int?
    while position < bytes.count {
      let (byte, (word, end)) = (bytes[position], Self.token(at: position, in: bytes))
      let ends = isArgument ? byte == .comma : byte == .newline && !Self.continuers.contains(last)
      if depth == 0, ends || Self.closers.contains(byte) { break }
      if let word, word.lowerBound > position {
        // The name of a resource bundle is a key.
        if Self.valueStart(after: end, in: bytes) == nil { add(word, in: bytes, isExcluded: exclusionDepth != nil) }
      } else if let word {
        if bytes.string(in: word) == "exclude" { exclusionDepth = depth }
      } else if bytes.has("%w", at: position), case let close = bytes.skip(Self.wordListBytes, from: position + 3) {
        addWords(in: position + 3..<max(close, position + 3), of: bytes)
        (position, last) = (close + 1, .closeBracket)
        continue
      } else {
        depth += Self.nesting(of: byte)
        if exclusionDepth.map({ depth < $0 }) == true { exclusionDepth = nil }
      }
      if !byte.isWhitespace, byte != .numberSign { last = byte }
      position = end
    }
    return position
  }

  private static let wordListBytes: ByteSet = ByteSet(allBut: ")]")

  private mutating func addWords(in range: Range<Int>, of bytes: Bytes) {
    for word in bytes[range].split(whereSeparator: \.isWhitespace) {
      add(word.startIndex..<word.endIndex, in: bytes, isExcluded: false)
    }
  }

  private mutating func add(_ range: Range<Int>, in bytes: Bytes, isExcluded: Bool) {
    let parts = bytes.string(in: range).split(separator: "#{", omittingEmptySubsequences: false)
    let text = parts.dropFirst().reduce(String(parts.first ?? "")) { $0 + "*" + $1.drop { $0 != "}" }.dropFirst() }
    literals.append(Literal(text: text, range: range, isExcluded: isExcluded))
  }

  /// The token at an offset: a name or what is inside quotes, or else nil, and where it ends. A comment is one token.
  private static func token(at start: Int, in bytes: Bytes) -> (word: Range<Int>?, end: Int) {
    let lineEnd = { bytes.offset(of: .newline, from: start) ?? bytes.count }
    switch bytes[start] {
    case .numberSign: return (nil, lineEnd())
    case .quote, UInt8(ascii: "'"):
      // An apostrophe in a description has no partner on its line.
      guard let close = bytes.offset(of: bytes[start], from: start + 1),
        bytes.offset(of: .newline, from: start, before: close) == nil
      else { return (nil, start + 1) }
      return (start + 1..<close, close + 1)
    default:
      let end = bytes.skip(nameBytes, from: start)
      return end > start ? (start..<end, end) : (nil, start + 1)
    }
  }

  /// Where the value starts, if `=`, `+=`, `=>` or `:` follows a name.
  private static func valueStart(after end: Int, in bytes: Bytes) -> Int? {
    let sign = bytes.skip(blanks, from: end)
    if bytes.has("+=", at: sign) || bytes.has("=>", at: sign) { return sign + 2 }
    return bytes[sign] == .equals || bytes[sign] == .colon ? sign + 1 : nil
  }

  private static func nesting(of byte: UInt8) -> Int { openers.contains(byte) ? 1 : closers.contains(byte) ? -1 : 0 }
}
