import L10nKit

/// Its findings come from `BorrowedTexts`.
enum WrongLanguageRule: Rule {
  static let name: RuleName = .wrongLanguage
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A translation is another language's.") }
  static var explanation: Phrase {
    Phrase(
      """
      A sentence of four words or more equals that of an unrelated language, so it was pasted into the wrong file. \
      Close languages, such as Danish and Norwegian, may agree.
      """)
  }

  static var passing: [RuleExample] { [example("Vi kan ikke se dem", in: "da", "nb")] }
  static var failing: [RuleExample] { [example("Nous ne les voyons pas", in: "de", "fr")] }

  private static func example(_ text: String, in one: String, _ other: String) -> RuleExample {
    RuleExample.texts("We cannot see them", text, in: one).adding(
      "\(other).lproj/Localizable.strings", "\"key\" = \"\(text)\";")
  }
}
