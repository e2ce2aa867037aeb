import L10nKit
import L10nProject

enum FormatMismatchRule: Rule {
  static let name: RuleName = .formatMismatch
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("A text reads its arguments wrongly.") }
  static var explanation: Phrase {
    Phrase(
      """
      It reads an argument as another type, reads one that is not passed, or skips a position, so the app crashes or \
      prints garbage in this language. To change the order, number the specifiers: `%%2$@`; `--fix` does so where \
      their types leave one reading. A single percent sign may take an argument too. It is a warning if only \
      the width of an integer differs, or if nothing shows that the text is formatted. A base text is compared with the \
      arguments of its calls.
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
      .texts("%d%% of %@", "%d% nach %@"),
      .texts("%d%% of %@", "%d% %@"),
      .texts("%d of %@", "Von %2$@"),
      .plural(in: "de", ["one": "Eine Ente", "other": "%@ Enten"]),
      .plural(in: "en", ["one": "%@ duck", "other": "%d ducks"]),
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    ArgumentFindings.findings(inBaseOf: contents, in: project).filter { $0.rule == name }
      + CallFindings.mismatches(in: contents, of: project)
  }

  static func check(_ review: TranslationReview) -> [Finding] { review.argumentFindings.filter { $0.rule == name } }
}
