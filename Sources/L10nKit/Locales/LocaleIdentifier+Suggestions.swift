extension LocaleIdentifier {
  /// The valid identifier that a wrong one was most likely meant to be: `ja` for `jp`, `en-GB` for `en-UK`, `pt-BR`
  /// for `pt-rBR`, `he` for `Hebrew`.
  package static func nearest(to spelling: String) -> String? {
    let name = spelling.prefix(64).prefix { $0 != "." && $0 != "@" }
    let words = name.split { !$0.isLetter && !$0.isNumber }.map { $0.lowercased() }
    guard let first = words.first, var locale = nearestLanguage(to: first) else { return nil }
    for word in words.dropFirst() {
      if let script = locale.nearestScript(to: word) {
        locale.script = script
      } else if let region = locale.nearestRegion(to: word) {
        locale.region = region
      }
    }
    return locale.bcp47
  }

  /// A slip more likely meant a language that many apps are translated into, so these are tried first.
  private static let commonLanguages: [String] =
    "en de fr es it pt ja zh ko ru nl sv da fi nb pl tr ar he cs el hu ro uk vi th id ms hi ca hr sk"
    .split(separator: " ").map(String.init)

  private static func nearestLanguage(to word: String) -> LocaleIdentifier? {
    if let exact = LocaleIdentifier(word), exact.isKnown { return exact }
    if let language = CLDR.mainLanguages[word.uppercased()] { return LocaleIdentifier(language: language) }
    if word.utf8.count == 4, let joined = LocaleIdentifier("\(word.prefix(2))-\(word.suffix(2))"), joined.isKnown,
      joined.region == joined.homeRegion || joined.likelyScript == "Hant"
    {
      return joined
    }
    let code = word.utf8.count > 3 ? languageCode(named: word) : nil
    return
      (code ?? commonLanguages.first { word.utf8.count == 3 && word.hasPrefix($0) }
      ?? Similarity.nearest(to: word, among: commonLanguages + CLDR.languages.keys)).flatMap(LocaleIdentifier.init)
  }

  /// The language whose name, in English or in itself, is nearest to `word`.
  private static func languageCode(named word: String) -> String? {
    let common = commonLanguages.map { LocaleIdentifier(language: $0) }
    let named =
      common.map { ($0.displayName(in: $0), $0.language) }
      + (commonLanguages + CLDR.languages.keys).map { (LocaleIdentifier(language: $0).displayName(in: .english), $0) }
    let nearest = Similarity.nearest(to: word, among: named.map(\.0).filter { $0.utf8.count > 3 })
    return named.first { $0.0 == nearest }?.1
  }

  private func nearestScript(to word: String) -> String? {
    guard word.utf8.count >= 4 else { return nil }
    let usual = [likelyScript ?? "Latn", "Hant", "Latn", "Cyrl", "Arab"]
    return CLDR.scripts.keys.first { $0.lowercased() == word } ?? Similarity.nearest(to: word, among: usual)
  }

  private func nearestRegion(to word: String) -> String? {
    // Android puts an r before the region.
    let code = (word.utf8.count == 3 && word.hasPrefix("r") ? String(word.dropFirst()) : word).uppercased()
    if CLDR.regions.contains(code) { return code }
    return CLDR.regionAliases[code] ?? Similarity.nearest(to: code, among: homeRegion.map { [$0] } ?? [])
  }
}
