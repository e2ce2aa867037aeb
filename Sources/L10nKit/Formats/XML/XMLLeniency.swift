/// Bridges the gap between XML and what Apple's property list parser accepts.
///
/// libxml2 refuses control characters and turns a carriage return into a newline. So it is given a copy with the
/// offending bytes masked, and the text that it would alter is read from the source.
enum XMLLeniency {
  /// A copy with the same offsets, without the things that only Apple's parser accepts.
  static func masking(_ bytes: Bytes, markup: [XMLMarkup]) -> Bytes {
    var copy = [UInt8](bytes)
    var textStart = 0
    for piece in markup {
      maskText(in: textStart..<piece.range.lowerBound, of: bytes, in: &copy)
      textStart = piece.range.upperBound
      switch piece.kind {
      case .instruction where bytes.has("?>", at: textStart - 2), .comment where bytes.has("-->", at: textStart - 3):
        for offset in piece.range { copy[offset] = .space }
      case .characterData:
        for offset in piece.range where isForbidden(at: offset, in: bytes) { mask(at: offset, in: &copy) }
      default: break
      }
    }
    return Bytes(copy)
  }

  /// The text of an element that has no children, with every raw character kept.
  static func text(of content: Bytes) -> String {
    var output: [UInt8] = []
    var offset = 0
    while offset < content.count {
      let special = content.skip(plainText, from: offset)
      content.append(offset..<special, to: &output)
      offset = special
      if content.has("<![CDATA[", at: offset), let end = content.offset(of: "]]>", from: offset) {
        content.append(offset + 9..<end, to: &output)
        offset = end + 3
      } else if content[offset] == .lessThan {
        let closing: StaticString = content[offset + 1] == .questionMark ? "?>" : "-->"
        offset = (content.offset(of: closing, from: offset + 2) ?? content.count) + closing.utf8CodeUnitCount
      } else if let (value, end) = reference(in: content, at: offset) {
        output.appendUTF8(value)
        offset = end
      } else {
        offset += 1
      }
    }
    return String(decoding: output, as: UTF8.self)
  }

  private static let plainText: ByteSet = ByteSet(allBut: "<&")
  private static let namedReferences: [String: UInt8] = [
    "lt": .lessThan, "gt": .greaterThan, "amp": .ampersand, "quot": .quote, "apos": .apostrophe,
  ]

  private static func maskText(in range: Range<Int>, of bytes: Bytes, in copy: inout [UInt8]) {
    for offset in range
    where isForbidden(at: offset, in: bytes) || bytes.has("]]>", at: offset)
      || (bytes.has("&#", at: offset) && reference(in: bytes, at: offset) != nil)
    {
      mask(at: offset, in: &copy)
    }
  }

  private static func mask(at offset: Int, in copy: inout [UInt8]) {
    let length = copy[offset] == 0xEF ? 3 : 1
    for index in offset..<offset + length { copy[index] = .questionMark }
  }

  /// Control characters, U+FFFE and U+FFFF.
  private static func isForbidden(at offset: Int, in bytes: Bytes) -> Bool {
    switch bytes[offset] {
    case .tab, .newline, .carriageReturn: false
    case 0xEF: bytes[offset + 1] == 0xBF && bytes[offset + 2] & 0xFE == 0xBE
    case let byte: byte < .space
    }
  }

  private static func reference(in bytes: Bytes, at start: Int) -> (value: UInt32, end: Int)? {
    guard bytes[start] == .ampersand, let end = bytes.offset(of: .semicolon, from: start, before: start + 32) else {
      return nil
    }
    guard bytes[start + 1] == .numberSign else {
      return namedReferences[bytes.string(in: start + 1..<end)].map { (UInt32($0), end + 1) }
    }
    let isHex = bytes[start + 2] == UInt8(ascii: "x")
    let value = UInt32(bytes.string(in: min(start + (isHex ? 3 : 2), end)..<end), radix: isHex ? 16 : 10)
    return value.flatMap { $0 <= 0x10FFFF ? ($0, end + 1) : nil }
  }
}
