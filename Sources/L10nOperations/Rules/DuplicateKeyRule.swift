import L10nKit
import L10nProject

enum DuplicateKeyRule: Rule {
  static let name: RuleName = .duplicateKey
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("A file holds one key twice, or two that Xcode makes one symbol of.") }
  static var explanation: Phrase {
    Phrase(
      """
      The last entry wins, so one of the places that use the key shows the other's text. It is a warning in a \
      translation, or if the texts are equal but for case. `--fix` removes equal duplicates. Where Xcode generates symbols for a \
      catalog's manual keys, two with one symbol or one without any fail the build. That is a warning in a package, \
      where only Xcode 26 and later do so.
      """)
  }

  static var passing: [RuleExample] {
    [
      [RuleExample.english: #""open" = "Open"; "Open" = "Opened";"#]
    ]
  }

  static var failing: [RuleExample] {
    [
      [RuleExample.english: #""open" = "Open"; "open" = "Opened";"#],
      .tables(en: #""pond" = "Pond";"#, de: #""pond" = "Teich"; "pond" = "Teich";"#),
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    symbolFindings(in: contents.table, of: project)
      + contents.files.flatMap { file in
        file.tables.filter { !$1.duplicates.isEmpty }.sorted { $0.key < $1.key }.flatMap { locale, table in
          findings(in: table, isBase: contents.isBaseLanguage(LocaleName(locale))).map {
            $0.with(locale: LocaleName(locale))
          }
        }
      }
  }

  private static func symbolFindings(in table: LocalizedTable, of project: Project) -> [Finding] {
    guard let catalog = table.catalog else { return [] }
    let targets = project.layout.bundles(of: table).compactMap(\.target).filter(\.generatesStringSymbols)
    guard !targets.isEmpty else { return [] }
    return StringSymbols(in: project.cache.table(catalog)).faults().filter(\.isCertain).map { fault in
      finding(
        Phrase("%@; rename the key, or give it \"generatesSymbol\" : false", .phrase(fault.message)), about: fault.entry
      )
      .with(severity: targets.contains { $0.xcodeFolder != nil } ? .error : .warning)
    }
  }

  private static func findings(in table: Table, isBase: Bool) -> [Finding] {
    Dictionary(grouping: table.duplicates, by: \.key).compactMap { key, losers in
      guard let winner = table[key], let first = losers.first else { return nil }
      guard let other = losers.last(where: { !$0.message.hasSameText(as: winner.message) }) else {
        let message = Phrase("%@ repeats line %lld; remove one of them", .quoted(key.text), line(of: first))
        return finding(message, about: winner, fix: .edit(.removeDuplicates(key))).with(severity: .warning)
      }
      let message = Phrase(
        "users see %@ for %@, and never %@ from line %lld; remove one or give it another key",
        .quoted(winner.message.summary), .quoted(key.text), .quoted(other.message.summary), line(of: other))
      let isOtherText = losers.contains { $0.message.summary.lowercased() != winner.message.summary.lowercased() }
      return finding(message, about: winner).with(
        severity: isBase && (isOtherText || !other.message.isPlain) ? .error : .warning)
    }
  }

  private static func line(of entry: Entry) -> Phrase.Argument { .number(entry.location?.position?.line ?? 0) }
}
