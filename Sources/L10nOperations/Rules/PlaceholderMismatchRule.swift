import L10nKit

enum PlaceholderMismatchRule: TextPairRule {
  static let name: RuleName = .placeholderMismatch
  static let severity: Severity = .warning
  static let suspicion: Screening.Suspicion = .syntax
  static var summary: Phrase { Phrase("A template's placeholder is lost or translated.") }
  static var explanation: Phrase {
    Phrase(
      """
      Code fills in `{{name}}`, `{name}`, `[[name]]`, `%%name%%` or `%%0` by its spelling, so users lose the value or see \
      the brackets. Keep each as the base has it.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("{{ count }} ducks for {name}", "Für {name}: {{count}} Enten"), .texts("Sends {TAB}", "Sendet Tabulator"),
      .texts("%1$@ has 5%", "%1$@ %5", in: "tr"), .texts("Such as {...}", "Etwa {…}"),
      .texts("{who, select, drake {He} other {She}}", "{who, select, drake {Er} other {Sie}}"),
    ]
  }

  static var failing: [RuleExample] {
    [
      .texts("{{count}} ducks", "{{Anzahl}} Enten"), .texts("Hello, {name}", "Hallo"), .texts("%0 of %1", "%0 von % 1"),
      .texts("Hello", "Hallo, {{name}}"), .texts("{count, number} ducks", "{Anzahl, number} Enten"),
      .texts("Hello, $name$", "Hallo"), .texts("Hello, %(name)s", "Hallo, %(Name)s"),
      .texts("Hello, <%= name %>", "Hallo, <%= Name %>"),
    ]
  }

  static func fault(in pair: TextPair) -> Phrase? {
    let wanted = TemplatePlaceholder.all(in: Bytes(pair.base)).map(\.spelling)
    let given = TemplatePlaceholder.all(in: Bytes(pair.text)).map(\.spelling)
    let (inBase, inText) = (Set(wanted), Set(given))
    // Where the base has none, only braces cannot be prose. If they stand for a specifier, `format-unused` says so.
    let isPlain = !pair.base.contains(byte: .openBrace) && !pair.base.contains(byte: .percent)
    let opener = wanted.first?.utf8.first ?? (isPlain ? .openBrace : 0)
    if let unknown = given.first(where: { !inBase.contains($0) && $0.utf8.first == opener }) {
      return Phrase(
        "nothing fills in the %@ of %@; use the base's placeholders untranslated", .text(unknown), pair.quotedText)
    }
    let lost = wanted.first { name in
      // A help text may speak of the `{TAB}` that users type, and a language without spaces puts a letter after `%0`.
      let isKeyword = name.hasPrefix("{") && name.utf8.dropFirst().dropLast().allSatisfy(\.isUppercase) && name != "{}"
      return !inText.contains(name) && !isKeyword && !(name.hasPrefix("%") && pair.text.contains(name))
    }
    return lost.map {
      Phrase(
        "%@ leaves out the %@ of %@, so users never see that value; add it", pair.quotedText, .text($0), pair.quotedBase
      )
    }
  }

  /// Some apps put braces around the words of a link, which are there to be translated.
  static func isIntended(by languages: Int, of all: Int) -> Bool { languages >= 3 && 2 * languages > all }
}
