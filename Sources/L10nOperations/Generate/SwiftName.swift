import L10nKit

/// Makes Swift identifiers of text by SwiftGen's rules, so that its users' calls keep compiling.
enum SwiftName {
  /// `dark_mode` and `DARK_MODE` give `DarkMode`, and `2fa` gives `_2fa`. Empty if no character can be part of a name.
  static func type(_ text: some StringProtocol) -> String {
    let words = words(in: text)
    // Only a letter that starts a part does not count, and an underscore starts none: `SIZE_m` is not in capitals.
    let parts = Array(text.unicodeScalars).split { !(canStart($0) || canOnlyFollow($0)) }
    let isCapitals = !parts.contains { $0.dropFirst().contains { ("a"..."z").contains($0) } }
    return joining(words.map { isCapitals ? capitalized($0) : upperFirst($0) })
  }

  /// `URLSession` gives `urlSession`, and `userID` stays.
  static func member(_ text: some StringProtocol) -> String {
    let scalars = Array(type(text).unicodeScalars)
    var count = scalars.prefix { $0.properties.isUppercase }.count
    if count > 1, count < scalars.count, scalars[count].properties.isLowercase { count -= 1 }
    return string(scalars[..<count]).lowercased() + string(scalars[count...])
  }

  /// The runs of characters that a name can hold, apart from underscores.
  static func words(in text: some StringProtocol) -> [ArraySlice<Unicode.Scalar>] {
    Array(text.unicodeScalars).split { $0 == "_" || !(canStart($0) || canOnlyFollow($0)) }
  }

  /// The words as one name, after an underscore if no name can start as they do.
  static func joining(_ words: [String]) -> String {
    let name = words.joined()
    return name.unicodeScalars.first.map(canOnlyFollow) == true ? "_" + name : name
  }

  static func upperFirst(_ word: ArraySlice<Unicode.Scalar>) -> String {
    string(word.prefix(1)).uppercased() + string(word.dropFirst())
  }

  static func string(_ scalars: ArraySlice<Unicode.Scalar>) -> String { String(String.UnicodeScalarView(scalars)) }

  static func isValid(_ name: String) -> Bool {
    name.unicodeScalars.first.map(canStart) == true && !keywords.contains(name)
      && name.unicodeScalars.allSatisfy { canStart($0) || canOnlyFollow($0) }
  }

  /// The name as a declaration spells it.
  static func declaring(_ name: String) -> String { keywords.contains(name) ? "`\(name)`" : name }

  /// The name as it is spelled after a period, where only a few keywords keep their meaning.
  static func referring(to name: String) -> String { name == "self" || name == "init" ? "`\(name)`" : name }

  /// A capital after a digit starts a new word: `A11Y` stays, and `MP3FILE` gives `Mp3File`.
  private static func capitalized(_ word: ArraySlice<Unicode.Scalar>) -> String {
    word.indices.map { index in
      let startsWord = index == word.startIndex || ("0"..."9").contains(word[index - 1])
      return startsWord ? String(word[index]).uppercased() : String(word[index]).lowercased()
    }.joined()
  }

  private static func canStart(_ scalar: Unicode.Scalar) -> Bool {
    guard !scalar.isASCII else { return UInt8(scalar.value).isLetter || scalar == "_" }
    return letters.contains { $0.contains(scalar.value) }
  }

  private static func canOnlyFollow(_ scalar: Unicode.Scalar) -> Bool {
    scalar.isASCII ? UInt8(scalar.value).isDigit : combiningMarks.contains { $0.contains(scalar.value) }
  }

  /// The language's identifier characters, without the invisible ones that set the direction of text.
  private static let letters: [ClosedRange<UInt32>] = [
    0xA8...0xA8, 0xAA...0xAA, 0xAD...0xAD, 0xAF...0xAF, 0xB2...0xB5, 0xB7...0xBA, 0xBC...0xBE, 0xC0...0xD6, 0xD8...0xF6,
    0xF8...0x2FF, 0x370...0x167F, 0x1681...0x180D, 0x180F...0x1DBF, 0x1E00...0x1FFF, 0x200B...0x200D, 0x203F...0x2040,
    0x2054...0x2054, 0x2070...0x20CF, 0x2100...0x218F, 0x2460...0x24FF, 0x2776...0x2793, 0x2C00...0x2DFF,
    0x2E80...0x2FFF, 0x3004...0x3007, 0x3021...0x302F, 0x3031...0xD7FF, 0xF900...0xFD3D, 0xFD40...0xFDCF,
    0xFDF0...0xFE1F, 0xFE30...0xFE44, 0xFE47...0xFFF8, 0x10000...0x1FFFD, 0x20000...0x2FFFD, 0x30000...0x3FFFD,
  ]
  private static let combiningMarks: [ClosedRange<UInt32>] = [
    0x300...0x36F, 0x1DC0...0x1DFF, 0x20D0...0x20FF, 0xFE20...0xFE2F,
  ]
  private static let keywords: Set<String> = Set(
    """
    Any Protocol Self Type _ as associatedtype break case catch class continue default defer deinit do else enum \
    extension fallthrough false fileprivate for func guard if import in init inout internal is let nil operator \
    precedencegroup private protocol public repeat rethrows return self static struct subscript super switch throw \
    throws true try typealias var where while
    """.split(separator: " ").map(String.init))
}
