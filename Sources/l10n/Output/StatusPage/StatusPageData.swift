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
  private static let repeatedRules: Set<RuleName> = [.missingKey, .missingTable, .untranslated, .copiedText]

  private static let labels: KeyValuePairs<String, Phrase> = [
    "language": Phrase("Language"), "translated": Phrase("Translated"), "review": Phrase("To review"),
    "missing": Phrase("Missing"), "copy": Phrase("Same as the base"), "words": Phrase("Words left"),
    "approve": Phrase("Approve"), "edit": Phrase("Edit"), "reject": Phrase("Reject"), "undo": Phrase("Undo"),
    "approved": Phrase("Approved"), "edited": Phrase("Edited"), "rejected": Phrase("Rejected"),
    "reason": Phrase("What is wrong with it?"), "lost": Phrase("This placeholder is missing:"),
    "added": Phrase("The base text has no such placeholder:"),
    "stale": Phrase("The project's text has changed since you worked on this. Undo, and look at it again."),
    "unsaved": Phrase("This browser does not keep your work. Download it before you close the page."),
    "discard": Phrase("Discard all your changes?"),
  ]

  private let status: ProjectProgress
  private let context: ReviewContext
  private let console: Console
  /// The findings about entries, by the entry's position in its table.
  private var notes: [Address: [Int: [Finding]]] = [:]
  /// The errors that belong to no translation in the list.
  private var otherErrors: [Finding] = []

  init(_ status: ProjectProgress, findings: [Finding], context: ReviewContext, console: Console) {
    self.context = context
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
    let errors = otherErrors.map { ($0.location.map { console.show($0) + ": " } ?? "") + console.say($0.message) }
    let namesakes = Dictionary(grouping: status.tables, by: \.contents.table.name).mapValues(\.count)
    let texts = status.locales.map(\.name).parallelMap { [status, context] locale in
      status.tables.map { Self.texts(of: $0, in: locale, context: context) }
    }
    return [
      "labels": JSONValue(members: Self.labels.map { JSONValue.Member($0, JSONValue(console.say($1))) }),
      "project": JSONValue(Path.name(context.root)),
      "base": JSONValue(members: members(ofLocale: status.baseLanguage)), "errors": JSONValue(errors),
      "tables": JSONValue(status.tables.map { value(of: $0, hasNamesake: namesakes[$0.contents.table.name] != 1) }),
      "locales": JSONValue(
        zip(status.locales, texts).map { row, texts in
          let (name, tally) = (row.name, row.tally)
          let parts = JSONValue(
            status.tables.indices.map { value(at: Address(table: $0, locale: name), texts: texts[$0]) })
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

  private func value(of progress: TableProgress, hasNamesake: Bool) -> JSONValue {
    let table = progress.contents.table
    let targets = table.targetNames.count == 1 ? table.targetNames.first : nil
    let rows = progress.entries.map(\.withoutMisreadLetters).map { entry in
      JSONValue(
        [entry.key.text, entry.message.summary, entry.note, context.place(of: entry.key, in: table)].map {
          JSONValue($0)
        })
    }
    return [
      "name": JSONValue(table.name), "place": JSONValue(hasNamesake ? targets ?? console.show(table.folder) : nil),
      "bundle": JSONValue(table.folder == context.root ? "." : Path.relative(table.folder, to: context.root)),
      "rows": JSONValue(rows),
    ]
  }

  private func value(at address: Address, texts: JSONValue) -> JSONValue {
    let table = status.tables[address.table]
    guard let part = table.parts[address.locale], part.tally.total > 0 else { return nil }
    var remarks = (notes[address] ?? [:]).mapValues {
      $0.map { JSONValue([$0.severity.rawValue, console.say($0.message)]) }
    }
    for row in part.states.indices where part.states[row] == .stub {
      let key = table.entries[row].key
      let rejection = part.translation[key]?.message.forms.lazy.compactMap {
        context.rejections.rejection(of: key, in: table.contents.table, locale: address.locale, at: $0.path)
      }.first
      if let rejection { remarks[row, default: []].append(JSONValue(["warning", console.say(rejection.explanation)])) }
    }
    let findings = remarks.sorted { $0.key < $1.key }.map { JSONValue.Member(String($0), JSONValue($1)) }
    return JSONValue(
      members: part.tally.members + [
        JSONValue.Member("states", JSONValue(String(decoding: part.states.map(Self.letter), as: UTF8.self))),
        JSONValue.Member("texts", texts), JSONValue.Member("findings", JSONValue(members: findings)),
      ])
  }

  /// A text is a string, or null, or a list of forms. They are most of the page, so they are spelled out at once.
  private static func texts(of table: TableProgress, in locale: LocaleName, context: ReviewContext) -> JSONValue {
    guard let part = table.parts[locale], part.tally.total > 0 else { return nil }
    var (texts, varied) = ([JSONValue](), [Int]())
    for (row, base) in table.entries.enumerated() {
      let message = part.translation[base.key]?.withoutMisreadLetters.message
      texts.append(JSONValue(message?.plainText))
      if !base.message.isPlain || message?.isPlain == false { varied.append(row) }
    }
    let entries = varied.map { table.entries[$0] }
    for (row, forms) in zip(varied, context.forms(of: entries, in: table.contents, locale: locale)) {
      // The name of an entry's only variable means nothing to a reviewer.
      let shared = Set(forms.compactMap { $0.form.steps.count > 1 ? $0.form.steps.first : nil })
      texts[row] = JSONValue(forms.map { value(of: $0, namesVariable: shared.count > 1) })
    }
    return JSONValue(verbatim: JSONValue(texts).text(.compact))
  }

  private static func value(of form: ListedEntry, namesVariable: Bool) -> JSONValue {
    let names = form.form.steps.compactMap { step -> String? in
      switch step {
      case .variant(_, let name): name
      case .substitution(let name): namesVariable ? name : nil
      case .alternative(let index): String(index + 1)
      }
    }
    return [
      "form": JSONValue(form.form.steps.isEmpty ? nil : form.form.description), "base": JSONValue(form.base),
      "text": JSONValue(form.text), "name": JSONValue(names.joined(separator: " ")),
      "counts": JSONValue(form.form.sampleCounts(by: form.locale.pluralRules).map { JSONValue($0) }),
    ]
  }

  private static func letter(for state: TextState?) -> UInt8 {
    switch state {
    case .translated: UInt8(ascii: "t")
    case .review: UInt8(ascii: "r")
    case .copy: UInt8(ascii: "c")
    case .missing, .stub: UInt8(ascii: "m")
    case nil: UInt8(ascii: "-")
    }
  }
}
