import Foundation
import L10nKit

/// Text reduced to what someone copies faithfully from a screenshot: its words, without case, accents, punctuation or
/// the kind of space. A table's text has a wildcard for each argument.
struct ScreenText: Sendable {
  /// Control characters never survive as themselves, so two of them are free to stand for arguments.
  private static let anyNumber: UInt8 = 1
  private static let anyText: UInt8 = 2
  private static let accents: ClosedRange<UInt32> = 0x300...0x36F
  /// From here on come Chinese and Japanese, where people put spaces around a number or do not.
  private static let firstUnspacedScalar: UInt32 = 0x2E80

  private var bytes: [UInt8] = []
  private var isAtGap: Bool = false
  private var last: UInt32 = 0

  init(_ text: String) { append(text) }

  init(format text: String) {
    guard text.contains(byte: .percent) else {
      append(text)
      return
    }
    let format = FormatString(text)
    var position = 0
    // The `% o` of "20% off" is text.
    for specifier in format.specifiers where specifier.kind != .percent && !specifier.flags.contains(byte: .space) {
      append(format.bytes.string(in: position..<specifier.range.lowerBound))
      position = specifier.range.upperBound
      let isDecimal = specifier.conversion.utf8.last.map("diuDUfF".utf8.contains) ?? false
      append(Unicode.Scalar(isDecimal ? Self.anyNumber : Self.anyText))
    }
    append(format.bytes.string(in: position..<format.bytes.count))
  }

  var isEmpty: Bool { bytes.isEmpty }

  /// The text with a number for each argument, which any wildcard takes.
  var filledIn: ScreenText {
    var text = self
    text.bytes = bytes.map { $0 < .space ? UInt8(ascii: "0") : $0 }
    return text
  }

  /// How many bytes of words it has: the measure of how much of a query a text explains.
  var weight: Int { Self.weight(of: bytes[...]) }

  /// Whether some arguments make the query of this text.
  func matches(_ query: ScreenText) -> Bool { length(matching: query) == bytes.count }

  /// How much of the query this text explains if the query is only a part of it, as on a label that was cut off.
  func weight(asWholeOf query: ScreenText) -> Int {
    if bytes.count > query.bytes.count || query.bytes.contains(where: \.isDigit),
      Bytes(withoutNumbers).offset(of: Bytes(query.withoutNumbers)) != nil
    {
      return query.weight
    }
    // An argument at the start would swallow any query, so most of it has to be the text's own words.
    let explained = length(matching: query).map { Self.weight(of: bytes[..<$0]) } ?? 0
    return 2 * explained > query.weight ? explained : 0
  }

  /// The length of the longest start of this text that some arguments turn into the whole query.
  private func length(matching query: ScreenText) -> Int? {
    let text = query.bytes
    // The positions in the query that the pattern so far can reach, in order.
    var (reached, length): ([Int], Int?) = ([0], nil)
    for (index, byte) in bytes.enumerated() {
      guard let first = reached.first else { break }
      switch byte {
      case Self.anyText: reached = Array(first...text.count)
      case Self.anyNumber: reached = Self.endsOfNumbers(in: text, from: reached)
      default: reached = reached.compactMap { $0 < text.count && text[$0] == byte ? $0 + 1 : nil }
      }
      if reached.last == text.count { length = index + 1 }
    }
    return length
  }

  /// A number's separators have become spaces, as in `1 234 5`.
  private static func endsOfNumbers(in text: [UInt8], from starts: [Int]) -> [Int] {
    var ends: [Int] = []
    for start in starts where start >= ends.last ?? 0 && start < text.count && text[start].isDigit {
      ends += (start..<text.count).prefix { text[$0].isDigit || text[$0] == .space }.filter { text[$0].isDigit }
        .map { $0 + 1 }
    }
    return ends
  }

  private var withoutNumbers: [UInt8] {
    bytes.reduce(into: []) { result, byte in
      let next = byte.isDigit ? Self.anyNumber : byte
      if next != Self.anyNumber || result.last != next { result.append(next) }
    }
  }

  private static func weight(of bytes: ArraySlice<UInt8>) -> Int { bytes.count { $0 > .space && !$0.isDigit } }

  private mutating func append(_ text: String) {
    let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
    // Upper case first, so that the "STRASSE" of a section header finds "Straße".
    let folded = isASCII ? text.lowercased() : text.decomposedStringWithCompatibilityMapping.uppercased().lowercased()
    for scalar in folded.unicodeScalars {
      if let ascii = scalar.isASCII ? UInt8(scalar.value) : nil {
        if ascii.isLetter || ascii.isDigit { append(scalar) } else { isAtGap = true }
      } else if scalar.properties.numericType == .decimal, let digit = scalar.properties.numericValue {
        append(Unicode.Scalar(UInt8(ascii: "0") + UInt8(digit)))
      } else if Self.accents.contains(scalar.value) || scalar.properties.isDefaultIgnorableCodePoint {
        continue
      } else if scalar.properties.isAlphabetic || scalar.properties.isGraphemeExtend {
        append(scalar)
      } else {
        isAtGap = true
      }
    }
  }

  private mutating func append(_ scalar: Unicode.Scalar) {
    if isAtGap, !bytes.isEmpty, max(last, scalar.value) < Self.firstUnspacedScalar { bytes.append(.space) }
    bytes += scalar.utf8
    (isAtGap, last) = (false, scalar.value)
  }
}
