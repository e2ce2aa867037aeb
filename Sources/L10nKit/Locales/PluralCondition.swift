/// The parts of a decimal number that plural rules ask about (Unicode TS 35, "Plural Operand Meanings").
struct PluralOperands {
  private let integer: Bytes
  private let fraction: Bytes
  private let fractionWithoutZeros: Bytes

  /// Reads digits with an optional sign and decimal point.
  init?(_ decimal: String) {
    let text = Bytes(decimal)
    let start = text[0] == .hyphen || text[0] == .plus ? 1 : 0
    let point = text.offset(of: .period) ?? text.count
    integer = text.slice(start..<point)
    fraction = text.slice(min(point + 1, text.count)..<text.count)
    guard !integer.isEmpty, integer.allSatisfy(\.isDigit), fraction.allSatisfy(\.isDigit) else { return nil }
    fractionWithoutZeros = fraction.slice(0..<(fraction.lastIndex { $0 != UInt8(ascii: "0") } ?? -1) + 1)
  }

  /// The operand that CLDR calls by this letter. `n` is nil unless it is whole, since rules list only whole numbers.
  subscript(letter: UInt8) -> Int? {
    switch Unicode.Scalar(letter) {
    case "n": fractionWithoutZeros.isEmpty ? Self.value(of: integer) : nil
    case "i": Self.value(of: integer)
    case "v": fraction.count
    case "w": fractionWithoutZeros.count
    case "f": Self.value(of: fraction)
    case "t": Self.value(of: fractionWithoutZeros)
    default: 0  // The exponent of compact notation, which format strings cannot produce.
    }
  }

  /// Rules see only a number's last digits and whether it is small, so that is all a long one keeps.
  private static func value(of digits: Bytes) -> Int {
    let limit = 100_000_000
    return digits.reduce(0) { value, digit in
      let next = value * 10 + Int(digit - UInt8(ascii: "0"))
      return next < limit ? next : limit + next % limit
    }
  }
}

/// One of CLDR's conditions in a short notation: `v=0&i%10=2-4&i%100!12-14|f=1,7`, where `!` is "is not among".
struct PluralCondition: Sendable {
  let text: Bytes

  func holds(for operands: PluralOperands) -> Bool {
    var offset = 0
    var holdsSoFar = true
    while offset < text.count {
      holdsSoFar = readRelation(at: &offset, for: operands) && holdsSoFar
      if text[offset] != .ampersand {
        if holdsSoFar { return true }
        holdsSoFar = true
      }
      offset += 1
    }
    return false
  }

  private func readRelation(at offset: inout Int, for operands: PluralOperands) -> Bool {
    var value = operands[text[offset]]
    offset += 1
    if text[offset] == .percent {
      let modulus = readNumber(after: &offset)
      value = value.map { $0 % modulus }
    }
    let isNegated = text[offset] == .exclamationMark
    var isListed = false
    repeat {
      let low = readNumber(after: &offset)
      let high = text[offset] == .hyphen ? readNumber(after: &offset) : low
      if let value, value >= low, value <= high { isListed = true }
    } while text[offset] == .comma
    return isListed != isNegated
  }

  /// Steps over one sign and reads the digits that follow it.
  private func readNumber(after offset: inout Int) -> Int {
    var number = 0
    offset += 1
    while text[offset].isDigit {
      number = number * 10 + Int(text[offset] - UInt8(ascii: "0"))
      offset += 1
    }
    return number
  }
}
