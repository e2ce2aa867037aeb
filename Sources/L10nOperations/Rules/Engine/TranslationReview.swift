import L10nKit
import L10nProject

/// A comparison, with what several rules want to know about each pair of entries worked out once.
package struct TranslationReview: Sendable {
  package struct Pair: Sendable {
    package let base: Entry
    package let translation: Entry
  }

  /// The traits for which a rule comes back to a pair. Most pairs have none, and are never made.
  private static let notableTraits: Table.Traits = [.markup, .varied, .empty, .variable, .escape]

  package let comparison: Comparison
  private let notable: [(base: Int, translation: Int, traits: Table.Traits)]
  /// The findings of the three format rules, which share one look at each translation.
  let argumentFindings: [Finding]

  package var contents: TableContents { comparison.contents }
  package var locale: LocaleName { comparison.locale }

  /// - Parameter calls: For each key whose text code hands to a formatter, what it passes.
  init(_ comparison: Comparison, calls: [Key: FormatCall]) {
    let (base, own) = (comparison.contents.base, comparison.translation.table)
    // Only code hands text to a formatter.
    let hasArguments: Table.Traits = comparison.contents.table.kind == .code ? [.percent, .varied] : []
    var suspects: [Pair] = []
    notable = base.livePairs(among: comparison.pairs, with: own, having: Self.notableTraits)
    for pair in base.livePairs(among: comparison.pairs, with: own, having: hasArguments)
    where !own.repeatsSpecifiers(at: pair.translation, of: base, at: pair.base) {
      suspects.append(Pair(base: base.entry(at: pair.base), translation: own.entry(at: pair.translation)))
    }
    if comparison.contents.origin == .unknown {
      // With no base to go by, a key that holds specifiers is its own English text.
      for key in own.keysWithPercentSign where !base.contains(key) {
        guard let entry = own[key] else { continue }
        suspects.append(Pair(base: Entry(key: key, message: Message(text: key.text)), translation: entry))
      }
    }
    let malformed = suspects.isEmpty ? [] : comparison.translation.malformedKeys
    argumentFindings = suspects.compactMap { pair in
      guard pair.showsArguments, pair.isWritten, !malformed.contains(pair.translation.key),
        PluralStructureRule.fault(in: pair, of: comparison.locale) == nil
      else { return nil }
      let check = ArgumentCheck(base: pair.base, call: calls[pair.base.key])
      return pair.translation.argumentFault(base: pair.base, by: check)
    }
    self.comparison = comparison
  }

  package func pair(base: Int, translation: Int) -> Pair {
    Pair(base: contents.base.entry(at: base), translation: comparison.translation.table.entry(at: translation))
  }

  /// The pairs that are not stale, and in which the base or the translation has one of these traits.
  func pairs(with traits: Table.Traits) -> [Pair] {
    let candidates =
      Self.notableTraits.contains(traits)
      ? notable : contents.base.livePairs(among: comparison.pairs, with: comparison.translation.table, having: traits)
    return candidates.compactMap {
      $0.traits.isDisjoint(with: traits) ? nil : pair(base: $0.base, translation: $0.translation)
    }
  }

  /// Where the locale's entries like these belong: each in its file of the same name, else in its first.
  package func locations(for entries: [Entry]) -> [Location?] {
    let files = comparison.translation.files.map { Location($0.source, offset: nil) }
    guard !contents.table.sharesKeysAcrossLocales, let first = files.first else { return entries.map(\.location) }
    guard files.count > 1 else { return Array(repeating: first, count: entries.count) }
    let byName = Dictionary(files.map { (Path.name($0.path), $0) }) { first, _ in first }
    // Most entries are from the file of the one before.
    var last: (source: SourceText?, place: Location) = (nil, first)
    return entries.indices.map { index in
      if case let source = entries[index].location?.source, source !== last.source {
        last = (source, source.flatMap { byName[Path.name($0.path)] } ?? first)
      }
      return last.place
    }
  }
}

extension TranslationReview.Pair {
  /// Whether the translation has text. An empty one is one finding, and lacks its arguments and markup as well.
  var isWritten: Bool { translation.message.plainText?.isBlank != true }

  var showsArguments: Bool { !base.hasOnlyName }
}

extension TableContents {
  /// The live entries of the base language's own files that are more than a plain text.
  var variedBaseEntries: [Entry] {
    written.table.entries(with: .varied).filter { $0.lifecycle != .stale }
  }
}

extension TableContents.Localization {
  /// The keys whose structure a parser has already found at fault.
  var malformedKeys: Set<Key> {
    let findings = files.flatMap(\.findings).filter { $0.rule == .pluralStructure && $0.locale ?? locale == locale }
    return Set(findings.compactMap(\.key))
  }
}
