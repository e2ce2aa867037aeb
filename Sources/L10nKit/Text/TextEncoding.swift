/// How a file stores its text. Scanners see UTF-8, and writers turn it back into the same encoding.
package struct TextEncoding: Equatable, Sendable {
  package enum Scheme: Sendable {
    case utf8, utf16LittleEndian, utf16BigEndian, utf32LittleEndian, utf32BigEndian, windows1252
  }

  package let scheme: Scheme
  package let hasByteOrderMark: Bool

  package init(_ scheme: Scheme, hasByteOrderMark: Bool) {
    self.scheme = scheme
    self.hasByteOrderMark = hasByteOrderMark
  }

  package static let utf8: TextEncoding = TextEncoding(.utf8, hasByteOrderMark: false)
  package static let utf16: TextEncoding = TextEncoding(.utf16LittleEndian, hasByteOrderMark: true)

  package var isUTF16: Bool { scheme == .utf16LittleEndian || scheme == .utf16BigEndian }

  /// Recognizes the encoding of `data`. Text that is neither marked, UTF-16 nor valid UTF-8 is Windows-1252.
  package init(of data: Bytes) {
    for scheme in [Scheme.utf8, .utf32LittleEndian, .utf32BigEndian, .utf16LittleEndian, .utf16BigEndian]
    where data.starts(with: scheme.byteOrderMark) {
      self.init(scheme, hasByteOrderMark: true)
      return
    }
    let scheme = Self.unmarkedUTF16(in: data) ?? (data.firstInvalidUTF8 == nil ? .utf8 : .windows1252)
    self.init(scheme, hasByteOrderMark: false)
  }

  /// The text of `data` as UTF-8. An unpaired surrogate keeps its three-byte form, so that `encode` restores it.
  /// Decoding stops once the text is larger than `Limits.fileSize`.
  /// - Returns: nil if the data ends inside a code unit or holds a value that is no character.
  package func decode(_ data: Bytes) -> Bytes? {
    let body = data.slice((hasByteOrderMark ? scheme.byteOrderMark.count : 0)..<Int.max)
    let width = scheme.unitWidth
    guard scheme != .utf8 else { return body }
    guard body.count % width == 0 else { return nil }
    var output: [UInt8] = []
    output.reserveCapacity(body.count / width + 16)
    var offset = 0
    while offset < body.count, output.count <= Limits.fileSize {
      var value = unit(in: body, at: offset)
      offset += width
      if width == 2, value & 0xFC00 == 0xD800, case let low = unit(in: body, at: offset), low & 0xFC00 == 0xDC00 {
        value = 0x10000 + (value & 0x3FF) << 10 + low & 0x3FF
        offset += width
      }
      guard value <= 0x10FFFF else { return nil }
      output.appendUTF8(value)
    }
    return Bytes(output)
  }

  /// - Returns: nil if the encoding cannot hold one of the characters.
  package func encode(_ text: Bytes) -> Bytes? {
    var output = hasByteOrderMark ? scheme.byteOrderMark : []
    guard scheme != .utf8 else { return hasByteOrderMark ? Bytes(joining: [Bytes(output), text]) : text }
    var offset = 0
    while offset < text.count {
      let value = text.readUTF8(at: &offset)
      if scheme == .windows1252 {
        guard let byte = Self.windows1252Byte(for: value) else { return nil }
        output.append(byte)
      } else if isUTF16, value > 0xFFFF {
        append(unit: 0xD800 + (value - 0x10000) >> 10, to: &output)
        append(unit: 0xDC00 + value & 0x3FF, to: &output)
      } else {
        append(unit: value, to: &output)
      }
    }
    let data = Bytes(output)
    // Without a mark UTF-16 is only guessed, and the new text must not be guessed to be something else.
    guard isUTF16, !hasByteOrderMark, !data.isEmpty, TextEncoding(of: data) != self else { return data }
    return Bytes(scheme.byteOrderMark + output)
  }

  package func canEncode(_ scalar: Unicode.Scalar) -> Bool {
    scheme != .windows1252 || Self.windows1252Byte(for: scalar.value) != nil
  }

  @inline(__always) private func unit(in data: Bytes, at offset: Int) -> UInt32 {
    let (first, second) = (UInt32(data[offset]), UInt32(data[offset + 1]))
    switch scheme {
    case .utf16LittleEndian: return second << 8 | first
    case .utf16BigEndian: return first << 8 | second
    case .utf32LittleEndian:
      return UInt32(data[offset + 3]) << 24 | UInt32(data[offset + 2]) << 16 | second << 8 | first
    case .utf32BigEndian: return first << 24 | second << 16 | UInt32(data[offset + 2]) << 8 | UInt32(data[offset + 3])
    case .utf8, .windows1252: return first & 0xE0 == 0x80 ? Self.windows1252Block[Int(first - 0x80)] : first
    }
  }

  private func append(unit: UInt32, to output: inout [UInt8]) {
    let isBigEndian = scheme == .utf16BigEndian || scheme == .utf32BigEndian
    for index in 0..<scheme.unitWidth {
      output.append(UInt8(truncatingIfNeeded: unit >> (8 * (isBigEndian ? scheme.unitWidth - 1 - index : index))))
    }
  }

  /// Syntax is ASCII in every format here, so UTF-16 shows as zero bytes on mostly one side of each pair.
  private static func unmarkedUTF16(in data: Bytes) -> Scheme? {
    let sample = min(data.count, 1024)
    // Every format here opens with an ASCII character. Zero bytes further on prove nothing.
    guard data.count > 1, data[0] == 0 || data[1] == 0 else { return nil }
    var zeros = [0, 0]
    for offset in 0..<sample where data[offset] == 0 { zeros[offset % 2] += 1 }
    guard max(zeros[0], zeros[1]) > max(sample / 32, 2 * min(zeros[0], zeros[1])) else { return nil }
    return zeros[1] > zeros[0] ? .utf16LittleEndian : .utf16BigEndian
  }

  /// The characters of bytes 0x80 to 0x9F. The five unassigned bytes stand for themselves, as on Windows.
  private static let windows1252Block: [UInt32] = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ"
    .unicodeScalars.map(\.value)

  private static func windows1252Byte(for value: UInt32) -> UInt8? {
    if value < 0x80 || (0xA0...0xFF).contains(value) { return UInt8(value) }
    return windows1252Block.firstIndex(of: value).map { UInt8(0x80 + $0) }
  }
}

extension TextEncoding.Scheme {
  fileprivate var unitWidth: Int {
    switch self {
    case .utf8, .windows1252: 1
    case .utf16LittleEndian, .utf16BigEndian: 2
    case .utf32LittleEndian, .utf32BigEndian: 4
    }
  }

  fileprivate var byteOrderMark: [UInt8] {
    switch self {
    case .utf8: [0xEF, 0xBB, 0xBF]
    case .utf16LittleEndian: [0xFF, 0xFE]
    case .utf16BigEndian: [0xFE, 0xFF]
    case .utf32LittleEndian: [0xFF, 0xFE, 0, 0]
    case .utf32BigEndian: [0, 0, 0xFE, 0xFF]
    case .windows1252: []
    }
  }
}
