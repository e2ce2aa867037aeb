/// Any bytes read as Windows-1252 without an error, so only circumstance tells that a file is in another old encoding.
extension SourceText {
  private static let westernLanguages: Set<String> = [
    "af", "ast", "br", "ca", "co", "da", "de", "en", "es", "et", "eu", "fi", "fil", "fo", "fr", "fy", "ga", "gd", "gl",
    "gsw", "gv", "id", "is", "it", "kw", "la", "lb", "ms", "nb", "nl", "nn", "no", "oc", "pt", "rm", "so", "sq", "sv",
    "sw", "tl", "wa", "xh", "zu",
  ]

  /// Where the text has one of the signs that Mac OS Roman's accented letters turn into, in the midst of a word.
  var macRomanSign: Int? {
    guard encoding.scheme == .windows1252 else { return nil }
    let afterLetters: [StaticString] = ["Š", "Ž", "Ÿ", "Œ", "‡", "ˆ", "‰", "§", "š§", "\u{8D}", "\u{8F}", "\u{90}"]
    let beforeLetters: [StaticString] = ["Ÿ", "†"]
    return afterLetters.compactMap { offset(of: $0, withLowercaseAt: -1) }.min()
      ?? beforeLetters.compactMap { offset(of: $0, withLowercaseAt: $0.utf8CodeUnitCount) }.min()
  }

  /// Whether text that was read as Windows-1252 can be trusted to mean what it seems to.
  /// - Parameter locales: Those that the file holds text in, if they are known.
  func isPlausibleWindows1252(for locales: [String]) -> Bool {
    let languages = locales.filter { $0 != "Base" }.compactMap { LocaleIdentifier($0)?.language }
    guard languages.allSatisfy(Self.westernLanguages.contains), macRomanSign == nil else { return false }
    // This is Mac OS Roman's "ö", and a letter in only two of the languages.
    return languages.isEmpty || languages.contains { $0 == "et" || $0 == "fi" } || bytes.offset(of: "š") == nil
  }

  private func offset(of sign: StaticString, withLowercaseAt distance: Int) -> Int? {
    var start = 0
    while let offset = bytes.offset(of: sign, from: start) {
      if bytes[offset + distance].isLowercase { return offset }
      start = offset + 1
    }
    return nil
  }
}
