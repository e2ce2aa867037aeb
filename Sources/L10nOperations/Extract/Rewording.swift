import L10nExtraction
import L10nKit
import L10nProject

/// A key that is its own English text and was probably reworded in code, which left its translations behind.
struct Rewording {
  let move: KeyMove

  /// A word that this many of the vanished keys share says nothing about which of them is meant.
  private static let mostSharers: Int = 32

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
    for entry in contents.translations.flatMap({ $0.table.translatedEntries(addingKeysTo: &translated) }) {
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
    let evidence = project.evidence[job.table]
    orphans.removeAll { evidence.objection(to: .callUnnamed, $0.key) != nil }
    return pairs(of: orphans, and: fresh, among: strings).map { old, new in
      Rewording(move: KeyMove(old: old, new: new, table: job.table, isRewording: true))
    }
  }

  private static func pairs(of orphans: [Entry], and fresh: [ExtractedString], among all: [ExtractedString]) -> [(
    Key, Key
  )] {
    let olds = orphans.parallelMap { ComparedText($0.key) }
    var sharers: [String: [Int]] = [:]
    for (index, old) in olds.enumerated() {
      for clue in old.clues { sharers[clue, default: []].append(index) }
    }
    let byComment = Dictionary(grouping: orphans.indices) { orphans[$0].comment }
    let commentCounts = Dictionary(all.compactMap(\.comment).map { ($0, 1) }, uniquingKeysWith: +)
    let scores = Array(fresh.indices).parallelMap { [sharers] new -> [(old: Int, new: Int, score: Double)] in
      let (string, text) = (fresh[new], ComparedText(fresh[new].key))
      let sameComment =
        string.comment.flatMap { commentCounts[$0] == 1 && byComment[$0]?.count == 1 ? byComment[$0] : nil } ?? []
      let similar = text.clues.compactMap { sharers[$0] }.filter { $0.count <= mostSharers }.joined()
      // Two comments that differ describe two places.
      let rivals = Set(sameComment + similar).filter { old in
        olds[old].facts == text.facts && (string.comment == nil || [nil, string.comment].contains(orphans[old].note))
      }
      return rivals.compactMap { old in
        let bonus: Double = sameComment.contains(old) ? 1 : 0
        return olds[old].similarity(to: text, ifAtLeast: ComparedText.threshold - bonus).map { (old, new, $0 + bonus) }
      }
    }.flatMap(\.self)
    let (byOld, byNew) = (Dictionary(grouping: scores, by: \.old), Dictionary(grouping: scores, by: \.new))
    return scores.filter { pair in
      [byOld[pair.old], byNew[pair.new]].allSatisfy { rivals in rivals?.count { $0.score >= pair.score } == 1 }
    }.map { (orphans[$0.old].key, fresh[$0.new].key) }
  }
}
