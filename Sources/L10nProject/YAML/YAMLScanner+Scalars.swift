import L10nKit

extension YAMLScanner {
  private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
    "0": "\0", "a": "\u{7}", "b": "\u{8}", "t": "\t", "\t": "\t", "n": "\n", "v": "\u{B}", "f": "\u{C}", "r": "\r",
    "e": "\u{1B}", " ": " ", "\"": "\"", "/": "/", "\\": "\\", "N": "\u{85}", "_": "\u{A0}", "L": "\u{2028}",
    "P": "\u{2029}",
  ]
  private static let hexEscapeLengths: [Unicode.Scalar: Int] = ["x": 2, "u": 4, "U": 8]

  /// Reads text without quotes. It goes on over the following lines that are indented deeper than `parent`.
  mutating func plainScalar(inside parent: Int, isInFlow: Bool) -> String {
    var text: [UInt8] = []
    while true {
      let start = offset
      var end = offset
      while !endsPlainScalar(isInFlow: isInFlow) {
        if !Self.blanks.contains(current) { end = offset + 1 }
        offset += 1
      }
      bytes.append(start..<end, to: &text)
      var next = self
      let folded = next.foldLineBreaks()
      offset = end
      guard !folded.isEmpty, isInFlow || next.column > parent, !next.isAtDocumentEdge,
        !next.endsPlainScalar(isInFlow: isInFlow)
      else { return String(decoding: text, as: UTF8.self) }
      text += folded
      self = next
    }
  }

  /// Reads text in single or double quotes.
  mutating func quotedScalar() throws -> String {
    let (quote, start) = (current, offset)
    var text: [UInt8] = []
    offset += 1
    while !isAtDocumentEdge {
      switch current {
      case .apostrophe where quote == .apostrophe && bytes[offset + 1] == .apostrophe:
        text.append(.apostrophe)
        offset += 2
      case quote:
        offset += 1
        return String(decoding: text, as: UTF8.self)
      case .backslash where quote == .quote: text += try escape()
      case .space, .tab, .newline, .carriageReturn:
        let blanksStart = offset
        skipBlanks()
        if isAtLineBreak { text += foldLineBreaks() } else { bytes.append(blanksStart..<offset, to: &text) }
      default:
        text.append(current)
        offset += 1
      }
    }
    throw error(Phrase("this quote is never closed"), at: start)
  }

  /// Reads the indented lines after `|`, which keeps their breaks, or `>`, which folds them.
  mutating func blockScalar(inside parent: Int) throws -> String {
    let isFolded = current == .greaterThan
    var (chomping, indentation) = try blockScalarHeader(inside: parent)
    var text: [UInt8] = []
    var (breaks, wasProse) = (0, false)
    // The line break after the header is no part of the text.
    var next = self
    if next.isAtLineBreak { next.skipLineBreak() }
    while !next.isAtDocumentEdge {
      let spaces = bytes.skip(Self.spaces, from: next.offset) - next.offset
      let end = bytes.skip(Self.lineContent, from: next.offset)
      let isEmpty = next.offset + spaces == end && spaces <= indentation ?? .max
      if !isEmpty {
        let depth = indentation ?? max(spaces, parent + 1, 1)
        guard spaces >= depth else { break }
        let isProse = isFolded && !Self.blanks.contains(bytes[next.offset + depth])
        let joinsLines = wasProse && isProse
        text += joinsLines && breaks == 1 ? [.space] : Self.newlines(joinsLines ? breaks - 1 : breaks)
        bytes.append(next.offset + depth..<end, to: &text)
        (indentation, breaks, wasProse) = (depth, 0, isProse)
      }
      next.offset = end
      self = next
      guard next.isAtLineBreak else { break }
      next.skipLineBreak()
      breaks += 1
    }
    if chomping == .plus { text += Self.newlines(breaks) }
    if chomping == nil, !text.isEmpty, breaks > 0 { text.append(.newline) }
    return String(decoding: text, as: UTF8.self)
  }

  /// Reads `+` (keep the final line breaks), `-` (drop them) and a digit that fixes the indentation.
  private mutating func blockScalarHeader(inside parent: Int) throws -> (chomping: UInt8?, indentation: Int?) {
    var header: (chomping: UInt8?, indentation: Int?) = (nil, nil)
    offset += 1
    while current == .plus || current == .hyphen || current.isDigit {
      if current.isDigit {
        header.indentation = max(parent, 0) + Int(current - UInt8(ascii: "0"))
      } else {
        header.chomping = current
      }
      offset += 1
    }
    guard endsLine else { throw error(Phrase("the text after | or > must start on the next line")) }
    offset = bytes.skip(Self.lineContent, from: offset)
    return header
  }

  private func endsPlainScalar(isInFlow: Bool) -> Bool {
    switch current {
    case .newline, .carriageReturn: true
    case .numberSign: bytes[offset - 1].isWhitespace
    case .colon: isGap(offset + 1) || (isInFlow && Self.flowIndicators.contains(bytes[offset + 1]))
    default: isAtEnd || (isInFlow && Self.flowIndicators.contains(current))
    }
  }

  /// Skips line breaks and indentation. One break stands for a space, and each further one for itself.
  private mutating func foldLineBreaks() -> [UInt8] {
    var breaks = 0
    while isAtLineBreak {
      skipLineBreak()
      skipBlanks()
      breaks += 1
    }
    return breaks == 1 ? [.space] : Self.newlines(max(breaks - 1, 0))
  }

  private mutating func escape() throws -> [UInt8] {
    let start = offset
    offset += 1
    if isAtLineBreak { return foldLineBreaks().filter { $0 == .newline } }
    let letter = Unicode.Scalar(current)
    let digits = offset + 1..<offset + 1 + (Self.hexEscapeLengths[letter] ?? 0)
    let coded = UInt32(bytes.string(in: digits), radix: 16).flatMap { Unicode.Scalar($0) }
    guard let scalar = Self.escapes[letter] ?? coded else {
      throw error(Phrase("this is no escape that YAML knows; write two backslashes for one"), at: start)
    }
    offset = digits.upperBound
    return Array(String(scalar).utf8)
  }

  private static func newlines(_ count: Int) -> [UInt8] { Array(repeating: .newline, count: count) }
}
