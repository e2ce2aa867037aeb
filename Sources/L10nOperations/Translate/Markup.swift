import L10nKit

/// The tags, links, addresses and placeholders of a text, which a translation has to keep letter for letter.
package enum Markup {
  private static let firstSigns: ByteSet = ByteSet("<]{$:*")
  private static let sentencePunctuation: ByteSet = ByteSet(".,:;!?'*")

  static func isAddress(_ text: String) -> Bool { text.contains("://") && Prose.words(in: FormatString(text)).isEmpty }

  /// Their byte ranges, in order. A link is two of them: `[` and `](address)`.
  package static func ranges(in text: String) -> [Range<Int>] {
    guard text.contains(anyOf: firstSigns) else { return [] }
    let bytes = Bytes(text)
    let found = Prose.markup(in: bytes)
    let closed = Set(found.filter { bytes.has("</", at: $0.lowerBound) }.map { tagName(bytes.string(in: $0)) })
    var (ranges, bracket, offset) = ([Range<Int>](), Int?.none, 0)
    func scanProse(before limit: Int) {
      while offset < limit {
        if bytes[offset] == .openBracket { bracket = offset }
        let isEmphasis = offset + 1 < limit && bytes.has("**", at: offset)
        if isEmphasis { ranges.append(offset..<offset + 2) }
        offset += isEmphasis ? 2 : 1
      }
    }
    for range in found {
      scanProse(before: range.lowerBound)
      var (start, end) = (range.lowerBound, range.upperBound)
      switch bytes[start] {
      // A translation need not say "and" with an ampersand.
      case .ampersand: continue
      case .lessThan where !isTag(bytes.string(in: range), closed: closed): continue
      // The `$(` of `%1$(name)@` belongs to a specifier.
      case .dollar where bytes[start - 1].isDigit: continue
      case .openBrace where bytes[start - 1] == .dollar: start -= 1
      case .closeBracket:
        if let start = bracket { ranges.append(start..<start + 1) }
        bracket = nil
      default:
        while end > start + 1, sentencePunctuation.contains(bytes[end - 1]) { end -= 1 }
      }
      ranges.append(start..<end)
      offset = end
    }
    scanProse(before: bytes.count)
    return ranges.sorted { $0.lowerBound < $1.lowerBound }
  }

  /// Whether every tag and link that ends has begun before, and within what encloses it.
  static func isWellNested(_ pieces: [String]) -> Bool {
    let closed = Set(pieces.filter { $0.hasPrefix("</") }.map(tagName))
    var open: [String] = []
    for piece in pieces {
      if piece.hasPrefix("</") || piece.hasPrefix("](") {
        guard open.popLast() == (piece.hasPrefix("]") ? "[" : tagName(piece)) else { return false }
      } else if piece == "[" {
        open.append(piece)
      } else if piece.hasPrefix("<"), closed.contains(tagName(piece)) {
        open.append(tagName(piece))
      }
    }
    return true
  }

  /// Words in angle brackets, such as `<no title>`, are there to be translated.
  private static func isTag(_ piece: String, closed: Set<String>) -> Bool {
    let name = tagName(piece)
    return closed.contains(name) || name == "br" || piece.hasSuffix("/>") || piece.contains(byte: .equals)
      || piece.contains("://") || (MarkupMismatchRule.htmlTags.contains(name) && !piece.contains(byte: .space))
  }

  private static func tagName(_ tag: String) -> String {
    tag.drop { $0 == "<" || $0 == "/" }.prefix { $0.isLetter || $0.isNumber }.lowercased()
  }
}
