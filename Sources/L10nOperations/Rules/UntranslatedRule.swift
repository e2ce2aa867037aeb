import L10nKit

enum UntranslatedRule: Rule {
  static let name: RuleName = .untranslated
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("An entry is a stub, or waits for review.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see the base text, or a translation that nobody has confirmed. A stub in a `.strings` or `.stringsdict` \
      file stops being one when its text changes; in a catalog, when its state does.
      """)
  }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] {
    [
      [
        "Localizable.xcstrings": """
        {"sourceLanguage": "en", "version": "1.0", "strings": {
          "Pond": {"localizations": {"de": {"stringUnit": {"state": "new", "value": "Pond"}}}}}}
        """
      ]
    ]
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    // Nobody translates a pseudo-language.
    guard !review.locale.isPseudo else { return [] }
    return review.pairs(with: .unfinished).compactMap { pair in
      let open = pair.translation.message.forms.filter { !$0.state.isDone }
      guard !open.isEmpty, pair.base.needsTranslation else { return nil }
      let (key, text) = (Phrase.Argument.quoted(pair.base.key.text), Phrase.Argument.quoted(pair.base.message.summary))
      let message =
        open.contains { $0.state == .new }
        ? Phrase("%@ is not translated yet; the base says %@", key, text)
        : Phrase("%@ waits for review: %@ for %@", key, .quoted(pair.translation.message.summary), text)
      return finding(message, about: pair.translation, base: pair.base)
    }
  }
}
