import L10nKit

/// A number that a text spells in the digits of any script.
struct Number {
  /// Without separators, as languages differ in which one marks the decimals.
  private(set) var digits: [UInt8]
  private(set) var spelling: String = ""
  /// How many digits follow the last separator.
  private var tail: Int?

  var significant: ArraySlice<UInt8> { digits.drop { $0 == 0 } }

  /// Three digits after a separator are taken for thousands.
  var value: Double {
    let decimals = tail == 3 ? 0 : tail ?? 0
    return (0..<decimals).reduce(digits.reduce(0) { $0 * 10 + Double($1) }) { value, _ in value / 10 }
  }

  func equals(_ other: Number) -> Bool { significant == other.significant || value == other.value }

  /// The numbers outside specifiers, addresses and placeholders.
  static func all(in text: String) -> [Number] {
    let format = FormatString(text)
    let bytes = format.bytes
    guard bytes.contains(where: { $0.isDigit || $0 >= 0x80 }) else { return [] }
    // Turkish writes 50% as %50.
    let specifiers = format.specifiers.filter { !format.looksLikeProse($0) }.map(\.range)
    let skipped = specifiers + Prose.markup(in: bytes) + TemplatePlaceholder.all(in: bytes).map(\.range)
    let skippedEnds = Dictionary(skipped.map { ($0.lowerBound, $0.upperBound) }, uniquingKeysWith: max)
    func digit(at offset: inout Int) -> UInt8? {
      let value = bytes.readUTF8(at: &offset)
      if value < 0x660 { return (0x30...0x39).contains(value) ? UInt8(value - 0x30) : nil }
      guard let properties = Unicode.Scalar(value)?.properties, properties.numericType == .decimal else { return nil }
      return properties.numericValue.map { UInt8($0) }
    }
    var (numbers, offset): ([Number], Int) = ([], 0)
    while offset < bytes.count {
      let start = offset
      guard let first = digit(at: &offset) else {
        offset = skippedEnds[start] ?? offset
        continue
      }
      var number = Number(digits: [first])
      while true {
        var next = offset
        if let more = digit(at: &next) {
          number.digits.append(more)
          number.tail? += 1
        } else if isSeparator(at: offset..<next, in: bytes), let more = digit(at: &next) {
          number.digits.append(more)
          number.tail = 1
        } else {
          break
        }
        offset = next
      }
      number.spelling = bytes.string(in: start..<offset)
      // Not the escape in `a%20b`.
      if bytes[start - 1] != .percent || !bytes[start - 2].isLetter { numbers.append(number) }
    }
    return numbers
  }

  private static func isSeparator(at range: Range<Int>, in text: Bytes) -> Bool {
    let sign = text.string(in: range)
    let groupsThousands =
      (0..<3).allSatisfy { text[range.upperBound + $0].isDigit } && !text[range.upperBound + 3].isDigit
    return [".", ",", "'", "’", "٫", "٬"].contains(sign)
      || (groupsThousands && [" ", "\u{A0}", "\u{202F}"].contains(sign))
  }
}
