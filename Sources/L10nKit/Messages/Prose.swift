/// Tells the words that a translator works on from what the app or a renderer reads.
package enum Prose {
  /// The byte ranges of the words outside specifiers, tags, entities, placeholders, addresses and link targets.
  package static func words(in format: FormatString) -> [Range<Int>] {
    let text = format.bytes
    var specifiers = format.specifiers
    var upcoming = specifiers.next()
    var words: [Range<Int>] = []
    var offset = 0
    while offset < text.count {
      if let specifier = upcoming, specifier.range.lowerBound <= offset {
        offset = max(offset, specifier.range.upperBound)
        upcoming = specifiers.next()
      } else if let end = endOfMarkup(in: text, at: offset) {
        offset = end
      } else {
        let start = offset
        offset = endOfWord(in: text, at: start)
        if offset > start { words.append(start..<offset) } else { _ = text.readUTF8(at: &offset) }
      }
    }
    return words
  }

  /// The byte ranges of the tags, entities, placeholders, addresses and link targets.
  package static func markup(in text: Bytes) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    while offset < text.count {
      let end = endOfMarkup(in: text, at: offset)
      if let end { ranges.append(offset..<end) }
      offset = end ?? max(text.skip(schemeBytes, from: offset), offset + 1)
    }
    return ranges
  }

  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || "_.#".utf8.contains($0) }
  private static let schemeBytes: ByteSet = ByteSet(where: \.isLetter)
  private static let addressBytes: ByteSet = ByteSet { $0 > .space && $0 < 0x80 && !"<>\"()".utf8.contains($0) }
  private static let tagBytes: ByteSet = ByteSet(allBut: "<>")
  private static let targetBytes: ByteSet = ByteSet(allBut: "])\n")

  private static func endOfMarkup(in text: Bytes, at start: Int) -> Int? {
    func end(of set: ByteSet, from offset: Int, closedBy closer: UInt8) -> Int? {
      let end = text.skip(set, from: offset)
      return end > offset && text[end] == closer ? end + 1 : nil
    }
    let next = text[start + 1]
    switch text[start] {
    case .lessThan where next.isLetter || next == .slash:
      return end(of: tagBytes, from: start + 1, closedBy: .greaterThan)
    case .closeBracket where next == .openParenthesis:
      return end(of: targetBytes, from: start + 2, closedBy: .closeParenthesis)
    case .dollar where next == .openParenthesis: return end(of: nameBytes, from: start + 2, closedBy: .closeParenthesis)
    case .openBrace: return end(of: nameBytes, from: start + 1, closedBy: .closeBrace)
    case .ampersand: return end(of: nameBytes, from: start + 1, closedBy: .semicolon)
    default:
      let schemeEnd = text.skip(schemeBytes, from: start)
      return text.has("://", at: schemeEnd) ? text.skip(addressBytes, from: schemeEnd) : nil
    }
  }

  private static func endOfWord(in text: Bytes, at start: Int) -> Int {
    var end = start
    while true {
      var next = end
      if text[end].isLetter || (end > start && text[end] == .apostrophe && text[end + 1].isLetter) {
        next += 1
      } else if text[end] < 0x80 || !continuesWord(text.readUTF8(at: &next), isFirst: end == start) {
        return end
      }
      end = next
    }
  }

  private static func continuesWord(_ value: UInt32, isFirst: Bool) -> Bool {
    guard let scalar = Unicode.Scalar(value) else { return false }
    return scalar.properties.isAlphabetic || (!isFirst && (scalar.properties.isGraphemeExtend || scalar == "’"))
  }
}
