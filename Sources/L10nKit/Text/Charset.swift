import Foundation

/// An encoding by its name, such as `windows-1251`, which the system's `iconv` converts.
///
/// Foundation knows few encodings on Linux, and decodes Mac OS Roman wrongly there.
package struct Charset: Equatable, Sendable {
  /// `iconv`'s names for those that people and genstrings spell in other ways, without punctuation. Strict Shift JIS
  /// would turn the backslash of `\n` into a yen sign.
  private static let aliases: [String: String] = [
    "macroman": "MACINTOSH", "macosroman": "MACINTOSH", "xmacroman": "MACINTOSH", "shiftjis": "CP932", "sjis": "CP932",
    "windows1250": "CP1250", "windows1251": "CP1251", "windows1252": "CP1252", "latin1": "ISO-8859-1",
    "iso88591": "ISO-8859-1", "iso88592": "ISO-8859-2", "eucjp": "EUC-JP", "usascii": "ASCII", "utf8": "UTF-8",
    "utf16": "UTF-16", "utf16be": "UTF-16BE", "utf16le": "UTF-16LE", "utf32": "UTF-32",
  ]

  private let name: String

  /// - Returns: nil if the system has no such encoding.
  package init?(_ name: String) {
    self.name = Self.aliases[name.lowercased().filter { $0.isLetter || $0.isNumber }] ?? name.uppercased()
    // An empty name means the user's locale, and `//IGNORE` after one drops text.
    guard !name.isEmpty, !name.contains("/"), decode(Bytes()) != nil else { return nil }
  }

  /// Reads a name from a command line.
  package init(known name: String) throws {
    guard let charset = Charset(name) else {
      throw L10nError(Phrase("%@ is not a known encoding; `iconv -l` lists them", .quoted(name)))
    }
    self = charset
  }

  /// The text of `data` as UTF-8, or nil if it is not in this encoding.
  package func decode(_ data: Bytes) -> Bytes? {
    guard let text = Self.convert(data, from: name, to: "UTF-8") else { return nil }
    // In two places glibc's Mac OS Roman is not Apple's: the increment sign and the Apple logo.
    return name == "MACINTOSH" ? text.replacing("\u{394}", with: "∆").replacing("\u{E01E}", with: "\u{F8FF}") : text
  }

  /// Like `decode`, for a file of which the user said that it is in this encoding.
  package func text(of data: Bytes, at path: String) throws -> Bytes {
    if let text = decode(data) { return text }
    throw L10nError(Phrase("the file is not in the encoding that was given"), at: Location(path: path))
  }

  /// - Returns: nil if the encoding cannot hold one of the characters.
  func encode(_ text: Bytes) -> Bytes? {
    // Apple's `iconv` may write `?` for `…` and report no loss, so the result is read back.
    Self.convert(text, from: "UTF-8", to: name).flatMap { decode($0) == text ? $0 : nil }
  }

  private static func convert(_ input: Bytes, from source: String, to target: String) -> Bytes? {
    guard let converter = iconv_open(target, source) as iconv_t?, Int(bitPattern: converter) != -1 else { return nil }
    defer { iconv_close(converter) }
    let longestCharacter = 4
    let capacity = longestCharacter * (input.count + 1)
    var isExact = false
    let output = Bytes(capacity: capacity) { start in
      input.withUnsafeBufferPointer { buffer in
        var read = UnsafeMutableRawPointer(mutating: buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
        var write: UnsafeMutablePointer<CChar>? = UnsafeMutableRawPointer(start).assumingMemoryBound(to: CChar.self)
        var (unread, room) = (buffer.count, capacity)
        // The second call writes what a converter holds back in case an accent follows.
        isExact = iconv(converter, &read, &unread, &write, &room) == 0 && iconv(converter, nil, nil, &write, &room) == 0
        return capacity - room
      }
    }
    return isExact ? output : nil
  }
}
