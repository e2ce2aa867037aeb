/// Tells a percent sign in prose from a specifier. The formatter does not, so only checks and repairs ask.
extension FormatString {
  /// Whether a specifier is more likely "20% off", "100%ig", "%name%" or the "%2F" of a URL.
  package func looksLikeProse(_ specifier: Specifier) -> Bool {
    guard case .value(let type) = specifier.kind else { return false }
    let (start, end) = (specifier.range.lowerBound, specifier.range.upperBound)
    if specifier.isStray || specifier.flags.contains(anyOf: Self.proseFlags) {
      return true
    }
    guard type != .object, specifier.position == nil, specifier.precision == nil, specifier.conversion.utf8.count == 1
    else { return false }
    // `%02d` is a padded number, as no URL escapes the control character 2.
    let isPadded = bytes.has("%0", at: start) && bytes[start + 2].isDigit && end == start + 4
    let isURLEscape =
      !isPadded && (start + 1...start + 2).allSatisfy { bytes[$0].hexValue != nil && !bytes[$0].isLowercase }
    let startsWord = bytes[end].isLetter && (bytes[start - 1].isDigit || bytes[end + 1].isLetter)
    return isURLEscape || (startsWord && (specifier.conversion != "d" || bytes[start - 1].isDigit))
      || (startsWord && bytes[bytes.skip(Self.letters, from: end)] == .percent && bytes[end + 2].isLetter)
  }

  /// Whether the `%` is beyond doubt no specifier to its author: a stray, or the `% o` of "20% off".
  func isPercentSign(_ specifier: Specifier) -> Bool {
    guard case .value(let type) = specifier.kind, !specifier.isStray else { return specifier.isStray }
    return specifier.flags.contains(byte: .space) && type != .object && specifier.position == nil
      && (followsDigit(specifier) || bytes[specifier.range.upperBound].isLetter)
  }

  /// Whether the conversion is a word's first letter, as where "%d of" has lost its `d` and prints "5f". The `% d` of
  /// "% dmin" or "% ds" is meant, and works.
  func swallowsLetter(_ specifier: Specifier) -> Bool {
    let next = bytes[specifier.range.upperBound]
    return next.isLetter && (specifier.conversion != "d" || "aeiou".utf8.contains(next))
  }

  /// Whether a digit stands before the `%`, directly or with a space of any width between them.
  func followsDigit(_ specifier: Specifier) -> Bool { bytes[endOfText(before: specifier) - 1].isDigit }

  /// Each `%` that may be meant as a percent sign, and whether it follows a digit or a specifier of a number.
  func possiblePercentSigns(limit: Int) -> [(specifier: Specifier, followsNumber: Bool)] {
    var numberEnd: Int?
    return scan(.intended).prefix(limit).compactMap { specifier in
      let followsNumber = followsDigit(specifier) || numberEnd == endOfText(before: specifier)
      if isPercentSign(specifier) || (followsNumber && looksLikeProse(specifier)) { return (specifier, followsNumber) }
      if specifier.printsNumber { numberEnd = specifier.range.upperBound }
      return nil
    }
  }

  private func endOfText(before specifier: Specifier) -> Int {
    let start = specifier.range.lowerBound
    let space = Self.spaces.first { bytes.has($0, at: start - $0.utf8CodeUnitCount) }
    return start - (space?.utf8CodeUnitCount ?? 0)
  }

  private static let proseFlags: ByteSet = ByteSet(" '")
  private static let letters: ByteSet = ByteSet(where: \.isLetter)
  private static let spaces: [StaticString] = [" ", "\u{A0}", "\u{202F}"]
}
