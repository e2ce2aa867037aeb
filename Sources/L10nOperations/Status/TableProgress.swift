import L10nKit
import L10nProject

/// The entries of one table that need translating, and how far each locale is with them.
package struct TableProgress: Sendable {
  package struct Part: Sendable {
    package let translation: Table
    /// One for each of the table's `entries`. It is nil where the locale leaves the entry to its parent.
    package let states: [TextState?]
    package let tally: Tally
    /// Its file, if the project does not ship that.
    let unlistedPath: String?
  }

  package let contents: TableContents
  package let entries: [Entry]
  /// By the locale's spelling in `ProjectProgress.locales`.
  package let parts: [LocaleName: Part]

  init(_ contents: TableContents, locales: [LocaleName], in project: Project) {
    let compared = locales.filter { !contents.isBaseLanguage($0) }
    let columns = compared.parallelMap { TextStates.Column(contents, in: $0, of: project.tables) }
    let base = columns.first?.base ?? Table()
    let rows = base.indices.filter { row in columns.contains { $0.states[row] != nil } }
    let words = rows.map { Prose.words(in: FormatString(base.text(at: $0).string)).count }
    let results = zip(compared, columns).map { locale, column in
      // Users of a language that the app offers see nothing of a file that the project lacks.
      let paths = contents.translation(locale)?.files.map(\.source.path) ?? []
      let isUnseen =
        !paths.isEmpty && !project.shipping.leftOut.contains(locale)
        && paths.allSatisfy(project.shipping.isUnlisted)
      let states = rows.map { column.states[$0].map { isUnseen ? .missing : $0 } }
      var tally = Tally()
      for case (let state?, let count) in zip(states, words) { tally.add(state, words: count) }
      return Part(
        translation: contents.translation(locale)?.table ?? Table(), states: states, tally: tally,
        unlistedPath: isUnseen ? paths.first : nil)
    }
    self.contents = contents
    entries = rows.map { base.entry(at: $0) }
    parts = Dictionary(zip(compared, results)) { first, _ in first }
  }
}
