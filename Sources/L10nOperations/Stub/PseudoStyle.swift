import L10nKit

/// A way to disguise text so that it stays readable, yet shows what is clipped, unlocalized or not mirrored.
package enum PseudoStyle: String, Sendable, CaseIterable {
  /// Every letter gets an accent.
  case accents
  /// Accents, filler that makes the text as long as a wordy translation, and brackets that show if an end is cut off.
  case long
  /// Every word is forced to run from the right.
  case rtl

  /// The text in disguise. Specifiers, markup, addresses and the whitespace at either end stay as they are, and so
  /// does text without words.
  package func apply(to text: String) -> String {
    let format = FormatString(text)
    let bytes = format.bytes
    let words = Prose.words(in: format)
    guard !words.isEmpty else { return text }
    var edits = words.map { TextEdit(replacing: $0, with: disguise(word: bytes.string(in: $0))) }
    guard self == .long else { return bytes.applying(edits).string }
    let start = bytes.firstIndex { !$0.isWhitespace } ?? 0
    let end = (bytes.lastIndex { !$0.isWhitespace } ?? 0) + 1
    let length = bytes.string(in: start..<end).count
    edits =
      [TextEdit(inserting: "⟦", at: start)] + edits + [TextEdit(inserting: Self.filler(for: length) + "⟧", at: end)]
    return bytes.applying(edits).string
  }

  private static let capitals: [Character] = Array("ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
  private static let smallLetters: [Character] = Array("åƀçđéƒĝĥîĵķļṁñöþǫŕšţûṽŵẋýž")
  private static let fillerWords: [String] = ["öñé", "ţŵö", "ţĥŕéé", "ƒöûŕ", "ƒîṽé", "šîẋ", "šéṽéñ", "éîĝĥţ"]

  private func disguise(word: String) -> String {
    // The marks outside the override keep the spaces between words running from the right as well.
    guard self != .rtl else { return "\u{200F}\u{202E}" + word + "\u{202C}\u{200F}" }
    return String(
      word.map { character in
        guard let byte = character.asciiValue, byte.isLetter else { return character }
        return (byte.isUppercase ? Self.capitals : Self.smallLetters)[Int(byte.lowercased - UInt8(ascii: "a"))]
      })
  }

  /// Short texts grow most in translation: a label may double, a paragraph gains about two fifths.
  private static func filler(for length: Int) -> String {
    var missing = max(min(length, 12), length * 2 / 5)
    var words: [String] = []
    while missing > 0 {
      words.append(fillerWords[words.count % fillerWords.count])
      missing -= (words.last?.count ?? 0) + 1
    }
    return " " + words.joined(separator: " ")
  }
}
