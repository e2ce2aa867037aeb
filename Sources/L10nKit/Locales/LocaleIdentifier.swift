/// A language with an optional script, region and variant. Every spelling of one locale gives the same value:
/// `fr_FR.UTF-8`, `fr-fr` and `fra_FR`; `French`, `fre` and `fr`.
package struct LocaleIdentifier: Hashable, Sendable, CustomStringConvertible {
  /// In lower case, such as `pt`.
  package var language: String
  /// Capitalized, such as `Hant`.
  package var script: String?
  /// In upper case, such as `BR` or `419`.
  package var region: String?
  /// In lower case, such as `valencia`.
  package var variant: String?

  package static let english: LocaleIdentifier = LocaleIdentifier(language: "en")

  /// The name for a new folder, such as `pt-BR`.
  package var bcp47: String { joined(by: "-") }
  /// The name in ICU's and POSIX's manner, such as `pt_BR`.
  package var underscored: String { joined(by: "_") }
  package var description: String { bcp47 }

  /// Whether CLDR knows every part.
  package var isKnown: Bool {
    CLDR.languages.contains(language) && script.map(CLDR.scripts.contains) != false
      && (region.map(CLDR.regions.contains) != false || isPseudo) && variant.map(CLDR.variants.contains) != false
  }

  /// The locale under the code that has replaced its region's, as `RS` has `CS`. Nil if there is no such code.
  package var withCurrentRegion: LocaleIdentifier? {
    guard let region, !CLDR.regions.contains(region), let current = CLDR.regionAliases[region] else { return nil }
    return LocaleIdentifier(language: language, script: script, region: current, variant: variant)
  }

  /// Whether the region is one of those set aside for pseudo-languages.
  package var isPseudo: Bool { region == "XA" || region == "XB" || region == "XC" }

  package var isRightToLeft: Bool { likelyScript.map { $0 == "Aran" || CLDR.rightToLeftScripts.contains($0) } ?? false }

  /// The writing direction as HTML names it.
  package var direction: String { isRightToLeft ? "rtl" : "ltr" }

  /// The script as given, or else the one that the language is usually written in, in this region.
  package var likelyScript: String? { script ?? likelySubtags(given: region)?.script }

  /// The region where the language, in this script, is most used.
  package var homeRegion: String? { likelySubtags(given: script)?.region }

  /// Whether two names stand for the same translation: equal ones, `zh-CN` and `zh-Hans`, `sr` and `sr-Cyrl`, `no`
  /// and `nb`. `fr` and `fr-FR` do not, since a bundle may well hold both.
  package func isEquivalent(to other: LocaleIdentifier) -> Bool {
    guard language == other.language || (isBokmal && other.isBokmal) else { return false }
    guard variant == other.variant, distinguishingRegion == other.distinguishingRegion else { return false }
    return self == other || likelyScript == other.likelyScript
  }

  var isBokmal: Bool { language == "nb" || language == "no" }

  /// Chinese folders were named by region before they were named by script.
  private var distinguishingRegion: String? {
    language == "zh" && region == (likelyScript == "Hant" ? "TW" : "CN") ? nil : region
  }

  private func likelySubtags(given subtag: String?) -> (script: String, region: String)? {
    guard let both = subtag.flatMap({ CLDR.likelySubtags[language + "-" + $0] }) ?? CLDR.likelySubtags[language] else {
      return nil
    }
    let bytes = Bytes(both)
    return (bytes.string(in: 0..<4), bytes.string(in: 5..<bytes.count))
  }

  private func joined(by separator: String) -> String {
    var name = language
    if let script { name += separator + script }
    if let region { name += separator + region }
    if let variant { name += separator + variant }
    return name
  }
}
