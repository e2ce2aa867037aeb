extension Key {
  /// Whether the key is a name such as `settings.title` or `DARK_MODE %lld`, and nothing that a user would be shown.
  package var isIdentifier: Bool {
    let bytes = Array(text.utf8.prefix { $0 != .space })
    return zip(bytes, bytes.dropFirst()).contains { ($0 == .period || $0 == .underscore) && $1.isLetter }
      && !FormatString(String(text.drop { $0 != " " })).hasLetters
  }

  /// Whether the key, put in place of one that is its own text, is a name for that text and no new wording.
  package func isName(forTextOf old: Key) -> Bool {
    guard !old.isIdentifier else { return false }
    guard !isIdentifier else { return true }
    guard let style = wordStyle, style != old.wordStyle else { return false }
    return style != .lowerCase || old.text.contains(where: \.isUppercase)
  }

  private enum WordStyle {
    case camelCase, capitals, lowerCase
  }

  /// How a key of one word is written, where text is rarely written so. Specifiers may follow the word.
  private var wordStyle: WordStyle? {
    let word = text.prefix { $0 != " " && $0 != "%" }
    guard !FormatString(String(text.dropFirst(word.count))).hasLetters, word.contains(where: \.isCased) else {
      return nil
    }
    if !word.contains(where: \.isUppercase) { return .lowerCase }
    if !word.contains(where: \.isLowercase) { return .capitals }
    return word.first?.isLowercase == true || zip(word, word.dropFirst()).contains { $0.isLowercase && $1.isUppercase }
      ? .camelCase : nil
  }

  /// Whether the key is one word that stands for another text.
  package func names(_ value: String?) -> Bool { !text.contains(byte: .space) && value != text }
}

extension Entry {
  /// Whether the key is the text.
  package var isOwnText: Bool {
    message.plainText.map { $0 == key.text || $0 == FormatString(key.text).withPositions } ?? false
  }
}
