import L10nExtraction
import L10nKit
import L10nProject

enum HardCodedTextRule: Rule {
  static let name: RuleName = .hardCodedText
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("Text reaches the screen without a lookup.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see it untranslated in every language. A literal counts as shown if it reaches a view, an alert, a \
      notification or an error's description, or a place where the project passes localized text. \
      `l10n extract --wrap` turns it into a lookup.
      """)
  }

  private static let table: String = #""Pond" = "Pond";"#

  static var passing: [RuleExample] {
    [
      .code(#"label.text = NSLocalizedString("Pond", comment: "")"#, table: table),
      .code(#"label.text = "\(depth) cm"; print("Feeding the ducks")"#, table: table),
    ]
  }
  static var failing: [RuleExample] {
    [
      .code(#"label.text = "Your longest streak""#, table: table),
      .code(#"toast(NSLocalizedString("Pond", comment: "")); toast("Saved your pond")"#, table: table),
    ]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    HardCodedText.literals(in: scope, of: project).map { literal in
      var finding = finding(
        Phrase("%@ is not localized, and %@", .quoted(literal.text), .phrase(reason(for: literal))),
        at: literal.location)
      finding.text = literal.text
      return finding
    }
  }

  private static func reason(for literal: ShownLiteral) -> Phrase {
    switch (literal.evidence, literal.firstStop) {
    case (.sink(let sink, _), nil):
      Phrase("`%@` shows it", .text(sink))
    case (.sink(let sink, let place), let stop?):
      Phrase("goes through `%@` to `%@`, which shows it at %@", .text(stop), .text(sink), .phrase(line(of: place)))
    case (.localizedKin(let slot, let place), _):
      Phrase("others like `%@` get localized text, as at %@", .text(slot), .phrase(line(of: place)))
    case (.localizedPeer(let slot, let place), nil):
      Phrase("`%@` gets localized text at %@", .text(slot), .phrase(line(of: place)))
    case (.localizedPeer(let slot, let place), let stop?):
      Phrase(
        "goes through `%@` to `%@`, which gets localized text at %@", .text(stop), .text(slot), .phrase(line(of: place))
      )
    }
  }

  private static func line(of location: Location) -> Phrase {
    Phrase("%@:%@", .path(location.path), .text(String(location.position?.line ?? 1)))
  }
}
