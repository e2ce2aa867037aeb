/// Names for the ASCII bytes that scanners look for, so that `case .quote:` reads as what it matches.
extension UInt8 {
  @usableFromInline @_transparent package static var tab: UInt8 { 0x09 }
  @usableFromInline @_transparent package static var newline: UInt8 { 0x0A }
  @usableFromInline @_transparent package static var carriageReturn: UInt8 { 0x0D }
  @usableFromInline @_transparent package static var space: UInt8 { 0x20 }
  @usableFromInline @_transparent package static var exclamationMark: UInt8 { 0x21 }
  @usableFromInline @_transparent package static var quote: UInt8 { 0x22 }
  @usableFromInline @_transparent package static var numberSign: UInt8 { 0x23 }
  @usableFromInline @_transparent package static var dollar: UInt8 { 0x24 }
  @usableFromInline @_transparent package static var percent: UInt8 { 0x25 }
  @usableFromInline @_transparent package static var ampersand: UInt8 { 0x26 }
  @usableFromInline @_transparent package static var apostrophe: UInt8 { 0x27 }
  @usableFromInline @_transparent package static var openParenthesis: UInt8 { 0x28 }
  @usableFromInline @_transparent package static var closeParenthesis: UInt8 { 0x29 }
  @usableFromInline @_transparent package static var asterisk: UInt8 { 0x2A }
  @usableFromInline @_transparent package static var plus: UInt8 { 0x2B }
  @usableFromInline @_transparent package static var comma: UInt8 { 0x2C }
  @usableFromInline @_transparent package static var hyphen: UInt8 { 0x2D }
  @usableFromInline @_transparent package static var period: UInt8 { 0x2E }
  @usableFromInline @_transparent package static var slash: UInt8 { 0x2F }
  @usableFromInline @_transparent package static var colon: UInt8 { 0x3A }
  @usableFromInline @_transparent package static var semicolon: UInt8 { 0x3B }
  @usableFromInline @_transparent package static var lessThan: UInt8 { 0x3C }
  @usableFromInline @_transparent package static var equals: UInt8 { 0x3D }
  @usableFromInline @_transparent package static var greaterThan: UInt8 { 0x3E }
  @usableFromInline @_transparent package static var questionMark: UInt8 { 0x3F }
  @usableFromInline @_transparent package static var atSign: UInt8 { 0x40 }
  @usableFromInline @_transparent package static var openBracket: UInt8 { 0x5B }
  @usableFromInline @_transparent package static var backslash: UInt8 { 0x5C }
  @usableFromInline @_transparent package static var closeBracket: UInt8 { 0x5D }
  @usableFromInline @_transparent package static var underscore: UInt8 { 0x5F }
  @usableFromInline @_transparent package static var backtick: UInt8 { 0x60 }
  @usableFromInline @_transparent package static var openBrace: UInt8 { 0x7B }
  @usableFromInline @_transparent package static var closeBrace: UInt8 { 0x7D }

  @usableFromInline @_transparent package var isDigit: Bool { self >= 0x30 && self <= 0x39 }
  @usableFromInline @_transparent package var isUppercase: Bool { self >= 0x41 && self <= 0x5A }
  @usableFromInline @_transparent package var isLowercase: Bool { self >= 0x61 && self <= 0x7A }
  @usableFromInline @_transparent package var isLetter: Bool { isUppercase || isLowercase }
  @usableFromInline @_transparent package var isWhitespace: Bool { self == 0x20 || (self >= 0x09 && self <= 0x0D) }
  @usableFromInline @_transparent package var lowercased: UInt8 { isUppercase ? self | 0x20 : self }

  package var hexValue: UInt8? {
    if isDigit { return self - 0x30 }
    return lowercased >= 0x61 && lowercased <= 0x66 ? lowercased - 0x57 : nil
  }
}

extension String {
  package var withInitialCapital: String { prefix(1).uppercased() + String(dropFirst()) }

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
