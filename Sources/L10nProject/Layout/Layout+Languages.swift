import L10nKit

/// Decides each bundle's base language and lists its translations.
extension Layout {
  mutating func settleLanguages(in project: Project) {
    for id in bundles.indices {
      let bundle = bundles[id]
      let names = bundle.folderLocales
      let stated = statedLanguage(of: bundle, in: project)
      let base = LocaleNames.findBase(stated, among: names)
      bundles[id].baseLanguage = base ?? LocaleNames.identifier(stated)?.bcp47 ?? stated
      bundles[id].folderLocales = names.filter { !Self.isSameLocale($0, bundles[id].baseLanguage) }
    }
    for index in tables.indices {
      guard let language = tables[index].bundles.first.map({ bundles[$0].baseLanguage }) else { continue }
      let base = LocaleNames.find(language, among: tables[index].files.compactMap(\.locale)) ?? language
      tables[index].baseLanguage = base
      // Where spellings of the name differ in case, the base's is the one that code uses.
      let files = tables[index].files
      let named = files.first { $0.locale == base } ?? files.first { $0.locale.map(LocaleNames.isBase) ?? true }
      if let named, tables[index].originals.isEmpty { tables[index].name = Path.stem(named.path) }
    }
  }

  private static func isSameLocale(_ name: String, _ other: String) -> Bool {
    LocaleNames.find(name, among: [other]) != nil
  }

  private func statedLanguage(of bundle: ResourceBundle, in project: Project) -> String {
    let configuration = project.configuration
    if let given = project.selection.base ?? configuration.settings(for: bundle.home)?.base ?? configuration.base {
      return given
    }
    let enclosing = xcodeProjects.last { Path.isInside(bundle.home, Path.parent(Path.parent($0.path))) }
    let sources: [() -> String?] = [
      { bundle.target?.baseLanguage },
      { bundle.target == nil ? enclosing?.developmentRegion : nil },
      { bundle.infoPlist.flatMap { Self.developmentRegion(inInfoPlist: $0, files: project.files) } },
      { tables(of: bundle).lazy.compactMap(\.catalog).first.flatMap { project.file($0).sourceLanguage } },
    ]
    return sources.lazy.compactMap { $0() }.first { LocaleNames.identifier($0)?.isKnown == true } ?? "en"
  }

  private static func developmentRegion(inInfoPlist path: String, files: any FileSource) -> String? {
    // The table that this file feeds reports it if it cannot be read.
    (try? PropertyListFile(path: path, data: files.read(path)))?.root["CFBundleDevelopmentRegion"]?.string
  }
}
