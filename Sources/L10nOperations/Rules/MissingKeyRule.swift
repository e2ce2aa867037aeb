import L10nKit

enum MissingKeyRule: Rule {
  static let name: RuleName = .missingKey
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A locale lacks an entry of the base.") }
  static var explanation: Phrase {
    Phrase(
      """
      A device falls back by file, not by key, so users see the raw key or the default value in code. `l10n stub` \
      adds the entry with the base text.
      """)
  }

  static var passing: [RuleExample] { [.tables(en: #""pond" = "Pond"; "%d" = "%d";"#, de: #""pond" = "Teich";"#)] }
  static var failing: [RuleExample] { [.tables(en: #""pond" = "Pond"; "duck" = "Duck";"#, de: #""pond" = "Teich";"#)] }

  static func check(_ review: TranslationReview) -> [Finding] {
    guard review.comparison.presence == .present else { return [] }
    let overridden = review.comparison.overridden.map { base, entry in
      let message = Phrase(
        "users never see %@: %@ has no plural of its own in this table, so the base language's overrides it; `l10n stub` adds one",
        .quoted(entry.message.summary), .locale(review.locale))
      return finding(message, about: entry, base: base)
    }
    let missing = review.comparison.missing
    return overridden
      + zip(missing, review.locations(for: missing)).map { entry, location in
        let (key, text, locale) = (entry.key.text, entry.message.summary, Phrase.Argument.locale(review.locale))
        let message =
          text.hasSameBytes(as: key)
          ? Phrase("%@ lacks %@, so users see it untranslated", locale, .quoted(key))
          : Phrase("%@ lacks %@, so users get no translation of %@", locale, .quoted(key), .quoted(text))
        var finding = finding(message, at: location, key: entry.key)
        finding.baseText = text
        return finding
      }
  }
}
