import L10nKit

extension Syntax.Language {
  private static let unusualBytes: ByteSet = ByteSet { $0 < .space || $0 >= 0x7F || $0 == .quote || $0 == .backslash }

  /// A string literal whose value is `text`, on one line and with nothing invisible in it.
  package func literal(_ text: String) -> String {
    guard text.contains(anyOf: Self.unusualBytes) else { return "\"" + text + "\"" }
    var spelling = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": spelling += "\\\(scalar)"
      case "\n": spelling += "\\n"
      case "\r": spelling += "\\r"
      case "\t": spelling += "\\t"
      case "\0"..<" ", "\u{7F}":
        let octal = String(scalar.value + 0o1000, radix: 8).dropFirst()
        spelling += self == .swift ? "\\u{\(String(scalar.value, radix: 16))}" : "\\" + octal
      case "\u{2028}"..."\u{202E}", "\u{2066}"..."\u{2069}", "\u{FEFF}":
        let hex = String(scalar.value, radix: 16)
        spelling += self == .swift ? "\\u{\(hex)}" : "\\u" + hex
      default: spelling.unicodeScalars.append(scalar)
      }
    }
    return spelling + "\""
  }
}
