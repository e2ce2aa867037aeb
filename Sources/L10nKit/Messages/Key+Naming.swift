extension Key {
  /// Whether the key is a name such as `settings.title` or `DARK_MODE %lld`, and nothing that a user would be shown.
  package var isIdentifier: Bool {
    let bytes = Array(text.utf8.prefix { $0 != .space })
    return zip(bytes, bytes.dropFirst()).contains { ($0 == .period || $0 == .underscore) && $1.isLetter }
      && !FormatString(String(text.drop { $0 != " " })).hasLetters
  }

  /// Whether it joins words as no text does: with an underscore, or with two periods or more.
  package var isCompoundIdentifier: Bool {
    let parts = text.utf8.split { $0 == .period || $0 == .underscore }
    return isIdentifier && parts.count { $0.count > 1 } > (text.contains(byte: .underscore) ? 1 : 2)
      && !text.hasPrefix("www.") && !text.contains("://")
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

  /// Whether a one-word key stands in for a text that the table lacks, and so shows nothing of what that text holds.
  package var hasOnlyName: Bool { isImplicit && !key.text.contains(byte: .space) && !key.text.contains(byte: .percent) }
}

extension Table {
  /// How many keys are one word that stands for another text, as `Key.names` has it.
  package var namedKeyCount: Int {
    indices.count { index in !withKey(at: index) { $0.contains(.space) } && !hasKeyAsText(at: index) }
  }
}
