/// Names for the ASCII bytes that scanners look for, so that `case .quote:` reads as what it matches.
extension UInt8 {
  @_transparent package static var tab: UInt8 { 0x09 }
  @_transparent package static var newline: UInt8 { 0x0A }
  @_transparent package static var carriageReturn: UInt8 { 0x0D }
  @_transparent package static var space: UInt8 { 0x20 }
  @_transparent package static var exclamationMark: UInt8 { 0x21 }
  @_transparent package static var quote: UInt8 { 0x22 }
  @_transparent package static var numberSign: UInt8 { 0x23 }
  @_transparent package static var dollar: UInt8 { 0x24 }
  @_transparent package static var percent: UInt8 { 0x25 }
  @_transparent package static var ampersand: UInt8 { 0x26 }
  @_transparent package static var apostrophe: UInt8 { 0x27 }
  @_transparent package static var openParenthesis: UInt8 { 0x28 }
  @_transparent package static var closeParenthesis: UInt8 { 0x29 }
  @_transparent package static var asterisk: UInt8 { 0x2A }
  @_transparent package static var plus: UInt8 { 0x2B }
  @_transparent package static var comma: UInt8 { 0x2C }
  @_transparent package static var hyphen: UInt8 { 0x2D }
  @_transparent package static var period: UInt8 { 0x2E }
  @_transparent package static var slash: UInt8 { 0x2F }
  @_transparent package static var colon: UInt8 { 0x3A }
  @_transparent package static var semicolon: UInt8 { 0x3B }
  @_transparent package static var lessThan: UInt8 { 0x3C }
  @_transparent package static var equals: UInt8 { 0x3D }
  @_transparent package static var greaterThan: UInt8 { 0x3E }
  @_transparent package static var questionMark: UInt8 { 0x3F }
  @_transparent package static var atSign: UInt8 { 0x40 }
  @_transparent package static var openBracket: UInt8 { 0x5B }
  @_transparent package static var backslash: UInt8 { 0x5C }
  @_transparent package static var closeBracket: UInt8 { 0x5D }
  @_transparent package static var underscore: UInt8 { 0x5F }
  @_transparent package static var backtick: UInt8 { 0x60 }
  @_transparent package static var openBrace: UInt8 { 0x7B }
  @_transparent package static var closeBrace: UInt8 { 0x7D }

  @_transparent package var isDigit: Bool { self >= 0x30 && self <= 0x39 }
  @_transparent package var isUppercase: Bool { self >= 0x41 && self <= 0x5A }
  @_transparent package var isLowercase: Bool { self >= 0x61 && self <= 0x7A }
  @_transparent package var isLetter: Bool { isUppercase || isLowercase }
  @_transparent package var isWhitespace: Bool { self == 0x20 || (self >= 0x09 && self <= 0x0D) }
  @_transparent package var lowercased: UInt8 { isUppercase ? self | 0x20 : self }

  package var hexValue: UInt8? {
    if isDigit { return self - 0x30 }
    return lowercased >= 0x61 && lowercased <= 0x66 ? lowercased - 0x57 : nil
  }
}

extension String {
  /// The text without ASCII whitespace at either end.
  package var trimmed: String {
    guard utf8.first?.isWhitespace == true || utf8.last?.isWhitespace == true else { return self }
    guard let start = utf8.firstIndex(where: { !$0.isWhitespace }),
      let last = utf8.lastIndex(where: { !$0.isWhitespace })
    else { return "" }
    return String(decoding: utf8[start...last], as: UTF8.self)
  }

  /// `value` in lower-case hex, padded with zeros.
  package init(hex value: UInt32, digits: Int) {
    let text = String(value, radix: 16)
    self = String(repeating: "0", count: Swift.max(0, digits - text.utf8.count)) + text
  }
}
