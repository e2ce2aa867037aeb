extension Key {
  /// Whether the key is a name such as `settings.title` or `DARK_MODE %lld`, and nothing that a user would be shown.
  var isIdentifier: Bool {
    let bytes = Array(text.utf8.prefix { $0 != .space })
    return zip(bytes, bytes.dropFirst()).contains { ($0 == .period || $0 == .underscore) && $1.isLetter }
      && !FormatString(String(text.drop { $0 != " " })).hasLetters
  }

  /// Whether the key is one word that stands for another text.
  func names(_ value: String?) -> Bool { !text.contains(byte: .space) && value != text }
}

extension Entry {
  /// Whether the key is the text.
  var isOwnText: Bool {
    message.plainText.map { $0 == key.text || $0 == FormatString(key.text).withPositions } ?? false
  }
}
