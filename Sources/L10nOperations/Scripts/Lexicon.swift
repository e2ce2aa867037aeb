import L10nKit
import L10nProject

/// How the texts of a table spell their words.
struct Lexicon: Sendable {
  private var all: Set<String> = []
  private var common: Set<String> = []
  private var capitalized: Set<String> = []

  static func ofBase(_ contents: TableContents) -> Lexicon {
    contents.memo(Lexicon.self) { Lexicon(of: contents.base) }
  }

  private init(of table: Table) {
    for row in table.indices {
      for word in Words(in: table.text(at: row).string).all {
        all.insert(word.text)
        if word.shape == .lowerCase { common.insert(word.text) }
        if word.shape == .capitalized, word.isInsideSentence { capitalized.insert(word.text) }
      }
    }
  }

  func contains(_ word: String) -> Bool { all.contains(word) }

  /// Whether some text has the word in lower case.
  func isCommon(_ word: String) -> Bool { common.contains(word) }

  /// Whether it has a capital inside a sentence, and never goes without.
  func isName(_ word: String) -> Bool { capitalized.contains(word) && !common.contains(word) }
}
