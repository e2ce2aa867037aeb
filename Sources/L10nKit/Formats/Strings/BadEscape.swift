/// Judges the backslashes that Apple's parser drops.
enum BadEscape {
  /// One finding for an entry's unknown escapes, or nil if they do no harm, as `\!` and `\’` do not.
  static func finding(at offsets: [Int], in source: SourceText, key: Key) -> Finding? {
    let bytes = source.bytes
    let harmful = offsets.filter { isHarmful(at: $0, in: bytes) }
    guard let first = harmful.first else { return nil }
    let fixes = harmful.compactMap { unicodeFix(at: $0, in: bytes) }
    let location = Location(source, offset: first)
    guard let fix = fixes.first else {
      let message = Phrase(
        "%@ is not an escape, so the app drops the backslash; write \\n for a new line or \\\\ for a backslash",
        .quoted("\\" + String(bytes.scalar(at: first + 1))))
      return Finding(.badEscape, .warning, message, at: location, key: key)
    }
    let spelling = bytes.string(in: fix.range)
    let message = Phrase(
      "the app shows %@ as %@; write %@ instead", .text(spelling), .quoted(String(spelling.dropFirst())),
      .text(fix.replacement))
    return Finding(
      .badEscape, .warning, message, at: Location(source, offset: fix.range.lowerBound), key: key, fix: .splice(fixes))
  }

  /// Before a letter, a digit, a space or Swift's `(`, a backslash was meant to do something.
  private static func isHarmful(at offset: Int, in bytes: Bytes) -> Bool {
    let next = bytes.scalar(at: offset + 1)
    return next.properties.isAlphabetic || bytes[offset + 1].isDigit || next == " " || next == "("
  }

  /// Turns JSON's `\u00e9` and Swift's `\u{e9}` into `\U00E9`.
  private static func unicodeFix(at start: Int, in bytes: Bytes) -> TextEdit? {
    guard bytes.has("\\u", at: start) else { return nil }
    let brace = bytes[start + 2] == .openBrace ? bytes.offset(of: .closeBrace, from: start, before: start + 12) : nil
    let digits = brace.map { start + 3..<$0 } ?? start + 2..<start + 6
    guard digits.allSatisfy({ bytes[$0].hexValue != nil }), let value = UInt32(bytes.string(in: digits), radix: 16),
      let units = value <= 0xFFFF ? [UInt16(value)] : Unicode.Scalar(value).map({ Array($0.utf16) })
    else { return nil }
    return TextEdit(
      replacing: start..<(brace.map { $0 + 1 } ?? digits.upperBound), with: units.map(OpenStepEscapes.escape).joined())
  }
}
