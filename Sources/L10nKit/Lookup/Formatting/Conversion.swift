import Foundation

/// Writes one value as C's `printf` would, without C's unchecked argument list.
struct Conversion {
  /// Room for the 309 digits of the largest value, with its sign and default precision.
  private static let longestDouble: Int = 330

  private let letter: UInt8
  private let bitWidth: Int
  private let flags: String
  private let width: Int
  private let isLeftAligned: Bool
  private let precision: Int?

  /// - Parameter starAmount: Reads the argument of a `*`, at its position or else the next.
  init(_ specifier: FormatString.Specifier, starAmount: (Int?) throws -> Int) rethrows {
    let amounts = try [specifier.width, specifier.precision].map { amount -> Int? in
      switch amount {
      case .fixed(let value): value
      case .argument(let position): try starAmount(position)
      case nil: nil
      }
    }
    letter = specifier.conversion.utf8.last ?? .atSign
    let length = specifier.conversion.dropLast()
    bitWidth = length == "hh" ? 8 : length == "h" ? 16 : length.isEmpty ? 32 : 64
    flags = specifier.flags
    width = abs(amounts[0] ?? 0)
    isLeftAligned = flags.contains(byte: .hyphen) || amounts[0] ?? 0 < 0
    precision = amounts[1].flatMap { $0 < 0 ? nil : $0 }
  }

  func text(for slot: ArgumentSlot) throws -> String {
    guard letter != UInt8(ascii: "P") else { throw slot.notAnAddress }
    return switch Unicode.Scalar(letter.lowercased) {
    case "d", "i": signed(try slot.integer())
    case "u": unsigned(try slot.integer(), radix: 10)
    case "o": unsigned(try slot.integer(), radix: 8)
    case "x": unsigned(try slot.integer(), radix: 16)
    case "p": padded(String(try slot.integer().magnitude, radix: 16), after: "0x")
    case "f", "e", "g", "a": floatingPoint(try slot.real())
    case "c": padded(try slot.character())
    case "s": padded(String(slot.argument.text.prefix(precision ?? .max)))
    case "n": ""
    // The formatter gives an object no width.
    default: slot.argument.text
    }
  }

  private var isAlternate: Bool { flags.contains(byte: .numberSign) }

  private func sign(isNegative: Bool) -> String {
    isNegative ? "-" : flags.contains(byte: .plus) ? "+" : flags.contains(byte: .space) ? " " : ""
  }

  private func signed(_ value: FormatArgument.Integer) -> String {
    padded(digits(value.magnitude, radix: 10), after: sign(isNegative: value.isNegative), allowsZeros: precision == nil)
  }

  private func unsigned(_ value: FormatArgument.Integer, radix: Int) -> String {
    let bits = value.isNegative ? (0 &- value.magnitude) & (.max >> (64 - bitWidth)) : value.magnitude
    var digits = digits(bits, radix: radix)
    if isAlternate, radix == 8, !digits.hasPrefix("0") { digits = "0" + digits }
    let text = padded(digits, after: isAlternate && radix == 16 && bits != 0 ? "0x" : "", allowsZeros: precision == nil)
    return letter.isUppercase ? text.uppercased() : text
  }

  private func digits(_ value: UInt64, radix: Int) -> String {
    let digits = value == 0 && precision == 0 ? "" : String(value, radix: radix)
    return String(repeating: "0", count: max(0, (precision ?? 0) - digits.utf8.count)) + digits
  }

  private func floatingPoint(_ value: Double) -> String {
    // The format is made of checked parts and reads exactly these three values.
    let format = "%" + flags + (isLeftAligned ? "-" : "") + "*.*" + String(Unicode.Scalar(letter))
    let capacity = width + (precision ?? 0) + Self.longestDouble
    return Bytes(capacity: capacity) { buffer in
      withVaList([Int32(width), Int32(precision ?? -1), value]) { arguments in
        buffer.withMemoryRebound(to: CChar.self, capacity: capacity) {
          max(0, Int(vsnprintf($0, capacity, format, arguments)))
        }
      }
    }.string
  }

  private func padded(_ body: String, after prefix: String = "", allowsZeros: Bool = false) -> String {
    let missing = width == 0 ? 0 : max(0, width - prefix.count - body.count)
    if isLeftAligned { return prefix + body + String(repeating: " ", count: missing) }
    if allowsZeros, flags.contains("0") { return prefix + String(repeating: "0", count: missing) + body }
    return String(repeating: " ", count: missing) + prefix + body
  }
}
