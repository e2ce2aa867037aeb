import L10nKit

enum EarlierTextRule: TextPairRule {
  static let name: RuleName = .earlierText
  static let severity: Severity = .warning
  static let suspicion: Screening.Suspicion = .wording
  static var summary: Phrase { Phrase("A translation is an earlier wording of the base text.") }
  static var explanation: Phrase {
    Phrase("It was a copy of the base, which has changed since. Users read the base language; have it translated.")
  }

  static var passing: [RuleExample] {
    [
      .texts("Import audio file", "Importa file audio", in: "it"),
      .texts("Open in Browser", "Open in browser", in: "nl"),
      .texts("Dai da mangiare alle anatre ogni mattina", "Dai da mangiare alle anatre", in: "it"),
    ]
  }
  static var failing: [RuleExample] {
    [
      .texts("Feed the ducks every morning", "Feed the ducks every day"),
      .texts("Feed the ducks", "Give them some of your bread"),
      .texts("Open the gate", "Open the old gate", in: "th"),
    ]
  }

  /// English words that no other language is likely to have beside English nouns, as Dutch has "Open in browser".
  private static let englishWords: Set<Substring> = Set(
    """
    the this that these them there your you with and from not are can cannot could will would was has have been when
    which to of some
    """.fields)

  static func fault(in pair: TextPair) -> Phrase? {
    guard let lexicon = pair.baseLexicon, pair.letters.scripts.isEmpty, !pair.onlyMarksBase else { return nil }
    if pair.isBaseEnglish, pair.text.withBytes(hasEnglishWord), isPlainlyEnglish(Words(in: pair.text)) {
      return reason(for: pair.text, base: pair.base)
    }
    guard case let words = Words(in: pair.text), words.isSentence else { return nil }
    let inBase = Set(Words(in: pair.base).all.map(\.text))
    let (all, shared) = (words.ordinary, words.ordinary.filter { inBase.contains($0.text) })
    guard 2 * shared.count >= all.count else { return nil }
    let lowerCase = all.filter { $0.shape == .lowerCase }
    let isEnglish = lowerCase.contains { englishWords.contains(Substring($0.text)) }
    let isClose = 4 * shared.count >= 3 * all.count && shared.count { $0.shape == .lowerCase } >= 2
    let hasNoOtherWord = { all.allSatisfy { lexicon().count(of: $0.text) > 0 } }
    let isEarlier =
      isEnglish
      ? isClose || !pair.writing.isLatin || hasNoOtherWord()
      : (lowerCase.count >= 4 || !pair.writing.isLatin) && hasNoOtherWord()
        && !(pair.writing.isLatin && isMisnamed(lexicon(), in: pair))
    return isEarlier ? reason(for: pair.text, base: pair.base) : nil
  }

  /// Whether a base that is named English has next to no English grammar. If `en.lproj` holds Italian, a text in
  /// `it.lproj` rightly has its words.
  private static func isMisnamed(_ base: Lexicon, in pair: TextPair) -> Bool {
    pair.isBaseEnglish && !base.has(englishWords, onceIn: 40)
  }

  static func reason(for text: String, base: String) -> Phrase {
    Phrase("%@ is no translation, but another wording of %@", .quoted(text), .quoted(base))
  }

  /// A quick test for a word that starts as "the", "this", "that", "you" or "with" do.
  static func hasEnglishWord(_ text: UnsafeBufferPointer<UInt8>) -> Bool {
    var recent: UInt32 = 0x20
    for byte in text {
      recent = recent &<< 8 | UInt32(byte | 0x20)
      // " the", " thi", " tha", " you" and " wit"
      guard recent >> 24 == 0x20 else { continue }
      if recent == 0x2074_6865 || recent == 0x2074_6869 || recent == 0x2074_6861 || recent == 0x2079_6F75
        || recent == 0x2077_6974
      {
        return true
      }
    }
    return false
  }

  /// Whether one word in so many is English grammar, however little it has of today's text.
  static func isPlainlyEnglish(_ words: Words, oneIn share: Int = 3) -> Bool {
    let english = words.all.map(\.text).filter { englishWords.contains(Substring($0)) }
    return words.isSentence && Set(english).count >= 2 && share * english.count >= words.all.count
  }

  /// A quick test, which spares most texts the making of their words. It may err towards yes.
  static func sharesHalfItsWords(_ text: UnsafeBufferPointer<UInt8>, with base: UnsafeBufferPointer<UInt8>) -> Bool {
    var (known, all, shared): (SIMD4<UInt64>, Int, Int) = (.zero, 0, 0)
    forEachWord(in: base) { known[Int($0 >> 6)] |= 1 &<< UInt64($0 & 63) }
    forEachWord(in: text) { hash in
      all += 1
      if known[Int(hash >> 6)] & 1 &<< UInt64(hash & 63) != 0 { shared += 1 }
    }
    return all >= 3 && 2 * shared >= all
  }

  private static func forEachWord(in text: UnsafeBufferPointer<UInt8>, _ body: (_ hash: UInt8) -> Void) {
    var hash: UInt32 = 0
    for offset in 0...text.count {
      if offset < text.count, text[offset].isLetter {
        hash = (hash &+ UInt32(text[offset].lowercased)) &* 0x9E37_79B1
      } else if hash != 0 {
        body(UInt8(hash >> 24))
        hash = 0
      }
    }
  }
}
