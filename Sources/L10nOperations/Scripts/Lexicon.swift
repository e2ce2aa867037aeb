import L10nExtraction
import L10nKit
import L10nProject

/// Which words the texts of a table use, and how they spell them. It keeps hashes, and folds the case of ASCII only.
struct Lexicon: Sendable {
  private struct Uses {
    var all: Int = 0
    var inLowerCase: Bool = false
    var capitalizedInSentence: Bool = false
  }

  /// With fewer words, one that is absent may well be common.
  private static let fewestForAbsence: Int = 200

  private var words: [Symbol: Uses] = [:]
  private var total: Int = 0

  static func ofBase(_ contents: TableContents) -> Lexicon {
    contents.memo(Lexicon.self) { Lexicon(of: contents.base) }
  }

  init(of table: Table) {
    for row in table.indices {
      table.withText(at: row) { text in
        var (offset, followsLowerCase): (Int, Bool) = (0, false)
        while offset < text.count {
          let start = offset
          while offset < text.count, text[offset].isLetter || text[offset] >= 0x80 { offset += 1 }
          guard offset > start else {
            if text[offset] != .space { followsLowerCase = false }
            offset += 1
            continue
          }
          // A part of an address or a key, such as `pond.title`, does not show a word's usual case.
          let standsAlone = start == 0 || text[start - 1].isWhitespace
          let isJoined = offset + 1 < text.count && text[offset] != .space && text[offset + 1].isLetter
          add(
            Self.hash(text[start..<offset]), first: text[start], isWord: standsAlone && !isJoined,
            followsLowerCase: followsLowerCase)
          followsLowerCase = text[start].isLowercase
        }
      }
    }
  }

  /// How often the word occurs.
  func count(of word: String) -> Int { words[Self.hash(word.utf8)]?.all ?? 0 }

  /// Whether at least one word in so many is among these.
  func has(_ list: some Sequence<Substring>, onceIn share: Int) -> Bool {
    share * list.reduce(0) { $0 + (words[Self.hash($1.utf8)]?.all ?? 0) } >= total
  }

  /// Whether some text has the word in lower case.
  func isCommon(_ word: String) -> Bool { words[Self.hash(word.utf8)]?.inLowerCase == true }

  /// Whether it never goes without its capital, though it stands inside a sentence or there was room to.
  func isName(_ word: String, byAbsence: Bool) -> Bool {
    guard let uses = words[Self.hash(word.utf8)], !uses.inLowerCase else { return false }
    return uses.capitalizedInSentence || (byAbsence && words.count >= Self.fewestForAbsence)
  }

  private mutating func add(_ hash: Symbol, first: UInt8, isWord: Bool, followsLowerCase: Bool) {
    func update(_ uses: inout Uses) {
      uses.all += 1
      if isWord, !first.isUppercase { uses.inLowerCase = true }
      if followsLowerCase, first.isUppercase { uses.capitalizedInSentence = true }
    }
    total += 1
    update(&words[hash, default: Uses()])
  }

  /// The same for any ASCII case.
  static func hash(_ word: some Sequence<UInt8>) -> Symbol {
    Symbol(hash: word.reduce(0) { $0 &* 0x100_0000_01B3 &+ UInt64($1.lowercased) })
  }
}
