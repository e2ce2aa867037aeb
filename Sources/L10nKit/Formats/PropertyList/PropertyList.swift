/// A property list value that keeps the order of its dictionaries and, if read from text, its place in the source.
package struct PropertyList: Sendable {
  package enum Value: Sendable {
    case string(String)
    case integer(Int64)
    /// An integer above `Int64.max`.
    case largeInteger(UInt64)
    case real(Double)
    case boolean(Bool)
    /// Seconds since the start of 2001 in UTC.
    case date(Double)
    case data([UInt8])
    case array([PropertyList])
    /// The members as written, so a key may repeat. The last one counts.
    case dictionary([Member])
  }

  package struct Member: Sendable {
    package var key: String
    package var value: PropertyList
    /// The key with its quotes or tags.
    package var keyRange: Range<Int>
    /// The offset after the value's end tag in XML, and after the semicolon in OpenStep text.
    package var end: Int

    package init(key: String, value: PropertyList, keyRange: Range<Int> = 0..<0, end: Int = 0) {
      self.key = key
      self.value = value
      self.keyRange = keyRange
      self.end = end
    }

    package var range: Range<Int> { keyRange.lowerBound..<end }
  }

  package var value: Value
  /// The value with its quotes, brackets or tags. Empty if it was built or read from a binary file.
  package var range: Range<Int>

  package init(_ value: Value, range: Range<Int> = 0..<0) {
    self.value = value
    self.range = range
  }

  /// Where the value starts in its source, for a `Location`.
  package var offset: Int? { range.isEmpty ? nil : range.lowerBound }

  package var string: String? {
    if case .string(let text) = value { text } else { nil }
  }

  /// The number, also one spelled as text, as OpenStep must.
  package var integer: Int? {
    if case .integer(let number) = value { Int(exactly: number) } else { string.flatMap { Int($0) } }
  }

  package var array: [PropertyList]? {
    if case .array(let items) = value { items } else { nil }
  }

  package var members: [Member]? {
    if case .dictionary(let members) = value { members } else { nil }
  }

  /// The strings of an array, or none.
  package var strings: [String] { array?.compactMap(\.string) ?? [] }

  /// A dictionary's member, found by linear search: index `members` to look up many keys of a large one.
  package func member(_ key: String) -> Member? {
    guard case .dictionary(let members) = value else { return nil }
    let length = key.utf8.count
    var index = members.count
    while index > 0 {
      index -= 1
      if members[index].key.utf8.count == length, members[index].key.hasSameBytes(as: key) { return members[index] }
    }
    return nil
  }

  package subscript(key: String) -> PropertyList? { member(key)?.value }
}

extension [PropertyList.Member] {
  /// The members that count: of those with one key, the last, in the place of the first.
  package var withoutDuplicates: [PropertyList.Member] {
    // Most dictionaries are small, and then comparing each pair is quicker than hashing.
    if count <= 8,
      !indices.contains(where: { one in (0..<one).contains { self[$0].key.hasSameBytes(as: self[one].key) } })
    {
      return self
    }
    var places: [Key: Int] = [:]
    var result: [PropertyList.Member] = []
    for member in self {
      let key = Key(member.key)
      if let place = places[key] {
        result[place] = member
      } else {
        places[key] = result.count
        result.append(member)
      }
    }
    return result
  }
}
