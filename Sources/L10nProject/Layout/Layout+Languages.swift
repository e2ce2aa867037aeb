import L10nExtraction
import L10nKit

/// Decides each bundle's base language and lists its translations.
extension Layout {
  mutating func assignLanguages(_ input: Input) {
    for id in bundles.indices {
      let names = bundles[id].lprojNames
      let own = language(of: bundles[id], input).map { $0.baseMatch(in: names) ?? $0.standard }
      let base = input.overrides.base.map { $0.baseMatch(in: names) ?? $0.standard } ?? own.value
      (bundles[id].ownLanguage, bundles[id].baseLanguage) = (own, base)
      bundles[id].folderLocales = names.filter { !$0.isBase(base) }
    }
    for index in tables.indices {
      guard let language = tables[index].bundles.first.map({ bundles[$0].baseLanguage }) else { continue }
      tables[index].baseLanguage = language.match(in: tables[index].files.compactMap(\.locale)) ?? language
      // Where spellings of the name differ in case, the base's is the one that code uses, if that file ships.
      let table = tables[index]
      guard table.originals.isEmpty, table.files.contains(where: { Path.stem($0.path) != table.name }) else { continue }
      let listed = Set(bundles(of: table).flatMap { $0.target?.resources ?? [] })
      if let file = table.baseFiles.first(where: { listed.isEmpty || listed.contains($0.path) }) {
        tables[index].name = Path.stem(file.path)
      }
    }
  }

  private func language(of bundle: ResourceBundle, _ input: Input) -> Guess<LocaleName> {
    if let given = input.configuration.settings(for: bundle.primaryFolder)?.base ?? input.configuration.base {
      return .configured(given)
    }
    func guess(_ name: String?, _ certainty: Certainty, _ reason: Phrase) -> Guess<LocaleName>? {
      name.map { LocaleName($0) }.flatMap { $0.isKnown ? Guess($0, certainty, because: reason) : nil }
    }
    return guess(bundle.target?.baseLanguage, .stated, Phrase("its project file says so"))
      ?? guess(
        bundle.target == nil ? definitions.developmentRegion(around: bundle.primaryFolder) : nil, .likely,
        Phrase("the Xcode project around it says so"))
      ?? guess(Self.developmentRegion(of: bundle, files: input.cache.files), .stated, Phrase("its Info.plist says so"))
      ?? guess(
        tables(of: bundle).lazy.compactMap(\.catalog).first.flatMap { input.cache.table($0).sourceLanguage }, .stated,
        Phrase("its catalog says so"))
      ?? ResourceBundle.defaultLanguage
  }

  private static func developmentRegion(of bundle: ResourceBundle, files: any FileSource) -> String? {
    guard let path = bundle.infoPlist else { return nil }
    // The table that this file feeds reports it if it cannot be read.
    return (try? ParsedPropertyList(infoPlistAt: path, data: files.read(path)))?.root["CFBundleDevelopmentRegion"]?
      .string
  }
}
