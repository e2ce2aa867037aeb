import L10nKit

enum MissingTableRule: Rule {
  static let name: RuleName = .missingTable
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A locale lacks a whole table.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see all of its text in the base language. A regional locale may leave a table to its parent, and a \
      locale may have an interface file of its own. `l10n stub` creates the table.
      """)
  }

  static var passing: [RuleExample] { [RuleExample.texts("Flag", "Flagge").adding("de-CH.lproj/flag.png", "")] }
  static var failing: [RuleExample] {
    [RuleExample.texts("Pond", "Teich").adding("en.lproj/Shop.strings", #""buy" = "Buy";"#)]
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    let comparison = review.comparison
    guard comparison.presence == .absent, let first = comparison.missing.first else { return [] }
    let message = Phrase(
      "%@ lacks the table %@, so users see it untranslated; `l10n stub %@` creates it", .locale(review.locale),
      .quoted(review.contents.table.name), .locale(review.locale))
    let source = review.contents.written.files.first?.source ?? first.location?.source
    return [finding(message, at: source.map { Location($0, offset: nil) })]
  }
}
