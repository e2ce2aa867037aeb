import L10nKit

/// HTML's character references, which machines that learned from web pages put into plain text.
enum Entities {
  private static let named: [String: String] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}",
  ]

  static func spellings(in text: String) -> [String] {
    guard text.contains(byte: .ampersand) else { return [] }
    let bytes = Bytes(text)
    return ranges(in: bytes).map(bytes.string(in:))
  }

  /// The text with the common ones as their characters. A base text that has one itself is HTML, and they stay.
  static func decoding(_ text: String, translating base: String) -> String {
    guard text.contains(byte: .ampersand), spellings(in: base).isEmpty else { return text }
    let bytes = Bytes(text)
    let edits = ranges(in: bytes).compactMap { range in
      character(named: bytes.string(in: range.lowerBound + 1..<range.upperBound - 1)).map {
        TextEdit(replacing: range, with: $0)
      }
    }
    return bytes.applying(edits).string
  }

  private static func ranges(in bytes: Bytes) -> [Range<Int>] {
    Prose.markup(in: bytes).filter { bytes[$0.lowerBound] == .ampersand }
  }

  private static func character(named name: String) -> String? {
    guard name.hasPrefix("#") else { return named[name] }
    let number = name.lowercased().hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
    return number.flatMap(Unicode.Scalar.init).map { String($0) }
  }
}
