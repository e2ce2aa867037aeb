/// Writes a zip archive that stores its files unpacked and undated, so that equal files give equal bytes.
enum ZipWriter {
  /// 1 January 1980, the earliest date that the format has.
  private static let date: Int = 0x21
  private static let version: Int = 20

  static func data(for files: [(name: String, data: Bytes)]) -> Bytes {
    var (parts, directory, offset) = ([Bytes](), [UInt8](), 0)
    for (name, data) in files {
      let description =
        fields(2, version, 0, 0, 0, date) + fields(4, CRC32.of(data), data.count, data.count)
        + fields(2, name.utf8.count, 0)
      let header = Array("PK\u{3}\u{4}".utf8) + description + Array(name.utf8)
      directory += Array("PK\u{1}\u{2}".utf8) + fields(2, version) + description
      directory += fields(2, 0, 0, 0) + fields(4, 0, offset) + Array(name.utf8)
      parts += [Bytes(header), data]
      offset += header.count + data.count
    }
    let counts = fields(2, 0, 0, files.count, files.count) + fields(4, directory.count, offset) + fields(2, 0)
    return Bytes(joining: parts + [Bytes(directory + Array("PK\u{5}\u{6}".utf8) + counts)])
  }

  /// Numbers of `width` bytes each, the lowest byte first.
  private static func fields(_ width: Int, _ values: Int...) -> [UInt8] {
    values.flatMap { value in (0..<width).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
  }
}
