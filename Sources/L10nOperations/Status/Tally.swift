/// How many of the entries that a locale needs are in each state.
package struct Tally: Sendable {
  package private(set) var translated: Int = 0
  package private(set) var review: Int = 0
  /// Those that need a translator, with stubs and copies.
  package private(set) var missing: Int = 0
  package private(set) var copies: Int = 0
  /// The words of base text in the entries that are missing or wait for review.
  package private(set) var wordsLeft: Int = 0

  package init() {}

  package init(summing parts: [Tally]) {
    for part in parts {
      translated += part.translated
      review += part.review
      missing += part.missing
      copies += part.copies
      wordsLeft += part.wordsLeft
    }
  }

  package var total: Int { translated + review + missing }

  /// Rounded down, so that 100 means complete.
  package var percent: Int { total == 0 ? 100 : 100 * translated / total }

  package func reaches(percent: Double) -> Bool { total == 0 || Double(100 * translated) / Double(total) >= percent }

  mutating func add(_ state: TextState, words: Int) {
    switch state {
    case .translated: translated += 1
    case .review: review += 1
    case .missing, .stub, .copy: missing += 1
    }
    if state == .copy { copies += 1 }
    if state != .translated { wordsLeft += words }
  }
}
