import L10nKit

/// A name that the app's own code or a template library fills in: `{{name}}`, `{name}`, `%name%`, `[[name]]`
/// or `%0`. The system's `${name}` is one of `Placeholders`.
struct TemplatePlaceholder {
  private static let nameBytes: ByteSet = ByteSet {
    $0.isLetter || $0.isDigit || $0 >= 0x80 || $0 == .underscore || $0 == .period || $0 == .hyphen
  }
  private static let identifierBytes: ByteSet = ByteSet { $0.isLetter || $0 == .underscore }
  private static let plainBytes: ByteSet = ByteSet(allBut: "{[%")

  let range: Range<Int>
  /// Without the spaces inside its brackets, which template libraries pass over.
  let spelling: String

  static func all(in text: Bytes) -> [TemplatePlaceholder] {
    var found: [TemplatePlaceholder] = []
    var start = text.skip(plainBytes, from: 0)
    while start < text.count {
      let end = end(in: text, at: start)
      if let end, text[start - 1] != .dollar {
        let spelling = String(decoding: text[start..<end].filter { $0 != .space }, as: UTF8.self)
        found.append(TemplatePlaceholder(range: start..<end, spelling: spelling))
      }
      start = text.skip(plainBytes, from: end ?? start + (text.has("%%", at: start) ? 2 : 1))
    }
    return found
  }

  private static func end(in text: Bytes, at start: Int) -> Int? {
    func end(after opener: StaticString, closedBy closer: StaticString) -> Int? {
      guard text.has(opener, at: start) else { return nil }
      let nameStart = text.skipSpaces(from: start + opener.utf8CodeUnitCount)
      // Mustache opens and closes a section with `{{#name}}` and `{{/name}}`.
      let nameEnd = text.skip(
        nameBytes, from: nameStart + (opener.utf8CodeUnitCount > 1 && "#^/".utf8.contains(text[nameStart]) ? 1 : 0))
      let close = text.skipSpaces(from: nameEnd)
      return nameEnd > nameStart && text.has(closer, at: close) ? close + closer.utf8CodeUnitCount : nil
    }
    guard text[start] == .percent else {
      return end(after: "{{", closedBy: "}}") ?? end(after: "{", closedBy: "}") ?? end(after: "[[", closedBy: "]]")
    }
    if text[start + 1].isDigit {
      // Not `%1$@`, `%2d`, `%0.1f`, or the `%20` of an address.
      let (next, afterNext) = (text[start + 2], text[start + 3])
      let runsOn = next.isDigit || next.isLetter || next == .dollar || next == .atSign
      return runsOn || (next == .period && (afterNext.isDigit || afterNext == UInt8(ascii: "f"))) ? nil : start + 2
    }
    // Not the `%lld%%` of a percentage, or `%dh%dm`.
    let nameEnd = text.skip(identifierBytes, from: start + 1)
    let isClosed = text[nameEnd] == .percent && ![.percent, .atSign].contains(text[nameEnd + 1])
    let isWhole = isClosed && !text[nameEnd + 1].isLetter && !text[nameEnd + 1].isDigit
    return nameEnd > start + 3 && isWhole ? nameEnd + 1 : nil
  }
}
