/// Text with `%` specifiers. They are parsed as they are asked for, so a text costs no memory beyond its bytes.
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

    package var isInteger: Bool { self == .integer(isWide: true) || self == .integer(isWide: false) }
    package var isNumber: Bool { self == .floatingPoint || isInteger }
  }

  package struct Specifier: Sendable {
    package enum Kind: Equatable, Sendable {
      case value(ArgumentType)
      /// `%#@name@`, which a substitution expands.
      case variable(String)
      /// A catalog's `%arg`: the number of the substitution that holds the text.
      case ownArgument
      /// `%%`, or a stray that takes no argument.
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
    /// Whether nobody would write it as a specifier: a `%` before an unknown conversion or the end, `%n`, or `%. D`.
    package var isStray: Bool = false
  }

  /// Where reading goes on after a stray. In "%d% %@" the author meant a `%@`, and the device sees `% %` and `@`.
  package enum Reading: Sendable {
    case intended, device
  }

  package struct Specifiers: Sequence, IteratorProtocol {
    fileprivate let bytes: Bytes
    fileprivate let reading: Reading
    fileprivate let includesStrays: Bool
    fileprivate var offset: Int = 0

    package var first: Specifier? { first { _ in true } }
    package var isEmpty: Bool { first == nil }

    package mutating func next() -> Specifier? {
      while let start = bytes.offset(of: .percent, from: offset) {
        let specifier = SpecifierParser.specifier(in: bytes, at: start)
        offset = specifier.isStray && reading == .intended ? start + 1 : specifier.range.upperBound
        if includesStrays || !specifier.isStray { return specifier }
      }
      return nil
    }
  }

  package let bytes: Bytes

  package init(_ text: String) {
    bytes = Bytes(text)
  }

  /// The specifiers that the author meant, and `%%`.
  package var specifiers: Specifiers { Specifiers(bytes: bytes, reading: .intended, includesStrays: false) }

  /// What each `%` starts, strays included.
  func scan(_ reading: Reading) -> Specifiers { Specifiers(bytes: bytes, reading: reading, includesStrays: true) }

  func specifier(at start: Int) -> Specifier { SpecifierParser.specifier(in: bytes, at: start) }

  package func spelling(of specifier: Specifier) -> String { bytes.string(in: specifier.range) }

  /// The runs of text before, between and after the specifiers.
  package var literals: [String] {
    zip([0] + specifiers.map(\.range.upperBound), specifiers.map(\.range.lowerBound) + [bytes.count])
      .map { bytes.string(in: $0..<$1) }
  }

  /// `hasLetters`, without parsing a text that starts with one.
  package static func hasLetters(_ text: String) -> Bool {
    text.utf8.first?.isLetter == true || FormatString(text).hasLetters
  }

  /// Whether there is anything to translate outside the specifiers.
  package var hasLetters: Bool {
    var start = 0
    for specifier in specifiers {
      if hasLetters(in: start..<specifier.range.lowerBound) { return true }
      start = specifier.range.upperBound
    }
    return hasLetters(in: start..<bytes.count)
  }

  private func hasLetters(in range: Range<Int>) -> Bool {
    var offset = range.lowerBound
    while offset < range.upperBound {
      if bytes[offset].isLetter { return true }
      let value = bytes.readUTF8(at: &offset)
      if value >= 0x80, Unicode.Scalar(value)?.properties.isAlphabetic == true { return true }
    }
    return false
  }
}

extension FormatString.Specifier {
  package var variableName: String? { if case .variable(let name) = kind { name } else { nil } }

  package var printsNumber: Bool {
    if case .value(let type) = kind { type.isNumber } else { kind == .ownArgument }
  }

  /// Whether Xcode's compiler can take it for a plural's count. It knows neither `*` nor the flags `#`, `'` and space.
  var isCountToXcode: Bool {
    printsNumber && kind != .ownArgument && conversion.lowercased() != "c" && starPositions.isEmpty
      && flags.allSatisfy("-+0".contains)
  }

  /// The `*` amounts, each of which takes an argument before the value does.
  package var starPositions: [Int?] {
    guard width != nil || precision != nil else { return [] }
    return [width, precision].compactMap { amount -> Int?? in
      guard case .argument(let position) = amount else { return .none }
      return .some(position)
    }
  }

}
