/// The digits of `%f`, `%e`, `%g` and `%a` for a finite value that is not negative.
struct FloatNotation {
  private static let defaultPrecision: Int = 6

  private let value: Double
  private let precision: Int?
  /// The `#` flag.
  private let keepsPoint: Bool

  init(_ value: Double, precision: Int?, keepsPoint: Bool) {
    self.value = value
    self.precision = precision
    self.keepsPoint = keepsPoint
  }

  var fixed: String { fixed(places: precision ?? Self.defaultPrecision, trimsZeros: false) }
  var scientific: String { scientific(places: precision ?? Self.defaultPrecision, trimsZeros: false) }

  var shortest: String {
    let significant = max(1, precision ?? Self.defaultPrecision)
    let exponent = ExactDecimal(value).rounded(toDigits: significant).point - 1
    guard exponent >= -4, exponent < significant else {
      return scientific(places: significant - 1, trimsZeros: !keepsPoint)
    }
    return fixed(places: significant - 1 - exponent, trimsZeros: !keepsPoint)
  }

  var hexadecimal: String {
    let places = min(precision ?? 13, 13)
    let scaled = (value.significand * Double(UInt64(1) << (4 * places))).rounded(.toNearestOrEven)
    let digits = value == 0 ? "0" : String(UInt64(scaled), radix: 16)
    let fraction = digits.dropFirst() + String(repeating: "0", count: max(0, (precision ?? 0) + 1 - digits.count))
    let exponent = value == 0 ? 0 : value.exponent
    return joined(String(digits.prefix(1)), String(fraction), trimsZeros: precision == nil)
      + (exponent < 0 ? "p" : "p+") + String(exponent)
  }

  private func fixed(places: Int, trimsZeros: Bool) -> String {
    let exact = ExactDecimal(value)
    let number = exact.rounded(toDigits: exact.point + places)
    let whole = number.point > 0 ? number.text(0..<number.point) : "0"
    return joined(whole, number.text(number.point..<number.point + places), trimsZeros: trimsZeros)
  }

  private func scientific(places: Int, trimsZeros: Bool) -> String {
    let number = ExactDecimal(value).rounded(toDigits: places + 1)
    let exponent = number.point - 1
    return joined(number.text(0..<1), number.text(1..<places + 1), trimsZeros: trimsZeros)
      + (exponent < 0 ? "e-" : "e+") + (abs(exponent) < 10 ? "0" : "") + String(abs(exponent))
  }

  private func joined(_ whole: String, _ fraction: String, trimsZeros: Bool) -> String {
    var fraction = fraction
    while trimsZeros, fraction.last == "0" { fraction.removeLast() }
    return fraction.isEmpty && !keepsPoint ? whole : whole + "." + fraction
  }
}

/// Every decimal digit of a binary number. Rounding the shortest digits instead would turn 2.675 into 2.68, although
/// the value lies just below.
private struct ExactDecimal {
  /// The most significant first, and never 0 unless the value is.
  private var digits: [UInt8]
  /// How many digits stand before the decimal point.
  private(set) var point: Int

  init(_ value: Double) {
    guard value != 0 else {
      (digits, point) = ([0], 1)
      return
    }
    // The value is an integer times 2^power, and dividing by 2 is multiplying by 5 and moving the point.
    let power = value.exponent - Double.significandBitCount
    let integer = UInt64(value.significand * Double(UInt64(1) << Double.significandBitCount))
    var reversed = String(integer).utf8.reversed().map { $0 - UInt8(ascii: "0") }
    for done in stride(from: 0, to: abs(power), by: 20) {
      let factor = (0..<min(20, abs(power) - done)).reduce(1) { product, _ in product * (power < 0 ? 5 : 2) }
      Self.multiply(&reversed, by: factor)
    }
    (digits, point) = (reversed.reversed(), reversed.count + min(power, 0))
  }

  /// A tie goes to the even digit.
  func rounded(toDigits count: Int) -> ExactDecimal {
    guard count < digits.count else { return self }
    var result = self
    result.digits = Array(digits.prefix(max(count, 0)))
    guard count >= 0, digits[count] >= 5 else { return result }
    let isTie = digits[count] == 5 && digits[(count + 1)...].allSatisfy { $0 == 0 }
    if isTie, (result.digits.last ?? 0) % 2 == 0 { return result }
    while result.digits.last == 9 { result.digits.removeLast() }
    if result.digits.isEmpty { result.point += 1 }
    let last = result.digits.popLast() ?? 0
    result.digits.append(last + 1)
    return result
  }

  /// The digits at these places, with zeros beyond either end.
  func text(_ places: Range<Int>) -> String {
    String(decoding: places.map { (digits.indices.contains($0) ? digits[$0] : 0) + UInt8(ascii: "0") }, as: UTF8.self)
  }

  private static func multiply(_ reversed: inout [UInt8], by factor: Int) {
    var (carry, index) = (0, 0)
    while index < reversed.count || carry > 0 {
      if index == reversed.count { reversed.append(0) }
      carry += Int(reversed[index]) * factor
      reversed[index] = UInt8(carry % 10)
      carry /= 10
      index += 1
    }
  }
}
