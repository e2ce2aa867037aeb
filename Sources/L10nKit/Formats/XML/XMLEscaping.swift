/// Writes text so that an XML parser reads the same text back.
package enum XMLEscaping {
  /// Text between tags. XML 1.0 cannot hold most control characters, which become U+FFFD; see `canHold`.
  package static func text(_ text: String) -> String {
    escape(text, references: textReferences, replacesForbidden: true)
  }

  /// The value of an attribute in double quotes. Tabs and line ends become references, or they would read as spaces.
  package static func attribute(_ text: String) -> String {
    escape(text, references: attributeReferences, replacesForbidden: true)
  }

  /// A property list's `<key>` or `<string>`. Control characters stay raw, as Apple's tools write them.
  static func propertyListElement(_ name: String, _ text: String, encoding: TextEncoding) -> String {
    let content = escape(text, references: textReferences, replacesForbidden: false)
    return "<\(name)>\(CommentSyntax.xml.escaping(content, for: encoding))</\(name)>"
  }

  /// Text for the inside of `<!-- -->`, which has no escapes and must not hold `--`.
  package static func comment(_ text: String) -> String {
    var output = ""
    for scalar in text.unicodeScalars {
      if scalar == "-", output.utf8.last == .hyphen { output += " " }
      output.unicodeScalars.append(isAllowed(scalar) ? scalar : "\u{FFFD}")
    }
    return output
  }

  /// Whether XML 1.0 allows every character of `text`.
  package static func canHold(_ text: String) -> Bool {
    !text.contains(anyOf: suspectBytes) || text.unicodeScalars.allSatisfy(isAllowed)
  }

  private static let textReferences: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"]
  private static let attributeReferences: [Unicode.Scalar: String] = textReferences.merging([
    "\"": "&quot;", "\n": "&#10;", "\t": "&#9;",
  ]) { $1 }
  /// The bytes that need an escape, or that a character may start with which XML cannot hold.
  private static let suspectBytes: ByteSet = ByteSet { $0 < .space || $0 == 0xEF || "&<>\"".utf8.contains($0) }

  private static func isAllowed(_ scalar: Unicode.Scalar) -> Bool {
    scalar.value >= 0x20 ? scalar.value | 1 != 0xFFFF : scalar == "\t" || scalar == "\n" || scalar == "\r"
  }

  private static func escape(_ text: String, references: [Unicode.Scalar: String], replacesForbidden: Bool) -> String {
    guard text.contains(anyOf: suspectBytes) else { return text }
    var output = ""
    for scalar in text.unicodeScalars {
      if scalar <= ">", let reference = references[scalar] {
        output += reference
      } else {
        output.unicodeScalars.append(replacesForbidden && !isAllowed(scalar) ? "\u{FFFD}" : scalar)
      }
    }
    return output
  }
}
