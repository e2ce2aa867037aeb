import L10nKit

/// The words of a text, without its addresses, file names, identifiers and placeholders.
struct Words {
  enum Shape {
    /// "duck"
    case lowerCase
    /// "Duck" and "DUCKS"
    case capitalized
    /// "QuackPay", "iCloud" and "URL"
    case name
    /// "km", "x" and "yyyy"
    case symbol
    /// A run of letters in a script without case, which may be a whole sentence.
    case caseless
  }

  struct Word {
    /// In lower case.
    let text: String
    let shape: Shape
    let script: ScriptSet

    /// Whether a dictionary could have it.
    var isOrdinary: Bool { shape != .name && shape != .symbol }
  }

  private static let longestAcronym: Int = 4
  private static let fewestCaselessLetters: Int = 8
  private static let vowels: ByteSet = ByteSet("aeiouy")

  private(set) var all: [Word] = []

  /// - Parameter skipped: Byte ranges to leave out.
  init(in text: String, skipping skipped: [Range<Int>] = []) {
    let format = FormatString(text)
    let bytes = format.bytes
    var isSkipped = [Bool](repeating: false, count: bytes.count)
    for range in skipped + Self.technicalRanges(in: bytes) + TemplatePlaceholder.all(in: bytes).map(\.range) {
      for offset in range.clamped(to: isSkipped.indices) { isSkipped[offset] = true }
    }
    for range in Prose.words(in: format) where !isSkipped[range.lowerBound] {
      let spelling = bytes.string(in: range)
      let touchesDigit = bytes[range.lowerBound - 1].isDigit || bytes[range.upperBound].isDigit
      let folded = spelling.lowercased()
      let shape = Self.shape(of: spelling, folded: folded)
      all.append(
        Word(
          text: folded, shape: touchesDigit && shape != .caseless ? .name : shape,
          script: spelling.unicodeScalars.first.map(Letters.script) ?? []))
    }
  }

  var ordinary: [Word] { all.filter(\.isOrdinary) }
  var lowerCaseCount: Int { all.count { $0.shape == .lowerCase } }

  /// Whether it is more than a name or a term could be, as "Feed the ducks" is and "Terms of Service" is not.
  var isSentence: Bool {
    let caseless = all.filter { $0.shape == .caseless }
    let long = ordinary.count { $0.text.utf8.count > 2 }
    // "Open in browser" is Dutch too.
    let lowerCase = all.count { $0.shape == .lowerCase && $0.text != "in" }
    return (all.count >= 3 && lowerCase >= 2 && long >= 2) || caseless.count >= 3
      || caseless.reduce(0) { $0 + ($1.script == .han ? $1.text.unicodeScalars.count : 0) }
        >= Self.fewestCaselessLetters
  }

  private static func shape(of word: String, folded: String) -> Shape {
    var (upper, lower, startsUpper): (Int, Int, Bool) = (0, 0, false)
    for scalar in word.unicodeScalars {
      if scalar.isASCII ? UInt8(ascii: scalar).isUppercase : scalar.properties.isUppercase {
        startsUpper = startsUpper || upper + lower == 0
        upper += 1
      } else if scalar.isASCII ? UInt8(ascii: scalar).isLowercase : scalar.properties.isLowercase {
        lower += 1
      }
    }
    guard upper + lower > 0 else { return .caseless }
    guard word != "a" else { return .lowerCase }
    let repeatsOneLetter = folded.unicodeScalars.allSatisfy { $0 == folded.unicodeScalars.first }
    if lower == 0, upper > 1, upper <= longestAcronym { return .name }
    if repeatsOneLetter || (folded.isASCII && !folded.contains(anyOf: vowels)) { return .symbol }
    if upper == 0 { return .lowerCase }
    return lower == 0 || (upper == 1 && startsUpper) ? .capitalized : .name
  }

  /// The runs between spaces such as `duck@example.com`, `feed_ducks`, `/usr/bin`, `--force` and `Command-Option-F`.
  private static func technicalRanges(in text: Bytes) -> [Range<Int>] {
    text.split(whereSeparator: { $0.isWhitespace || $0 >= 0x80 }).map { $0.startIndex..<$0.endIndex }.filter { run in
      let first = text[run.lowerBound]
      let opensPath = (first == .slash || first == .hyphen || first == .period) && run.count > 2
      let links = run.count { offset in
        (text[offset] == .hyphen || text[offset] == .comma || text[offset] == .plus) && text[offset - 1].isLetter
          && text[offset + 1].isLetter
      }
      return opensPath || links > 1 || text[run].count { $0 == .slash } > 2
        || run.contains { offset in
          let joins = [.period, .underscore, .atSign, .equals].contains(text[offset])
          return joins && text[offset - 1].isLetter && text[offset + 1].isLetter
        }
    }
  }
}
