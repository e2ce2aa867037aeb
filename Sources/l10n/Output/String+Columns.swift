import L10nKit

extension String {
  /// The columns that the text takes on a terminal.
  var columns: Int { utf8.allSatisfy { $0 < 0x80 } ? utf8.count : reduce(0) { $0 + $1.columns } }

  /// The text with its control characters spelled out, but for line ends and tabs.
  var escapingControlsWithinLines: String {
    let lines = utf8.split(separator: .newline, omittingEmptySubsequences: false)
    return lines.map { line in
      line.dropLast(line.last == .carriageReturn ? 1 : 0).split(separator: .tab, omittingEmptySubsequences: false)
        .map { String(decoding: $0, as: UTF8.self).escapingControls }.joined(separator: "\t")
    }.joined(separator: "\n")
  }

  func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(0, width - columns)) }

  func shortened(to width: Int) -> String {
    guard columns > width else { return self }
    var used = 1
    return prefix { character in
      used += character.columns
      return used <= width
    } + "…"
  }

  /// Keys often differ only at their ends.
  func shortenedInMiddle(to width: Int) -> String {
    guard columns > width else { return self }
    let end = String(String(reversed()).shortened(to: width / 2 + 1).dropLast().reversed())
    return shortened(to: width - end.columns) + end
  }

  /// The text's lines, broken at spaces so that they fit.
  func wrapped(to width: Int) -> [String] {
    split(separator: "\n", omittingEmptySubsequences: false).flatMap { line -> [String] in
      guard String(line).columns > width else { return [String(line)] }
      var lines: [String] = []
      for word in line.split(separator: " ").map(String.init) {
        if let last = lines.last, last.columns + 1 + word.columns <= width {
          lines[lines.count - 1] += " " + word
        } else {
          lines.append(word)
        }
      }
      return lines
    }
  }
}

extension Character {
  /// East Asian scripts and emoji take two columns.
  fileprivate var columns: Int {
    guard let scalar = unicodeScalars.first else { return 0 }
    switch scalar.value {
    case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE6F, 0xFF00...0xFF60,
      0x20000...0x3FFFD:
      return 2
    default:
      return scalar.properties.isEmojiPresentation ? 2 : scalar.properties.generalCategory == .format ? 0 : 1
    }
  }
}
