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
    let judged = Set(review.verdicts.map(\.pair.base.key))
    // A form may leave its count unprinted, so there a full-width sign gets no verdict.
    let inForms = review.pairs(with: .varied).compactMap { pair -> Finding? in
      guard let form = pair.translation.message.forms.first(where: { Bytes($0.text).offset(of: "％") != nil }),
        !judged.contains(pair.base.key),
        let fix = percentSignFix(for: pair.translation, by: ArgumentCheck(base: pair.base))
      else { return nil }
      let message = Phrase("%@ has a full-width percent sign, which prints as it is", .quoted(form.text))
      return finding(message, about: pair.translation, base: pair.base, fix: fix)
    }
    return inForms
      + review.verdicts.compactMap { pair, verdict, check in
        guard case .unused(_, let passed) = verdict.fault else { return nil }
        let (text, base) = (Phrase.Argument.quoted(verdict.text), Phrase.Argument.quoted(pair.base.message.summary))
        let fix = percentSignFix(for: pair.translation, by: check)
        let message =
          fix == nil
          ? Phrase("%@ leaves out the %@ of %@, so users never see that value; add it", text, .text(passed), base)
          : Phrase(
            "%@ has a full-width percent sign, which prints as it is, for the %@ of %@", text, .text(passed), base)
        return finding(message, about: pair.translation, base: pair.base, fix: fix)
      }
  }

  /// The edit that turns full-width percent signs into specifiers, if that makes the translation right.
  static func percentSignFix(for entry: Entry, by check: ArgumentCheck) -> Finding.Fix? {
    let mended = entry.message.updatingForms { form in
      let parts = form.text.split(separator: "％", omittingEmptySubsequences: false)
      form.text = parts.dropFirst().reduce(String(parts.first ?? "")) { text, part in
        let format = FormatString("%" + part)
        let isSpecifier = format.specifiers.first.map {
          $0.range.lowerBound == 0 && !format.looksLikeProse($0) && $0.kind != .percent
        }
        return text + (isSpecifier == true ? "%" : "％") + part
      }
    }
    guard !mended.hasSameText(as: entry.message), check.verdict(on: mended) == nil else { return nil }
    return .edit(.setMessage(entry.key, mended))
  }
}
