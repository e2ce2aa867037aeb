import L10nKit

enum GarbledTextRule: TextPairRule {
  static let name: RuleName = .garbledText
  static let severity: Severity = .warning
  static let suspicion: Screening.Suspicion = .letters
  static let readsBase: Bool = false
  static var summary: Phrase { Phrase("A translation has garbled letters or control characters.") }
  static var explanation: Phrase {
    Phrase(
      """
      Some tool read it in the wrong encoding and saved the result, so users see "Ã¤" for "ä", or a box. The file \
      itself is valid. Type the text again, or take it from before that step.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("Your pond", "Váš rybník", in: "cs"), .texts("SISTER…", "IRMÃ…", in: "pt"),
      .texts("News", "Ç’ka të re", in: "sq"), .texts("Feed? Or not", "Füttern?oder nicht"),
    ]
  }
  static var failing: [RuleExample] {
    [
      .texts("Geese", "GÃ¤nse"), .texts("Geese", "G√§nse"), .texts("Geese", #"G\UFFFDnse"#),
      .texts("Geese", "G?nse"), .texts("Pond", "????", in: "ru"), .texts("Pond", "Ïðóä", in: "ru"),
      .texts("Pond", #"T\U0018eich"#),
    ]
  }

  /// The byte of each character beyond ASCII. Loading iconv's modules for these took a twentieth of a `check`.
  private static let oldEncodings: [[UInt32: UInt8]] = {
    let values = ScriptData.oldEncodings.fields.compactMap { UInt32($0, radix: 16) }
    // Latin-1 shows control characters where Windows-1252 has punctuation.
    let controls = (UInt8(0x80)..<0xA0).map { (UInt32($0), $0) }
    return stride(from: 0, to: values.count, by: 0x80).map { start in
      Dictionary(Array(zip(values[start...], UInt8(0x80)...0xFF)) + controls) { first, _ in first }
    }
  }()
  private static let controls: ByteSet = ByteSet { ($0 < .space && !"\t\n\r".utf8.contains($0)) || $0 == 0x7F }

  static func fault(in pair: TextPair) -> Phrase? {
    if pair.letters.signs.contains(.misdecoded), let (seen, meant) = misreading(in: pair), !pair.base.contains(seen) {
      return Phrase(
        "%@ was read in the wrong encoding: users see %@ for %@", pair.quotedText, .quoted(seen), .quoted(meant))
    }
    if let seen = lostLetters(in: pair) {
      return Phrase("%@ lost letters to a wrong encoding: users see %@", pair.quotedText, .quoted(seen))
    }
    guard pair.letters.signs.contains(.damaged) || pair.text.contains(anyOf: controls) else { return nil }
    let inBase = Set(pair.base.unicodeScalars)
    let damage = pair.text.unicodeScalars.first { scalar in
      let isDamage =
        scalar.isASCII ? controls.contains(UInt8(ascii: scalar)) : Letters.signs(of: scalar).contains(.damaged)
      return isDamage && !inBase.contains(scalar)
    }
    return damage.map {
      let name = "U+" + String(hex: $0.value, digits: 4).uppercased()
      return Phrase("%@ holds %@, a control or replacement character; remove it", pair.quotedText, .text(name))
    }
  }

  /// Whether a question mark stands where it could have replaced a letter: before another, or inside a word.
  static func hasInnerQuestionMark(_ text: UnsafeBufferPointer<UInt8>) -> Bool {
    zip(text, text.dropFirst()).contains { $0 == .questionMark && ($1 == .questionMark || $1.isLowercase) }
  }

  /// A word such as "G?nse" or "????", or in a language of another script, "Ïðóä" for "Пруд".
  private static func lostLetters(in pair: TextPair) -> String? {
    let lacksOwnLetters = !pair.writing.isLatin && pair.letters.scripts.isDisjoint(with: pair.writing.scripts)
    guard lacksOwnLetters || pair.text.withBytes(hasInnerQuestionMark), !pair.base.withBytes(hasInnerQuestionMark)
    else { return nil }
    let words = pair.text.fields.filter { word in
      guard word.unicodeScalars.count > 2, !pair.base.contains(String(word)) else { return false }
      if word.unicodeScalars.allSatisfy({ $0 == "?" }) { return !pair.base.contains(byte: .questionMark) }
      if word.unicodeScalars.allSatisfy({ (0xC0...0xFF).contains($0.value) }) {
        return lacksOwnLetters && !pair.writing.scripts.isEmpty
      }
      // If the base asks something too, a space is missing after the question.
      return !pair.base.contains(byte: .questionMark) && String(word).withBytes(hasInnerQuestionMark)
        && word.utf8.allSatisfy { $0.isLetter || $0 == .questionMark || $0 >= 0x80 }
    }
    return words.first.map(String.init)
  }

  /// The first run beyond ASCII whose bytes in an old encoding are the UTF-8 of something that the language would write.
  private static func misreading(in pair: TextPair) -> (seen: String, meant: String)? {
    let bytes = Bytes(pair.text)
    for run in bytes.split(whereSeparator: { $0 < 0x80 }) where run.count > 3 {
      let seen = bytes.string(in: run.startIndex..<run.endIndex)
      // "IRMÃ…" is a word in capitals with its punctuation.
      let endsCapitals = bytes[run.startIndex - 1].isUppercase && !bytes[run.endIndex].isLetter
      guard !endsCapitals || seen.unicodeScalars.count > 2, Letters(seen).signs.contains(.misdecoded) else { continue }
      for encoding in oldEncodings {
        let data = Bytes(seen.unicodeScalars.compactMap { encoding[$0.value] })
        guard data.count == seen.unicodeScalars.count, data.firstInvalidUTF8 == nil, case let meant = data.string,
          meant.unicodeScalars.allSatisfy({ isPlausible($0, in: pair.writing) })
        else { continue }
        return (seen, meant)
      }
    }
    return nil
  }

  private static func isPlausible(_ scalar: Unicode.Scalar, in writing: WritingSystem) -> Bool {
    switch scalar.value {
    // Latin letters in everyday use, punctuation, currency signs and emoji.
    case 0xA0...0x17F, 0x1A0...0x1B0, 0x218...0x21B, 0x1E00...0x1EFF, 0x2000...0x27FF, 0x3000...0x303F, 0xFE0F,
      0xFF00...0xFFEF, 0x1F000...:
      true
    default:
      !writing.isLatin
        && (scalar.properties.isGraphemeExtend || !Letters.script(of: scalar).isDisjoint(with: writing.scripts))
    }
  }
}
