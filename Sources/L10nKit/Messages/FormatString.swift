/// Text split at its `%` specifiers, the way Apple's formatter reads it.
package struct FormatString: Sendable {
  /// What a specifier takes from the argument list.
  package enum ArgumentType: Equatable, Sendable {
    case object
    /// `isWide` is true for the 64-bit lengths.
    case integer(isWide: Bool)
    case floatingPoint
    case cString
    case utf16String
    case pointer

    package var isNumber: Bool {
      self == .floatingPoint || self == .integer(isWide: true) || self == .integer(isWide: false)
    }
  }

  package struct Specifier: Sendable {
    package enum Kind: Equatable, Sendable {
      case value(ArgumentType)
      /// `%#@name@`, which a substitution expands.
      case variable(String)
      /// A catalog's `%arg`: the number of the substitution that holds the text.
      case ownArgument
      /// `%%`, which takes no argument.
      case percent
    }

    /// A field width or a precision.
    package enum Amount: Equatable, Sendable {
      case fixed(Int)
      /// `*`, which takes an integer argument.
      case argument(position: Int?)
    }

    package var kind: Kind = .percent
    /// The specifier's UTF-8 offsets in the text.
    package var range: Range<Int>
    /// The `2` of `%2$@`.
    package var position: Int?
    /// The offsets of `(name)` in a catalog's `%(name)lld`.
    package var labelRange: Range<Int>?
    package var flags: String = ""
    package var width: Amount?
    package var precision: Amount?
    /// The length modifier and the conversion, such as `lld` or `@`.
    package var conversion: String = ""
  }

  package let bytes: Bytes
  package let specifiers: [Specifier]

  package init(_ text: String) {
    bytes = Bytes(text)
    var specifiers: [Specifier] = []
    var offset = 0
    while let start = bytes.offset(of: .percent, from: offset) {
      let specifier = Self.specifier(in: bytes, at: start)
      offset = specifier?.range.upperBound ?? start + 1
      if let specifier { specifiers.append(specifier) }
    }
    self.specifiers = specifiers
  }

  package func spelling(of specifier: Specifier) -> String { bytes.string(in: specifier.range) }

  /// The runs of text before, between and after the specifiers.
  package var literals: [String] {
    zip([0] + specifiers.map(\.range.upperBound), specifiers.map(\.range.lowerBound) + [bytes.count])
      .map { bytes.string(in: $0..<$1) }
  }

  /// Whether there is anything to translate outside the specifiers.
  package var hasLetters: Bool {
    literals.contains {
      $0.unicodeScalars.contains { $0.isASCII ? UInt8($0.value).isLetter : $0.properties.isAlphabetic }
    }
  }

  /// The text with its specifiers numbered, as genstrings and Xcode write a value that has two or more.
  package var withPositions: String {
    let arguments = specifiers.filter { $0.kind != .percent && !$0.flags.contains(byte: .space) }
    guard arguments.count > 1, arguments.allSatisfy({ $0.position == nil && $0.starCount == 0 }) else {
      return bytes.string
    }
    return bytes.applying(arguments.enumerated().map { TextEdit(inserting: "\($0 + 1)$", at: $1.range.lowerBound + 1) })
      .string
  }

  private static let flags: ByteSet = ByteSet("-+ #0'")
  private static let lengths: ByteSet = ByteSet("hlqLztj")
  private static let nameBytes: ByteSet = ByteSet(allBut: "@% \t\r\n")

  private static func specifier(in text: Bytes, at start: Int) -> Specifier? {
    var specifier = Specifier(range: start..<start + 2)
    guard text[start + 1] != .percent else { return specifier }
    var offset = start + 1
    specifier.position = position(in: text, at: &offset)
    if text[offset] == .openParenthesis,
      let end = text.offset(of: .closeParenthesis, from: offset, before: offset + 64),
      end > offset + 1,
      (offset + 1..<end).allSatisfy({ text[$0].isLetter || text[$0].isDigit || text[$0] == .underscore })
    {
      specifier.labelRange = offset..<end + 1
      offset = end + 1
    }
    // A variable may have a width, which real tables give it by leaving the `$` out of `%1$#@name@`.
    var afterWidth = offset
    if number(in: text, at: &afterWidth) != nil, text.has("#@", at: afterWidth) { offset = afterWidth }
    if text.has("arg", at: offset) {
      specifier.kind = .ownArgument
      offset += 3
    } else if text.has("#@", at: offset), case let end = text.skip(nameBytes, from: offset + 2), text[end] == .atSign {
      specifier.kind = .variable(text.string(in: offset + 2..<end))
      offset = end + 1
    } else {
      guard readValue(into: &specifier, from: text, at: &offset) else { return nil }
    }
    specifier.range = start..<offset
    return specifier
  }

  private static func readValue(into specifier: inout Specifier, from text: Bytes, at offset: inout Int) -> Bool {
    let flagsEnd = text.skip(flags, from: offset)
    specifier.flags = text.string(in: offset..<max(offset, flagsEnd))
    offset = max(offset, flagsEnd)
    specifier.width = amount(in: text, at: &offset)
    if text[offset] == .period {
      offset += 1
      specifier.precision = amount(in: text, at: &offset) ?? .fixed(0)
    }
    let end = max(offset, text.skip(lengths, from: offset))
    let isWide = end > offset && text[offset] != UInt8(ascii: "h")
    guard end - offset <= 2, let type = argumentType(for: text[end], isWide: isWide) else { return false }
    specifier.kind = .value(type)
    specifier.conversion = text.string(in: offset..<end + 1)
    offset = end + 1
    return true
  }

  private static func argumentType(for conversion: UInt8, isWide: Bool) -> ArgumentType? {
    switch Unicode.Scalar(conversion) {
    case "@": .object
    case "d", "D", "i", "u", "U", "x", "X", "o", "O", "c", "C": .integer(isWide: isWide)
    case "f", "F", "e", "E", "g", "G", "a", "A": .floatingPoint
    case "s": .cString
    case "S": .utf16String
    case "p": .pointer
    default: nil
    }
  }

  private static func position(in text: Bytes, at offset: inout Int) -> Int? {
    var end = offset
    guard let value = number(in: text, at: &end), value > 0, text[end] == .dollar else { return nil }
    offset = end + 1
    return value
  }

  private static func amount(in text: Bytes, at offset: inout Int) -> Specifier.Amount? {
    guard text[offset] == .asterisk else { return number(in: text, at: &offset).map { .fixed($0) } }
    offset += 1
    return .argument(position: position(in: text, at: &offset))
  }

  /// Reads digits. Values stop growing at 9,999, so that no text can overflow or ask for a huge field.
  private static func number(in text: Bytes, at offset: inout Int) -> Int? {
    guard text[offset].isDigit else { return nil }
    var value = 0
    while text[offset].isDigit {
      value = min(value * 10 + Int(text[offset] - 0x30), 9999)
      offset += 1
    }
    return value
  }
}

extension FormatString.Specifier {
  /// The `*` amounts, each of which takes an argument before the value does.
  package var starPositions: [Int?] {
    [width, precision].compactMap { amount -> Int?? in
      guard case .argument(let position) = amount else { return .none }
      return .some(position)
    }
  }

  fileprivate var starCount: Int { starPositions.count }
}
