import L10nKit

enum EncodingRule: Rule {
  static let name: RuleName = .encoding
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("Apple's parser cannot read the file's encoding.") }
  static var explanation: Phrase {
    Phrase(
      """
      The file is UTF-16 without a byte order mark, or is not valid UTF-8. On a device it fails to load or shows \
      garbled text. `--fix` adds a missing byte order mark and removes a doubled one. An older encoding cannot be told \
      from the bytes, so name it with `l10n fmt --from ENCODING`.
      """)
  }

  static var passing: [RuleExample] { [.texts("Size", "Größe")] }
  static var failing: [RuleExample] {
    [
      ([RuleExample.english: #""key" = "Size";"#] as RuleExample).adding(
        RuleExample.german, #""key" = "Größe";"#, encoding: TextEncoding(.windows1252, hasByteOrderMark: false))
    ]
  }
}
