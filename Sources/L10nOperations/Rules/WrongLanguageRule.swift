import L10nKit

/// `BorrowedTexts` finds the sentences that languages share.
enum WrongLanguageRule: Rule {
  static let name: RuleName = .wrongLanguage
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A translation is another language's.") }
  static var explanation: Phrase {
    Phrase(
      """
      A sentence of four words or more equals that of an unrelated language, so it was pasted into the wrong file. \
      Close languages, such as Danish and Norwegian, may agree. Or one plural form was left in the base language.
      """)
  }

  static var passing: [RuleExample] { [example("Vi kan ikke se dem", in: "da", "nb")] }
  static var failing: [RuleExample] { [example("Nous ne les voyons pas", in: "de", "fr")] }

  /// A service fills each form that translators left open with the base's. If all are, the entry is a copy.
  static func fault(inFormsOf message: Message, base: Message, locale: LocaleName) -> Phrase? {
    guard message.plainText == nil, base.plainText == nil, !message.holdsOnlyTexts(of: base) else { return nil }
    let shown = Set(locale.pluralRules.everydayCategories.map(\.rawValue) + ["zero"])
    let left = message.forms.first { form in
      if case .variant(.plural, let category) = form.path.steps.last, !shown.contains(category) { return false }
      return form.state != .new && base.hasText { $0.hasSameBytes(as: form.text) }
        && Words(in: form.text).all.count { $0.shape == .lowerCase && $0.text.utf8.count > 2 } >= 2
    }
    return left.map { Phrase("the form %@ is still the base text %@", .text($0.path.description), .quoted($0.text)) }
  }

  private static func example(_ text: String, in one: String, _ other: String) -> RuleExample {
    RuleExample.texts("We cannot see them", text, in: one).adding(
      "\(other).lproj/Localizable.strings", "\"key\" = \"\(text)\";")
  }
}
