/// How a file stores its text. Scanners see UTF-8, and writers turn it back into the same encoding.
package struct TextEncoding: Equatable, Sendable {
  package enum Scheme: Equatable, Sendable {
    case utf8, utf16LittleEndian, utf16BigEndian, utf32LittleEndian, utf32BigEndian
    /// How a file in an unknown encoding is read.
    case windows1252
    /// What an XML declaration names.
    case declared(Charset)
  }

  package let scheme: Scheme
  package let hasByteOrderMark: Bool
  /// A tool that takes the mark for text writes a second one. It is no part of the text here either.
  package var hasSecondByteOrderMark: Bool = false

  package init(_ scheme: Scheme, hasByteOrderMark: Bool) {
    self.scheme = scheme
    self.hasByteOrderMark = hasByteOrderMark
  }

  package static let utf8: TextEncoding = TextEncoding(.utf8, hasByteOrderMark: false)
  package static let utf16: TextEncoding = TextEncoding(.utf16LittleEndian, hasByteOrderMark: true)

  package var isUnicode: Bool {
    switch scheme {
    case .windows1252, .declared: false
    default: true
    }
  }

  package var isUTF16: Bool { scheme == .utf16LittleEndian || scheme == .utf16BigEndian }

  /// The text of `data` as UTF-8. An unpaired surrogate keeps its three-byte form, so that `encode` restores it.
  /// Decoding stops once the text is larger than `Limits.fileSize`.
  /// - Returns: nil if the data ends inside a code unit or holds a value that is no character.
  package func decode(_ data: Bytes) -> Bytes? {
    if case .declared(let charset) = scheme { return charset.decode(data) }
    let body = data.slice(marks.count..<Int.max)
    let width = scheme.unitWidth
    guard scheme != .utf8 else { return body }
    guard body.count % width == 0 else { return nil }
    let isBigEndian = scheme.isBigEndian
    var isValid = true
    // One byte or one unit of UTF-16 becomes at most three bytes.
    let text = Bytes(capacity: min(body.count / width * max(width, 3), Limits.fileSize + 4)) { output in
      var (offset, count) = (0, 0)
      while offset < body.count, count <= Limits.fileSize {
        var value = Self.unit(in: body, at: offset, width: width, isBigEndian: isBigEndian)
        offset &+= width
        if width == 2, value & 0xFC00 == 0xD800,
          case let low = Self.unit(in: body, at: offset, width: 2, isBigEndian: isBigEndian), low & 0xFC00 == 0xDC00
        {
          value = 0x10000 + (value & 0x3FF) << 10 + low & 0x3FF
          offset &+= 2
        }
        guard value <= 0x10FFFF else {
          isValid = false
          break
        }
        UTF8.forEachByte(of: value) { byte in
          output[count] = byte
          count &+= 1
        }
      }
      return count
    }
    return isValid ? text : nil
  }

  /// - Returns: nil if the encoding cannot hold one of the characters.
  package func encode(_ text: Bytes) -> Bytes? {
    if case .declared(let charset) = scheme { return charset.encode(text) }
    var output = marks
    guard scheme != .utf8 else { return hasByteOrderMark ? Bytes(joining: [Bytes(output), text]) : text }
    let (width, isBigEndian) = (scheme.unitWidth, scheme.isBigEndian)
    func append(unit: UInt32) {
      for index in 0..<width {
        output.append(UInt8(truncatingIfNeeded: unit &>> (8 * (isBigEndian ? width - 1 - index : index))))
      }
    }
    output.reserveCapacity(output.count + text.count * width)
    var offset = 0
    while offset < text.count {
      let value = text.readUTF8(at: &offset)
      if width == 1 {
        guard let byte = Self.windows1252Byte(for: value) else { return nil }
        output.append(byte)
      } else if width == 2, value > 0xFFFF {
        append(unit: 0xD800 + (value - 0x10000) >> 10)
        append(unit: 0xDC00 + value & 0x3FF)
      } else {
        append(unit: value)
      }
    }
    let data = Bytes(output)
    // Without a mark UTF-16 is only guessed, and the new text must not be guessed to be something else.
    guard isUTF16, !hasByteOrderMark, !data.isEmpty, TextEncoding(of: data) != self else { return data }
    return Bytes(scheme.byteOrderMark + output)
  }

  /// Whether new text may hold the character as it is. In an unknown encoding only ASCII is sure to mean itself.
  package func canEncode(_ scalar: Unicode.Scalar) -> Bool {
    guard !isUnicode, !scalar.isASCII else { return true }
    guard case .declared(let charset) = scheme else { return false }
    return charset.encode(Bytes(String(scalar))) != nil
  }

  private var marks: [UInt8] {
    (hasByteOrderMark ? scheme.byteOrderMark : []) + (hasSecondByteOrderMark ? scheme.byteOrderMark : [])
  }

  @inline(__always) private static func unit(in data: Bytes, at offset: Int, width: Int, isBigEndian: Bool) -> UInt32 {
    let first = UInt32(data[offset])
    guard width > 1 else { return first & 0xE0 == 0x80 ? windows1252Block[Int(first - 0x80)] : first }
    let low = UInt32(data[offset &+ 1]) << 8 | first
    guard width > 2 else { return isBigEndian ? low.byteSwapped >> 16 : low }
    let whole = UInt32(data[offset &+ 3]) << 24 | UInt32(data[offset &+ 2]) << 16 | low
    return isBigEndian ? whole.byteSwapped : whole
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
  fileprivate var isBigEndian: Bool { self == .utf16BigEndian || self == .utf32BigEndian }

  fileprivate var unitWidth: Int {
    switch self {
    case .utf8, .windows1252, .declared: 1
    case .utf16LittleEndian, .utf16BigEndian: 2
    case .utf32LittleEndian, .utf32BigEndian: 4
    }
  }

  var byteOrderMark: [UInt8] {
    switch self {
    case .utf8: [0xEF, 0xBB, 0xBF]
    case .utf16LittleEndian: [0xFF, 0xFE]
    case .utf16BigEndian: [0xFE, 0xFF]
    case .utf32LittleEndian: [0xFF, 0xFE, 0, 0]
    case .utf32BigEndian: [0, 0, 0xFE, 0xFF]
    case .windows1252, .declared: []
    }
  }
}
