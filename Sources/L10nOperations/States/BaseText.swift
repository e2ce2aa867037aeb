import L10nKit
import L10nProject

/// What a base text shows of whether other languages would word it differently.
struct BaseText {
  /// What the other languages do with the text.
  struct Votes {
    var kept: Int = 0
    /// Only those in the base's script count, as the others spell even a name in their own letters.
    var translated: Int = 0
  }

  let isSentence: Bool
  private let ordinary: [Words.Word]
  /// Whether it is built like "QuackPay Pro".
  private let isProductName: Bool

  init(_ text: String, in writing: WritingSystem, glossary: Glossary, locale: LocaleName) {
    let kept = glossary.matches(in: text, for: locale).filter { match in
      match.translations.contains { $0.lowercased() == match.term.lowercased() }
    }
    let words = Words(in: text, skipping: kept.map(\.range))
    let isCode =
      text.contains(byte: .dollar) && zip(text.utf8, text.utf8.dropFirst()).contains { $0 == .dollar && $1.isUppercase }
    // A list of languages names each in its own script.
    let own = words.ordinary.filter { writing.scripts.isEmpty || !$0.script.isDisjoint(with: writing.scripts) }
    // Filler, shell commands and copyright notices are the same everywhere.
    ordinary = own.first?.text == "lorem" || isCode || text.contains("©") ? [] : own
    isSentence = words.isSentence && !ordinary.isEmpty
    let startsWithName = words.all.first?.shape == .name || kept.first?.range.lowerBound == 0
    isProductName = startsWithName && words.lowerCaseCount == 0
  }

  /// For a short text: whether it is made of common words, and is no name.
  /// - Parameters:
  ///   - isLikely: Whether the language has many copies, so that a doubtful text is probably one too.
  ///   - lexicon: The base's, which is asked for only where the votes leave the question open.
  func isTranslatable(votes: Votes, isLikely: Bool, lexicon: () -> Lexicon) -> Bool {
    guard !ordinary.isEmpty else { return false }
    if votes.translated > votes.kept, isLikely || votes.translated >= 3 * votes.kept { return true }
    let lexicon = lexicon()
    // A service copies a new text into every language, so that all seem to keep it.
    guard votes.kept == 0 else { return ordinary.count > 1 && ordinary.allSatisfy { lexicon.isCommon($0.text) } }
    return ordinary.contains {
      lexicon.isCommon($0.text) || !(isProductName || lexicon.isName($0.text, byAbsence: !isLikely))
    }
  }
}
