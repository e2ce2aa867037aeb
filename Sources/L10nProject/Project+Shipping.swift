import L10nKit

extension Project {
  /// One language that is missing from the Xcode project is an oversight. This many are a decision.
  private static let fewestWithheld: Int = 3

  /// Every file that a target ships.
  package var shippedFiles: Set<String> { Set(layout.bundles.flatMap { $0.target?.resources ?? [] }) }

  /// The languages that have folders, but that the Xcode project seems to leave out on purpose.
  ///
  /// Teams keep unfinished translations in the repository, above all where a service delivers them. Adding a single
  /// file of one would offer the whole app in that language.
  package var withheldLanguages: Set<String> {
    let bundles = layout.bundles.filter { $0.target?.xcodeFolder != nil && $0.exclusion == nil }
    let (tables, shipped) = (bundles.flatMap(layout.tables(of:)), shippedFiles)
    let (kept, leftOut) = tables.flatMap(\.files).reduce(into: (Set<String>(), Set<String>())) { locales, file in
      guard let locale = file.locale, LocaleNames.isLocale(locale) else { return }
      if shipped.contains(file.path) { locales.0.insert(locale) } else { locales.1.insert(locale) }
    }
    var absent = leftOut.subtracting(kept).subtracting(bundles.map(\.baseLanguage))
    for catalog in tables.compactMap(\.catalog) where !absent.isEmpty { absent.subtract(file(catalog).tables.keys) }
    let isDecision = absent.count >= Self.fewestWithheld || TranslationService.settingsFile(in: self) != nil
    return isDecision ? absent : []
  }
}
