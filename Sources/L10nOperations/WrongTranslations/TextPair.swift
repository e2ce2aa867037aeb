import L10nKit

/// One text of a translation beside the base text that it stands for.
struct TextPair {
  let base: String
  let text: String
  let letters: Letters
  let writing: WritingSystem
  let isBaseEnglish: Bool
  /// The base's words, if the locale is another language than the base's.
  let baseLexicon: (() -> Lexicon)?

  var quotedBase: Phrase.Argument { .quoted(base) }
  var quotedText: Phrase.Argument { .quoted(text) }

  /// Whether it is the base text with a few signs around it, as in a pseudo-translation.
  var onlyMarksBase: Bool { Self.marks(base, in: text) }

  static func marks(_ base: String, in text: String) -> Bool {
    let added = text.utf8.count - base.utf8.count
    return (2...8).contains(added) && text.contains(base) && !text.hasPrefix(base)
  }
}

/// A rule that one text and its base can break. `WrongTranslations` runs them all in one pass.
protocol TextPairRule: Rule {
  /// What `Screening` notices in every text that the rule could find at fault.
  static var suspicion: Screening.Suspicion { get }
  /// Whether it needs the base's text, for which a key such as `error_404` does not stand in.
  static var readsBase: Bool { get }
  static func fault(in pair: TextPair) -> Phrase?
  /// Whether so many languages do the same with one text that they must have a reason.
  static func isIntended(by languages: Int, of all: Int) -> Bool
}

extension TextPairRule {
  static var readsBase: Bool { true }
  static func isIntended(by languages: Int, of all: Int) -> Bool { false }
}
