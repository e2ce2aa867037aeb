import L10nKit

enum CatalogVersionRule: Rule {
  static let name: RuleName = .catalogVersion
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A String Catalog is newer than this tool.") }
  static var explanation: Phrase {
    Phrase(
      """
      The catalog is read as far as it is understood, and fields that are new are kept as they are.
      """)
  }

  static var passing: [RuleExample] {
    [["Localizable.xcstrings": #"{"sourceLanguage": "en", "strings": {}, "version": "1.0"}"#]]
  }
  static var failing: [RuleExample] {
    [["Localizable.xcstrings": #"{"sourceLanguage": "en", "strings": {}, "version": "2.0"}"#]]
  }
}
