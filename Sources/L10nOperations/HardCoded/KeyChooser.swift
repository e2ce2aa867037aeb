import L10nKit
import L10nProject

/// Finds the key for a text in one table: that of an entry which has the text, or else a new one.
struct KeyChooser {
  private let contents: TableContents
  private var style: KeyStyle?
  /// By the text with its specifiers numbered.
  private var keysByText: [Key: Key] = [:]
  /// As generators fold them, so that no two keys come to one accessor.
  private var takenNames: Set<String> = []

  init(_ contents: TableContents) {
    self.contents = contents
    style = KeyStyle(of: contents.base)
    for entry in contents.base.entries.reversed() where entry.lifecycle != .stale {
      guard let text = entry.message.plainText, style != nil || !entry.key.names(text) || !entry.key.isIdentifier else {
        continue
      }
      keysByText[Self.numbered(text)] = entry.key
    }
    // A key that only translations still have would bring their old text along.
    let others = contents.translations.flatMap { $0.table.keys.filter { !contents.base.contains($0) } }
    takenNames = Set((contents.base.keys + others).map(Self.folded))
  }

  mutating func key(for text: String, near neighbour: Key?, isForAccessor: Bool) throws -> Key {
    let numbered = Self.numbered(text)
    // Code may look the literal up later.
    if let other = contents.base[Key(text)]?.message.plainText, Self.numbered(other) != numbered {
      throw L10nError(Phrase("the table has it as the key of another text"))
    }
    guard style != nil else {
      guard let entry = contents.base[Key(text)] else {
        if let key = keysByText[numbered] { return key }
        guard takenNames.insert(Self.folded(Key(text))).inserted || !isForAccessor else {
          throw L10nError(Phrase("another key has the name that its accessor would get"))
        }
        keysByText[numbered] = Key(text)
        return Key(text)
      }
      return entry.key
    }
    if let key = keysByText[numbered] { return key }
    let key =
      style?.key(for: text, near: neighbour) { [takenNames] in takenNames.contains(Self.folded($0)) } ?? Key(text)
    keysByText[numbered] = key
    takenNames.insert(Self.folded(key))
    return key
  }

  private static func numbered(_ text: String) -> Key { Key(FormatString(text).withPositions) }

  static func folded(_ key: Key) -> String {
    String(decoding: key.text.utf8.filter { $0.isLetter || $0.isDigit || $0 >= 0x80 }.map(\.lowercased), as: UTF8.self)
  }
}
