import L10nKit
import L10nProject

/// The entries of one table that need translating, and how far each locale is with them.
package struct TableProgress: Sendable {
  package struct Part: Sendable {
    package let translation: Table
    /// One for each of the table's `entries`. It is nil where the locale leaves the entry to its parent.
    package let statuses: [TranslationStatus?]
    package let tally: Tally
  }

  package let contents: TableContents
  package let entries: [Entry]
  /// By the locale's spelling in `ProjectProgress.locales`.
  package private(set) var parts: [LocaleName: Part] = [:]

  init(_ contents: TableContents, locales: [LocaleName], in project: Project) {
    self.contents = contents
    let entries = contents.base.entries.filter(\.needsTranslation)
    self.entries = entries
    let words = entries.map { Prose.words(in: FormatString($0.message.summary)).count }
    let compared = locales.filter { !contents.isBaseLanguage($0) }
    let results = compared.parallelMap { locale in
      let comparison = Comparison(contents, locale: locale, in: project.tables)
      let statuses = Self.statuses(of: entries, in: comparison)
      var tally = Tally()
      for case (let status?, let count) in zip(statuses, words) { tally.add(status, words: count) }
      return Part(translation: comparison.translation.table, statuses: statuses, tally: tally)
    }
    parts = Dictionary(zip(compared, results)) { first, _ in first }
  }

  private static func statuses(of entries: [Entry], in comparison: Comparison) -> [TranslationStatus?] {
    // A device drops a file that it cannot parse, with every translation in it.
    guard comparison.presence != .unreadable else {
      return entries.map { _ in comparison.translation.isBroken ? .missing : nil }
    }
    let lacking = Set(comparison.missing.map(\.key) + (comparison.nearMisses + comparison.overridden).map(\.base.key))
    return entries.map { base in
      guard lacking.isEmpty || !lacking.contains(base.key) else { return .missing }
      guard let own = comparison.translation.table[base.key] else { return nil }
      let status = TranslationStatus(of: own.message, base: base.message)
      guard status == .missing, own.message.forms.allSatisfy(\.state.isDone) else { return status }
      // It is empty, which a comment may declare to be meant.
      return base.ignores(.emptyValue) || own.ignores(.emptyValue) ? .translated : .missing
    }
  }
}
