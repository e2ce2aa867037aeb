import L10nExtraction
import L10nKit

/// Puts together what a table's translations are compared with, from its base files, its originals and the code.
struct BaseTable {
  private(set) var entries: Table
  private(set) var origin: TableContents.Origin = .files
  private(set) var findings: [Finding] = []

  init(
    of table: LocalizedTable, written: TableContents.Localization, translations: [TableContents.Localization],
    in project: Project
  ) {
    entries = written.table
    switch table.kind {
    case .code where table.catalog == nil:
      considerCode(for: table, translations: translations, in: project)
    case .code:
      break
    case .interface:
      // Xcode leaves an empty file behind when a language is added and nothing is typed in it.
      if entries.isEmpty {
        entries = readOriginals(of: table, in: project)
        origin = table.originals.isEmpty ? .unknown : .interface
      }
    case .infoPlist, .settings:
      let originals = readOriginals(of: table, in: project)
      // In a catalog, an entry without a source unit shows the property list's text, not its key.
      entries = originals.overlaid(
        with: Table(entries.entries.filter { !$0.isImplicit || !originals.contains($0.key) }))
      if table.originals.isEmpty, table.infoSettings.isEmpty, entries.isEmpty { origin = .unknown }
    }
    guard table.kind != .code else { return }
    entries = OriginalText(kind: table.kind, written: written.table, translations: translations.map(\.table))
      .markingWhatNeedsNoTranslation(in: entries)
  }

  private mutating func readOriginals(of table: LocalizedTable, in project: Project) -> Table {
    do {
      return Table(try project.originalEntries(of: table))
    } catch {
      findings = L10nError(error).findings(.syntax, .error)
      return Table()
    }
  }

  private mutating func considerCode(
    for table: LocalizedTable, translations: [TableContents.Localization], in project: Project
  ) {
    let uses = project.usage.uses(of: table)
    let setting = project.configuration.settings(for: table.folder)?.codeIsBase
    let count = entries.entries.count
    guard !uses.isEmpty else {
      let fuller = translations.count { $0.table.entries.count > 4 * count }
      let isNearlyEmpty = fuller >= 2 || (fuller == 1 && count == 0 && Self.lacksBaseText(beside: table, in: project))
      if setting ?? isNearlyEmpty { origin = .unknown }
      return
    }
    let absent = Set(uses.map(\.key).filter { !entries.contains($0) })
    let plain = entries.entries.count { $0.message.plainText != nil }
    let isNearlyEmpty =
      plain == 0 || absent.count { !$0.isIdentifier } > 4 * plain
      || absent.count { key in translations.contains { $0.table.contains(key) } } > plain
    let isHabit = table.files.isEmpty ? Self.lacksBaseText(beside: table, in: project) : isNearlyEmpty
    guard setting ?? isHabit else { return }
    var code = Table()
    for use in uses where !code.contains(use.key) {
      var entry = Entry(key: use.key, message: Message(text: use.value), comment: use.comment, location: use.location)
      entry.isImplicit = !use.hasExplicitValue
      code.put(entry)
    }
    entries = Table(code.entries.sorted { $0.key.precedesIgnoringCase($1.key) }).overlaid(with: entries)
    origin = .code
  }

  /// Whether no table that the code of these bundles reads has base text, so that having none is the app's habit.
  private static func lacksBaseText(beside table: LocalizedTable, in project: Project) -> Bool {
    let siblings = project.layout.bundles(of: table).flatMap(project.layout.tables(of:)).filter { $0.kind == .code }
    return !siblings.contains { sibling in
      sibling.files.contains { file in
        (file.locale.map { $0 == sibling.baseLanguage || LocaleNames.isBase($0) } ?? true)
          && file.format != .stringsDict
          && project.file(file).tables.values.contains { !$0.isEmpty }
      }
    }
  }
}

extension Project {
  /// The text of the interface file, property lists and build settings behind a table.
  package func originalEntries(of table: LocalizedTable) throws -> [Entry] {
    var found = Table()
    let uses = try table.originals.flatMap { try ResourceStrings.read(path: $0, data: files.read($0)) }
    for use in uses where (table.kind != .settings || use.table == table.name) && !found.contains(use.key) {
      found.put(Entry(key: use.key, message: Message(text: use.value), comment: use.comment, location: use.location))
    }
    for entry in table.infoSettings { found.put(entry) }
    return found.entries
  }
}

extension Entry {
  /// Whether a locale that lacks this base entry is missing something.
  package var needsTranslation: Bool {
    shouldTranslate && lifecycle != .stale
      && (FormatString(key.text).hasLetters || message.forms.contains { FormatString($0.text).hasLetters })
  }
}
