import L10nKit

enum CatalogLocationRule: Rule {
  static let name: RuleName = .catalogLocation
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A String Catalog lies in a language's folder.") }
  static var explanation: Phrase {
    Phrase(
      """
      A catalog holds every language, and Xcode fails the build of a target that has one in any `.lproj` folder but \
      `mul.lproj`. Move it beside those folders.
      """)
  }

  static var passing: [RuleExample] { [["Localizable.xcstrings": catalog]] }
  static var failing: [RuleExample] { [["en.lproj/Localizable.xcstrings": catalog]] }

  private static let catalog: String = #"{"sourceLanguage": "en", "strings": {}, "version": "1.0"}"#
}
