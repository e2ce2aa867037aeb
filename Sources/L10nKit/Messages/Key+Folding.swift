import Foundation

extension Key {
  /// The key without what the eye overlooks: spaces, invisible marks, case and normalization.
  package var folded: Key {
    guard text.utf8.contains(where: { $0 >= 0x80 }) else {
      return Key(String(decoding: text.utf8.compactMap { $0.isWhitespace ? nil : $0.lowercased }, as: UTF8.self))
    }
    let visible = text.precomposedStringWithCanonicalMapping.lowercased().unicodeScalars.filter {
      !$0.properties.isWhitespace && $0.properties.generalCategory != .format
    }
    return Key(String(visible))
  }
}
