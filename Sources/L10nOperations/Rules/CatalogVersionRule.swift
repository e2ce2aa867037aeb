import L10nKit

enum CatalogVersionRule: Rule {
  static let name: RuleName = .catalogVersion
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A String Catalog has no version, or one newer than this tool.") }
  static var explanation: Phrase {
    Phrase(
      """
      A newer catalog is read as far as it is understood, and its new fields are kept. Without a version Xcode fails \
      the build, which is an error; `--fix` adds one.
      """)
  }

  static var passing: [RuleExample] {
    [["Localizable.xcstrings": #"{"sourceLanguage": "en", "strings": {}, "version": "1.0"}"#]]
  }
  static var failing: [RuleExample] {
    [["Localizable.xcstrings": #"{"sourceLanguage": "en", "strings": {}, "version": "2.0"}"#]]
  }
}
