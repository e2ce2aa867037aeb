/// The checksum of a zip archive's files.
enum CRC32 {
  private static let polynomial: UInt32 = 0xEDB8_8320
  /// Eight tables, each for a byte that has one more behind it, so that eight bytes go in one step.
  private static let tables: [UInt32] = (0..<2048).map { (index: Int) in
    var value = UInt32(index % 256)
    let bits: Int = 8 * (index / 256 + 1)
    for _ in 0..<bits { value = value.isMultiple(of: 2) ? value >> 1 : (value >> 1) ^ polynomial }
    return value
  }

  static func of(_ data: Bytes) -> Int {
    let tables = tables
    var (value, offset) = (UInt32.max, 0)
    while offset + 8 <= data.count {
      var word: UInt64 = Bytes.word(at: data.base + offset) ^ UInt64(value)
      value = 0
      for table in (0..<8).reversed() {
        value ^= tables[table << 8 | Int(UInt8(truncatingIfNeeded: word))]
        word >>= 8
      }
      offset += 8
    }
    for byte in data.slice(offset..<data.count) {
      value = tables[Int(UInt8(truncatingIfNeeded: value) ^ byte)] ^ (value >> 8)
    }
    return Int(truncatingIfNeeded: ~value)
  }
}
