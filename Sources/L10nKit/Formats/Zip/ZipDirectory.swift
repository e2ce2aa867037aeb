/// The list of files at the end of a zip archive. It tells what the archive expands to before anything is unpacked.
package enum ZipDirectory {
  package struct File {
    package let name: String
    /// Unpacked, as the archive states it.
    package let size: Int
    /// Nil unless the file is stored unpacked, and is whole.
    package let data: Bytes?
  }

  /// A number of four bytes that has this value stands in a record of the Zip64 extension.
  private static let overflow: Int = Int(truncatingIfNeeded: UInt32.max)
  /// The last record has 22 bytes and a comment, and those of Zip64 come before it.
  private static let longestEnd: Int = 1 << 17

  package static func isArchive(_ data: Bytes) -> Bool { data.has("PK\u{3}\u{4}") }

  /// Nil if the archive is damaged.
  package static func files(in archive: Bytes) -> [File]? {
    func number(at offset: Int, width: Int) -> Int {
      (offset..<offset + width).reversed().reduce(0) { (sum: Int, place: Int) in sum * 256 + Int(archive[place]) }
    }
    func last(_ signature: StaticString) -> Int? {
      (max(archive.count - longestEnd, 0)..<archive.count).last { archive.has(signature, at: $0) }
    }
    guard var offset = last("PK\u{5}\u{6}").map({ number(at: $0 + 16, width: 4) }) else { return nil }
    if offset == overflow, let end = last("PK\u{6}\u{6}") { offset = number(at: end + 48, width: 6) }
    var (files, storedSize) = ([File](), 0)
    while archive.has("PK\u{1}\u{2}", at: offset) {
      let nameEnd = offset + 46 + number(at: offset + 28, width: 2)
      let extrasEnd = nameEnd + number(at: offset + 30, width: 2)
      var (size, extra) = (number(at: offset + 24, width: 4), nameEnd)
      while size == overflow, extra < extrasEnd {
        if number(at: extra, width: 2) == 1 { size = number(at: extra + 4, width: 6) }
        extra += 4 + number(at: extra + 2, width: 2)
      }
      var data: Bytes?
      // Files that overlap could be more than the archive.
      if number(at: offset + 10, width: 2) == 0, size <= archive.count - storedSize {
        let header = number(at: offset + 42, width: 4)
        let (name, extras): (Int, Int) = (number(at: header + 26, width: 2), number(at: header + 28, width: 2))
        let start: Int = header + 30 + name + extras
        let stored = archive.slice(start..<start + size)
        data = CRC32.of(stored) == number(at: offset + 16, width: 4) ? stored : nil
        storedSize += size
      }
      files.append(File(name: archive.string(in: offset + 46..<nameEnd), size: size, data: data))
      offset = extrasEnd + number(at: offset + 32, width: 2)
    }
    return files.isEmpty ? nil : files
  }
}
