extension LocaleIdentifier {
  /// Reads a BCP 47 tag, a POSIX or ICU locale name, or a legacy folder name, in any letter case. Encodings, keywords
  /// and extensions are dropped. A well-formed name need not be a real one: see `isKnown`.
  package init?(_ spelling: String) {
    let text = Bytes(spelling.lowercased())
    let nameEnd = text.skip(Self.nameBytes, from: 0)
    guard nameEnd == text.count || text[nameEnd] == .period || text[nameEnd] == .atSign else { return nil }
    var subtags = Self.subtags(in: text.slice(0..<nameEnd))[...]
    guard let first = subtags.popFirst(), let start = Self.locale(forLanguage: first, isAlone: subtags.isEmpty) else {
      return nil
    }
    self = start
    guard read(subtags) else { return nil }
    if let mark = text.offset(of: .atSign) { apply(modifier: text.string(in: mark + 1..<text.count)) }
  }

  /// Where a spelling stands in the classic order of folder names: `fr`, `fre`, `fra`, `French`.
  static func classicRank(of spelling: String) -> Int {
    let text = Bytes(spelling.lowercased())
    let language = text.string(in: 0..<text.skip(subtagBytes, from: 0))
    if language.utf8.count > 3 { return 3 }
    guard language.utf8.count == 3, CLDR.languageAliases.contains(language) else { return 0 }
    return bibliographicCodes.contains(language) ? 1 : 2
  }

  private static let subtagBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit }
  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || $0 == .hyphen || $0 == .underscore }
  /// ISO 639-2/B, which has a second code for twenty languages.
  private static let bibliographicCodes: SortedTable = SortedTable(
    "alb arm baq bur chi cze dut fre geo ger gre ice mac mao may per rum slo tib wel")
  /// What glibc writes after `@`.
  private static let scriptModifiers: SortedTable = SortedTable(
    "arabic:Arab cyrillic:Cyrl devanagari:Deva iqtelif:Latn latin:Latn latn:Latn")

  private static func subtags(in name: Bytes) -> [Bytes] {
    var subtags: [Bytes] = []
    var start = 0
    while start <= name.count {
      let end = name.skip(subtagBytes, from: start)
      subtags.append(name.slice(start..<end))
      start = end + 1
    }
    return subtags
  }

  private static func locale(forLanguage subtag: Bytes, isAlone: Bool) -> LocaleIdentifier? {
    let code = subtag.string
    if isAlone, code == "c" || code == "posix" { return .english }
    guard subtag.count == 2 || subtag.count == 3, subtag[0].isLetter, subtag[1].isLetter, !subtag[2].isDigit else {
      return isAlone ? AppleLocaleData.legacyNames[code].flatMap(LocaleIdentifier.init) : nil
    }
    return CLDR.languageAliases[code].flatMap(LocaleIdentifier.init) ?? LocaleIdentifier(language: code)
  }

  /// Takes a script, a region and variants, in that order and each if it is there.
  private mutating func read(_ subtags: ArraySlice<Bytes>) -> Bool {
    var rest = subtags
    if let next = rest.first, next.count == 4, next.allSatisfy(\.isLetter) {
      script = next.string(in: 0..<1).uppercased() + next.string(in: 1..<4)
      rest = rest.dropFirst()
    }
    if let next = rest.first,
      next.count == 2 ? next[0].isLetter && next[1].isLetter : next.count == 3 && next.allSatisfy(\.isDigit)
    {
      region = next.string.uppercased()
      rest = rest.dropFirst()
    }
    while let next = rest.first, (5...8).contains(next.count) || (next.count == 4 && next[0].isDigit) {
      variant = (variant.map { $0 + "-" } ?? "") + next.string
      rest = rest.dropFirst()
    }
    let startsExtension = rest.count > 1 && rest.first?.count == 1
    return rest.isEmpty || startsExtension
  }

  private mutating func apply(modifier: String) {
    if let named = Self.scriptModifiers[modifier] { script = named }
    if CLDR.variants.contains(modifier) { variant = modifier }
  }
}
