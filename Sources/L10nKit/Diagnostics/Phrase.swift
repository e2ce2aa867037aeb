/// Text for the user that is not yet in any language: a message key and its arguments.
///
/// The key is the English text, always one string literal, so that `l10n extract` keeps the tool's own tables in
/// step with the code. It takes `%@` for text, paths and other phrases, `%lld` for integers and `%%` for a percent
/// sign, all in order and without positions.
///
///     Phrase("%@ has no key %@", .path(file), .quoted(key.text))
///     Phrase("%lld errors", .number(count))
package struct Phrase: Sendable, CustomStringConvertible {
  package enum Argument: Sendable {
    case text(String)
    /// A user's key or text: shown in quotes, on one line, and shortened if it is long.
    case quoted(String)
    /// An absolute path: shown relative to the working folder.
    case path(String)
    case number(Int)
    indirect case phrase(Phrase)
  }

  private let literal: StaticString
  private var endsInCommandAdvice: Bool = false
  package let arguments: [Argument]

  package init(_ key: StaticString, _ arguments: Argument...) {
    literal = key
    self.arguments = arguments
  }

  package var key: String { literal.description }

  /// Adds advice that only a user of the command line can follow.
  package func advising(_ advice: Phrase) -> Phrase {
    var phrase = Phrase("%@; %@", .phrase(self), .phrase(advice))
    phrase.endsInCommandAdvice = true
    return phrase
  }

  var withoutCommandAdvice: Phrase {
    if endsInCommandAdvice, case .phrase(let cause) = arguments.first { cause } else { self }
  }

  package var description: String { english(relativeTo: nil) }

  package func english(relativeTo folder: String?) -> String {
    let key = key
    guard key.contains(byte: .percent) else { return key }
    let template = Bytes(key)
    var remaining = arguments[...]
    var edits: [TextEdit] = []
    var position = 0
    while let start = template.offset(of: .percent, from: position) {
      position = start + (template.has("%lld", at: start) ? 4 : 2)
      let text = template[start + 1] == .percent ? "%" : remaining.popFirst()?.english(relativeTo: folder)
      edits.append(TextEdit(replacing: start..<position, with: text ?? ""))
    }
    return template.applying(edits).string
  }
}

extension Phrase.Argument {
  private static let longestQuote: Int = 120

  package func english(relativeTo folder: String?) -> String {
    switch self {
    case .text(let text): return text
    case .path(let path): return folder.map { Path.relative(path, to: $0) } ?? path
    case .number(let number): return String(number)
    case .phrase(let phrase): return phrase.english(relativeTo: folder)
    case .quoted(let text):
      let isLong = text.utf8.count > Self.longestQuote && text.count > Self.longestQuote
      return "\"" + (isLong ? text.prefix(Self.longestQuote) + "…" : text).escapingControls + "\""
    }
  }
}

extension String {
  /// The text with control characters and direction overrides spelled out, so it cannot steer a terminal.
  package var escapingControls: String {
    guard utf8.contains(where: { $0 < 0x20 || $0 == 0x7F || $0 == 0xC2 || $0 == 0xE2 }) else { return self }
    var result = ""
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0x09: result += "\\t"
      case 0x0A: result += "\\n"
      case 0x0D: result += "\\r"
      case 0..<0x20, 0x7F..<0xA0, 0x2028...0x202E, 0x2066...0x2069:
        result += "\\U" + String(hex: scalar.value, digits: 4).uppercased()
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}
