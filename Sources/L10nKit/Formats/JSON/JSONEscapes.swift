/// The backslash escapes of JSON strings, in both directions.
enum JSONEscapes {
  private static let letters: Bytes = Bytes("\"\\bfnrt/")
  private static let meanings: Bytes = Bytes("\"\\\u{8}\u{C}\n\r\t/")
  private static let mayNeedEscape: ByteSet = ByteSet { $0 < .space || [.quote, .backslash, 0x7F, 0xC2].contains($0) }
  private static let hexDigits: Bytes = Bytes("0123456789abcdef")

  /// The length of the escape whose backslash is at `offset`, or nil if it is not valid.
  static func length(in text: Bytes, at offset: Int) -> Int? {
    if letters.offset(of: text[offset + 1]) != nil { return 2 }
    return codeUnit(in: text, at: offset) == nil ? nil : 6
  }

  /// The text of a literal's body. Half a surrogate pair reads as U+FFFD.
  static func decode(_ body: Bytes) -> String {
    var output: [UInt8] = []
    output.reserveCapacity(body.count)
    var offset = 0
    while let escape = body.offset(of: .backslash, from: offset) {
      body.append(offset..<escape, to: &output)
      guard var value = codeUnit(in: body, at: escape) else {
        output.append(meanings[letters.offset(of: body[escape + 1]) ?? 0])
        offset = escape + 2
        continue
      }
      offset = escape + 6
      if value & 0xFC00 == 0xD800, let low = codeUnit(in: body, at: offset), low & 0xFC00 == 0xDC00 {
        value = 0x10000 + (value & 0x3FF) << 10 + low & 0x3FF
        offset += 6
      }
      output.appendUTF8(value & 0x1F_F800 == 0xD800 ? 0xFFFD : value)
    }
    body.append(offset..<Int.max, to: &output)
    return String(decoding: output, as: UTF8.self)
  }

  /// Appends `text` in quotes.
  /// - Parameter escapesAllControls: Also escapes U+007F to U+009F, which JSON allows raw and a terminal may obey.
  static func encode(_ text: String, escapesAllControls: Bool, to output: inout [UInt8]) {
    output.append(.quote)
    defer { output.append(.quote) }
    guard text.contains(anyOf: mayNeedEscape) else { return text.withBytes { output += $0 } }
    for scalar in text.unicodeScalars {
      let (value, byte) = (scalar.value, UInt8(truncatingIfNeeded: scalar.value))
      if value < 0x80, byte != .slash, let index = meanings.offset(of: byte) {
        output += [.backslash, letters[index]]
      } else if value < 0x20 || (escapesAllControls && value >= 0x7F && value < 0xA0) {
        output += "\\u00".utf8
        output += [hexDigits[Int(byte >> 4)], hexDigits[Int(byte & 0xF)]]
      } else {
        output.appendUTF8(value)
      }
    }
  }

  private static func codeUnit(in text: Bytes, at offset: Int) -> UInt32? {
    guard text.has("\\u", at: offset) else { return nil }
    var value: UInt32 = 0
    for index in offset + 2..<offset + 6 {
      guard let digit = text[index].hexValue else { return nil }
      value = value << 4 | UInt32(digit)
    }
    return value
  }
}
