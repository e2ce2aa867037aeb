extension PropertyList {
  /// The value as a `bplist00` file.
  package var binaryData: Bytes { BinaryPropertyListWriter.data(for: self) }
}

/// Writes each value after the values in it, so that their references are known. Equal strings are stored once.
private struct BinaryPropertyListWriter {
  private let referenceSize: Int
  private var output: [UInt8] = Array(ParsedPropertyList.binarySignature.description.utf8)
  private var offsets: [Int] = []
  private var strings: [Key: Int] = [:]

  private init(referenceSize: Int) {
    self.referenceSize = referenceSize
  }

  static func data(for root: PropertyList) -> Bytes {
    var writer = BinaryPropertyListWriter(referenceSize: size(for: UInt64(objectCount(of: root))))
    let top = writer.write(root.value)
    writer.writeTrailer(top: top)
    return Bytes(writer.output)
  }

  private static func objectCount(of list: PropertyList) -> Int {
    list.members?.reduce(1) { $0 + 1 + objectCount(of: $1.value) }
      ?? list.array?.reduce(1) { $0 + objectCount(of: $1) } ?? 1
  }

  private static func size(for number: UInt64) -> Int {
    number <= UInt8.max ? 1 : number <= UInt16.max ? 2 : number <= UInt32.max ? 4 : 8
  }

  /// - Returns: The object's reference.
  private mutating func write(_ value: PropertyList.Value) -> Int {
    if case .string(let text) = value, let known = strings[Key(text)] { return known }
    let references = writeContents(of: value)
    offsets.append(output.count)
    switch value {
    case .string(let text): append(text)
    case .integer(let number): append(integer: UInt64(bitPattern: number))
    case .largeInteger(let number):
      append(.integer, detail: 4, number: 0, size: 8)
      append(number, size: 8)
    case .real(let number): append(.real, detail: 3, number: number.bitPattern, size: 8)
    case .boolean(let flag): output.append(flag ? 9 : 8)
    case .date(let seconds): append(.date, detail: 3, number: seconds.bitPattern, size: 8)
    case .data(let data):
      append(.data, count: data.count)
      output += data
    case .array: append(.array, count: references.count)
    case .dictionary(let members):
      if let uid = Self.uid(in: members) {
        append(.uid, detail: 3, number: UInt64(uid), size: 4)
      } else {
        append(.dictionary, count: references.count / 2)
      }
    }
    for reference in references { append(UInt64(reference), size: referenceSize) }
    return offsets.count - 1
  }

  private mutating func writeContents(of value: PropertyList.Value) -> [Int] {
    if case .array(let items) = value { return items.map { write($0.value) } }
    guard case .dictionary(let all) = value, Self.uid(in: all) == nil else { return [] }
    let members = all.withoutDuplicates
    return members.map { write(.string($0.key)) } + members.map { write($0.value.value) }
  }

  private static func uid(in members: [PropertyList.Member]) -> UInt32? {
    guard members.count == 1, members[0].key == BinaryPropertyListType.uidKey,
      case .integer(let number) = members[0].value.value
    else { return nil }
    return UInt32(exactly: number)
  }

  private mutating func writeTrailer(top: Int) {
    let table = UInt64(output.count)
    let offsetSize = Self.size(for: table)
    for offset in offsets { append(UInt64(offset), size: offsetSize) }
    output += [0, 0, 0, 0, 0, 0, UInt8(offsetSize), UInt8(referenceSize)]
    for field in [UInt64(offsets.count), UInt64(top), table] { append(field, size: 8) }
  }

  private mutating func append(_ text: String) {
    strings[Key(text)] = offsets.count - 1
    if text.utf8.allSatisfy({ $0 < 0x80 }) {
      append(.asciiString, count: text.utf8.count)
      output += text.utf8
    } else {
      append(.utf16String, count: text.utf16.count)
      for unit in text.utf16 { append(UInt64(unit), size: 2) }
    }
  }

  private mutating func append(_ type: BinaryPropertyListType, count: Int) {
    output.append(type.rawValue << 4 | UInt8(min(count, 15)))
    if count >= 15 { append(integer: UInt64(count)) }
  }

  private mutating func append(integer: UInt64) {
    let size = Self.size(for: integer)
    append(.integer, detail: UInt8(size.trailingZeroBitCount), number: integer, size: size)
  }

  private mutating func append(_ type: BinaryPropertyListType, detail: UInt8, number: UInt64, size: Int) {
    output.append(type.rawValue << 4 | detail)
    append(number, size: size)
  }

  private mutating func append(_ number: UInt64, size: Int) {
    for index in (0..<size).reversed() { output.append(UInt8(truncatingIfNeeded: number >> (8 * index))) }
  }
}
