import L10nKit
import L10nProject

enum UntranslatedRule: Rule {
  static let name: RuleName = .untranslated
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("An entry is a stub, or waits for review.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see the base text, or a translation that nobody has confirmed. A stub in a `.strings` or `.stringsdict` \
      file stops being one when its text changes; in a catalog, when its state does.
      """)
  }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] {
    [
      [
        "Localizable.xcstrings": """
        {"sourceLanguage": "en", "version": "1.0", "strings": {
          "Pond": {"localizations": {"de": {"stringUnit": {"state": "new", "value": "Pond"}}}}}}
        """
      ]
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    // Nobody translates a pseudo-language.
    contents.translations.filter { !$0.locale.isPseudo && !$0.isBroken && !contents.isBaseBroken }.parallelMap {
      translation in
      let own = translation.table
      let open = contents.pairs(of: translation).filter {
        own.traits(at: $0.translation).contains(.unfinished) && contents.base.needsTranslation(at: $0.base)
      }
      let copies = Set(open.isEmpty ? [] : project.tables.copies(in: contents, locale: translation.locale).map(\.base))
      return open.filter { !copies.contains($0.base) }.map { baseRow, row in
        finding(about: own.entry(at: row), base: contents.base.entry(at: baseRow)).with(locale: translation.locale)
      }
    }.flatMap(\.self)
  }

  private static func finding(about entry: Entry, base: Entry) -> Finding {
    let (key, text) = (Phrase.Argument.quoted(base.key.text), Phrase.Argument.quoted(base.message.summary))
    let message =
      TextState(of: entry.message, base: base.message) == .stub
      ? Phrase("%@ is not translated yet; the base says %@", key, text)
      : Phrase("%@ waits for review: %@ for %@", key, .quoted(entry.message.summary), text)
    return finding(message, about: entry, base: base)
  }
}
