import L10nKit
import L10nProject

enum MissingTableRule: Rule {
  static let name: RuleName = .missingTable
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A locale lacks a whole table.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see all of its text in the base language. A regional locale may leave a table to its parent, and a \
      locale may have an interface file of its own. `l10n stub` creates the table. An interface file that none \
      of three or more languages translates is only a note.
      """)
  }

  static var passing: [RuleExample] { [RuleExample.texts("Flag", "Flagge").adding("de-CH.lproj/flag.png", "")] }
  static var failing: [RuleExample] {
    [RuleExample.texts("Pond", "Teich").adding("en.lproj/Shop.strings", #""buy" = "Buy";"#)]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard contents.staysUntranslated?.certainty == .likely, let path = contents.table.originals.first,
      contents.base.entries.contains(where: { FormatString($0.message.summary).hasLetters }),
      !project.layout.bundles(of: contents.table).flatMap(\.resources).contains(where: {
        !$0.locale.isBaseFolder && Path.stem($0.name) == contents.table.name
      })
    else { return [] }
    let message = Phrase(
      "no language translates this file, so none is asked to; to start, put an empty %@ in one of their folders",
      .text(contents.table.name + ".strings"))
    return [finding(message, at: Location(path: path)).with(severity: .note)]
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
