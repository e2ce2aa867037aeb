/// One file's content as UTF-8, with what is needed to point into it and to write it back as it was stored.
package final class SourceText: Sendable {
  /// The absolute path. Output makes it relative to the working folder.
  package let path: String
  package let bytes: Bytes
  package let encoding: TextEncoding
  private let lineStarts: Lazy<[Int]> = Lazy()

  /// Text that is already UTF-8, or data that must not be decoded (source code, a binary plist).
  package init(path: String, bytes: Bytes, encoding: TextEncoding = .utf8) {
    self.path = path
    self.bytes = bytes
    self.encoding = encoding
  }

  /// Recognizes the encoding of a file's raw data and decodes it.
  package convenience init(path: String, decoding data: Bytes) throws {
    let encoding = TextEncoding(of: data)
    guard let bytes = encoding.decode(data) else {
      throw L10nError(
        Phrase("the file starts as UTF-16 or UTF-32 but does not go on as such; was UTF-8 text added to it?"),
        at: Location(path: path))
    }
    guard bytes.count <= Limits.fileSize else { throw Disk.tooLarge(path) }
    self.init(path: path, bytes: bytes, encoding: encoding)
  }

  /// What ends the file's first line, for lines that are added to it.
  package var lineEnding: String {
    guard let newline = bytes.offset(of: .newline) else { return bytes.contains(.carriageReturn) ? "\r" : "\n" }
    return bytes[newline - 1] == .carriageReturn ? "\r\n" : "\n"
  }

  /// Line and column, both from 1. Columns count UTF-8 bytes, as the Swift and C compilers' do.
  package func position(of offset: Int) -> (line: Int, column: Int) {
    let starts = lineStarts.value(findLineStarts)
    var (low, high) = (0, starts.count)
    while high - low > 1 {
      let middle = (low + high) / 2
      if starts[middle] <= offset { low = middle } else { high = middle }
    }
    return (low + 1, offset - starts[low] + 1)
  }

  /// The line that holds `offset`, without its ending.
  package func lineRange(at offset: Int) -> Range<Int> {
    var start = min(max(offset, 0), bytes.count)
    let end = bytes.skip(Self.lineContent, from: start)
    while start > 0, Self.lineContent.contains(bytes[start - 1]) { start -= 1 }
    return start..<end
  }

  /// The file's raw data after `edits`, in its own encoding.
  package func data(applying edits: [TextEdit]) throws -> Bytes {
    guard let data = encoding.encode(bytes.applying(edits)) else {
      throw L10nError(
        Phrase("the new text does not fit the file's encoding; run `l10n fmt --encoding utf-8` on it first"),
        at: Location(path: path))
    }
    return data
  }

  private static let lineContent: ByteSet = ByteSet(allBut: "\r\n")

  private func findLineStarts() -> [Int] {
    let ending: UInt8 = bytes.offset(of: .newline) == nil ? .carriageReturn : .newline
    var starts = [0]
    var position = 0
    while let end = bytes.offset(of: ending, from: position) {
      position = end + 1
      starts.append(position)
    }
    return starts
  }
}

/// A place in a file, or a whole file. Line and column are worked out only when someone asks.
package struct Location: Sendable {
  package let source: SourceText
  package let offset: Int?

  package init(_ source: SourceText, offset: Int?) {
    self.source = source
    self.offset = offset
  }

  package init(path: String) {
    self.init(SourceText(path: path, bytes: Bytes()), offset: nil)
  }

  package var path: String { source.path }
  package var position: (line: Int, column: Int)? { offset.map(source.position(of:)) }
}
