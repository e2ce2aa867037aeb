import L10nExtraction
import L10nKit
import L10nProject

/// A key that is its own English text and was probably reworded in code, which left its translations behind.
struct Rewording {
  let move: KeyMove

  /// A word that this many of the vanished keys share says nothing about which of them is meant.
  private static let mostSharers: Int = 32
  private static let threshold: Double = 0.7
  private static let longestCompared: Int = 2000

  static func offers(_ rewordings: [Rewording]) -> [Phrase] {
    let offers = rewordings.map(\.move).map { move in
      Phrase(
        "a key seems to be reworded; keep its translations with `l10n rename %@ %@`",
        .text(move.old.text.shellQuotedForDisplay),
        .text(move.new.text.shellQuotedForDisplay))
    }
    return offers.isEmpty
      ? [] : offers + [Phrase("`l10n extract --carry` applies each of these and marks the translations for review")]
  }

  var report: Phrase {
    Phrase(
      "carried the translations of %@ to %@ and marked them for review", .quoted(move.old.text), .quoted(move.new.text))
  }

  /// The pairs of a translated key that code no longer uses and a used one without translations, each the other's
  /// clear favourite.
  static func all(in job: ExtractionJob, of project: Project) -> [Rewording] {
    guard job.table.kind == .code, !job.isNew, !job.uses.isEmpty else { return [] }
    let contents = project.tables.contents(of: job.table)
    let used = project.usage.keys(of: job.table)
    var (translated, orphans) = (Set<Key>(), [Entry]())
    for entry in contents.translations.lazy.flatMap(\.table.entries)
    where !translated.contains(entry.key) && !entry.message.isStub {
      translated.insert(entry.key)
      guard !used.contains(entry.key) else { continue }
      let base = contents.written.table[entry.key]
      if base.map({ $0.isOwnText && $0.lifecycle != .manual }) ?? !entry.key.isIdentifier {
        orphans.append(base ?? entry)
      }
    }
    guard !orphans.isEmpty else { return [] }
    let strings = ExtractedString.merging(job.uses)
    let fresh = strings.filter { string in
      !translated.contains(string.key) && string.uses.allSatisfy { !$0.hasExplicitValue && $0.origin != .generated }
        && contents.written.table[string.key]?.isOwnText != false
    }
    guard !fresh.isEmpty else { return [] }
    let reach = project.reachability.reach(of: job.table)
    orphans.removeAll { reach.mentions($0.key) }
    return pairs(of: orphans, and: fresh, among: strings).map { old, new in
      Rewording(move: KeyMove(old: old, new: new, table: job.table, isRewording: true))
    }
  }

  private static func pairs(of orphans: [Entry], and fresh: [ExtractedString], among all: [ExtractedString]) -> [(
    Key, Key
  )] {
    var sharers: [String: [Int]] = [:]
    for (index, orphan) in orphans.enumerated() {
      for clue in clues(in: orphan.key) { sharers[clue, default: []].append(index) }
    }
    let byComment = Dictionary(grouping: orphans.indices) { orphans[$0].comment }
    let commentCounts = Dictionary(all.compactMap(\.comment).map { ($0, 1) }, uniquingKeysWith: +)
    var scores: [(old: Int, new: Int, score: Double)] = []
    for (new, string) in fresh.enumerated() {
      let sameComment =
        string.comment.flatMap { commentCounts[$0] == 1 && byComment[$0]?.count == 1 ? byComment[$0] : nil } ?? []
      let similar = clues(in: string.key).compactMap { sharers[$0] }.filter { $0.count <= mostSharers }.joined()
      for old in Set(sameComment + similar) where readsSameArguments(orphans[old].key, string.key) {
        let score = similarity(orphans[old].key, string.key) + (sameComment.contains(old) ? 1 : 0)
        if score >= threshold { scores.append((old, new, score)) }
      }
    }
    let (byOld, byNew) = (Dictionary(grouping: scores, by: \.old), Dictionary(grouping: scores, by: \.new))
    return scores.filter { pair in
      [byOld[pair.old], byNew[pair.new]].allSatisfy { rivals in rivals?.count { $0.score >= pair.score } == 1 }
    }.map { (orphans[$0.old].key, fresh[$0.new].key) }
  }

  /// A key's words, and its first and last letters for one whose only word is respelled.
  private static func clues(in key: Key) -> Set<String> {
    let text = key.text.lowercased()
    return Set(text.split { !$0.isLetter }.map(String.init) + ["^" + text.prefix(3), text.suffix(3) + "$"])
  }

  /// From 0 to 1, by letters or by words, whichever have changed less.
  private static func similarity(_ old: Key, _ new: Key) -> Double {
    let texts = [old, new].map { Array($0.text.lowercased().utf8.prefix(longestCompared)) }.sorted {
      $0.count < $1.count
    }
    let byLetters = 1 - Double(Similarity.distance(texts[0], texts[1])) / Double(max(texts[1].count, 1))
    let words = texts.map { $0.split { !$0.isLetter && !$0.isDigit && $0 < 0x80 } }
    let most = max(words[0].count, words[1].count, 1)
    // A text that only goes on, or keeps two words of three, mostly keeps its meaning.
    let isExtended = !words[0].isEmpty && words[1].starts(with: words[0]) && 2 * words[0].count >= most
    let keepsWords = most > 2 && 3 * Set(words[0]).intersection(words[1]).count >= 2 * most
    return isExtended || keepsWords ? max(byLetters, threshold + byLetters / 10) : byLetters
  }

  /// With other arguments, the old translations would crash the app.
  private static func readsSameArguments(_ old: Key, _ new: Key) -> Bool {
    KeyMatcher.specifiers(of: old) == KeyMatcher.specifiers(of: new)
  }
}
