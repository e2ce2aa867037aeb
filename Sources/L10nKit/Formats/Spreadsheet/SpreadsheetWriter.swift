/// Writes one language as comma-separated UTF-8, with the byte order mark that makes Excel read it as such.
package enum SpreadsheetWriter {
  /// Semicolons and tabs are quoted too, as a spreadsheet in another country may split at them.
  private static let quoted: ByteSet = ByteSet(",;\t\"\r\n")

  package static func data(for files: [ExchangeFile], language: String) -> Bytes {
    var output = Array("\u{FEFF}".utf8)
    func append(_ text: String?, ending: String = ",") {
      let text = FormulaGuard.protecting(text ?? "")
      if text.contains(anyOf: quoted) || text.utf8.first == .space || text.utf8.last == .space {
        output.append(.quote)
        text.withBytes { bytes in
          for byte in bytes {
            if byte == .quote { output.append(.quote) }
            output.append(byte)
          }
        }
        output.append(.quote)
      } else {
        text.withBytes { output += $0 }
      }
      ending.withBytes { output += $0 }
    }
    for heading in headings(for: files, language: language) + ["Note"] { append(heading) }
    append("File", ending: "\r\n")
    for file in files {
      for unit in file.units {
        append(unit.id)
        append(unit.source?.resolved())
        append(unit.target?.resolved())
        append(unit.state?.spreadsheetName)
        append(unit.note)
        append(file.original, ending: "\r\n")
      }
    }
    return Bytes(output)
  }

  /// Those of the first four columns.
  static func headings(for files: [ExchangeFile], language: String) -> [String] {
    let sources = Set(files.compactMap(\.sourceLanguage))
    return [
      "Key", sources.count == 1 ? "Source (\(sources.joined()))" : "Source", "Translation (\(language))", "State",
    ]
  }
}

/// Keeps a spreadsheet from running text as a formula, with a leading apostrophe. Text that already starts with
/// apostrophes before such a sign gets one more, so that taking one off always gives it back.
enum FormulaGuard {
  private static let signs: ByteSet = ByteSet("=+-@\t\r")

  static func protecting(_ text: String) -> String { looksLikeFormula(text) ? "'" + text : text }

  static func removing(from cell: String) -> String {
    guard cell.utf8.first == .apostrophe, looksLikeFormula(cell) else { return cell }
    return String(decoding: cell.utf8.dropFirst(), as: UTF8.self)
  }

  private static func looksLikeFormula(_ text: String) -> Bool {
    text.utf8.first { $0 != .apostrophe }.map(signs.contains) ?? false
  }
}

extension Message.State {
  var spreadsheetName: String {
    switch self {
    case .new: "new"
    case .translated: "translated"
    case .machineTranslated: "machine translated"
    case .needsReview, .stale: "needs review"
    }
  }
}
