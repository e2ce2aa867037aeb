/// Turns the rows below a sheet's header into units, whether they come from delimited text or from a workbook.
struct SpreadsheetReader {
  struct Row {
    var cells: [String]
    var location: Location
    /// The cells that a workbook does not store as text.
    var types: [Int: ExchangeFile.CellType] = [:]
    /// Why nothing in the row can be trusted.
    var fault: Phrase?
  }

  private struct Group: Hashable {
    let target: Int
    let original: String?
  }

  /// What a status column says, in our own words and those of people and other tools.
  private enum Status {
    case state(Message.State)
    case draft, rejected

    init?(_ text: String) {
      switch LanguageLabels.words(of: text) {
      case "translated", "done", "final", "approved", "reviewed", "signed off", "ok": self = .state(.translated)
      case "needs review": self = .state(.needsReview)
      case "review", "to review", "in review", "draft", "fuzzy", "needs editing": self = .draft
      case "machine translated": self = .state(.machineTranslated)
      case "new", "untranslated", "missing", "todo", "to do", "needs translation": self = .state(.new)
      case "rejected", "reject", "declined": self = .rejected
      default: return nil
      }
    }
  }

  /// A unit takes about as much memory as this many cells.
  private static let itemsInUnit: Int = 2

  let header: SpreadsheetHeader
  private let location: Location
  /// The rows by language and table, in the order in which those first appear.
  private var groups: [(target: Int, file: ExchangeFile)] = []
  private var indices: [Group: Int] = [:]
  /// For each target, whether a cell has shown that it holds more than numbers or ids.
  private var holdsWords: [Bool]
  /// For each column, whether a cell holds anything.
  private var isFilled: [Bool]
  private var statuses: [String: Status] = [:]

  init(_ header: SpreadsheetHeader, at location: Location) throws {
    self.header = header
    self.location = location
    holdsWords = header.targets.map { $0.certainty == .certain && !$0.isNew }
    isFilled = header.headings.prefix(SpreadsheetHeader.mostColumns).map { _ in false }
    if let repeated = header.repeated {
      throw L10nError(Phrase("two columns are both headed %@", .quoted(repeated)), at: location)
    }
    guard header.targets.allSatisfy({ $0.certainty == .doubtful }) else { return }
    let missing = Phrase("no column is headed \"Translation\" or with the code of a language")
    throw L10nError(header.targets.first.map(doubt(about:)) ?? missing, at: location)
  }

  var files: [ExchangeFile] {
    let meant = zip(header.targets, holdsWords).filter(\.1).map(\.0)
    let doubts = meant.filter { $0.certainty == .doubtful }.map {
      ExchangeFile(leftOut: doubt(about: $0), .error, at: location)
    }
    let known = Set(header.columns.values).union(meant.map(\.column))
    let unread = isFilled.indices.filter { isFilled[$0] && !known.contains($0) }.map { column in
      let message = Phrase(
        "the column %@ is not read; one with translations is headed like \"Translation (de)\"",
        .quoted(header.headings[column].trimmed))
      return ExchangeFile(leftOut: message, .note, at: location)
    }
    return doubts + groups.filter { holdsWords[$0.target] }.map(\.file) + unread
  }

  /// Empty rows, empty cells and repeats of the header are passed over.
  mutating func add(_ row: Row, within budget: inout ExpansionBudget) throws {
    guard !row.cells.elementsEqual(header.headings, by: { $0.trimmed.hasSameBytes(as: $1.trimmed) }) else { return }
    for column in 0..<min(isFilled.count, row.cells.count) where !row.cells[column].isEmpty { isFilled[column] = true }
    let (original, shared) = (text(.file, in: row)?.trimmed, unit(in: row))
    let sharedBytes = shared.id.utf8.count + (shared.source?.resolved()?.utf8.count ?? 0)
    for (index, target) in header.targets.enumerated() {
      let text = text(at: target.column, in: row)
      guard text != nil || row.fault != nil else { continue }
      if !holdsWords[index], let text {
        holdsWords[index] = target.certainty == .certain ? text.contains(where: \.isLetter) : Self.isWording(text)
      }
      guard target.certainty != .doubtful else { continue }
      if shared.fault != nil, target.certainty == .certain { holdsWords[index] = true }
      try budget.spend(bytes: sharedBytes + (text?.utf8.count ?? 0), items: Self.itemsInUnit, at: row.location)
      var unit = shared
      (unit.target, unit.cellType) = (text.map { ExchangeText($0) }, row.types[target.column] ?? .text)
      let group = indices[Group(target: index, original: original)] ?? groups.count
      if group == groups.count {
        indices[Group(target: index, original: original)] = group
        let language = target.language?.spelling
        groups.append((index, ExchangeFile(original: original, targetLanguage: language, location: row.location)))
      }
      groups[group].file.units.append(unit)
      if unit.fault != nil { break }
    }
  }

  /// All but the translation.
  private mutating func unit(in row: Row) -> ExchangeFile.Unit {
    let (key, source) = (text(.key, in: row), text(.source, in: row))
    var unit = ExchangeFile.Unit(id: key ?? "", location: row.location)
    if !header.hasKeyHeading, key == nil {
      // Weblate keeps a key in the context column, or else in the source column.
      unit.id = text(.context, in: row) ?? source ?? ""
      unit.isNamedBySource = true
    }
    unit.source = source.map { ExchangeText($0) }
    unit.note = text(.note, in: row)
    unit.pluralForm = text(.pluralForm, in: row)?.trimmed
    var fault = row.fault
    if let word = text(.state, in: row)?.trimmed, !word.isEmpty {
      let status = statuses[word] ?? Status(word)
      statuses[word] = status
      switch status {
      case .state(let state): unit.state = state
      case .draft: (unit.state, unit.isDraft) = (.needsReview, true)
      case .rejected: unit.rejection = text(.reason, in: row)?.trimmed ?? ""
      case nil:
        // Text that is no state often means that the cells of the row have slipped.
        fault =
          fault
          ?? Phrase(
            "%@ is not a state; write \"translated\", \"needs review\" or \"rejected\", or leave the cell empty",
            .quoted(word))
      }
    }
    if let flag = text(.fuzzy, in: row), ["true", "yes", "1"].contains(flag.trimmed.lowercased()) {
      (unit.state, unit.isDraft) = (.needsReview, true)
    }
    unit.fault = fault.map { unit.heldBack(.syntax, because: $0) }
    return unit
  }

  private func doubt(about target: SpreadsheetHeader.Target) -> Phrase {
    Phrase(
      "the column %@ is left out, as it may not mean a language; head it %@ if it does, and otherwise rename it",
      .quoted(header.headings[target.column].trimmed), .quoted("Translation (\(target.language?.spelling ?? ""))"))
  }

  /// False for a number, and for an id such as `5f3a`.
  private static func isWording(_ text: String) -> Bool {
    text.contains(where: \.isLetter) && (text.contains(byte: .space) || !text.utf8.contains(where: \.isDigit))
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

extension String {
  /// The text with CRLF and CR as LF.
  package var withPlainLineEnds: String {
    contains(byte: .carriageReturn)
      ? Bytes(self).replacing("\r\n", with: "\n").replacing("\r", with: "\n").string : self
  }
}
