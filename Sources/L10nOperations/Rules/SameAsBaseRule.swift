import L10nKit

enum SameAsBaseRule: Rule {
  static let name: RuleName = .sameAsBase
  static let severity: Severity = .note
  static let commands: RuleCommands = .diff
  static var summary: Phrase { Phrase("A translation equals the base text.") }
  static var explanation: Phrase {
    Phrase(
      """
      That is right for a name or a word that both languages share, and otherwise a text that was copied and \
      forgotten.
      """)
  }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] { [.texts("Pond", "Pond")] }

  static func check(_ review: TranslationReview) -> [Finding] {
    guard !review.contents.isVariantOfBase(review.locale) else { return [] }
    let (base, own) = (review.contents.base.entries, review.comparison.translation.table.entries)
    return review.comparison.pairs.compactMap { baseIndex, index in
      guard own[index].message.hasSameText(as: base[baseIndex].message), base[baseIndex].needsTranslation,
        case let message = own[index].message, message.forms.allSatisfy(\.state.isDone),
        FormatString(message.summary).hasLetters
      else { return nil }
      return finding(
        Phrase("%@ is the same as in the base", .quoted(message.summary)), about: own[index], base: base[baseIndex])
    }
  }
}
