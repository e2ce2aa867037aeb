import L10nKit
import L10nProject

/// The translations of one table that equal their base text, rightly or not.
struct EqualTexts: Sendable {
  typealias Rows = (base: Int, translation: Int)

  /// How many sentences a locale holds a text for, and how many of those equal the base.
  struct Share: Sendable {
    var equal: Int = 0
    var total: Int = 0
  }

  struct Language: Sendable {
    let translation: TableContents.Localization
    var equal: [Rows] = []
    /// The base rows for which it has a finished text of its own. A machine translates names too.
    var different: [Int] = []
    var sentences: Share = Share()
  }

  /// All but pseudo-languages and those that share the base's language.
  let languages: [Language]
  private let locales: [LocaleName]

  static func of(_ contents: TableContents) -> EqualTexts { contents.memo(EqualTexts.self) { EqualTexts(contents) } }

  private init(_ contents: TableContents) {
    let base = contents.base
    let others = contents.translations.filter {
      !$0.locale.isPseudo && !$0.locale.sharesLanguage(with: contents.baseLanguage)
    }
    let kinds: [(isWanted: Bool, isSentence: Bool, isVaried: Bool, hash: UInt64)] =
      (others.isEmpty ? 0..<0 : base.indices).map {
        row in
        (
          base.needsTranslation(at: row), base.withText(at: row, Self.looksLikeSentence),
          base.traits(at: row).contains(.varied), base.textHash(at: row)
        )
      }
    locales = others.map(\.locale)
    languages = others.parallelMap { translation in
      var language = Language(translation: translation)
      let (own, pairs) = (translation.table, contents.pairs(of: translation))
      language.different.reserveCapacity(pairs.count)
      for (baseRow, row) in pairs where kinds[baseRow].isWanted {
        let traits = own.traits(at: row)
        if traits.contains(.empty) { continue }
        if traits.contains(.unfinished), own.isMarkedNew(at: row) { continue }
        // A service fills each form that the language has with one of the base's.
        let isEqual =
          kinds[baseRow].isVaried || traits.contains(.varied)
          ? own.textHash(at: row) == kinds[baseRow].hash
            && own.entry(at: row).message.holdsOnlyTexts(of: base.entry(at: baseRow).message)
          : own.hasSameText(at: row, as: base, at: baseRow)
        if isEqual {
          language.equal.append((baseRow, row))
        } else if !traits.contains(.unfinished) {
          language.different.append(baseRow)
        }
        guard kinds[baseRow].isSentence else { continue }
        language.sentences.total += 1
        if isEqual { language.sentences.equal += 1 }
      }
      return language
    }
  }

  func language(_ locale: LocaleName) -> Language? {
    locale.match(in: locales).flatMap(locales.firstIndex).map { languages[$0] }
  }

  /// A quick test that is good enough for a share: two later words in lower case, or many letters beyond ASCII.
  private static func looksLikeSentence(_ text: UnsafeBufferPointer<UInt8>) -> Bool {
    var (words, wide, previous): (Int, Int, UInt8) = (0, 0, 0)
    for byte in text {
      if previous == .space, byte.isLowercase { words += 1 }
      if byte >= 0xC0 { wide += 1 }
      if words == 2 || wide == 12 { return true }
      previous = byte
    }
    return false
  }
}

extension Table {
  /// Whether any form of the row is a stub.
  func isMarkedNew(at row: Int) -> Bool {
    traits(at: row).contains(.varied)
      ? entry(at: row).message.forms.contains { $0.state == .new } : state(at: row) == .new
  }
}

extension Message {
  /// Whether each text with words is one of the other's. The frames of plurals may name their variables differently.
  func holdsOnlyTexts(of other: Message) -> Bool {
    let texts = Set(other.forms.map { Key($0.text) })
    return !hasText { !texts.contains(Key($0)) && FormatString.hasLetters($0) }
  }
}
