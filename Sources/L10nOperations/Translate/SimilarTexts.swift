import L10nKit

/// A base text with the translation that people gave it, to show a model the project's words and tone.
package struct Example: Hashable, Sendable {
  package let text: String
  package let translation: String
}

/// Finds the translated text that shares the most words with another.
struct SimilarTexts: Sendable {
  /// Keeping only so many texts for each word bounds a search, whatever the size of the project.
  private static let mostTextsForAWord: Int = 16
  private static let longestExampleInBytes: Int = 240
  /// The share of their words that two texts need to have in common.
  private static let leastOverlap: Double = 0.3

  private let examples: [(example: Example, wordCount: Int)]
  private var examplesByWord: [String: [Int]] = [:]

  init(_ all: [Example]) {
    let short = all.filter { $0.text.utf8.count <= Self.longestExampleInBytes }.uniqued()
    let words = short.map { Self.words(in: $0.text) }
    examples = zip(short, words).map { ($0, $1.count) }
    for (index, words) in words.enumerated() {
      for word in words where examplesByWord[word, default: []].count < Self.mostTextsForAWord {
        examplesByWord[word, default: []].append(index)
      }
    }
  }

  func nearest(to text: String) -> Example? {
    guard !examples.isEmpty else { return nil }
    let words = Self.words(in: text)
    var shared: [Int: Int] = [:]
    for word in words {
      for index in examplesByWord[word] ?? [] { shared[index, default: 0] += 1 }
    }
    // Of two that are as near, the earlier wins.
    let scores = shared.map { index, count in
      (Double(2 * count) / Double(words.count + examples[index].wordCount), -index)
    }
    guard let (overlap, negatedIndex) = scores.max(by: <), overlap >= Self.leastOverlap else { return nil }
    return examples[-negatedIndex].example
  }

  private static func words(in text: String) -> Set<String> {
    let format = FormatString(text)
    return Set(Prose.words(in: format).map { format.bytes.string(in: $0).lowercased() })
  }
}
