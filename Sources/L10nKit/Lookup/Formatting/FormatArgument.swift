/// A value for a format specifier, in each of the ways that it can be read.
package struct FormatArgument: Sendable {
  /// An integer of any of Swift's types up to 64 bits.
  package struct Integer: Sendable {
    let isNegative: Bool
    let magnitude: UInt64
  }

  package let text: String
  package private(set) var integer: Integer?
  package private(set) var real: Double?

  package init(text: String) {
    self.text = text
  }

  package init(integer value: some BinaryInteger) {
    text = String(value)
    integer = UInt64(exactly: value.magnitude).map { Integer(isNegative: value < 0, magnitude: $0) }
    real = Double(value)
  }

  /// Numbers of Swift's own types count as numbers, and everything else as its description.
  package init(_ value: any CustomStringConvertible) {
    // The common types go first, as asking about a protocol is slow.
    if let text = value as? String {
      self.init(text: text)
    } else if let number = value as? Int {
      self.init(integer: number)
    } else if let number = value as? any BinaryInteger {
      self.init(integer: number)
    } else {
      self.init(text: value.description)
      if let number = value as? any BinaryFloatingPoint { real = Double(number) }
    }
  }

  /// Text from a command line, which is also a number if it reads as one.
  package init(parsing text: String) {
    self.init(text: text)
    let isNegative = text.hasPrefix("-")
    integer = UInt64(text.dropFirst(isNegative ? 1 : 0)).map {
      Integer(isNegative: isNegative && $0 > 0, magnitude: $0)
    }
    // `Double` would also take names such as "Nan" and "Infinity".
    real = text.utf8.contains(where: \.isDigit) ? Double(text) : nil
  }
}
