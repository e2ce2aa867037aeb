extension TextEncoding {
  private static let markedSchemes: [Scheme] = [
    .utf8, .utf32LittleEndian, .utf32BigEndian, .utf16LittleEndian, .utf16BigEndian,
  ]
  /// How many bytes are searched for the zero bytes of UTF-16, and of how many at least one must be zero.
  private static let utf16Sample: (size: Int, bytesPerZero: Int) = (1024, 32)

  /// The encoding that `data` states, by a byte order mark or an XML declaration, or else UTF-16 or UTF-8 if it is
  /// that. Anything else is read as Windows-1252, which keeps every byte but may show the wrong letters.
  package init(of data: Bytes) {
    if let scheme = Self.markedSchemes.first(where: { data.starts(with: $0.byteOrderMark) }) {
      self.init(scheme, hasByteOrderMark: true)
      hasSecondByteOrderMark = data.starts(with: scheme.byteOrderMark + scheme.byteOrderMark)
    } else {
      let scheme = Self.unmarkedUTF16(in: data) ?? Self.declared(in: data)
      self.init(scheme ?? (data.firstInvalidUTF8 == nil ? .utf8 : .windows1252), hasByteOrderMark: false)
    }
  }

  /// Every format here opens with an ASCII character and has ASCII syntax, so UTF-16 shows as zero bytes on mostly
  /// one side of each pair.
  private static func unmarkedUTF16(in data: Bytes) -> Scheme? {
    guard data.count > 1, data[0] == 0 || data[1] == 0 else { return nil }
    let sample = min(data.count, utf16Sample.size)
    var zeros = [0, 0]
    for offset in 0..<sample where data[offset] == 0 { zeros[offset % 2] += 1 }
    guard max(zeros[0], zeros[1]) > max(sample / utf16Sample.bytesPerZero, 2 * min(zeros[0], zeros[1])) else {
      return nil
    }
    return zeros[1] > zeros[0] ? .utf16LittleEndian : .utf16BigEndian
  }

  /// A declaration counts only if the file can be read in that encoding and written back unchanged.
  private static func declared(in data: Bytes) -> Scheme? {
    guard let name = data.declaredEncoding.map(data.string(in:)), !name.lowercased().hasPrefix("utf"),
      let charset = Charset(name), charset.decode(data).flatMap(charset.encode) == data
    else { return nil }
    return .declared(charset)
  }
}

extension Bytes {
  private static let whitespace: ByteSet = ByteSet { $0.isWhitespace }
  private static let beforeAttributeValue: ByteSet = ByteSet { $0.isWhitespace || $0 == .equals }

  /// The bytes of the name in an XML declaration's `encoding="..."`.
  var declaredEncoding: Range<Int>? {
    let start = skip(Self.whitespace, from: 0)
    guard has("<?xml", at: start), let end = offset(of: "?>", from: start),
      let attribute = offset(of: "encoding", from: start, before: end),
      case let quote = skip(Self.beforeAttributeValue, from: attribute + "encoding".utf8.count),
      let closing = offset(of: self[quote], from: quote + 1, before: end)
    else { return nil }
    return quote + 1..<closing
  }
}
