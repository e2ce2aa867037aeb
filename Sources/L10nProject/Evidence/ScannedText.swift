import L10nKit

/// What could be a key in a file of unknown syntax. Such files may be large and hardly any key is in them, so only a
/// Bloom filter is kept, and the file is read again to make sure.
struct ScannedText: Sendable {
  let path: String
  private var words: [UInt64]

  private static let longestKey: Int = 1000
  /// With about one text in eight bytes, the filter errs on one key in a thousand.
  private static let bytesPerWord: Int = 16
  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || "._-".utf8.contains($0) }
  private static let otherBytes: ByteSet = ByteSet { !nameBytes.contains($0) }
  private static let wordBytes: ByteSet = ByteSet { $0.isLowercase || $0.isDigit || $0 == .hyphen }

  /// - Parameter isSource: Whether it is Swift or C, in which only a literal can be a key.
  init(_ text: Bytes, at path: String, isSource: Bool) {
    self.path = path
    words = Array(repeating: 0, count: text.count / Self.bytesPerWord + 1)
    for quote in (isSource ? "\"" : "\"'`").utf8 { addTexts(between: quote, in: text) }
    if !isSource { addNames(in: text) }
  }

  /// The file's text. As for git, data with a zero near its start is none, unless a byte order mark explains it.
  static func text(at path: String, in files: any FileSource) -> Bytes? {
    guard let data = try? files.read(path) else { return nil }
    guard data.offset(of: 0, before: 8000) != nil else { return data }
    return data[0] >= 0xFE && data[1] >= 0xFE ? try? SourceText(path: path, decoding: data).bytes : nil
  }

  /// The ways in which a file may spell a key: as it is, and with the escapes that most languages share.
  static func spellings(of key: Key) -> [Key] {
    guard key.text.utf8.contains(where: { $0 < .space || $0 == .quote || $0 == .backslash }) else { return [key] }
    return [key, Key(String(JSONValue(key.text).text().trimmed.dropFirst().dropLast()))]
  }

  func mayHold(_ spelling: Key) -> Bool {
    let (index, bits) = place(of: spelling.byteHash)
    return words[index] & bits == bits
  }

  func location(of spelling: Key, in files: any FileSource) -> Location? {
    guard mayHold(spelling), let first = spelling.text.utf8.first, let text = Self.text(at: path, in: files) else {
      return nil
    }
    var position = 0
    while let start = text.offset(of: first, from: position) {
      if text.hash(of: start..<start + spelling.text.utf8.count) == spelling.byteHash {
        return Location(SourceText(path: path, bytes: text), offset: start)
      }
      position = start + 1
    }
    return nil
  }

  @inline(__always) private func place(of hash: UInt64) -> (index: Int, bits: UInt64) {
    let bits: UInt64 = 1 &<< hash | 1 &<< (hash &>> 6) | 1 &<< (hash &>> 12) | 1 &<< (hash &>> 18)
    return (Int(truncatingIfNeeded: hash.multipliedFullWidth(by: UInt64(truncatingIfNeeded: words.count)).high), bits)
  }

  @inline(__always) private mutating func add(_ range: Range<Int>, of text: Bytes) {
    let (index, bits) = place(of: text.hash(of: range))
    words[index] |= bits
  }

  /// What lies between any two quotes of a kind, so that an apostrophe in a comment does not put it out of step.
  private mutating func addTexts(between quote: UInt8, in text: Bytes) {
    guard var start = text.offset(of: quote) else { return }
    var position = start + 1
    while let end = text.offset(of: quote, from: position) {
      position = end + 1
      guard text[end - 1] != .backslash || text[end - 2] == .backslash else { continue }
      // What separates two quoted texts mostly starts with such a sign, and no key does.
      let first = text[start + 1]
      if end - start <= Self.longestKey, first != .comma, first != .colon { add(start + 1..<end, of: text) }
      start = end
    }
  }

  /// The names that join several words, and their ends: `#{upload.title}`, `feedTitle`, `MR.strings.feed_title`.
  private mutating func addNames(in text: Bytes) {
    let (nameBytes, otherBytes, wordBytes) = (Self.nameBytes, Self.otherBytes, Self.wordBytes)
    var position = text.skip(otherBytes, from: 0)
    while position < text.count {
      var (start, joint) = (position, text.skip(wordBytes, from: position + 1))
      var end = text.skip(nameBytes, from: joint)
      position = text.skip(otherBytes, from: end)
      // A sentence's full stop is no part of a name.
      if text[end - 1] == .period { end -= 1 }
      // A word in capitals, such as the OR of a licence, joins nothing.
      while joint < end, text[joint - 1].isUppercase, text[joint].isUppercase { joint += 1 }
      while joint < end, end - start <= Self.longestKey {
        if text[start].isLetter { add(start..<end, of: text) }
        start = (text.offset(of: .period, from: joint, before: end) ?? end) + 1
        joint = start < end ? text.skip(wordBytes, from: start + 1) : end
      }
    }
  }
}
