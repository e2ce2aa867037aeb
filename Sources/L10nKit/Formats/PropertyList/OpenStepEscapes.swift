/// The backslash escapes of quoted OpenStep strings.
package enum OpenStepEscapes {
  /// `text` in double quotes. Control characters, and characters that `encoding` cannot hold, are escaped.
  package static func quoted(_ text: String, for encoding: TextEncoding = .utf8) -> String {
    if encoding.isUnicode, text.utf8.allSatisfy(plain.contains) { return "\"" + text + "\"" }
    var output = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"": output += "\\\""
      case "\\": output += "\\\\"
      case "\n": output += "\\n"
      case "\r": output += "\\r"
      case "\t": output += "\\t"
      case _ where scalar < " " || !encoding.canEncode(scalar):
        output += scalar.utf16.map(escape).joined()
      default: output.unicodeScalars.append(scalar)
      }
    }
    return output + "\""
  }

  package static func escape(_ unit: UInt16) -> String { "\\U" + String(hex: UInt32(unit), digits: 4).uppercased() }

  /// Reads the escape whose backslash is at `offset` and moves past it.
  /// - Returns: The code point, or nil, without moving, for an escape that Apple's parser does not know.
  package static func read(in bytes: Bytes, at offset: inout Int) -> UInt32? {
    let letter = bytes[offset + 1]
    if letter == UInt8(ascii: "U") { return readUnicode(in: bytes, at: &offset) }
    if letter & 0xF8 == 0x30 { return readOctal(in: bytes, at: &offset) }
    guard let value = simpleEscape(letter) else { return nil }
    offset += 2
    return UInt32(value)
  }

  private static let plain: ByteSet = ByteSet { $0 >= .space && $0 != .quote && $0 != .backslash }

  /// The upper half of the NeXTSTEP encoding, which octal escapes use.
  private static let nextStep: [UInt32] = """
    \u{A0}ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖÙÚÛÜÝÞµ×÷©¡¢£⁄¥ƒ§¤’“«‹›ﬁﬂ®–†‡·¦¶•‚„”»…‰¬¿\
    ¹ˋ´ˆ˜¯˘˙¨²˚¸³˝˛ˇ—±¼½¾àáâãäåçèéêëìÆíªîïðñŁØŒºòóôõöæùúûıüýłøœßþÿ\u{FFFD}\u{FFFD}
    """.unicodeScalars.map(\.value)

  private static func simpleEscape(_ letter: UInt8) -> UInt8? {
    switch letter {
    case .quote, .apostrophe, .backslash, .newline, .carriageReturn: letter
    case UInt8(ascii: "n"): .newline
    case UInt8(ascii: "t"): .tab
    case UInt8(ascii: "r"): .carriageReturn
    case UInt8(ascii: "a"): 0x07
    case UInt8(ascii: "b"): 0x08
    case UInt8(ascii: "v"): 0x0B
    case UInt8(ascii: "f"): 0x0C
    default: nil
    }
  }

  /// Two escapes that form a surrogate pair are one character; a lone surrogate reads as U+FFFD.
  private static func readUnicode(in bytes: Bytes, at offset: inout Int) -> UInt32 {
    let unit = readUnit(in: bytes, at: &offset)
    guard unit & 0xF800 == 0xD800 else { return unit }
    var next = offset
    guard unit < 0xDC00, bytes.has("\\U", at: next), case let low = readUnit(in: bytes, at: &next),
      low & 0xFC00 == 0xDC00
    else { return 0xFFFD }
    offset = next
    return 0x10000 + (unit & 0x3FF) << 10 + low & 0x3FF
  }

  private static func readUnit(in bytes: Bytes, at offset: inout Int) -> UInt32 {
    let limit = offset + 6
    var unit: UInt32 = 0
    offset += 2
    while offset < limit, let digit = bytes[offset].hexValue {
      unit = unit << 4 | UInt32(digit)
      offset += 1
    }
    return unit
  }

  private static func readOctal(in bytes: Bytes, at offset: inout Int) -> UInt32 {
    let limit = offset + 4
    var byte: UInt8 = 0
    offset += 1
    while offset < limit, bytes[offset] & 0xF8 == 0x30 {
      byte = byte << 3 | bytes[offset] & 7
      offset += 1
    }
    return byte < 0x80 ? UInt32(byte) : nextStep[Int(byte - 0x80)]
  }
}
