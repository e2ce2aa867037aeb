import L10nExtraction
import L10nKit

/// A key that is its own text, prepared for comparing it with many others.
struct ComparedText: Sendable {
  /// The similarity from which one text counts as a rewording of another.
  static let threshold: Double = 0.7
  private static let fewestKeptInTrade: Int = 5
  private static let longestCompared: Int = 2000

  /// Its words, and its first and last letters for a text whose only word is respelled.
  let clues: Set<String>
  /// Its specifiers and numbers. With others, the old translations would crash the app or state the wrong number.
  let facts: [String]
  private let bytes: [UInt8]
  private let words: [ArraySlice<UInt8>]

  init(_ key: Key) {
    let text = key.text.lowercased()
    bytes = Array(text.utf8.prefix(Self.longestCompared))
    words = bytes.split { !$0.isLetter && !$0.isDigit && $0 < 0x80 }
    clues = Set(words.map { String(decoding: $0, as: UTF8.self) } + ["^" + text.prefix(3), text.suffix(3) + "$"])
    facts = KeyMatcher.specifiers(of: key) + Number.all(in: key.text).map(\.spelling)
  }

  /// From 0 to 1, by letters or by words, whichever have changed less. Nil if it is below `least`.
  func similarity(to other: ComparedText, ifAtLeast least: Double) -> Double? {
    let (short, long) = bytes.count <= other.bytes.count ? (self, other) : (other, self)
    func score(distance: Int) -> Double { 1 - Double(distance) / Double(max(long.bytes.count, 1)) }
    let most = max(words.count, other.words.count, 1)
    // A text that only goes on, or gains or loses one word in three, mostly keeps its meaning. One that trades a word for
    // another has to be long: "What is a duck?" is not "What is a pond?".
    let isExtended =
      short.words.count >= min(most, 2) && long.words.starts(with: short.words) && 2 * short.words.count >= most
    let (kept, fewest) = (Set(words).intersection(other.words).count, min(Set(words).count, Set(other.words).count))
    let keepsWords = most > 2 && 3 * kept >= 2 * most && (kept == fewest || kept >= Self.fewestKeptInTrade)
    guard isExtended || keepsWords || score(distance: long.bytesMissing(from: short)) >= least else { return nil }
    let byLetters = score(distance: Similarity.distance(short.bytes, long.bytes))
    let result =
      isExtended || keepsWords ? max(byLetters, Self.threshold + byLetters / 10) : respells(other) ? byLetters : 0
    return result >= least ? result : nil
  }

  /// "Pick colour" respells "Pick color", but "Select Date" is not "Select None", though as many letters stay.
  private func respells(_ other: ComparedText) -> Bool {
    let own = Array(words.filter { !other.words.contains($0) }.joined())
    let theirs = Array(other.words.filter { !words.contains($0) }.joined())
    return 2 * Similarity.distance(own, theirs) <= max(own.count, theirs.count)
  }

  /// No edit distance is smaller than this, which is far quicker to count.
  private func bytesMissing(from other: ComparedText) -> Int {
    var surplus = [Int](repeating: 0, count: 256)
    for byte in bytes { surplus[Int(byte)] += 1 }
    for byte in other.bytes { surplus[Int(byte)] -= 1 }
    return surplus.reduce(0) { $0 + max($1, 0) }
  }
}
