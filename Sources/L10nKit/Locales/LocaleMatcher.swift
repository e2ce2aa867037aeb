/// Chooses among a bundle's localizations as Apple's runtime does. docs/resolution.md describes the steps.
package enum LocaleMatcher {
  /// The localization chosen for a language list.
  package struct Match: Sendable {
    /// The index of the preferred language that decided it.
    package let preference: Int
    /// The best localization and then its parents, as they are spelled among the available ones.
    package let localizations: [String]
  }

  /// The best of `available` and then its parents, or nothing if no preferred language has a match.
  package static func localizations(preferring languages: [String], among available: [String]) -> [String] {
    match(preferring: languages, among: available)?.localizations ?? []
  }

  package static func match(preferring languages: [String], among available: [String]) -> Match? {
    Candidates(available).match(preferring: languages)
  }

  /// A bundle's localizations, read once for many choices.
  struct Candidates: Sendable {
    private let all: [Candidate]

    init(_ names: [String]) {
      all = names.compactMap(Candidate.init)
    }

    func match(preferring languages: [String]) -> Match? {
      let wishes = languages.enumerated().lazy.compactMap { index, name in Candidate(name).map { (index, $0) } }
      var lastResort: Match?
      for (index, wish) in wishes {
        if let best = nearest(to: wish, among: all.filter { !wish.shuns($0) }) {
          // An exact match of a later wish in the same language beats another region's text.
          let isStandIn = best.locale != wish.locale && best.locale.region != nil && best.locale.language != "zh"
          let exact = isStandIn ? wishes.first { $0.1.locale.language == best.locale.language && has($0.1) } : nil
          return exact.map { match($0.1, for: $0.1, at: $0.0) } ?? match(best, for: wish, at: index)
        }
        lastResort = lastResort ?? all.first(where: wish.shuns).map { match($0, for: wish, at: index) }
      }
      return lastResort
    }

    private func has(_ wish: Candidate) -> Bool { all.contains { $0.locale == wish.locale } }

    private func nearest(to wish: Candidate, among candidates: [Candidate]) -> Candidate? {
      candidates.compactMap { candidate in candidate.distance(from: wish).map { (candidate, $0) } }
        .min { $0.1 < $1.1 }?.0
    }

    private func match(_ best: Candidate, for wish: Candidate, at index: Int) -> Match {
      var locales = best.lineage.map(\.locale)
      // Taiwan's is the Traditional Chinese of bundles that name their folders by region.
      if let hongKong = locales.firstIndex(of: LocaleIdentifier(language: "zh", script: "Hant", region: "HK")) {
        locales.insert(LocaleIdentifier(language: "zh", script: "Hant", region: "TW"), at: hongKong + 1)
      }
      let spellings = locales.flatMap { locale in
        all.filter { $0.locale == locale }.sorted { $0.order(for: wish) < $1.order(for: wish) }
      }
      return Match(preference: index, localizations: spellings.map(\.name))
    }
  }
}

/// A preferred language or an available localization.
private struct Candidate: Sendable {
  let name: String
  let locale: LocaleIdentifier
  /// The locale itself and its parents, each with its distance.
  let lineage: [(locale: LocaleIdentifier, distance: Int)]

  init?(_ name: String) {
    guard let parsed = LocaleIdentifier(name) else { return nil }
    self.name = name
    locale = parsed.fullyNamed
    var distance = 0
    lineage = parsed.lineage.map { ancestor in
      defer { distance += AppleLocaleData.distanceToParent(of: ancestor) }
      return (ancestor, distance)
    }
  }

  /// The steps from `wish` up to the nearest shared ancestor and down to this localization, if they have one. A
  /// region other than the language's home and a change of language each cost one more.
  func distance(from wish: Candidate) -> Int? {
    guard locale != wish.locale else { return 0 }
    guard lineage.last?.locale == wish.lineage.last?.locale else { return nil }
    for ancestor in wish.lineage {
      guard let shared = lineage.first(where: { $0.locale == ancestor.locale }) else { continue }
      let isAway = locale.region != nil && locale.region != locale.homeRegion && !AppleLocaleData.isWidelyUsed(locale)
      let penalties = (isAway && shared.distance > 0 ? 1 : 0) + (locale.language == wish.locale.language ? 0 : 1)
      return ancestor.distance + shared.distance + penalties
    }
    return nil
  }

  /// Readers in Portugal get Brazilian Portuguese only when none of their other languages is there.
  func shuns(_ other: Candidate) -> Bool {
    locale.language == "pt" && locale.bcp47 == "pt-PT" && other.locale.bcp47 == "pt-BR"
  }

  /// Among spellings of one locale: the classic order, and then the one that was asked for.
  func order(for wish: Candidate) -> (Int, Int) {
    let isAsAsked = name.lowercased().utf8.filter(\.isLetter) == wish.name.lowercased().utf8.filter(\.isLetter)
    return (LocaleIdentifier.classicRank(of: name), isAsAsked ? 0 : 1)
  }
}
