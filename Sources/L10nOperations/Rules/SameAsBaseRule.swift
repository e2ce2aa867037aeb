import L10nKit
import L10nProject

enum SameAsBaseRule: Rule {
  static let name: RuleName = .sameAsBase
  static let severity: Severity = .note
  static let commands: RuleCommands = .diff
  static var summary: Phrase { Phrase("A translation equals the base text.") }
  static var explanation: Phrase {
    Phrase(
      """
      It counts as translated, since it may be a name or a word that both languages share. `copied-text` reports those \
      that cannot be.
      """)
  }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] { [.texts("Pond", "Pond")] }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    findings(in: contents, of: project, withCopies: false)
  }

  /// - Parameter withCopies: Whether to list what `copied-text` would report, where that rule does not run.
  static func findings(in contents: TableContents, of project: Project, withCopies: Bool) -> [Finding] {
    EqualTexts.of(contents).languages.flatMap { language -> [Finding] in
      let (own, locale) = (language.translation.table, language.translation.locale)
      let copies = Set(withCopies ? [] : project.tables.copies(in: contents, locale: locale).map(\.base))
      return language.equal.compactMap { baseRow, row in
        guard !copies.contains(baseRow), case let entry = own.entry(at: row), entry.message.isDone,
          FormatString.hasLetters(entry.message.summary)
        else { return nil }
        let message = Phrase("%@ is the same as in the base", .quoted(entry.message.summary))
        return finding(message, about: entry, base: contents.base.entry(at: baseRow)).with(locale: locale)
      }
    }
  }
}
