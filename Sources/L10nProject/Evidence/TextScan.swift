import L10nKit

/// Finds what could be a key in a file of unknown syntax. Texts are kept as their `byteHash`.
enum TextScan {
  private static let longestKey: Int = 1000
  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || isJoint($0) || $0 == .hyphen }
  private static let otherBytes: ByteSet = ByteSet { !nameBytes.contains($0) }
  private static let wordBytes: ByteSet = ByteSet { $0.isLowercase || $0.isDigit || $0 == .hyphen }

  /// The hashes under which a file may have the key: as it is, and with the escapes that most languages share.
  static func hashes(of key: Key) -> [UInt64] {
    guard key.text.utf8.contains(where: { $0 < .space || $0 == .quote || $0 == .backslash }) else {
      return [key.byteHash]
    }
    return [key.byteHash, String(JSONValue(key.text).text().trimmed.dropFirst().dropLast()).byteHash]
  }

  /// What lies between any two quotes of a kind, so that an apostrophe in a comment does not put it out of step.
  static func quotedTexts(in bytes: Bytes, quotes: String = "\"'`") -> [UInt64] {
    var hashes: [UInt64] = []
    for quote in quotes.utf8 {
      guard var start = bytes.offset(of: quote) else { continue }
      var position = start + 1
      while let end = bytes.offset(of: quote, from: position) {
        position = end + 1
        guard bytes[end - 1] != .backslash || bytes[end - 2] == .backslash else { continue }
        // What separates two quoted texts mostly starts with such a sign, and no key does.
        let first = bytes[start + 1]
        if end - start <= longestKey, first != .comma, first != .colon {
          hashes.append(bytes.hash(of: start + 1..<end))
        }
        start = end
      }
    }
    return hashes
  }

  /// The names that join several words, and their ends: `#{upload.title}`, `feedTitle`, `MR.strings.feed_title`.
  static func names(in bytes: Bytes) -> [UInt64] {
    var hashes: [UInt64] = []
    var position = bytes.skip(otherBytes, from: 0)
    while position < bytes.count {
      var (start, end) = (position, bytes.skip(nameBytes, from: position))
      position = bytes.skip(otherBytes, from: end)
      // A sentence's full stop is no part of a name.
      if bytes[end - 1] == .period { end -= 1 }
      while start < end, end - start <= longestKey, bytes.skip(wordBytes, from: start + 1) < end {
        if bytes[start].isLetter { hashes.append(bytes.hash(of: start..<end)) }
        start = (bytes.offset(of: .period, from: start, before: end) ?? end) + 1
      }
    }
    return hashes
  }

  private static func isJoint(_ byte: UInt8) -> Bool { byte == .period || byte == .underscore }
}
