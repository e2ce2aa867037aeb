import L10nKit

/// The delimiters of one string literal, and the rules by which its bytes become text.
struct LiteralSyntax {
  /// The offsets between the delimiters. For a multi-line literal, from the line break after the opening one to
  /// the line break before the closing one.
  let content: Range<Int>
  private let bytes: Bytes
  private let language: Syntax.Language
  private let hashes: Int
  /// The closing delimiter's indentation, which every line loses; nil for a literal on one line.
  private let indentation: Int?

  init(_ literal: Node) {
    let range = literal.range
    (bytes, language) = (literal.syntax.source.bytes, literal.syntax.language)
    let quote = bytes.offset(of: .quote, from: range.lowerBound) ?? range.lowerBound
    hashes = language == .swift ? quote - range.lowerBound : 0
    var start = quote + 3
    while bytes[start] == .space || bytes[start] == .tab { start += 1 }
    guard language == .swift, bytes.has("\"\"\"", at: quote), start < range.upperBound,
      bytes[start] == .newline || bytes[start] == .carriageReturn
    else {
      content = quote + 1..<max(quote + 1, range.upperBound - 1 - hashes)
      indentation = nil
      return
    }
    let delimiter = range.upperBound - 3 - hashes
    var end = delimiter
    while bytes[end - 1] == .space || bytes[end - 1] == .tab { end -= 1 }
    indentation = delimiter - end
    if bytes[end - 1] == .newline { end -= 1 }
    if bytes[end - 1] == .carriageReturn { end -= 1 }
    content = start..<max(start, end)
  }

  /// Whether the bytes in `range` are their own text.
  func isVerbatim(_ range: Range<Int>) -> Bool {
    indentation == nil && bytes.offset(of: .backslash, from: range.lowerBound, before: range.upperBound) == nil
  }

  func text(in range: Range<Int>, escapes: Syntax.Escapes) -> String {
    guard !isVerbatim(range) || (escapes == .kept && hashes > 0) else { return bytes.string(in: range) }
    var output: [UInt8] = []
    var offset = range.lowerBound
    if indentation != nil, offset == content.lowerBound { offset = startOfNextLine(from: offset) }
    while offset < range.upperBound {
      let byte = bytes[offset]
      if byte == .backslash, (0..<hashes).allSatisfy({ bytes[offset + 1 + $0] == .numberSign }) {
        offset += 1 + hashes
        readEscape(at: &offset, escapes: escapes, into: &output)
      } else if byte == .newline || byte == .carriageReturn {
        output.append(.newline)
        offset = startOfNextLine(from: offset)
      } else {
        if escapes == .kept, byte == .quote || byte == .backslash { output.append(.backslash) }
        output.append(byte)
        offset += 1
      }
    }
    return String(decoding: output, as: UTF8.self)
  }

  private func startOfNextLine(from lineBreak: Int) -> Int {
    var offset = lineBreak + (bytes.has("\r\n", at: lineBreak) ? 2 : 1)
    let limit = offset + (indentation ?? 0)
    while offset < limit, bytes[offset] == .space || bytes[offset] == .tab { offset += 1 }
    return offset
  }

  /// Reads what follows a backslash.
  private func readEscape(at offset: inout Int, escapes: Syntax.Escapes, into output: inout [UInt8]) {
    var lineBreak = offset
    while bytes[lineBreak] == .space || bytes[lineBreak] == .tab { lineBreak += 1 }
    if bytes[lineBreak] == .newline || bytes[lineBreak] == .carriageReturn {
      offset = startOfNextLine(from: lineBreak)
      return
    }
    let letter = bytes[offset]
    offset += 1
    if language == .swift, letter == UInt8(ascii: "u"), bytes[offset] == .openBrace {
      offset += 1
      output.appendUTF8(min(number(at: &offset, radix: 16, digits: 8), 0x10FFFF))
      if bytes[offset] == .closeBrace { offset += 1 }
    } else if escapes == .kept, letter != UInt8(ascii: "u"), letter != UInt8(ascii: "U") || !isLongEscape(offset) {
      // A `.strings` file would misread C's Unicode escapes, so those are never kept.
      output += [.backslash, letter]
    } else if language == .c, letter.isDigit || letter == UInt8(ascii: "x") || letter.lowercased == UInt8(ascii: "u") {
      readNumericEscape(letter, at: &offset, into: &output)
    } else {
      output.append(Self.controls[letter] ?? letter)
    }
  }

  /// C's `\U` takes eight digits, but code written for genstrings often gives it the four of a `.strings` file.
  private func isLongEscape(_ offset: Int) -> Bool {
    bytes.has("00", at: offset) && bytes[offset + 2] <= UInt8(ascii: "1")
      && (2..<8).allSatisfy { bytes[offset + $0].hexValue != nil }
  }

  private func readNumericEscape(_ letter: UInt8, at offset: inout Int, into output: inout [UInt8]) {
    if letter.isDigit {
      offset -= 1
      output.append(UInt8(truncatingIfNeeded: number(at: &offset, radix: 8, digits: 3)))
    } else if letter == UInt8(ascii: "x") {
      output.append(UInt8(truncatingIfNeeded: number(at: &offset, radix: 16, digits: 2)))
    } else {
      let digits = letter.isUppercase && isLongEscape(offset) ? 8 : 4
      output.appendUTF8(min(number(at: &offset, radix: 16, digits: digits), 0x10FFFF))
    }
  }

  private func number(at offset: inout Int, radix: UInt32, digits: Int) -> UInt32 {
    var value: UInt32 = 0
    let limit = offset + digits
    while offset < limit, let digit = bytes[offset].hexValue, digit < radix {
      value = value &* radix &+ UInt32(digit)
      offset += 1
    }
    return value
  }

  private static let controls: [UInt8: UInt8] = Dictionary(
    uniqueKeysWithValues: zip("0abefnrtv".utf8, [0, 7, 8, 27, 12, 10, 13, 9, 11]))
}
