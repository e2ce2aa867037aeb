import L10nKit
import L10nProject

enum FormatMismatchRule: Rule {
  static let name: RuleName = .formatMismatch
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("A translation reads its arguments wrongly.") }
  static var explanation: Phrase {
    Phrase(
      """
      It reads an argument as another type, reads one that is not passed, or skips a position, so the app crashes or \
      prints garbage in this language. To change the order, number the specifiers: `%%2$@`. It is a warning if only \
      the width of an integer differs, or if nothing shows that the text is formatted.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("%d in %@", "In %2$@: %1$d"),
      .texts("%d left", "%i übrig"),
      .texts("20% organic", "20% aus der Region"),
      .texts("Hi %@", "%1$@, ja %1$@"),
    ]
  }

  static var failing: [RuleExample] {
    [
      .texts("%d in %@", "In %@: %d"),
      .texts("Hi %@", "Hallo %@ %@"),
      .texts("%d of %@", "Von %2$@"),
      .plural(in: "de", ["one": "Eine Ente", "other": "%@ Enten"]),
      .plural(in: "en", ["one": "%@ duck", "other": "%d ducks"]),
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard contents.table.kind == .code else { return [] }
    let trustsKey = contents.table.catalog != nil
    return contents.written.table.entries.compactMap { entry in
      guard entry.message.plainText == nil || (trustsKey && entry.key.text.contains(byte: .percent)),
        entry.lifecycle != .stale, let verdict = ArgumentCheck(base: entry).verdictOnBase(trustsKey: trustsKey),
        let message = message(for: verdict, base: .quoted(entry.key.text))
      else { return nil }
      return finding(message, about: entry).with(severity: verdict.isCertain ? .error : .warning)
        .with(locale: contents.baseLanguage)
    }
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    review.verdicts.compactMap { finding(for: $0.verdict, on: $0.pair, by: $0.check) }
  }

  static func finding(for verdict: ArgumentCheck.Verdict, on pair: TranslationReview.Pair, by check: ArgumentCheck)
    -> Finding?
  {
    var baseText = pair.base.message.summary
    if case .wrongType(let position, _, let passed) = verdict.fault, !baseText.contains(passed) {
      baseText = check.baseText(at: position) ?? baseText
    }
    guard let message = message(for: verdict, base: .quoted(baseText)) else { return nil }
    let fix = FormatUnusedRule.percentSignFix(for: pair.translation, by: check)
    var finding = finding(message, about: pair.translation, base: pair.base, fix: fix)
    (finding.baseText, finding.text) = (baseText, verdict.text)
    return finding.with(severity: verdict.isCertain ? .error : .warning)
  }

  private static func message(for verdict: ArgumentCheck.Verdict, base: Phrase.Argument) -> Phrase? {
    let text = Phrase.Argument.quoted(verdict.text)
    switch verdict.fault {
    case .wrongType(let position, let read, let passed):
      return Phrase(
        """
        the app may crash or print garbage: %@ reads argument %lld as %@, but %@ passes %@; use the base's \
        specifiers, and number them to change their order
        """, text, .number(position), .text(read), base, .text(passed))
    case .wrongWidth(let position, let read, let passed):
      return Phrase(
        "a large or negative number may print wrongly: %@ reads argument %lld as %@, but %@ passes %@; use the same",
        text, .number(position), .text(read), base, .text(passed))
    case .notPassed(let position, let read):
      return Phrase(
        """
        the app may crash or print garbage: %@ reads argument %lld as %@, which %@ does not pass; remove it, or \
        write %%%% for a percent sign
        """, text, .number(position), .text(read), base)
    case .skipped(let position, let passed):
      return Phrase(
        "the app may print the wrong argument: %@ skips argument %lld, the %@ of %@; use every position up to the last",
        text, .number(position), .text(passed), base)
    case .unused:
      return nil
    }
  }
}
