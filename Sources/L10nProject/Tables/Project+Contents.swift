import L10nKit

/// Reads tables. Each file is parsed once, however often it is asked for.
extension Project {
  package func file(_ file: LocalizedTable.File) -> any TableFile {
    if let twin, !twin.differingPaths.contains(file.path) { return twin.project.file(file) }
    return parsedFiles.value(for: file.path) {
      let locale = file.locale ?? LocaleNames.base
      do {
        return file.format.fileType.init(path: file.path, data: try files.read(file.path), locale: locale)
      } catch {
        return UnreadableFile(path: file.path, error: L10nError(error))
      }
    }
  }

  /// The contents of several tables, read on all cores.
  package func contents(of tables: [LocalizedTable]) -> [TableContents] {
    _ = tables.flatMap(\.files).parallelMap { file($0) }
    return tables.parallelMap { contents(of: $0) }
  }

  package func contents(of table: LocalizedTable) -> TableContents {
    loadedTables.value(for: table.id) {
      let (written, translations) = localizations(of: table)
      let base = BaseTable(of: table, written: written, translations: translations, in: self)
      return TableContents(
        table: table, written: written, base: base.entries, origin: base.origin, translations: translations,
        files: table.files.map(file), originalFindings: base.findings)
    }
  }

  /// A bundle's translations: those of its `.lproj` folders and those inside its catalogs.
  package func locales(of bundle: ResourceBundle) -> [String] {
    let inCatalogs = layout.ownTables(of: bundle).compactMap(\.catalog).flatMap { catalog in
      let parsed = file(catalog)
      return parsed.tables.keys.filter { LocaleNames.find($0, among: [bundle.baseLanguage]) == nil }
        .filter { $0 != parsed.sourceLanguage || selection.base != nil }
    }
    return bundle.folderLocales
      + LocaleNames.distinct(
        inCatalogs.filter { LocaleNames.isLocale($0) && LocaleNames.find($0, among: bundle.folderLocales) == nil })
  }

  /// The locales that a table ought to have: its own, and those of the bundles that own it.
  /// - Parameter isSpreading: Whether to add those that completing other tables would give these bundles.
  package func locales(of contents: TableContents, isSpreading: Bool = false) -> [String] {
    var bundles = layout.owners(of: contents.table)
    var next = isSpreading ? 0 : bundles.count
    while next < bundles.count {
      for owner in layout.ownTables(of: bundles[next]).flatMap(layout.owners(of:))
      where owner.exclusion == nil && !bundles.contains(where: { $0.id == owner.id }) {
        bundles.append(owner)
      }
      next += 1
    }
    let own = contents.translations.map(\.locale)
    let others = bundles.flatMap(locales(of:))
      .filter { LocaleNames.find($0, among: own + [contents.baseLanguage]) == nil }
    return (own + LocaleNames.distinct(others)).sorted()
  }

  /// Whether a regional locale can leave the table to another language: the base, or one that has or ought to have it.
  package func hasParent(of locale: String, for contents: TableContents) -> Bool {
    guard !LocaleNames.parents(of: locale).isEmpty else { return false }
    return !LocaleNames.parents(of: locale, among: [contents.baseLanguage] + locales(of: contents)).isEmpty
  }

  private func localizations(of table: LocalizedTable) -> (TableContents.Localization, [TableContents.Localization]) {
    typealias Localization = TableContents.Localization
    if let catalog = table.catalog.map(file) {
      let names = catalog.tables.keys.sorted()
      let base =
        selection.base.map { LocaleNames.find($0, among: names) ?? $0 } ?? catalog.sourceLanguage ?? table.baseLanguage
      func localization(_ name: String) -> Localization {
        Localization(locale: name, table: catalog.tables[name] ?? Table(), files: [catalog])
      }
      return (localization(base), names.filter { $0 != base && LocaleNames.isLocale($0) }.map(localization))
    }
    let byLocale = Dictionary(grouping: table.files) { $0.locale ?? LocaleNames.base }
    func localization(_ name: String, of files: [LocalizedTable.File]) -> Localization {
      // A .stringsdict overrides the .strings file beside it.
      let parsed = [TableFormat.strings, .stringsDict].compactMap { format in files.first { $0.format == format } }.map(
        file)
      let merged = parsed.compactMap(\.tables.values.first).reduce(Table()) { $0.overlaid(with: $1) }
      return Localization(locale: name, table: merged, files: parsed)
    }
    let baseFiles =
      (byLocale[table.baseLanguage] ?? []) + byLocale.filter { LocaleNames.isBase($0.key) }.flatMap(\.value)
    let names = byLocale.keys.filter {
      LocaleNames.isLocale($0) && LocaleNames.find($0, among: [table.baseLanguage]) == nil
    }
    return (
      localization(table.baseLanguage, of: baseFiles), names.sorted().map { localization($0, of: byLocale[$0] ?? []) }
    )
  }
}

/// Stands in for a file whose data could not be had, so that reading commands report it and carry on.
private struct UnreadableFile: TableFile {
  let source: SourceText
  let findings: [Finding]
  var tables: [String: Table] { [:] }
  var sourceLanguage: String? { nil }
  var header: String? { nil }

  init(path: String, error: L10nError) {
    source = SourceText(path: path, bytes: Bytes())
    findings = error.findings(.unreadableFile, .error)
  }

  init(path: String, data: Bytes, locale: String) { self.init(path: path, error: L10nError(causes: [])) }

  static func empty(path: String, locale: String, encoding: TextEncoding) -> UnreadableFile {
    UnreadableFile(path: path, data: Bytes(), locale: locale)
  }

  func data(applying edits: [String: [TableEdit]]) throws -> Bytes { throw L10nError(findings: findings) }
  func formatted(_ style: TableStyle) throws -> Bytes { throw L10nError(findings: findings) }
}
