import L10nKit

enum FormatUnusedRule: Rule {
  static let name: RuleName = .formatUnused
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A translation leaves out an argument.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users of this language do not see a name or number that others do. A plural form may leave its own count \
      unprinted. `--fix` mends a full-width percent sign.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("Hi %@", "Hallo %@"),
      .plural(in: "de", ["one": "Eine Ente", "other": "%d Enten"]),
    ]
  }

  static var failing: [RuleExample] {
    [
      .texts("%d of %@", "Nur %d"),
      .texts("Hi %@", "Hallo ％@"),
      .plural(in: "ja", ["other": "％d羽"]),
    ]
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    let judged = Set(review.argumentFindings.map(\.key))
    // A form may leave its count unprinted, so there a full-width sign gets no verdict.
    let inForms = review.pairs(with: .varied).compactMap { pair -> Finding? in
      guard let form = pair.translation.message.forms.first(where: { Bytes($0.text).offset(of: "％") != nil }),
        !judged.contains(pair.base.key)
      else { return nil }
      let mended = pair.translation.message.updatingForms { $0.text = FormatString($0.text).withNarrowPercentSigns }
      guard !mended.hasSameText(as: pair.translation.message), ArgumentCheck(base: pair.base).verdict(on: mended) == nil
      else { return nil }
      let message = Phrase("%@ has a full-width percent sign, which prints as it is", .quoted(form.text))
      return finding(
        message, about: pair.translation, base: pair.base, fix: .edit(.setMessage(pair.translation.key, mended)))
    }
    return inForms + review.argumentFindings.filter { $0.rule == name }
  }
}
