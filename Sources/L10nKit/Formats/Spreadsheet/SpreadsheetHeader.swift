/// Which column holds what, by the headings of a spreadsheet in any order and letter case.
struct SpreadsheetHeader {
  enum Role: Hashable {
    case key, source, target, state, reason, note, file
    /// Weblate's columns for the key, for whether a text needs review, and for the number of a plural form.
    case context, fuzzy, pluralForm
  }

  /// A column that may hold translations.
  struct Target {
    let column: Int
    /// Nil if the heading does not name the language.
    let language: LocaleName?
    var certainty: LanguageLabels.Certainty = .certain
    /// Whether only the heading speaks of the language.
    var isNew: Bool = false
  }

  private static let headings: [Role: [String]] = [
    .key: ["key", "key name", "id", "identifier", "string id", "string identifier"],
    .source: ["source", "base", "source text", "source string", "source phrase"],
    .target: ["translation", "target", "target text", "translated text"], .state: ["state", "status"],
    .reason: ["reason"], .note: ["note", "notes", "comment"], .file: ["file", "table"], .context: ["context"],
    .fuzzy: ["fuzzy"], .pluralForm: ["plural form", "target plural form"],
  ]
  private static let roles: [String: Role] = Dictionary(
    uniqueKeysWithValues: headings.flatMap { role, words in words.map { ($0, role) } })
  /// Headings that mean the translation only if no other does, as in `Key,Value`.
  private static let valueHeadings: Set<String> = ["value", "text"]
  static let mostRowsAbove: Int = 100
  /// Cells further right are not read, so that a few of them cannot make every row huge.
  static let mostColumns: Int = 512

  static var missing: Phrase {
    Phrase("no row has the headings \"Key\" and \"Translation\", so the columns cannot be told apart")
  }

  let headings: [String]
  /// Whether a column is plainly headed "Key", so that no other stands in for it.
  let hasKeyHeading: Bool
  private(set) var columns: [Role: Int] = [:]
  /// From left to right.
  private(set) var targets: [Target] = []
  /// A heading that says the same as an earlier one.
  private(set) var repeated: String?

  /// - Returns: nil unless there is a column for the key and one more that is known, or for source and translation.
  init?(_ cells: [String], languages: LanguageLabels) {
    headings = cells
    let labels = cells.prefix(Self.mostColumns).map(\.trimmed)
    let words = labels.map { LanguageLabels.words(of: LanguageLabels.parts(of: $0).first ?? "") }
    hasKeyHeading = words.contains { $0 == "key" || $0 == "key name" }
    var unclaimed = labels
    for (column, word) in words.enumerated() {
      // Beside "Key", "ID" is a row number or Indonesian.
      guard let role = Self.roles[word], role != .key || !hasKeyHeading || word.hasPrefix("key") else { continue }
      unclaimed[column] = ""
      if role == .target {
        let bracket = LanguageLabels.parts(of: labels[column]).dropFirst().joined(separator: " ")
        targets.append(Target(column: column, language: languages.language(inBrackets: bracket)))
      } else if columns.updateValue(column, forKey: role) != nil, role != .note, role != .context {
        repeated = cells[column]
      }
    }
    guard columns[.key] != nil || columns[.source] != nil || !targets.isEmpty else { return nil }
    addLanguages(headed: unclaimed, by: languages)
    if targets.allSatisfy({ $0.certainty != .certain }),
      let column = words.firstIndex(where: Self.valueHeadings.contains),
      !targets.contains(where: { $0.certainty == .likely && $0.column > column })
    {
      targets = [Target(column: column, language: nil)]
    }
    let taken = targets.filter { $0.certainty != .doubtful }
    var seen: Set<LocaleName?> = []
    repeated = taken.first { !seen.insert($0.language).inserted }.map { cells[$0.column] } ?? repeated
    // "Reviewer (de)" beside "de" is something else, and so is whatever stands beside the language that was asked for.
    let isSettled = languages.stated.map { taken.compactMap(\.language).includes($0) } ?? false
    targets.removeAll { $0.certainty == .doubtful && (isSettled || seen.contains($0.language)) }
    guard columns[.key] != nil ? columns.count + targets.count > 1 : columns[.source] != nil && !targets.isEmpty else {
      return nil
    }
  }

  /// Whether a space follows each separator, as in a file that was typed by hand.
  var isSpaced: Bool { headings.dropFirst().allSatisfy { $0.hasPrefix(" ") } }

  private mutating func addLanguages(headed labels: [String], by languages: LanguageLabels) {
    let hasTarget = !targets.isEmpty
    let isBaseAskedFor = languages.stated?.isSame(as: languages.base) == true && !hasTarget
    for case (let column, let (language, certainty)?) in languages.readings(of: labels).enumerated() {
      if certainty != .doubtful, languages.isBase(language), !isBaseAskedFor {
        columns[.source] = columns[.source] ?? column
      } else if !hasTarget {
        // Row numbers and ids stand before the key.
        let isEarly = certainty == .likely && column < columns[.key] ?? 0
        let isNew = !languages.isExpected(language)
        targets.append(
          Target(column: column, language: language, certainty: isEarly ? .doubtful : certainty, isNew: isNew))
      }
    }
  }
}
