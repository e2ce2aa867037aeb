/// Finds text that is readable here, but not by Apple's parser as it is stored.
package enum EncodingCheck {
  /// - Parameter data: The file's raw data.
  package static func findings(for source: SourceText, data: Bytes) -> [Finding] {
    let encoding = source.encoding
    if encoding.isUTF16, !encoding.hasByteOrderMark {
      let message = Phrase("the file is UTF-16 without a byte order mark, which Apple's parser cannot read")
      let fix = Finding.Fix.reencode(TextEncoding(encoding.scheme, hasByteOrderMark: true))
      return [Finding(.encoding, .warning, message, at: Location(source, offset: 0), fix: fix)]
    }
    if encoding.scheme == .utf8, encoding.hasByteOrderMark, let offset = source.bytes.firstInvalidUTF8 {
      return [mixture(in: source, at: offset)]
    }
    guard encoding.scheme == .windows1252, !declaresOtherEncoding(source.bytes) else { return [] }
    if holdsUTF8(data), let invalid = data.firstInvalidUTF8 {
      return [mixture(in: source, at: encoding.decode(data.slice(0..<invalid))?.count ?? 0)]
    }
    if let doubt = unknownEncoding(of: source) { return [doubt] }
    let message = Phrase("the file is not UTF-8, so Apple's parser cannot read it; it was read as Windows-1252 here")
    let location = Location(source, offset: source.bytes.skipASCII(from: 0))
    return [Finding(.encoding, .warning, message, at: location, fix: .reencode(.utf8))]
  }

  /// A finding without a fix, if text that was read as Windows-1252 may well be in another encoding.
  /// - Parameter locales: Those that the file names itself, besides that of its folder.
  static func unknownEncoding(of source: SourceText, locales: [String] = []) -> Finding? {
    guard source.encoding.scheme == .windows1252, case let offset = source.bytes.skipASCII(from: 0),
      offset < source.bytes.count
    else { return nil }
    let folder = Path.components(source.path).last { $0.hasSuffix(".lproj") }.map { Path.stem(String($0)) }
    guard !source.isPlausibleWindows1252(for: folder.map { [$0] + locales } ?? locales) else { return nil }
    let message = Phrase(
      """
      the file is not UTF-8, so Apple's parser cannot read it, and its encoding cannot be told; convert it with \
      `iconv -f ENCODING -t UTF-8`, naming one such as CP1250, CP1251, SHIFT_JIS or MACINTOSH
      """)
    return Finding(.encoding, .warning, message, at: Location(source, offset: offset))
  }

  /// Throws if the file's encoding is mixed or unknown, since writing all of it anew would garble some of it.
  package static func requireCertain(_ findings: [Finding]) throws {
    let doubts = findings.filter { $0.rule == .encoding && $0.fix == nil }
    guard doubts.isEmpty else { throw L10nError(findings: doubts) }
  }

  /// The bytes of the name in an XML declaration's `encoding="..."`.
  static func declaredEncoding(in bytes: Bytes) -> Range<Int>? {
    let start = bytes.skip(OpenStepScanner.whitespace, from: 0)
    guard bytes.has("<?xml", at: start), let end = bytes.offset(of: "?>", from: start),
      let name = bytes.offset(of: "encoding=", from: start, before: end),
      let closing = bytes.offset(of: bytes[name + 9], from: name + 10, before: end)
    else { return nil }
    return name + 10..<closing
  }

  private static func declaresOtherEncoding(_ bytes: Bytes) -> Bool {
    declaredEncoding(in: bytes).map { !bytes.string(in: $0).lowercased().hasPrefix("utf") } ?? false
  }

  private static func mixture(in source: SourceText, at offset: Int) -> Finding {
    let message = Phrase(
      "this byte is not UTF-8, though the file is, so Apple's parser cannot read it; retype the text")
    return Finding(.encoding, .warning, message, at: Location(source, offset: offset))
  }

  /// Whether some run of non-ASCII bytes is well-formed UTF-8, which Windows-1252 text hardly ever is.
  private static func holdsUTF8(_ data: Bytes) -> Bool {
    var start = data.skipASCII(from: 0)
    while start < data.count {
      var end = start
      while data[end] >= 0x80 { end += 1 }
      if end - start > 1, data.slice(start..<end).firstInvalidUTF8 == nil { return true }
      start = data.skipASCII(from: end)
    }
    return false
  }
}
