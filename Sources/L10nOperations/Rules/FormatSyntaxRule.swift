import L10nKit
import L10nProject

enum FormatSyntaxRule: Rule {
  static let name: RuleName = .formatSyntax
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("The formatter does not read a text as it was meant.") }
  static var explanation: Phrase {
    Phrase(
      """
      In a text with arguments every `%%` starts a specifier, so a single percent sign vanishes. Write `%%%%` for one, \
      which `--fix` does after a number. The formatter also lacks the `'` flag, argument names outside a catalog, and \
      variable names with anything but ASCII letters, digits and `_`. Where that certainly loses an argument, it is a \
      `format-mismatch` error.
      """)
  }

  static var passing: [RuleExample] {
    [.texts("%d%% done", "%d %% fertig"), .texts("20% organic", "Zu 20% Bio"), .texts("%Y-%m-%d", "%d.%m.%Y")]
  }

  static var failing: [RuleExample] {
    [
      .texts("Done: %d%%", "Fertig: %d%"), .texts("Done: %d%", "Fertig: %d%%"),
      .plural(in: "de", ["one": "Eine Ente", "other": "%%d Enten"]),
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    ArgumentFindings.findings(inBaseOf: contents, in: project).filter { $0.rule == name }
  }

  static func check(_ review: TranslationReview) -> [Finding] { review.argumentFindings.filter { $0.rule == name } }
}
