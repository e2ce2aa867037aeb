/// One file's content as UTF-8, with what is needed to point into it and to write it back as it was stored.
package final class SourceText: Sendable {
  /// The absolute path. Output makes it relative to the working folder.
  package let path: String
  package let bytes: Bytes
  package let encoding: TextEncoding
  /// Where the first text lies that may have been misread, as the file is not valid Unicode and names no encoding.
  package let firstUnknownByte: Int?
  private let lineStarts: Lazy<[Int]> = Lazy()

  /// Text that is already UTF-8, or data that must not be decoded (source code, a binary plist).
  package init(path: String, bytes: Bytes, encoding: TextEncoding = .utf8) {
    self.path = path
    self.bytes = bytes
    self.encoding = encoding
    if encoding.scheme == .windows1252 {
      firstUnknownByte = bytes.firstIndex { $0 >= 0x80 }
    } else {
      firstUnknownByte = encoding.scheme == .utf8 && encoding.hasByteOrderMark ? bytes.firstInvalidUTF8 : nil
    }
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

  /// Whether every run of whole characters reads the same as bytes and as a `String`. UTF-16 may hold half a pair.
  var isValidUTF8: Bool { encoding.scheme == .utf8 ? firstUnknownByte == nil : bytes.firstInvalidUTF8 == nil }

  /// What ends the file's first line, for lines that are added to it.
  package var lineEnding: String {
    guard let newline = bytes.offset(of: .newline) else { return bytes.contains(.carriageReturn) ? "\r" : "\n" }
    return bytes[newline - 1] == .carriageReturn ? "\r\n" : "\n"
  }

  /// Line and column, both from 1. Columns count UTF-8 bytes, as the Swift and C compilers' do.
  package func position(of offset: Int) -> (line: Int, column: Int) {
    let starts = lineStarts.value(findLineStarts)
    let line = max(starts.partitionPoint { $0 > offset }, 1)
    return (line, offset - starts[line - 1] + 1)
  }

  /// The line that holds `offset`, without its ending. It takes no longer on a long line.
  package func lineRange(at offset: Int) -> Range<Int> {
    let starts = lineStarts.value(findLineStarts)
    let line = position(of: offset).line
    let start = starts[line - 1]
    guard line < starts.count else { return start..<bytes.count }
    let next = starts[line]
    return start..<max(start, next - (bytes.has("\r\n", at: next - 2) ? 2 : 1))
  }

  /// The file's raw data after `edits`, in its own encoding.
  package func data(applying edits: [TextEdit]) throws -> Bytes {
    guard encoding.scheme != .windows1252 || edits.allSatisfy(\.replacement.isASCII) else {
      throw L10nError(unknownEncoding, at: Location(self, offset: firstUnknownByte))
    }
    guard let data = encoding.encode(bytes.applying(edits)) else {
      throw L10nError(
        Phrase("the new text does not fit the file's encoding; save the file as UTF-8 first"), at: Location(path: path))
    }
    return data
  }

  /// What is wrong with a file in an unknown encoding, and the cure.
  package var unknownEncoding: Phrase {
    Phrase(
      "the file is not valid UTF-8, so Apple's parser cannot read it and its letters are in doubt; save it as UTF-8"
    )
    .advising(
      Phrase("`l10n fmt --from ENCODING` does that for a table in, say, windows-1252, windows-1251 or macintosh"))
  }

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
  /// What tells one location from another, also between two readings of a file.
  package struct Place: Hashable, Sendable {
    let offset: Int?
    let path: String
  }

  package let source: SourceText
  /// Negative for none. Every entry has a location, and an optional would add a word to each.
  private let storedOffset: Int

  package init(_ source: SourceText, offset: Int?) {
    self.source = source
    storedOffset = offset ?? -1
  }

  package init(path: String) {
    self.init(SourceText(path: path, bytes: Bytes()), offset: nil)
  }

  package var offset: Int? { storedOffset < 0 ? nil : storedOffset }
  package var path: String { source.path }
  package var place: Place { Place(offset: offset, path: path) }
  package var position: (line: Int, column: Int)? { offset.map(source.position(of:)) }
}
