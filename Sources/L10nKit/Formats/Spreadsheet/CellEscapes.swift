/// A workbook spells a character that XML cannot hold as `_x000D_`: one UTF-16 unit, so that an emoji takes two.
enum CellEscapes {
  private static let length: Int = 7
  private static let suspectBytes: ByteSet = ByteSet { ($0 < .space && $0 != .newline) || $0 == 0xEF }

  static func decoding(_ text: String) -> String {
    guard text.contains("_x") else { return text }
    let bytes = Bytes(text)
    var (edits, position) = ([TextEdit](), 0)
    while let start = bytes.offset(of: "_x", from: position) {
      let units = Array(
        sequence(first: start) { $0 + length }.lazy.map { unit(in: bytes, at: $0) }.prefix { $0 != nil })
      position = start + max(units.count * length, 2)
      guard !units.isEmpty else { continue }
      edits.append(
        TextEdit(replacing: start..<position, with: String(decoding: units.compactMap(\.self), as: UTF16.self)))
    }
    return bytes.applying(edits).string
  }

  static func encoding(_ text: String) -> String {
    guard text.contains(anyOf: suspectBytes) || text.contains("_x") else { return text }
    let bytes = Bytes(text)
    var (result, offset) = ("", 0)
    for scalar in text.unicodeScalars {
      let isEscaped = scalar == "\r" || !XMLEscaping.canHold(String(scalar)) || unit(in: bytes, at: offset) != nil
      result += isEscaped ? "_x\(String(hex: scalar.value, digits: 4).uppercased())_" : String(scalar)
      offset += UTF8.width(scalar)
    }
    return result
  }

  private static func unit(in bytes: Bytes, at start: Int) -> UInt16? {
    let digits = start + 2..<start + length - 1
    guard bytes.has("_x", at: start), bytes[digits.upperBound] == .underscore,
      digits.allSatisfy({ bytes[$0].hexValue != nil })
    else { return nil }
    return UInt16(bytes.string(in: digits), radix: 16)
  }
}
