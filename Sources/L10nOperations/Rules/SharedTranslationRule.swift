import L10nKit

/// Its findings come from `Contrasts`.
enum SharedTranslationRule: Rule {
  static let name: RuleName = .sharedTranslation
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("Opposites, or different numbers, share one translation.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users read the same words for Undo and Redo, or for 5 and 30 minutes, so one of the two is wrong. Opposites are \
      known for an English base only. Texts that merely mean the same may share a translation.
      """)
  }

  static var passing: [RuleExample] {
    [example("Delete", "Remove", "Löschen"), example("Do not show", "Hide", "Ausblenden")]
  }
  static var failing: [RuleExample] {
    [
      example("Undo", "Redo", "Widerrufen"), example("Mute the duck", "Unmute the duck", "Ente stummschalten"),
      example("Feed", "Do not feed", "Füttern"), example("Pond 1", "Pond 2", "Teich"),
    ]
  }

  private static func example(_ one: String, _ other: String, _ german: String) -> RuleExample {
    .tables(en: #""a" = "\#(one)"; "b" = "\#(other)";"#, de: #""a" = "\#(german)"; "b" = "\#(german)";"#)
  }
}
