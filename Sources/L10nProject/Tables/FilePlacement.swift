import L10nKit

/// Where new files go, and in which encoding.
package struct FilePlacement: Sendable {
  package let layout: Layout
  package let cache: FileCache

  /// The `.lproj` folder for a locale of a table: one that exists under any spelling, else a new one.
  package func lproj(for locale: LocaleName, of table: LocalizedTable) -> String {
    lproj(for: locale.isBaseFolder ? table.baseLanguage : locale, in: table.folder, of: layout.bundles(of: table))
  }

  package func lproj(for locale: LocaleName, in folder: String, of bundles: [ResourceBundle]) -> String {
    let here = cache.files.names(in: folder).filter { $0.hasSuffix(".lproj") }.map { LocaleName(Path.stem($0)) }
    let elsewhere = bundles.flatMap { $0.folderLocales + [$0.baseLanguage] }
    // Underscores are a matter of taste, but `pt-br` and `French` are not how Xcode names a folder.
    let typed = locale.spelling.replacing("_", with: "-") == locale.standard.spelling ? locale : locale.standard
    let isInCatalog = bundles.flatMap(layout.tables(of:)).compactMap(\.catalog).contains {
      cache.table($0).locales.contains(locale)
    }
    let name = locale.match(in: here.sorted()) ?? (isInCatalog ? locale : locale.match(in: elsewhere)) ?? typed
    return Path.join(folder, name.spelling + ".lproj")
  }

  /// UTF-8, unless the base table, or for a new table the bundle's `Localizable`, is UTF-16.
  func encodingOfNewFiles(in table: LocalizedTable) -> TextEncoding {
    let main = layout.bundles(of: table).compactMap { layout.table(named: LocalizedTable.defaultName, in: $0) }
    let model = ([table] + main).flatMap(\.baseFiles).first { $0.format == .strings }
    guard let encoding = model.map({ cache.table($0).source.encoding }), encoding.isUTF16 else { return .utf8 }
    return TextEncoding(encoding.scheme, hasByteOrderMark: true)
  }
}
