import L10nKit
import L10nProject

/// The entries of one table that need translating, and how far each locale is with them.
package struct TableProgress: Sendable {
  package struct Part: Sendable {
    package let translation: Table
    /// One for each of the table's `entries`. It is nil where the locale leaves the entry to its parent.
    package let standings: [TranslationStatus?]
    package let tally: Tally
  }

  package let contents: TableContents
  package let entries: [Entry]
  /// By the locale's spelling in `Status.locales`.
  package private(set) var parts: [LocaleName: Part] = [:]

  /// - Parameter locales: Those that are asked about. The table gets a part for each that it ought to have.
  init(_ contents: TableContents, locales: [LocaleName], in project: Project) {
    self.contents = contents
    let entries = contents.base.entries.filter(\.needsTranslation)
    self.entries = entries
    let words = entries.map { Prose.words(in: FormatString($0.message.summary)).count }
    let own = project.tables.locales(of: contents)
    let compared = locales.filter { own.includes($0) && !contents.isBaseLanguage($0) }
    let results = compared.parallelMap { locale in
      let comparison = Comparison(contents, locale: locale, in: project.tables)
      let standings = Self.standings(of: entries, in: comparison)
      var tally = Tally()
      for case (let standing?, let count) in zip(standings, words) { tally.add(standing, words: count) }
      return Part(translation: comparison.translation.table, standings: standings, tally: tally)
    }
    parts = Dictionary(zip(compared, results)) { first, _ in first }
  }

  private static func standings(of entries: [Entry], in comparison: Comparison) -> [TranslationStatus?] {
    // A device drops a file that it cannot parse, with every translation in it.
    guard comparison.presence != .unreadable else {
      return entries.map { _ in comparison.translation.isBroken ? .missing : nil }
    }
    let lacking = Set(comparison.missing.map(\.key) + comparison.nearMisses.map(\.base.key))
    return entries.map { base in
      guard let own = comparison.translation.table[base.key] else { return lacking.contains(base.key) ? .missing : nil }
      let standing = TranslationStatus(of: own.message, base: base.message)
      guard standing == .missing, own.message.forms.allSatisfy(\.state.isDone) else { return standing }
      // It is empty, which a comment may declare to be meant.
      return base.ignores(.emptyValue) || own.ignores(.emptyValue) ? .translated : .missing
    }
  }
}
