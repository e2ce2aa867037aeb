import L10nKit

enum NearMissKeyRule: Rule {
  static let name: RuleName = .nearMissKey
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A key differs from the base's only in spaces, case or normalization.") }
  static var explanation: Phrase {
    Phrase(
      """
      Keys compare byte by byte, so the translation is there but never found. `--fix` gives it the base's key.
      """)
  }

  static var passing: [RuleExample] {
    [.tables(en: #""First Name" = "First Name";"#, de: #""First Name" = "Vorname";"#)]
  }
  static var failing: [RuleExample] {
    [.tables(en: #""First Name" = "First Name";"#, de: #""First name " = "Vorname";"#)]
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    review.comparison.nearMisses.map { base, entry in
      let (wrong, right) = (Phrase.Argument.quoted(entry.key.text), Phrase.Argument.quoted(base.key.text))
      let message =
        entry.key.text == base.key.text
        ? Phrase("%@ is never found, as its accents are encoded differently from those of the base's %@", wrong, right)
        : Phrase("%@ is never found, as the base spells the key %@; rename it", wrong, right)
      // Under the base's key, a translation with the wrong arguments would start to crash.
      let isSafe = ArgumentCheck(base: base).verdict(on: entry.message)?.isCertain != true
      return finding(message, about: entry, base: base, fix: isSafe ? .edit(.rename(entry.key, to: base.key)) : nil)
    }
  }
}
