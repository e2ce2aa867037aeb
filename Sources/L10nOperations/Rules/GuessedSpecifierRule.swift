import L10nExtraction
import L10nKit
import L10nProject

enum GuessedSpecifierRule: Rule {
  static let name: RuleName = .guessedSpecifier
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A key interpolates a value whose type cannot be told from the source.") }
  static var explanation: Phrase {
    Phrase(
      """
      The compiler spells the key by the type, such as `%%lld` for an integer and `%%@` for text. If no table has a \
      key that fits, `%%@` stands in, and for a number no translation will be found. Show the type, as in \
      `Int(value)`, or correct the key in the table, which settles it from then on.
      """)
  }

  static var passing: [RuleExample] { [["Pond.swift": #"Text("\(pond.ducks.count) left")"#]] }
  static var failing: [RuleExample] { [["Pond.swift": #"Text("\(pond.remaining) left")"#]] }

  /// Where the base is a file, such a key is not in it, which `undefined-key` reports.
  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    contents.origin == .code ? findings(for: project.usage.uses(of: contents.table)) : []
  }

  static func findings(for uses: [KeyUse]) -> [Finding] {
    uses.filter { $0.hasGuessedSpecifier && $0.hasLetters }.uniqued(by: \.key).map { use in
      let message = Phrase(
        "the key %@ is a guess, as a value's type is unknown; if it is a number, show that, as in `Int(value)`",
        .quoted(use.key.text))
      return finding(message, about: use)
    }
  }
}
