import L10nKit

/// How a generator turns a key into the path of its accessor.
enum AccessorNaming: Sendable {
  /// `settings.dark_mode` is `Settings.darkMode`.
  case structured(separator: String)
  /// `settingsDarkMode`.
  case flat
  /// `settingsDark_mode`.
  case rSwift
  /// `settingsDarkMode`, by Xcode's own rules for capitals and specifiers.
  case xcode

  static let usual: AccessorNaming = .structured(separator: ".")

  /// The enumerations, and last the member. Empty if the key has nothing to make a name of.
  func path(of key: Key) -> [String] {
    switch self {
    case .structured(let separator):
      var parts = Self.split(key.text, at: separator)
      while let last = parts.popLast() {
        let member = SwiftName.member(last)
        if !member.isEmpty { return parts.map(Self.namespace).filter { !$0.isEmpty } + [member] }
      }
      return []
    case .flat:
      return [SwiftName.member(key.text)].filter { !$0.isEmpty }
    case .rSwift:
      return [Self.rSwiftName(key.text)].filter { !$0.isEmpty }
    case .xcode:
      return [Self.xcodeName(key.text)].filter { !$0.isEmpty }
    }
  }

  /// `X.Type` and `X.Protocol` are the language's own, with or without backticks, so these two get an underscore.
  static func namespace(_ part: some StringProtocol) -> String {
    let name = SwiftName.type(part)
    return name == "Type" || name == "Protocol" ? name + "_" : name
  }

  private static func split(_ text: String, at separator: String) -> [Substring] {
    guard separator.utf8.count == 1, let byte = separator.utf8.first else { return text.split(separator: separator) }
    return text.utf8.split(separator: byte).map(Substring.init)
  }

  /// It keeps underscores, drops leading digits, and puts the leading capitals in lower case, but for one that a small
  /// letter or nothing follows: `OK` is `oK`.
  private static func rSwiftName(_ text: String) -> String {
    let parts = Array(text.unicodeScalars).split { $0 != "_" && SwiftName.words(in: String($0)).isEmpty }
    let name = (parts.prefix(1).map(SwiftName.string) + parts.dropFirst().map(SwiftName.upperFirst)).joined()
      .drop(while: \.isNumber)
    var count = name.prefix(while: \.isUppercase).count
    if count > 1, name.dropFirst(count).first?.isLowercase != false { count -= 1 }
    return name.prefix(count).lowercased() + name.dropFirst(count)
  }

  /// It drops specifiers and apostrophes, and a word in capitals loses them: `CFBundleName` is `cfbundleName`.
  /// A word starts after a digit: `3days` is `3Days`.
  private static func xcodeName(_ text: String) -> String {
    let text = FormatString(text).literals.joined(separator: " ").filter { $0 != "'" && $0 != "’" }
    let words = SwiftName.words(in: text).flatMap(splittingAfterDigits).enumerated().map { place, word in
      let capitals = word.prefix { $0.properties.isUppercase }
      let rest = word.dropFirst(capitals.count)
      let lowered =
        word.contains(where: \.properties.isLowercase)
        ? SwiftName.string(capitals).lowercased() + SwiftName.string(rest) : SwiftName.string(word).lowercased()
      return place == 0 ? lowered : SwiftName.upperFirst(Array(lowered.unicodeScalars)[...])
    }
    return SwiftName.joining(words)
  }

  private static func splittingAfterDigits(_ word: ArraySlice<Unicode.Scalar>) -> [ArraySlice<Unicode.Scalar>] {
    let digits: ClosedRange<Unicode.Scalar> = "0"..."9"
    let starts = word.indices.filter { $0 == word.startIndex || (digits ~= word[$0 - 1] && !(digits ~= word[$0])) }
    return zip(starts, starts.dropFirst() + [word.endIndex]).map { word[$0..<$1] }
  }
}
