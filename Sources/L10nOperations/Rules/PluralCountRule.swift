import L10nKit
import L10nProject

enum PluralCountRule: Rule {
  static let name: RuleName = .pluralCount
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A plural form hard-codes its number, but serves others too.") }
  static var explanation: Phrase {
    Phrase(
      """
      `one` also serves 21 in Russian and 0 in French, so "1" or "a" tells users the wrong count. Print the number \
      with its specifier, which `--fix` puts in the place of a digit. For 0, a `zero` form helps as well.
      """)
  }

  static var passing: [RuleExample] {
    [
      .plural(in: "de", ["one": "1 Ente", "other": "%d Enten"]),
      .plural(in: "fr", ["zero": "Aucun canard", "one": "1 canard", "other": "%d canards"]),
    ]
  }

  static var failing: [RuleExample] {
    [
      .plural(in: "fr", ["one": "1 canard", "other": "%d canards"]),
      .plural(in: "hr", ["one": "Jedna patka", "few": "%d patke", "other": "%d pataka"]),
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    findings(in: contents.variedBaseEntries, of: contents.baseLanguage).map { $0.with(locale: contents.baseLanguage) }
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    findings(in: review.pairs(with: .varied).map(\.translation), of: review.locale)
  }

  private static func findings(in entries: [Entry], of locale: LocaleName) -> [Finding] {
    guard !entries.isEmpty else { return [] }
    let rules = locale.pluralRules
    return entries.compactMap { entry in
      let forms = entry.message.plurals.flatMap { Message.miscountingForms(among: $0, by: rules) }
      guard let form = forms.first else { return nil }
      let repaired = entry.message.updatingForms { own in
        let match = forms.first { own.path.steps.last == .variant(.plural, $0.name) && own.text == $0.text }
        own.text = match?.repair ?? own.text
      }
      let message = Phrase(
        "users see %@ for a count of %lld too, as the form %@ serves it in %@; print the number with its specifier",
        .quoted(form.text), .number(form.count), .quoted(form.name), .locale(locale))
      let hasOneAnswer = forms.allSatisfy { $0.repair != nil }
      var finding = finding(message, about: entry, fix: hasOneAnswer ? .edit(.setMessage(entry.key, repaired)) : nil)
      finding.text = form.text
      return finding
    }
  }
}
