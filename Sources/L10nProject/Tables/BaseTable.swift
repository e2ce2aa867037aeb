import L10nExtraction
import L10nKit

/// Puts together what a table's translations are compared with, from its base files, its originals and the code.
struct BaseTable {
  /// An interface file that this many languages all go without is meant to stay as it is, like the stock main menu of
  /// an app that lives in the menu bar.
  private static let fewestLocalesForAChoice: Int = 3
  /// How BartyCrouch's users say, in a comment or a text, that it needs no translation.
  private static let ignoreMarks: [StaticString] = ["#bc-ignore!", "#bartycrouch-ignore!", "#i!"]

  private(set) var entries: Table
  private(set) var origin: TableContents.Origin = .files
  private(set) var codeAsBase: Guess<Bool>?
  private(set) var staysUntranslated: Guess<Bool>?
  private(set) var findings: [Finding] = []
  private(set) var dataTitles: [DataTitle] = []

  init(
    of table: LocalizedTable, written: TableContents.Localization, translations: [TableContents.Localization],
    in tables: Tables
  ) {
    entries = written.table
    switch table.kind {
    case .code where table.catalog == nil:
      considerCode(for: table, translations: translations, in: tables)
    case .code:
      reviveStaleKeys(of: table, in: tables)
      takeDefaultTexts(of: table, in: tables)
    case .interface:
      // Xcode leaves an empty file behind when a language is added and nothing is typed in it.
      if entries.isEmpty
        || !table.originals.isEmpty && table.catalog == nil
          && table.baseFiles.allSatisfy({ tables.shipping().isReplaced($0.path) })
      {
        entries = readOriginals(of: table, in: tables)
        origin = table.originals.isEmpty ? .unknown : .interface
      }
      keepDataTitles(of: table, in: tables)
    // A page's titles that its English table leaves out are names and numbers, such as "48 kHz".
    case .settings where !entries.isEmpty:
      break
    case .infoPlist, .settings:
      let originals = readOriginals(of: table, in: tables)
      // In a catalog, an entry without a source unit shows the property list's text, not its key.
      entries = originals.overlaid(
        with: Table(entries.entries.filter { !$0.isImplicit || !originals.contains($0.key) }))
      if table.originals.isEmpty, table.infoSettings.isEmpty, entries.isEmpty { origin = .unknown }
    }
    let locales = table.kind == .code ? [] : tables.layout.owners(of: table).flatMap(tables.locales(of:)).distinct
    if table.kind != .code {
      // A locale that goes without the table has left out each of its texts.
      let absent = Array(repeating: Table(), count: max(locales.count - translations.count, 0))
      entries = OriginalText(kind: table.kind, written: written.table, translations: translations.map(\.table) + absent)
        .markingWhatNeedsNoTranslation(in: entries)
    }
    if tables.configuration.untranslatedTables.contains(table.id.name) {
      staysUntranslated = .configured(true)
    } else if table.kind == .settings, translations.isEmpty,
      ["acknowledg", "licen"].contains(where: table.id.name.contains)
    {
      staysUntranslated = Guess(true, .likely, because: Phrase("it holds licences"))
    } else if origin == .interface, table.files.isEmpty, locales.count >= Self.fewestLocalesForAChoice {
      staysUntranslated = Guess(true, .likely, because: Phrase("none of the app's languages translates it"))
    }
    entries.excludeFromTranslation(entries.indices.filter { staysUntranslated != nil || isMarkedAsIgnored(at: $0) })
  }

  private mutating func keepDataTitles(of table: LocalizedTable, in tables: Tables) {
    guard !entries.isEmpty else { return }
    let titles = table.originals.flatMap { tables.evidence.input.index.dataTitles(ofInterface: $0, in: tables.cache) }
    guard !titles.isEmpty else { return }
    let byText = Dictionary(titles.map { ($0.text, $0) }) { $0.isCertain ? $0 : $1 }
    let rows = entries.indices.filter { row in
      guard entries.needsTranslation(at: row), let title = byText[entries.text(at: row).string] else { return false }
      // A title that the app ships translated already does no harm so.
      return title.isCertain
        || !table.files.flatMap { tables.cache.table($0).tables.values }.contains {
          $0[entries.key(at: row)]?.message.plainText.map { $0 != title.text } == true
        }
    }
    dataTitles = rows.map { entries.text(at: $0).string }.uniqued().compactMap { byText[$0] }
    entries.excludeFromTranslation(rows)
  }

  /// Xcode marks a key stale if only a wrapper looks it up, but still compiles it, and users see it.
  private mutating func reviveStaleKeys(of table: LocalizedTable, in tables: Tables) {
    let stale = entries.entries(with: .stale)
    guard !stale.isEmpty, case let used = tables.usage.keys(of: table) else { return }
    for var entry in stale where used.contains(entry.key) {
      entry.lifecycle = .manual
      entries.put(entry)
    }
  }

  /// Where a catalog has no source text, users see the default value in code, and not the key.
  private mutating func takeDefaultTexts(of table: LocalizedTable, in tables: Tables) {
    for use in tables.usage.uses(of: table) where use.hasExplicitValue {
      guard let row = entries.index(of: use.key), entries.traits(at: row).contains(.implicit) else { continue }
      var entry = entries.entry(at: row)
      (entry.message, entry.isImplicit) = (Message(text: use.value), false)
      entries.put(entry)
    }
  }

  private func isMarkedAsIgnored(at index: Int) -> Bool {
    let text = entries.traits(at: index).contains(.numberSign) ? entries.text(at: index) : nil
    return (text != nil || entries.comment(at: index, contains: "#"))
      && Self.ignoreMarks.contains { entries.comment(at: index, contains: $0) || text?.offset(of: $0) != nil }
  }

  private mutating func readOriginals(of table: LocalizedTable, in tables: Tables) -> Table {
    do {
      return Table(try tables.originalEntries(of: table))
    } catch {
      findings = L10nError(error).findings(.syntax, .error)
      return Table()
    }
  }

  private mutating func considerCode(
    for table: LocalizedTable, translations: [TableContents.Localization], in tables: Tables
  ) {
    let uses = tables.usage.uses(of: table)
    let evidence = CodeAsBase(
      base: entries, translations: translations.map(\.table), uses: uses, hasFiles: !table.files.isEmpty
    ) { Self.hasBaseText(beside: table, in: tables) }
    codeAsBase = tables.configuration.settings(for: table.folder)?.codeIsBase.map(Guess.configured) ?? evidence.guess
    guard codeAsBase?.value == true else { return }
    guard !uses.isEmpty else {
      origin = .unknown
      return
    }
    var code = Table()
    for use in uses where !code.contains(use.key) {
      var entry = Entry(key: use.key, message: Message(text: use.value), comment: use.comment, location: use.location)
      entry.isImplicit = !use.hasExplicitValue
      code.put(entry)
    }
    entries = Table(code.entries.sortedIgnoringCase(by: \.key)).overlaid(with: entries)
    origin = .code
  }

  /// Whether any table that the code of these bundles reads has plain base text.
  private static func hasBaseText(beside table: LocalizedTable, in tables: Tables) -> Bool {
    let siblings = tables.layout.bundles(of: table).flatMap(tables.layout.tables(of:)).filter { $0.kind == .code }
    return siblings.flatMap(\.baseFiles).contains { file in
      file.format != .stringsDict && tables.cache.table(file).tables.values.contains { !$0.isEmpty }
    }
  }
}

extension TableContents {
  /// The base entries whose text is only their identifier, as in `"FEED_DUCKS" = "FEED_DUCKS"`.
  ///
  /// In a table whose keys are its texts, `"example.com"` is a text like any other, so there are none.
  package var placeholders: [Entry] {
    guard table.kind == .code, origin == .files else { return [] }
    return placeholderEntries.value {
      let written = written.table
      let own = written.indices.filter(written.hasKeyAsText)
      guard 2 * own.count <= written.count else { return [] }
      return own.map(written.entry(at:)).filter { $0.key.isCompoundIdentifier && $0.needsTranslation }
    }
  }
}
