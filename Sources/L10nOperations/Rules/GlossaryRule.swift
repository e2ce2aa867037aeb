import L10nKit
import L10nProject

enum GlossaryRule: Rule {
  static let name: RuleName = .glossary
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A translation does not follow the glossary.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users meet two words for one thing, or a product's name translated. Use the term that the `glossary` of \
      `l10n.json` gives, or list this spelling there too.
      """)
  }

  static var passing: [RuleExample] {
    [example("Clean the pond", "Gartenteich reinigen"), example("Respond with QuackPay", "Mit QuackPay antworten")]
  }

  static var failing: [RuleExample] {
    [example("Clean the pond", "Weiher reinigen"), example("Use QuackPay", "QuakZahlung nutzen")]
  }

  private static func example(_ english: String, _ german: String) -> RuleExample {
    RuleExample.texts(english, german).adding(
      Configuration.fileName, #"{"glossary": {"keep": ["QuackPay"], "terms": {"pond": {"de": "Teich"}}}}"#)
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    let glossary = project.configuration.glossary
    guard !glossary.isEmpty else { return [] }
    // An identifier that stands in for its text does not show its terms.
    let entries = contents.base.entries.filter {
      $0.needsTranslation && !($0.isImplicit && $0.key.isCompoundIdentifier)
    }
    return contents.translations.parallelMap { translation in
      entries.compactMap { base -> Finding? in
        guard let entry = translation.table[base.key],
          !TextState(of: entry.message, base: base.message).needsTranslator,
          let fault = fault(in: entry.message, base: base.message, locale: translation.locale, glossary: glossary)
        else { return nil }
        return finding(fault, about: entry, base: base).with(locale: translation.locale)
      }
    }.flatMap(\.self)
  }

  /// One form with the term is enough, as languages spread their words over a plural's forms in different ways.
  static func fault(in message: Message, base: Message, locale: LocaleName, glossary: Glossary) -> Phrase? {
    guard !glossary.isEmpty else { return nil }
    let broken = base.forms.lazy.flatMap { glossary.matches(in: $0.text, for: locale) }.first { match in
      !message.forms.contains { match.isFollowed(by: $0.text) }
    }
    guard let broken else { return nil }
    let (text, term) = (Phrase.Argument.quoted(message.summary), Phrase.Argument.quoted(broken.term))
    return broken.isKept
      ? Phrase("%@ lacks %@, which the glossary keeps untranslated", text, term)
      : Phrase("%@ does not translate %@ as %@, as the glossary asks", text, term, .quoted(broken.translations[0]))
  }
}
