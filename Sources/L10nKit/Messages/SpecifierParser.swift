/// Reads what follows one `%` by the grammar of CoreFoundation's formatter: modifiers in any order, up to the first
/// character that is none. If that is no conversion either, the `%` is a stray.
struct SpecifierParser {
  /// The parts of a specifier in the order of `printf`. Prose such as "50%. Das" has them in another.
  private enum Part: Comparable {
    case start, position, label, flags, width, precision, length
  }

  /// Numbers stop growing here, so that no text can overflow or ask for a huge field.
  static let largestNumber: Int = 9999
  static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || $0 == .underscore }
  private static let intendedNameBytes: ByteSet = ByteSet(allBut: "@% \t\r\n")

  private let text: Bytes
  /// Whether `%(name)d`, `%arg`, `%'d` and `%#@a-b@` are as unknown as they are to the device.
  private let isStrict: Bool
  private var specifier: FormatString.Specifier
  private var offset: Int
  private var part: Part = .start
  private var length: Range<Int> = 0..<0
  private var isOutOfOrder: Bool = false

  static func specifier(in text: Bytes, at start: Int, isStrict: Bool = false) -> FormatString.Specifier {
    let escape = FormatString.Specifier(range: start..<start + 2)
    guard text[start + 1] != .percent else { return escape }
    var parser = SpecifierParser(text: text, isStrict: isStrict, specifier: escape)
    while parser.readPart() {}
    parser.specifier.range = start..<min(parser.offset, text.count)
    return parser.specifier
  }

  private init(text: Bytes, isStrict: Bool, specifier: FormatString.Specifier) {
    self.text = text
    self.isStrict = isStrict
    self.specifier = specifier
    offset = specifier.range.lowerBound + 1
  }

  /// - Returns: Whether the specifier goes on.
  private mutating func readPart() -> Bool {
    // After a number or a period the formatter takes the end of the text for an unknown conversion.
    guard offset < text.count else {
      return endAsStray((text[offset - 1].isDigit && part != .flags) || text[offset - 1] == .period ? "\0" : "")
    }
    let byte = text[offset]
    switch Unicode.Scalar(byte) {
    case "1"..."9": readNumber()
    case "0" where specifier.precision != nil: readNumber()
    case "-", "+", " ", "#", "0": readFlag()
    case "'" where !isStrict && part <= .flags && !followsWord: readFlag()
    case "*":
      enter(.width)
      specifier.width = .argument(position: nil)
      offset += 1
    case ".":
      enter(.precision)
      specifier.precision = text[offset + 1] == .asterisk ? .argument(position: nil) : .fixed(0)
      offset += text[offset + 1] == .asterisk ? 2 : 1
    case "h", "l", "q", "L", "z", "t", "j":
      enter(.length)
      length =
        offset..<offset + (text[offset + 1] == byte && (text.has("h", at: offset) || text.has("l", at: offset)) ? 2 : 1)
      offset = length.upperBound
    case "(" where !isStrict && part < .label: return readLabel() || readConversion()
    case "a" where !isStrict && part <= .label && text.has("arg", at: offset):
      specifier.kind = .ownArgument
      offset += 3
      return false
    case "@" where specifier.flags.contains(byte: .numberSign): return readVariable()
    default: return readConversion()
    }
    return true
  }

  /// The apostrophe of Turkish "%d%'si" starts a suffix.
  private var followsWord: Bool {
    let before = text[specifier.range.lowerBound - 1]
    return before.isLetter || before.isDigit || before == .atSign
  }

  private mutating func enter(_ next: Part) {
    if next < part || (next == part && next != .flags) { isOutOfOrder = true }
    part = next
  }

  private mutating func readFlag() {
    enter(.flags)
    if !specifier.flags.contains(byte: text[offset]) {
      specifier.flags.unicodeScalars.append(Unicode.Scalar(text[offset]))
    }
    offset += 1
  }

  private mutating func readNumber() {
    var value = 0
    while text[offset].isDigit {
      value = min(value * 10 + Int(text[offset] - UInt8(ascii: "0")), Self.largestNumber)
      offset += 1
    }
    guard text[offset] == .dollar, value > 0 else {
      if specifier.precision == nil {
        enter(.width)
        specifier.width = .fixed(value)
      } else {
        if part != .precision { isOutOfOrder = true }
        specifier.precision = .fixed(value)
      }
      return
    }
    offset += 1
    if specifier.precision == .argument(position: nil) {
      specifier.precision = .argument(position: value)
    } else if specifier.width == .argument(position: nil) {
      specifier.width = .argument(position: value)
    } else {
      enter(.position)
      specifier.position = value
    }
  }

  private mutating func readLabel() -> Bool {
    let end = text.skip(Self.nameBytes, from: offset + 1)
    guard end > offset + 1, text[end] == .closeParenthesis else { return false }
    enter(.label)
    specifier.labelRange = offset..<end + 1
    offset = end + 1
    return true
  }

  private mutating func readVariable() -> Bool {
    let end = text.skip(isStrict ? Self.nameBytes : Self.intendedNameBytes, from: offset + 1)
    specifier.flags = ""
    guard text[end] == .atSign else {
      // The formatter drops the character that spoils the name and reads on: "%# @sites @" takes an object.
      offset = text.skip(Self.nameBytes, from: offset + 1)
      guard offset < text.count, isStrict || text[offset] != .percent else { return endAsStray("") }
      _ = text.readUTF8(at: &offset)
      isOutOfOrder = true
      return true
    }
    specifier.kind = .variable(text.string(in: offset + 1..<end))
    offset = end + 1
    return false
  }

  private mutating func readConversion() -> Bool {
    let (start, letter) = (offset, text[offset])
    _ = text.readUTF8(at: &offset)
    let isWide = !length.isEmpty && !text.has("h", at: length.lowerBound)
    guard let type = Self.argumentType(for: letter, isWide: isWide) else {
      return endAsStray(text.string(in: start..<offset))
    }
    specifier.kind = .value(type)
    specifier.conversion = text.string(in: length) + text.string(in: start..<offset)
    // Nobody writes `%n` or `%P` on purpose, yet "5% nach" and "5% Pegel" each take an argument.
    specifier.isStray = (isOutOfOrder && specifier.position == nil) || (type == .pointer && letter != UInt8(ascii: "p"))
    return false
  }

  private mutating func endAsStray(_ conversion: String) -> Bool {
    specifier = FormatString.Specifier(range: specifier.range, conversion: conversion, isStray: true)
    return false
  }

  private static func argumentType(for conversion: UInt8, isWide: Bool) -> FormatString.ArgumentType? {
    switch Unicode.Scalar(conversion) {
    case "@": .object
    case "d", "D", "i", "u", "U", "x", "X", "o", "O", "c", "C": .integer(isWide: isWide)
    case "f", "F", "e", "E", "g", "G", "a", "A": .floatingPoint
    case "s": .cString
    case "S": .utf16String
    case "p", "P", "n": .pointer
    default: nil
    }
  }
}
