import L10nKit
import L10nOperations
import L10nProject

/// What the status page's script reads. Each base text is there once, and translations refer to it by position.
struct StatusPageData {
  private struct Address: Hashable {
    let table: Int
    let locale: LocaleName
  }

  /// The state beside each entry says as much as these do.
  private static let repeatedRules: Set<RuleName> = [.missingKey, .missingTable, .untranslated]

  private let status: ProjectProgress
  private let console: Console
  /// The findings about entries, by the entry's position in its table.
  private var notes: [Address: [Int: [Finding]]] = [:]
  /// The errors that belong to no translation in the list.
  private var otherErrors: [Finding] = []

  init(_ status: ProjectProgress, findings: [Finding], console: Console) {
    self.status = status
    self.console = console
    let files = status.tables.enumerated().flatMap { index, table in table.contents.table.files.map { ($0.path, index) }
    }
    let tableByPath = Dictionary(files) { first, _ in first }
    let entries = status.tables.map { Table($0.entries) }
    let names = status.locales.map(\.name)
    for finding in findings where finding.severity != .note && !Self.repeatedRules.contains(finding.rule) {
      let base = finding.location.flatMap { tableByPath[$0.path] }.flatMap { table in
        finding.key.flatMap { entries[table][$0] }
      }
      if finding.location?.source.hasUnknownEncoding == true || base?.hasUnknownEncoding == true {
        // Any other finding would quote the misread letters.
        if finding.rule == .encoding { otherErrors.append(finding) }
      } else if let table = finding.location.flatMap({ tableByPath[$0.path] }),
        let row = finding.key.flatMap(entries[table].index),
        let locale = finding.locale.flatMap({ $0.match(in: names) })
      {
        notes[Address(table: table, locale: locale), default: [:]][row, default: []].append(finding)
      } else if finding.severity == .error {
        otherErrors.append(finding)
      }
    }
  }

  var json: JSONValue {
    let labels = [
      ("language", Phrase("Language")), ("translated", Phrase("Translated")), ("review", Phrase("To review")),
      ("missing", Phrase("Missing")), ("words", Phrase("Words left")),
    ]
    let errors = otherErrors.map { ($0.location.map { console.show($0) + ": " } ?? "") + console.say($0.message) }
    return [
      "labels": JSONValue(members: labels.map { JSONValue.Member($0, JSONValue(console.say($1))) }),
      "base": JSONValue(members: members(ofLocale: status.baseLanguage)), "errors": JSONValue(errors),
      "tables": JSONValue(status.tables.map(value(of:))),
      "locales": JSONValue(
        status.locales.map { row in
          let (name, tally) = (row.name, row.tally)
          let parts = JSONValue(status.tables.indices.map { value(at: Address(table: $0, locale: name)) })
          return JSONValue(members: members(ofLocale: name) + tally.members + [JSONValue.Member("tables", parts)])
        }),
    ]
  }

  private func members(ofLocale given: LocaleName) -> [JSONValue.Member] {
    let (name, locale) = (given.spelling, given.identifier)
    let fields = [
      ("id", name), ("tag", locale?.bcp47), ("name", locale?.displayName(in: console.localizer.language) ?? name),
      ("direction", locale?.direction ?? "auto"),
    ]
    return fields.map { JSONValue.Member($0, JSONValue($1)) }
  }

  private func value(of progress: TableProgress) -> JSONValue {
    let table = progress.contents.table
    let hasNamesake = status.tables.count { $0.contents.table.name == table.name } > 1
    let targets = table.targetNames.count == 1 ? table.targetNames.first : nil
    let rows = progress.entries.map(\.withoutMisreadLetters).map {
      JSONValue([JSONValue($0.key.text), value(of: $0.message), JSONValue($0.comment)])
    }
    return [
      "name": JSONValue(table.name), "place": JSONValue(hasNamesake ? targets ?? console.show(table.folder) : nil),
      "rows": JSONValue(rows),
    ]
  }

  private func value(at address: Address) -> JSONValue {
    let table = status.tables[address.table]
    guard let part = table.parts[address.locale], part.tally.total > 0 else { return nil }
    let texts = table.entries.map { base in
      part.translation[base.key].map { value(of: $0.withoutMisreadLetters.message) } ?? nil
    }
    let findings = (notes[address] ?? [:]).sorted { $0.key < $1.key }.map { row, findings in
      JSONValue.Member(
        String(row), JSONValue(findings.map { JSONValue([$0.severity.rawValue, console.say($0.message)]) }))
    }
    return JSONValue(
      members: part.tally.members + [
        JSONValue.Member("states", JSONValue(String(part.statuses.map(Self.letter)))),
        JSONValue.Member("texts", JSONValue(texts)), JSONValue.Member("findings", JSONValue(members: findings)),
      ])
  }

  /// The text, or the forms with words as pairs of name and text.
  private func value(of message: Message) -> JSONValue {
    if let text = message.plainText { return JSONValue(text) }
    let forms = message.forms.filter { !$0.path.steps.isEmpty || FormatString($0.text).hasLetters }
    return JSONValue(forms.map { JSONValue([$0.path.steps.map(Self.name).joined(separator: " "), $0.text]) })
  }

  private static func name(of step: FormPath.Step) -> String {
    switch step {
    case .variant(_, let name), .substitution(let name): name
    case .alternative(let index): String(index + 1)
    }
  }

  private static func letter(for status: TranslationStatus?) -> Character {
    switch status {
    case .translated: "t"
    case .review: "r"
    case .missing: "m"
    case nil: "-"
    }
  }
}
