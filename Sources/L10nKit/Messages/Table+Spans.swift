extension Table {
  /// Bytes of the table's file, or of the texts that had escapes to decode. `Limits.fileSize` lets their offsets fit.
  struct Span: Equatable, Sendable {
    /// The offset of the first decoded text.
    fileprivate static var decodedStart: Int { 1 << 30 }

    private var start: UInt32 = 0
    private var end: UInt32 = 0

    init() {}

    @inline(__always) init(_ range: Range<Int>) {
      start = UInt32(truncatingIfNeeded: range.lowerBound)
      end = UInt32(truncatingIfNeeded: range.upperBound)
    }

    @inline(__always) var isDecoded: Bool { Int(start) >= Self.decodedStart }
    @inline(__always) var count: Int { Int(end &- start) }

    /// Within the file, or within the decoded texts.
    @inline(__always) var range: Range<Int> {
      Range(uncheckedBounds: (Int(start) & ~Self.decodedStart, Int(end) & ~Self.decodedStart))
    }
  }

  /// What the spans of a parser refer to while it fills its tables.
  struct Texts {
    let file: Bytes
    private(set) var decoded: [UInt8] = []

    init(of source: SourceText) { file = source.bytes }

    mutating func add(_ text: String) -> Span {
      let start = Span.decodedStart + decoded.count
      text.withBytes { decoded += $0 }
      return Span(start..<Span.decodedStart + decoded.count)
    }

    @inline(__always) func withBytes<Result>(of span: Span, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
      guard span.isDecoded else { return body(file.buffer(span.range)) }
      return decoded.withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[span.range])) }
    }

    /// A row for a key, which has no text yet.
    @inline(__always) func row(key: Span, comment: Span) -> Row {
      Row(
        hash: UInt32(truncatingIfNeeded: withBytes(of: key) { $0.byteHash }),
        traits: comment.count == 0 ? Traits(rawValue: 0) : .comment, key: key, comment: comment)
    }

    @inline(__always) func row(_ row: Row, with text: Span, at offset: Int) -> Row {
      var row = row
      (row.text, row.offset) = (text, UInt32(truncatingIfNeeded: offset))
      row.traits.formUnion(withBytes(of: text, Traits.init(ofText:)))
      return row
    }
  }

  /// The bytes may be read for as long as the table lives.
  @inline(__always) func buffer(_ span: Span) -> UnsafeBufferPointer<UInt8> {
    guard span.isDecoded, let decoded else { return source.bytes.buffer(span.range) }
    return decoded.buffer(span.range)
  }

  @inline(__always) func bytes(_ span: Span) -> Bytes {
    ((span.isDecoded ? decoded : nil) ?? source.bytes).slice(span.range)
  }

  @inline(__always) func string(_ span: Span) -> String { String(decoding: buffer(span), as: UTF8.self) }
}
