import L10nExtraction
import L10nKit

/// What a table's files hold: its base, and each translation.
package final class TableContents: Sendable {
  /// One locale's entries, from one file or from a `.strings` and a `.stringsdict` together.
  package final class Localization: Sendable {
    /// The locale as its folder or catalog spells it.
    package let locale: LocaleName
    package let table: Table
    package let files: [any TableFile]
    /// Whether a file could not be read whole, so that what seems to be missing may not be.
    package let isBroken: Bool

    package init(locale: LocaleName, table: Table = Table(), files: [any TableFile] = []) {
      self.locale = locale
      self.table = table
      self.files = files
      isBroken = files.contains { $0.findings.contains { $0.rule == .syntax || $0.rule == .unreadableFile } }
    }
  }

  /// Where the base's entries come from.
  package enum Origin: Sendable {
    /// The base language's files, for `InfoPlist` and settings on top of their property lists.
    case files
    /// The interface file, as the base language has no table for it.
    case interface
    /// The lookups in code, as the base language has no table or a nearly empty one.
    case code
    /// The code would be the base but is not in the tree, so the base's keys are not all known.
    case unknown
  }

  package let table: LocalizedTable
  /// The base language's own files, exactly as they are.
  package let written: Localization
  /// What translations are compared with. An entry's `shouldTranslate` says whether a locale needs it.
  package let base: Table
  package let origin: Origin
  /// For a `.strings` table that code reads, why the code is its base or is not.
  package let codeAsBase: Guess<Bool>?
  /// Why no locale needs the table, if none does.
  package let staysUntranslated: Guess<Bool>?
  /// Every other locale that has a file or a unit, sorted by name.
  package let translations: [Localization]
  /// Every file of the table, with those that are neither base nor translation, such as `Base` beside `en`.
  package let files: [any TableFile]
  /// Faults in the interface file or property lists behind the table.
  package let originalFindings: [Finding]
  /// The texts of an interface file that need no translation only because the app depends on them.
  package let dataTitles: [DataTitle]
  /// What is worked out once for all locales.
  package let memo: Memo = Memo()
  let folds: Locked<[Key: Key]> = Locked([:])
  let wantedLocales: Cache<Bool, [LocaleName]> = Cache()
  let placeholderEntries: Lazy<[Entry]> = Lazy()
  private let positions: [LocaleName: Int]
  private let pairings: Cache<LocaleName, [(base: Int, translation: Int)]> = Cache()

  init(
    table: LocalizedTable, written: Localization, base: BaseTable, translations: [Localization], files: [any TableFile]
  ) {
    self.table = table
    self.written = written
    self.base = base.entries
    self.translations = translations
    self.files = files
    positions = Dictionary(zip(translations.map(\.locale), translations.indices)) { first, _ in first }
    origin = base.origin
    codeAsBase = base.codeAsBase
    staysUntranslated = base.staysUntranslated
    originalFindings = base.findings
    dataTitles = base.dataTitles
  }

  /// The indexes of the entries with one key in `base` and in one of `translations`, in the base's order.
  package func pairs(of translation: Localization) -> [(base: Int, translation: Int)] {
    translation.table.isEmpty ? [] : pairings.value(for: translation.locale) { base.pairs(with: translation.table) }
  }

  package var baseLanguage: LocaleName { written.locale }

  package var isBaseBroken: Bool { written.isBroken || !originalFindings.isEmpty }

  /// Tells of the first table whose translations have next to nothing to be compared with.
  package static func noticeOfMissingBase(among tables: [TableContents]) -> [Phrase] {
    tables.filter { $0.origin == .unknown && $0.table.kind == .code }.prefix(1).map { contents in
      Phrase(
        "the table %@ has few or no entries in %@, and no code here uses it; --base names another language to go by",
        .path(Path.join(contents.table.folder, contents.table.name)), .locale(contents.baseLanguage))
    }
  }

  /// The translation into a locale under any spelling.
  package func translation(_ locale: LocaleName) -> Localization? {
    let position = positions[locale] ?? locale.match(in: translations.map(\.locale)).flatMap { positions[$0] }
    return position.map { translations[$0] }
  }

  /// The translation, or the base language's own files.
  package func localization(_ locale: LocaleName) -> Localization? {
    translation(locale) ?? (isBaseLanguage(locale) ? written : nil)
  }

  package func isBaseLanguage(_ locale: LocaleName) -> Bool {
    locale.isBase(baseLanguage)
  }

  /// The translations that a regional locale falls back on, nearest first.
  package func parents(of locale: LocaleName) -> [Localization] {
    guard !locale.parents.isEmpty else { return [] }
    return locale.parents(in: translations.map(\.locale)).compactMap(translation)
  }

  /// Whether the locale is a regional variant of the base language, such as `en-GB`.
  package func isVariantOfBase(_ locale: LocaleName) -> Bool {
    !locale.parents(in: [baseLanguage]).isEmpty
  }
}
