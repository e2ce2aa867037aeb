/// The names in a text that something other than the formatter fills in: `${name}` in an App Shortcut phrase or an
/// intent, and `$(NAME)` or `${NAME}` in a property list.
package enum Placeholders {
  /// Each placeholder as it is spelled.
  package static func spellings(in text: String) -> [String] {
    guard text.contains(byte: .dollar) else { return [] }
    let bytes = Bytes(text)
    var spellings: [String] = []
    var offset = 0
    while let start = bytes.offset(of: .dollar, from: offset) {
      let closer: UInt8? =
        bytes[start + 1] == .openBrace ? .closeBrace : bytes[start + 1] == .openParenthesis ? .closeParenthesis : nil
      offset = closer == nil ? start + 1 : bytes.skip(nameBytes, from: start + 2)
      // The `$` of `%1$(name)@` ends a position.
      guard offset > start + 2, bytes[offset] == closer, !bytes[start - 1].isDigit else { continue }
      spellings.append(bytes.string(in: start..<offset + 1))
    }
    return spellings
  }

  /// The first few different placeholders, so that replacing each in turn stays linear in the text.
  package static func distinctSpellings(in text: String) -> [String] {
    Array(spellings(in: text).uniqued().prefix(mostInOneText))
  }

  /// Whether the text has letters outside its placeholders and specifiers.
  package static func hasLetters(_ text: String) -> Bool {
    FormatString(distinctSpellings(in: text).reduce(text) { $0.replacing($1, with: "") }).hasLetters
  }

  private static let mostInOneText: Int = 16
  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || "_.:".utf8.contains($0) }
}

extension Message {
  /// The first placeholder that names a build setting, such as `$(PRODUCT_NAME)`.
  package var buildSetting: String? {
    forms.lazy.flatMap { Placeholders.spellings(in: $0.text) }.first { spelling in
      !spelling.utf8.prefix { $0 != .colon }.contains(where: \.isLowercase)
    }
  }
}

extension Key {
  package var isPermissionPrompt: Bool { text.hasSuffix("UsageDescription") }
}
