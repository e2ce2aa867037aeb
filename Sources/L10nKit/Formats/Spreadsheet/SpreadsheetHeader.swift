/// Which column holds what, by the headings of a spreadsheet in any order and letter case.
struct SpreadsheetHeader {
  enum Role: Hashable {
    case key, source, state, note, file
    /// Weblate's columns for the key, and for whether a text needs review.
    case context, fuzzy
    /// Nil if the heading does not name the language.
    case target(language: String?)
  }

  private static let roles: [String: Role] = [
    "key": .key, "id": .key, "identifier": .key, "source": .source, "base": .source, "source text": .source,
    "translation": .target(language: nil), "target": .target(language: nil), "state": .state, "status": .state,
    "note": .note, "notes": .note, "comment": .note, "file": .file, "table": .file, "context": .context,
    "fuzzy": .fuzzy, "source string": .source, "source phrase": .source, "string id": .key,
    "target text": .target(language: nil), "translated text": .target(language: nil),
  ]
  /// Headings that mean the translation only if no other does, as in `Key,Value`.
  private static let valueHeadings: Set<String> = ["value", "text"]
  static let mostRowsAbove: Int = 100

  static var missing: Phrase {
    Phrase("no row has the headings \"Key\" and \"Translation\", so the columns cannot be told apart")
  }

  let headings: [String]
  /// Whether a column is plainly headed "Key", so that no other stands in for it.
  let hasKeyHeading: Bool
  private(set) var columns: [Role: Int] = [:]
  /// A heading that says the same as an earlier one.
  private(set) var repeated: String?

  /// - Returns: nil unless there is a column for the key and one more that is known, or for source and translation.
  init?(_ cells: [String], baseLanguage: String) {
    headings = cells
    var roles = cells.map(Self.role(of:))
    hasKeyHeading = cells.contains { Self.words(of: $0) == "key" }
    if hasKeyHeading {
      // Beside "Key", "ID" is a row number or Indonesian.
      for index in cells.indices where roles[index] == .key && Self.words(of: cells[index]) != "key" {
        roles[index] = nil
      }
    }
    let hasTarget = roles.contains { if case .target = $0 { true } else { false } }
    let base = LocaleIdentifier(baseLanguage)
    for index in cells.indices where roles[index] == nil {
      guard let language = LocaleIdentifier(cells[index].trimmed), language.isKnown else { continue }
      if language == base {
        roles[index] = roles.contains(.source) ? nil : .source
      } else if !hasTarget {
        roles[index] = .target(language: language.bcp47)
      }
    }
    for case (let index, let role?) in roles.enumerated() {
      if columns.updateValue(index, forKey: role) != nil, role != .note, role != .context {
        repeated = cells[index]
      }
    }
    if targets.isEmpty, let index = cells.firstIndex(where: { Self.valueHeadings.contains(Self.words(of: $0)) }) {
      columns[.target(language: nil)] = index
    }
    guard columns[.key] != nil ? columns.count > 1 : columns[.source] != nil && !targets.isEmpty else { return nil }
  }

  /// Whether a space follows each separator, as in a file that was typed by hand.
  var isSpaced: Bool { headings.dropFirst().allSatisfy { $0.hasPrefix(" ") } }

  /// The columns of translations, from left to right.
  var targets: [(language: String?, column: Int)] {
    columns.compactMap { role, column in
      if case .target(let language) = role { (language: language, column: column) } else { nil }
    }.sorted { $0.column < $1.column }
  }

  /// Reads "Key", "source_text" or "Translation (pt-BR)".
  private static func role(of heading: String) -> Role? {
    let parts = heading.split { "()（）[]".contains($0) }.map { String($0).trimmed }
    guard let role = parts.first.flatMap({ roles[words(of: $0)] }) else { return nil }
    guard case .target = role, parts.count > 1 else { return role }
    return .target(language: LocaleIdentifier(parts[1])?.bcp47)
  }

  /// Text in lower case, with one space between its words however they were set apart.
  static func words(of text: String) -> String {
    text.lowercased().split { $0.isWhitespace || $0 == "_" || $0 == "-" || $0 == "\u{FEFF}" }.joined(separator: " ")
  }
}
