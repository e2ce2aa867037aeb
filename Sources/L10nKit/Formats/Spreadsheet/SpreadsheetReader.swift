/// Turns the rows below a sheet's header into units, whether they come from delimited text or from a workbook.
struct SpreadsheetReader {
  struct Row {
    var cells: [String]
    var location: Location
    /// The columns whose cell a workbook stores as a number, a date or a Boolean.
    var numberColumns: Set<Int> = []
  }

  let header: SpreadsheetHeader
  /// The rows by language and table, in the order in which those first appear.
  private(set) var files: [ExchangeFile] = []
  private let targets: [(language: String?, column: Int)]
  private var indices: [[String?]: Int] = [:]
  private var unitCount: Int = 0

  init(_ header: SpreadsheetHeader, at location: Location) throws {
    self.header = header
    targets = header.targets
    if let repeated = header.repeated {
      throw L10nError(Phrase("two columns are both headed %@", .quoted(repeated)), at: location)
    }
    guard targets.isEmpty else { return }
    throw L10nError(Phrase("no column is headed \"Translation\" or with the code of a language"), at: location)
  }

  /// Empty rows and repeats of the header are passed over.
  mutating func add(_ row: Row) throws {
    let cells = row.cells.map(\.trimmed)
    guard cells != header.headings.map(\.trimmed), !cells.allSatisfy(\.isEmpty) else { return }
    unitCount += targets.count
    guard unitCount <= Limits.items else { throw L10nError(Limits.tooManyItems, at: row.location) }
    let original = text(.file, in: row)?.trimmed
    for (language, column) in targets {
      let index = indices[[language, original]] ?? files.count
      if index == files.count {
        indices[[language, original]] = index
        files.append(ExchangeFile(original: original, targetLanguage: language, location: row.location))
      }
      files[index].units.append(try unit(in: row, target: column))
    }
  }

  private func unit(in row: Row, target: Int) throws -> ExchangeFile.Unit {
    let (key, source) = (text(.key, in: row), text(.source, in: row))
    var unit = ExchangeFile.Unit(id: key ?? "", location: row.location)
    if key == nil, !header.hasKeyHeading {
      // Weblate keeps a key in the context column, or else in the source column.
      unit.id = text(.context, in: row) ?? source ?? ""
      unit.isNamedBySource = true
    }
    unit.source = source.map { ExchangeText($0) }
    unit.target = text(at: target, in: row).map { ExchangeText($0) }
    unit.isNumber = row.numberColumns.contains(target)
    unit.note = text(.note, in: row)
    guard unit.target != nil else { return unit }
    unit.state = try state(in: row)
    if ["true", "yes", "1"].contains(text(.fuzzy, in: row)?.trimmed.lowercased()) { unit.state = .needsReview }
    return unit
  }

  private func state(in row: Row) throws -> Message.State? {
    guard let word = text(.state, in: row)?.trimmed, !word.isEmpty else { return nil }
    if let state = Message.State(spreadsheetName: word) { return state }
    // Text that is no state often means that the cells of the row have slipped.
    throw L10nError(
      Phrase("%@ is not a state; write \"translated\" or \"needs review\", or leave the cell empty", .quoted(word)),
      at: row.location)
  }

  private func text(_ role: SpreadsheetHeader.Role, in row: Row) -> String? {
    header.columns[role].flatMap { text(at: $0, in: row) }
  }

  /// A cell's text, with line breaks as the tables have them. Nil if it is empty or absent.
  private func text(at column: Int, in row: Row) -> String? {
    guard column < row.cells.count, !row.cells[column].isEmpty else { return nil }
    return FormulaGuard.removing(from: row.cells[column]).withPlainLineEnds
  }
}

extension Message.State {
  /// Reads our own words, and those that people and other tools put in a status column.
  fileprivate init?(spreadsheetName: String) {
    switch SpreadsheetHeader.words(of: spreadsheetName) {
    case "translated", "done", "final", "approved", "reviewed", "signed off", "ok": self = .translated
    case "needs review", "review", "to review", "in review", "draft", "fuzzy", "needs editing": self = .needsReview
    case "machine translated": self = .machineTranslated
    case "new", "untranslated", "missing", "todo", "to do", "needs translation": self = .new
    default: return nil
    }
  }
}

extension String {
  /// The text with CRLF and CR as LF.
  package var withPlainLineEnds: String {
    contains(byte: .carriageReturn)
      ? Bytes(self).replacing("\r\n", with: "\n").replacing("\r", with: "\n").string : self
  }
}
