import L10nKit
import L10nProject

enum PlaceholderTextRule: Rule {
  static let name: RuleName = .placeholderText
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("An identifier stands in for its own base text.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see the identifier, and translators would have nothing to go by, so the entry is not exported. This is \
      what `l10n extract` leaves for a new key without a default value. Write its text with `l10n set`.
      """)
  }

  static var passing: [RuleExample] { [[RuleExample.english: #""FEED_DUCKS" = "Feed"; "OK" = "OK";"#]] }
  static var failing: [RuleExample] { [[RuleExample.english: #""POND_NAME" = "Pond"; "FEED_DUCKS" = "FEED_DUCKS";"#]] }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    contents.placeholders.map { entry in
      let message = Phrase(
        "%@ has no text yet, so users see this identifier; `l10n set` gives it one", .quoted(entry.key.text))
      return finding(message, about: entry).with(locale: contents.baseLanguage)
    }
  }
}
