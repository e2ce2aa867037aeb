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
      Users see it untranslated in every language. A literal counts if it reaches a view, or if it reads as prose \
      and is neither data nor meant for developers. `l10n extract --wrap` turns it into a lookup.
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
    let literals = HardCodedText(in: scope, of: project).literals
    // The "s" in `"\(count) duck\(count == 1 ? "" : "s")"` is no second finding.
    return literals.uniqued { $0.host ?? $0.node }.map { literal in
      var finding = finding(message(about: literal), at: literal.location)
      finding.text = literal.text
      return finding
    } + dataTitles(in: scope, of: project)
  }

  static func dataTitles(in scope: Scope, of project: Project) -> [Finding] {
    project.tables.contents(of: scope.tables.filter { $0.kind == .interface }).flatMap { contents in
      contents.dataTitles.map { title in
        let message = Phrase(
          "this depends on the title %@, which keeps that text of %@ from being translated; use a tag instead",
          .quoted(title.text),
          .path(contents.table.originals.first ?? contents.table.basePath))
        var finding = finding(message, at: title.location)
        finding.text = title.text
        return finding
      }
    }
  }

  private static func message(about literal: ShownLiteral) -> Phrase {
    let text = Phrase.Argument.quoted(literal.text)
    switch literal.evidence {
    case .sink(let sink, let place)
    where place.path == literal.location.path && place.position?.line == literal.location.position?.line:
      return Phrase("%@ is not localized, and `%@` shows it", text, .text(sink))
    case .sink(let sink, let place):
      return Phrase("%@ is not localized, and `%@` shows it at %@", text, .text(sink), .phrase(place.fileAndLine))
    case .amongLocalized: return Phrase("%@ is not localized, and goes where localized text goes", text)
    case .wording: return Phrase("%@ is not localized, and reads as text for users", text)
    case .insideLookup:
      return Phrase("%@ is put into every translation as it is; `l10n extract --wrap` makes whole texts", text)
    }
  }
}
