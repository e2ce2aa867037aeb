import L10nKit

enum EmptyValueRule: Rule {
  static let name: RuleName = .emptyValue
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A translation has no text.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see a blank where the base has words. If that is meant, write `l10n:ignore empty-value` in the entry's \
      comment.
      """)
  }

  static var passing: [RuleExample] { [.texts("", "")] }
  static var failing: [RuleExample] { [.texts("Pond", ""), .texts("Pond %@", " ")] }

  static func check(_ review: TranslationReview) -> [Finding] {
    review.pairs(with: .empty).compactMap { pair in
      let empty = pair.translation.message.forms.filter { $0.text.isBlank && $0.state.isDone }
      guard !empty.isEmpty, pair.base.needsTranslation else { return nil }
      // A base may leave a form empty on purpose, such as a suffix in the singular.
      guard !pair.base.message.forms.contains(where: \.text.isBlank) else { return nil }
      let message = Phrase(
        "%@ is empty, so users see a blank for %@", .quoted(pair.base.key.text), .quoted(pair.base.message.summary))
      return finding(message, about: pair.translation, base: pair.base)
    }
  }
}
