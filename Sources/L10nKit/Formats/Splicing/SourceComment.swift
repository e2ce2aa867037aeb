/// How a file spells its comments.
package enum CommentSyntax {
  case openStep, xml

  /// `text` as a block comment, with anything that would end it early defused.
  /// `text` with escapes or references for the characters that `encoding` cannot hold.
  package func escaping(_ text: String, for encoding: TextEncoding) -> String {
    guard !encoding.isUnicode else { return text }
    return text.unicodeScalars.map { scalar in
      guard !encoding.canEncode(scalar) else { return String(scalar) }
      return self == .xml ? "&#\(scalar.value);" : scalar.utf16.map(OpenStepEscapes.escape).joined()
    }.joined()
  }

  package func comment(_ text: String) -> String {
    switch self {
    case .openStep: "/* \(Bytes(text).replacing("*/", with: "* /").string) */"
    case .xml: "<!-- \(XMLEscaping.comment(text)) -->"
    }
  }
}

/// One comment in a `.strings` or XML file.
package struct SourceComment {
  package let range: Range<Int>
  /// The text without delimiters and surrounding space.
  package let body: Range<Int>
  /// Whether it is a `//` comment.
  package let isLine: Bool

  static let directive: StaticString = "l10n:ignore"
  private static let ornaments: ByteSet = ByteSet("*=-#/~_")

  /// Reads the comment at the scanner's position, if there is one and it is closed.
  @inline(__always) package init?(_ scanner: inout OpenStepScanner, syntax: CommentSyntax) {
    let start = scanner.offset
    var (first, last) = (start + 2, 0)
    switch syntax {
    case .openStep:
      guard scanner.current == .slash, scanner.skipComment() else { return nil }
      isLine = scanner.bytes[start + 1] == .slash
      last = isLine ? scanner.offset : scanner.offset - 2
    case .xml:
      guard scanner.bytes.has("<!--", at: start), let end = scanner.bytes.offset(of: "-->", from: start + 4) else {
        return nil
      }
      (first, last, isLine, scanner.offset) = (start + 4, end, false, end + 3)
    }
    range = start..<scanner.offset
    body = scanner.bytes.trimming(first..<last)
  }

  /// The comments from `start` on, up to the first thing that is neither a comment nor whitespace.
  package static func all(in bytes: Bytes, range: Range<Int>, syntax: CommentSyntax) -> [SourceComment] {
    var scanner = OpenStepScanner(bytes, at: range.lowerBound)
    var comments: [SourceComment] = []
    scanner.skipWhitespace()
    while scanner.offset < range.upperBound, let comment = SourceComment(&scanner, syntax: syntax) {
      comments.append(comment)
      scanner.skipWhitespace()
    }
    return comments
  }

  @inline(__always) package func text(in bytes: Bytes) -> String {
    guard bytes.offset(of: .carriageReturn, from: body.lowerBound, before: body.upperBound) != nil else {
      return bytes.string(in: body)
    }
    return bytes.slice(body).replacing("\r\n", with: "\n").replacing("\r", with: "\n").string
  }

  /// Whether it is about no entry in particular: a `MARK:`, a ruled heading, or an entry that is commented out.
  @inline(__always) package func standsAlone(in bytes: Bytes) -> Bool {
    let (start, first) = (body.lowerBound, bytes[body.lowerBound])
    if first == .quote { return bytes[body.upperBound - 1] == .semicolon }
    if first == UInt8(ascii: "M") { return bytes.has("MARK:", at: start) || bytes.has("MARK -", at: start) }
    if first >= 0x80 { return bytes.has("──", at: start) || bytes.has("══", at: start) }
    guard Self.ornaments.contains(first) else { return false }
    // The delimiters of `/*** Title ***/` take one star from each side.
    let (second, third) = (bytes[start + 1], bytes[start + 2])
    let isFramed = body.count > 2 && bytes[body.upperBound - 1] == first
    return second == first
      ? third == first || third == .space || isFramed
      : (second == .space && isFramed) || bytes.has("#pragma", at: start)
  }

  /// Whether it holds only an instruction to this tool.
  @inline(__always) func isDirective(in bytes: Bytes) -> Bool {
    bytes[body.lowerBound + 1].isDigit && bytes.has(Self.directive, at: body.lowerBound)
  }
}

extension Bytes {
  /// The number of line ends in `range`, counted up to two: enough to tell a blank line.
  @inline(__always) package func lineBreaks(in range: Range<Int>) -> Int {
    var (count, offset) = (0, range.lowerBound)
    while offset < range.upperBound, count < 2 {
      let byte = self[offset]
      offset &+= 1
      if byte == .newline || (byte == .carriageReturn && self[offset] != .newline) { count &+= 1 }
    }
    return count
  }

  /// The offset after the spaces and tabs at `start`.
  @inline(__always) package func skipBlanks(from start: Int) -> Int {
    var offset = start
    while self[offset] == .space || self[offset] == .tab { offset &+= 1 }
    return offset
  }

  /// The spaces and tabs before `offset`, if nothing else precedes it on its line.
  package func indentation(before offset: Int) -> String? {
    var start = offset
    while self[start - 1] == .space || self[start - 1] == .tab { start -= 1 }
    return start == 0 || self[start - 1] == .newline || self[start - 1] == .carriageReturn
      ? string(in: start..<offset) : nil
  }
}
