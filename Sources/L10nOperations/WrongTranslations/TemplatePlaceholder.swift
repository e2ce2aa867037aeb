import L10nKit

/// A name that the app's own code or a template library fills in: `{{name}}`, `{name}`, `{0:N2}`, `[[name]]`, `%name%`,
/// `%(name)s`, `$name$`, `<%= name %>` or `%0`. The system's `${name}` is one of `Placeholders`.
struct TemplatePlaceholder {
  private static let nameBytes: ByteSet = ByteSet {
    $0.isLetter || $0.isDigit || $0 >= 0x80 || $0 == .underscore || $0 == .period || $0 == .hyphen
  }
  private static let spacedNameBytes: ByteSet = ByteSet { nameBytes.contains($0) || $0 == .space }
  private static let identifierBytes: ByteSet = ByteSet { $0.isLetter || $0 == .underscore }
  private static let plainBytes: ByteSet = ByteSet(allBut: "{}[%$<")
  private static let unbracedBytes: ByteSet = ByteSet(allBut: "{}")
  /// What follows the name in ICU's messages. The forms of the first two stand in braces, and are text.
  private static let choices: [StaticString] = ["plural", "select"]
  private static let styles: [StaticString] = ["number", "date", "time"]

  let range: Range<Int>
  /// Without its style, and the spaces inside its brackets, which template libraries pass over.
  let spelling: String

  static func all(in text: Bytes) -> [TemplatePlaceholder] {
    var found: [TemplatePlaceholder] = []
    // In `{n, plural, one {A duck} other {{n} ducks}}`, it is odd between the forms.
    var depth = 0
    var start = text.skip(plainBytes, from: 0)
    while start < text.count {
      var next = start + (text.has("%%", at: start) ? 2 : 1)
      if text[start] == .closeBrace {
        depth = max(depth - 1, 0)
      } else if !depth.isMultiple(of: 2) {
        if text[start] == .openBrace { depth += 1 }
      } else if let (nameEnd, end) = styled(in: text, at: start) {
        found.append(TemplatePlaceholder(range: start..<(end ?? nameEnd), spelling: spell(start..<nameEnd, text) + "}"))
        if let end { next = end } else { depth += 1 }
      } else if let end = end(in: text, at: start) {
        if text[start] != .openBrace || text[start - 1] != .dollar {
          found.append(TemplatePlaceholder(range: start..<end, spelling: spell(start..<end, text)))
        }
        next = end
      }
      start = text.skip(plainBytes, from: next)
    }
    return found
  }

  private static func spell(_ range: Range<Int>, _ text: Bytes) -> String {
    String(decoding: text[range].filter { $0 != .space }, as: UTF8.self)
  }

  /// For `{count, number}` and `{0:N2}`. A choice between forms has no `end`.
  private static func styled(in text: Bytes, at start: Int) -> (nameEnd: Int, end: Int?)? {
    guard text[start] == .openBrace, case let nameEnd = text.skip(nameBytes, from: start + 1), nameEnd > start + 1
    else { return nil }
    let style = text.skipSpaces(from: nameEnd + 1)
    if text[nameEnd] == .comma, choices.contains(where: { text.has($0, at: style) }) { return (nameEnd, nil) }
    let isStyled =
      text[nameEnd] == .comma
      ? styles.contains { text.has($0, at: style) } : text[nameEnd] == .colon && text[start + 1].isDigit
    guard isStyled, case let close = text.skip(unbracedBytes, from: style), text[close] == .closeBrace else {
      return nil
    }
    return (nameEnd, close + 1)
  }

  private static func end(in text: Bytes, at start: Int) -> Int? {
    func end(after opener: StaticString, _ name: ByteSet, closedBy closer: StaticString) -> Int? {
      guard text.has(opener, at: start) else { return nil }
      let nameStart = text.skipSpaces(from: start + opener.utf8CodeUnitCount)
      // Mustache opens and closes a section with `{{#name}}` and `{{/name}}`.
      let hasSign = text.has("{{", at: start) && "#^/".utf8.contains(text[nameStart])
      let nameEnd = text.skip(name, from: nameStart + (hasSign ? 1 : 0))
      let close = text.skipSpaces(from: nameEnd)
      // Not the `{...}` or `{…}` of an example.
      let isName = nameEnd > nameStart && text[nameStart] != .period && !text.has("…", at: nameStart)
      return isName && text.has(closer, at: close) ? close + closer.utf8CodeUnitCount : nil
    }
    switch text[start] {
    case .openBrace where text[start + 1] == .closeBrace: return start + 2
    case .openBrace:
      return end(after: "{{", spacedNameBytes, closedBy: "}}") ?? end(after: "{", nameBytes, closedBy: "}")
    case .openBracket: return end(after: "[[", nameBytes, closedBy: "]]")
    case .lessThan: return end(after: "<%=", nameBytes, closedBy: "%>")
    // A name in capitals is a build setting, and `%1$(name)@` a labelled specifier.
    case .dollar where text[start + 2].isLowercase && text[start + 1] == .openParenthesis && !text[start - 1].isDigit:
      return end(after: "$(", identifierBytes, closedBy: ")")
    case .dollar:
      // Not the `$s%2$` of two numbered specifiers.
      let nameEnd = text.skip(identifierBytes, from: start + 1)
      return !text[start - 1].isDigit && nameEnd > start + 2 && text[nameEnd] == .dollar ? nameEnd + 1 : nil
    default:
      return end(after: "%(", identifierBytes, closedBy: ")s") ?? end(after: "%(", identifierBytes, closedBy: ")d")
        ?? endAfterPercentSign(in: text, at: start)
    }
  }

  private static func endAfterPercentSign(in text: Bytes, at start: Int) -> Int? {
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
