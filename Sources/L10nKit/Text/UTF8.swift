extension Bytes {
  /// The offset of the first byte that is not part of a well-formed UTF-8 sequence.
  package var firstInvalidUTF8: Int? {
    var offset = skipASCII(from: 0)
    while offset < count {
      let (lead, second) = (self[offset], self[offset + 1])
      guard lead >= 0xC2, lead <= 0xF4, second & 0xC0 == 0x80 else { return offset }
      var length = 2
      if lead >= 0xE0 {
        let isOutOfRange =
          (lead == 0xE0 && second < 0xA0) || (lead == 0xED && second > 0x9F) || (lead == 0xF0 && second < 0x90)
          || (lead == 0xF4 && second > 0x8F)
        length = lead >= 0xF0 ? 4 : 3
        guard !isOutOfRange, self[offset + 2] & 0xC0 == 0x80, self[offset + length - 1] & 0xC0 == 0x80 else {
          return offset
        }
      }
      offset += length
      if self[offset] < 0x80 { offset = skipASCII(from: offset) }
    }
    return nil
  }

  /// Reads one code point and moves past it. Surrogates pass; a stray byte reads as U+FFFD.
  package func readUTF8(at offset: inout Int) -> UInt32 {
    let lead = self[offset]
    offset += 1
    guard lead >= 0x80 else { return UInt32(lead) }
    guard lead >= 0xC2, lead <= 0xF4 else { return 0xFFFD }
    let following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1
    var value = UInt32(lead & (0x3F >> following))
    for _ in 0..<following {
      guard self[offset] & 0xC0 == 0x80 else { return 0xFFFD }
      value = value << 6 | UInt32(self[offset] & 0x3F)
      offset += 1
    }
    return value <= 0x10FFFF ? value : 0xFFFD
  }
}

extension String {
  package var isASCII: Bool { withBytes { $0.reduce(0, |) } < 0x80 }
}

extension UTF8 {
  /// The bytes of a code point. Unlike `encode`, it takes a surrogate too.
  @inline(__always) static func forEachByte(of value: UInt32, _ body: (UInt8) -> Void) {
    guard value >= 0x80 else { return body(UInt8(truncatingIfNeeded: value)) }
    var following: UInt32 = value >= 0x10000 ? 3 : value >= 0x800 ? 2 : 1
    body(UInt8(truncatingIfNeeded: 0xFF80 >> following | value >> (6 * following)))
    while following > 0 {
      following -= 1
      body(0x80 | UInt8(truncatingIfNeeded: value >> (6 * following)) & 0x3F)
    }
  }
}

extension [UInt8] {
  package mutating func appendUTF8(_ value: UInt32) { UTF8.forEachByte(of: value) { append($0) } }
}
