/// Reads `bplist00` data: objects that refer to each other through a table of offsets, which a trailer locates.
///
/// Objects may be shared, so a small file can stand for a huge or endless value. Every use of an object counts
/// against the limits.
struct BinaryPropertyListReader {
  private let source: SourceText
  private let bytes: Bytes
  private let offsetSize: Int
  private let referenceSize: Int
  private let objectCount: Int
  private let offsetTable: Int
  private var ancestors: [Int] = []
  private var itemCount: Int = 0
  private var byteCount: Int = 0

  static func read(_ source: SourceText) throws -> PropertyList {
    guard var reader = BinaryPropertyListReader(source) else { throw damage(in: source) }
    return try reader.object(referencedAt: source.bytes.count - 16, size: 8)
  }

  private init?(_ source: SourceText) {
    let bytes = source.bytes
    let trailer = bytes.count - 32
    (offsetSize, referenceSize) = (Int(bytes[trailer + 6]), Int(bytes[trailer + 7]))
    guard trailer > 8, (1...8).contains(offsetSize), (1...8).contains(referenceSize),
      let count = Int(exactly: bytes.bigEndian(at: trailer + 8, size: 8)),
      let table = Int(exactly: bytes.bigEndian(at: trailer + 24, size: 8)),
      table <= trailer, count <= (trailer - table) / offsetSize
    else { return nil }
    self.source = source
    self.bytes = bytes
    objectCount = count
    offsetTable = table
  }

  private mutating func object(referencedAt position: Int, size: Int) throws -> PropertyList {
    guard let index = Int(exactly: bytes.bigEndian(at: position, size: size)), index < objectCount,
      let offset = Int(exactly: bytes.bigEndian(at: offsetTable + index * offsetSize, size: offsetSize)),
      offset >= 8, offset < offsetTable
    else { throw Self.damage(in: source) }
    itemCount += 1
    guard itemCount <= Limits.items else { throw error(Limits.tooManyItems) }
    let type = BinaryPropertyListType(rawValue: bytes[offset] >> 4)
    guard type == .array || type == .set || type == .dictionary else { return PropertyList(try leaf(type, at: offset)) }
    guard !ancestors.contains(offset) else { throw error(Phrase("the binary property list contains itself")) }
    guard ancestors.count < Limits.nesting else { throw error(Limits.tooDeep) }
    ancestors.append(offset)
    defer { ancestors.removeLast() }
    return PropertyList(type == .dictionary ? try dictionary(at: offset) : try array(at: offset))
  }

  private mutating func array(at offset: Int) throws -> PropertyList.Value {
    let references = try payload(at: offset, unitSize: referenceSize)
    var items: [PropertyList] = []
    for position in stride(from: references.lowerBound, to: references.upperBound, by: referenceSize) {
      items.append(try object(referencedAt: position, size: referenceSize))
    }
    return .array(items)
  }

  /// All the keys' references come first, then the values'.
  private mutating func dictionary(at offset: Int) throws -> PropertyList.Value {
    let references = try payload(at: offset, unitSize: 2 * referenceSize)
    let half = references.count / 2
    var members: [PropertyList.Member] = []
    for position in stride(from: references.lowerBound, to: references.lowerBound + half, by: referenceSize) {
      guard let key = try object(referencedAt: position, size: referenceSize).string else {
        throw Self.damage(in: source)
      }
      members.append(
        PropertyList.Member(key: key, value: try object(referencedAt: position + half, size: referenceSize)))
    }
    return .dictionary(members)
  }

  private mutating func leaf(_ type: BinaryPropertyListType?, at offset: Int) throws -> PropertyList.Value {
    let detail = Int(bytes[offset] & 0x0F)
    switch (type, detail) {
    case (.simple, 8), (.simple, 9): return .boolean(detail == 9)
    case (.integer, 0...3): return .integer(Int64(bitPattern: try number(after: offset, size: 1 << detail)))
    case (.integer, 4):
      let low = try number(after: offset + 8, size: 8)
      return bytes[offset + 1] == 0 && low > Int64.max ? .largeInteger(low) : .integer(Int64(bitPattern: low))
    case (.real, 2): return .real(Double(Float(bitPattern: UInt32(try number(after: offset, size: 4)))))
    case (.real, 3): return .real(Double(bitPattern: try number(after: offset, size: 8)))
    case (.date, 3): return .date(Double(bitPattern: try number(after: offset, size: 8)))
    case (.data, _): return .data(Array(bytes.slice(try payload(at: offset, unitSize: 1))))
    case (.asciiString, _): return .string(bytes.string(in: try payload(at: offset, unitSize: 1)))
    case (.utf16String, _):
      let range = try payload(at: offset, unitSize: 2)
      let units = stride(from: range.lowerBound, to: range.upperBound, by: 2).map { [bytes] in
        UInt16(bytes[$0]) << 8 | UInt16(bytes[$0 + 1])
      }
      return .string(String(decoding: units, as: UTF16.self))
    case (.uid, 0...3):
      let uid = PropertyList(.integer(Int64(try number(after: offset, size: detail + 1))))
      return .dictionary([PropertyList.Member(key: BinaryPropertyListType.uidKey, value: uid)])
    default: throw Self.damage(in: source)
    }
  }

  private func number(after marker: Int, size: Int) throws -> UInt64 {
    guard marker + size < offsetTable else { throw Self.damage(in: source) }
    return bytes.bigEndian(at: marker + 1, size: size)
  }

  /// The bytes of an object whose length is in its marker or, from 15 on, in an integer after it.
  private mutating func payload(at offset: Int, unitSize: Int) throws -> Range<Int> {
    var (count, start) = (UInt64(bytes[offset] & 0x0F), offset + 1)
    if count == 15 {
      guard bytes[start] & 0xFC == 0x10 else { throw Self.damage(in: source) }
      let size = 1 << Int(bytes[start] & 3)
      count = try number(after: start, size: size)
      start += 1 + size
    }
    guard count <= (offsetTable - start) / unitSize else { throw Self.damage(in: source) }
    byteCount += Int(count) * unitSize
    guard byteCount <= Limits.fileSize else {
      throw error(
        Phrase("the binary property list expands beyond the limit of %lld MB", .number(Limits.fileSize >> 20)))
    }
    return start..<start + Int(count) * unitSize
  }

  private func error(_ cause: Phrase) -> L10nError { L10nError(cause, at: Location(source, offset: nil)) }

  private static func damage(in source: SourceText) -> L10nError {
    L10nError(Phrase("the binary property list is damaged or cut short"), at: Location(source, offset: nil))
  }
}

/// The upper half of the marker byte that starts each object.
enum BinaryPropertyListType: UInt8 {
  case simple, integer, real, date, data, asciiString, utf16String
  case uid = 8
  case array = 10
  case set = 12
  case dictionary

  /// A keyed archive's reference is a dictionary with this one key, as it is in XML.
  static let uidKey: String = "CF$UID"
}

extension Bytes {
  fileprivate func bigEndian(at offset: Int, size: Int) -> UInt64 {
    (offset..<offset + size).reduce(0) { $0 << 8 | UInt64(self[$1]) }
  }
}
