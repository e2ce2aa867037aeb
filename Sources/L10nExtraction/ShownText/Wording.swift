import L10nKit

/// What a literal's text looks like, which decides how much evidence it takes to call it text for users.
package enum Wording: Sendable {
  /// Several words, not all of them capitalized, or words of a script without capitals.
  case prose
  /// Capitalized words alone, as in a title, but also in the name of a product, a person or a language.
  case capitalized

  /// A test of the raw bytes that most identifiers, paths and symbols fail, before any string is made.
  static func mayHaveWords(_ literal: SourceToken, in bytes: Bytes) -> Bool {
    guard literal.end - literal.start >= 4 else { return false }
    let start = literal.start + (bytes[literal.start] == .atSign ? 2 : 1)
    let end = bytes.skip(unspacedBytes, from: start)
    if end < literal.end - 1 { return true }
    guard bytes[start].isUppercase else { return false }
    return bytes.skip(closingBytes, from: bytes.skip(lowercaseBytes, from: start + 1)) >= literal.end - 1
      || end - start == 2
  }

  /// Nil for a text without words: symbols, numbers, units, an address, an identifier, a date's format or markup.
  /// - Parameter text: With a specifier for each interpolation.
  package init?(of text: String) {
    let bytes = Bytes(text)
    guard !Self.isCode(bytes) else { return nil }
    let words = Self.words(in: text)
    let isLone = !text.trimmed.contains(byte: .space)
    guard !words.isEmpty else { return nil }
    if words.contains(where: { $0.utf8.first?.isLetter != true && $0.first?.isCased == false }) {
      self = .prose
    } else if words.contains(where: { $0.first?.isLowercase == true }) {
      // One word that starts in lower case is a value or part of a name, unless it follows something: "%lld ducks".
      guard !isLone, words.count > 1 || !text.hasPrefix(words[0]) else { return nil }
      self = .prose
    } else {
      self = .capitalized
    }
  }

  /// The words that a translator would work on: no units, abbreviations, identifiers or parts of addresses.
  package static func words(in text: String) -> [String] {
    let format = FormatString(text)
    let bytes = Bytes(text)
    return Prose.words(in: format).compactMap { range in
      let (previous, next) = (bytes[range.lowerBound - 1], bytes[range.upperBound])
      let isJoined =
        previous == .dollar || (joiners.contains(previous) && bytes[range.lowerBound - 2] > .space)
        || (joiners.contains(next) && bytes[range.upperBound + 1].isLetter) || next == .equals || next == .underscore
      guard !isJoined,
        !bytes.slice(range).dropFirst().contains(where: \.isUppercase) || bytes.slice(range) == Bytes("OK")
      else { return nil }
      let word = bytes.string(in: range)
      let hasNumber = word.isASCII ? word.utf8.contains(where: \.isDigit) : word.contains(where: \.isNumber)
      return word.dropFirst().isEmpty || hasNumber || units.contains(word.lowercased()) ? nil : word
    }
  }

  /// Whether a text speaks of code, as the errors do that no user is meant to see.
  static func isTechnical(_ text: String) -> Bool {
    text.first?.isLowercase == true || words(ofName: text).contains(where: jargon.contains)
  }

  private static let jargon: Set<String> = [
    "nil", "null", "implemented", "unimplemented", "self", "decode", "encode", "json", "parameter", "argument", "init",
    "initialized", "pointer", "cast", "buffer", "enum", "delegate", "context", "index", "instance",
  ]

  /// The words of an identifier or a file's name, in lower case.
  static func words(ofName name: String) -> [String] {
    let bytes = Bytes(name)
    var (words, start) = ([String](), 0)
    for offset in 0...bytes.count {
      let startsWord = bytes[offset].isUppercase && (bytes[offset - 1].isLowercase || bytes[offset + 1].isLowercase)
      guard startsWord || !bytes[offset].isLetter else { continue }
      if offset > start { words.append(bytes.string(in: start..<offset).lowercased()) }
      start = startsWord ? offset : offset + 1
    }
    return words
  }

  private static func isCode(_ bytes: Bytes) -> Bool {
    let isPath = bytes[0] == .slash && bytes[1].isUppercase && bytes.offset(of: .slash, from: 1) != nil
    return isPath || codeMarks.contains { bytes.offset(of: $0) != nil }
  }

  /// What gives away markup, a script, a template, a date's format or filler.
  private static let codeMarks: [StaticString] = ["=\"", "</", "\":", ");", "= {", "{{", "yyyy", ":mm", "orem ipsum"]

  private static let unspacedBytes: ByteSet = ByteSet { $0 > .space && $0 < 0x80 && $0 != .quote }
  private static let lowercaseBytes: ByteSet = ByteSet { $0.isLowercase || $0 == .hyphen || $0 == .apostrophe }
  private static let closingBytes: ByteSet = ByteSet(".:!?")
  private static let joiners: ByteSet = ByteSet("._@")

  private static let units: Set<String> = [
    "px", "pt", "dp", "em", "mm", "cm", "km", "mi", "ft", "yd", "kg", "mg", "lb", "lbs", "oz", "ml", "ms", "ns", "µs",
    "sec", "min", "hr", "hz", "khz", "fps", "dpi", "ppi", "rpm", "bpm", "mph", "kph", "kb", "mb", "gb", "bit", "bits",
    "bps", "kbps", "mbps", "gbps", "kbit", "mbit", "kcal", "cal", "mmol", "mol", "ch", "sat", "sats", "wh", "vs",
    "build",
  ]
}
