import L10nKit

enum WrongScriptRule: TextPairRule {
  static let name: RuleName = .wrongScript
  static let severity: Severity = .warning
  static let suspicion: Screening.Suspicion = .letters
  static let readsBase: Bool = false
  static var summary: Phrase { Phrase("A translation is in another script than its language.") }
  static var explanation: Phrase {
    Phrase(
      """
      It has letters of a script that neither the language nor the base text has, or is a phrase without any letter \
      of the language's own. Names in Latin letters are fine in every language.
      """)
  }

  static var passing: [RuleExample] {
    [.texts("Open QuackPay", "Открыть QuackPay", in: "ru"), .texts("Feed the ducks", "Nahrani sve patke", in: "sr")]
  }

  static var failing: [RuleExample] {
    [.texts("Clean the pond", "Чистите пруд"), .texts("Feed the ducks", "Nourrir les canards", in: "ar")]
  }

  static func fault(in pair: TextPair) -> Phrase? {
    guard !pair.writing.scripts.isEmpty else { return nil }
    let foreign = pair.letters.scripts.subtracting(pair.writing.scripts).subtracting(.latin)
    if !foreign.isEmpty, case let foreign = foreign.subtracting(Letters(pair.base).scripts) {
      let letters = pair.text.unicodeScalars.filter { !Letters.script(of: $0).isDisjoint(with: foreign) }
      // Greek letters are symbols too.
      if letters.count >= (foreign == .greek ? 4 : 2) {
        return Phrase(
          "%@ has letters of another script, such as %@", pair.quotedText, .quoted(String(letters.prefix(4))))
      }
    }
    guard !pair.writing.isLatin, !pair.writing.allowsLatin, pair.letters.scripts.isDisjoint(with: pair.writing.scripts),
      !pair.onlyMarksBase,
      case let words = Words(in: pair.text),
      words.all.count(where: { $0.shape == .lowerCase && $0.text.count > 2 }) >= 2
    else { return nil }
    return Phrase("%@ has no letter of this language's script", pair.quotedText)
  }

  /// A list of languages names each in its own script.
  static func isIntended(by languages: Int, of all: Int) -> Bool { languages >= 3 && 2 * languages > all }
}
