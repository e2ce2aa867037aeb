/// Writes one language as comma-separated UTF-8, with the byte order mark that makes Excel read it as such.
package enum SpreadsheetWriter {
  package static func data(for files: [ExchangeFile], language: String) -> Bytes {
    func heading(_ name: String, _ language: String?) -> String { name + (language.map { " (\($0))" } ?? "") }
    let sourceLanguages = Set(files.map(\.sourceLanguage))
    let source = heading("Source", sourceLanguages.count == 1 ? files.first?.sourceLanguage : nil)
    var rows: [[String?]] = [["Key", source, heading("Translation", language), "State", "Note", "File"]]
    for file in files {
      rows += file.units.map {
        [$0.id, $0.source?.resolved(), $0.target?.resolved(), $0.state?.spreadsheetName, $0.note, file.original]
      }
    }
    return Bytes("\u{FEFF}" + rows.map { $0.map { cell($0 ?? "") }.joined(separator: ",") + "\r\n" }.joined())
  }

  /// Semicolons and tabs are quoted too, as a spreadsheet in another country may split at them.
  private static let harmless: ByteSet = ByteSet(allBut: ",;\t\"\r\n")

  private static func cell(_ text: String) -> String {
    let bytes = Bytes(FormulaGuard.protecting(text))
    guard bytes.skip(harmless, from: 0) < bytes.count || bytes.first == .space || bytes.last == .space else {
      return bytes.string
    }
    return "\"" + bytes.replacing("\"", with: "\"\"").string + "\""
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
