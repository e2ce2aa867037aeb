import L10nKit

/// What a project's tables hold. Each is put together once, however often it is asked for.
package final class Tables: Sendable {
  package let usage: Usage
  package let layout: Layout
  package let evidence: Evidence
  package let cache: FileCache
  package let configuration: Configuration
  /// What is worked out once for a snapshot.
  package let memo: Memo = Memo()
  /// The language that this run takes as the base, whatever the catalogs say.
  private let base: LocaleName?
  let shipping: @Sendable () -> Shipping
  private let contents: Cache<LocalizedTable.ID, TableContents> = Cache()
  private let originals: Cache<LocalizedTable.ID, Table> = Cache()
  private let sharers: Cache<[Int], [ResourceBundle]> = Cache()
  private let bundleLocales: Cache<Int, [LocaleName]> = Cache()

  init(
    usage: Usage, layout: Layout, evidence: Evidence, cache: FileCache, configuration: Configuration,
    base: LocaleName?, shipping: @escaping @Sendable () -> Shipping
  ) {
    self.shipping = shipping
    self.usage = usage
    self.layout = layout
    self.evidence = evidence
    self.cache = cache
    self.configuration = configuration
    self.base = base
  }

  /// The contents of several tables, read on all cores.
  package func contents(of tables: [LocalizedTable]) -> [TableContents] {
    _ = tables.flatMap(\.files).parallelMap(cache.table)
    return tables.parallelMap { contents(of: $0) }
  }

  package func contents(of table: LocalizedTable) -> TableContents {
    contents.value(for: table.id) {
      let (written, translations) = localizations(of: table)
      let base = BaseTable(of: table, written: written, translations: translations, in: self)
      return TableContents(
        table: table, written: written, base: base, translations: translations, files: table.files.map(cache.table))
    }
  }

  /// A bundle's translations: those of its `.lproj` folders and those inside its catalogs.
  package func locales(of bundle: ResourceBundle) -> [LocaleName] {
    bundleLocales.value(for: bundle.id) {
      let inCatalogs = layout.ownTables(of: bundle).compactMap(\.catalog).map(cache.table).flatMap { catalog in
        catalog.locales.filter { !$0.isBase(bundle.baseLanguage) && ($0 != catalog.sourceLocale || base != nil) }
      }
      // A leftover `no.lproj` does not stand for a catalog's `nb`.
      let inFolders = bundle.folderLocales.filter {
        inCatalogs.contains($0) || !inCatalogs.includes($0) || !shipping().leftOut.contains($0)
      }
      return inFolders + inCatalogs.filter { $0.isLocale && !inFolders.includes($0) }.distinct
    }
  }

  /// The locales that a table ought to have: its own, and those of the bundles that own it. A language of which
  /// nothing ships gets no further table, as that could put it into the app.
  /// - Parameter transitively: Whether to go on through shared tables. If an app and its widget share one, completing
  ///   it gives the widget the app's languages, which the widget's other tables then need too.
  package func locales(of contents: TableContents, transitively: Bool = false) -> [LocaleName] {
    contents.wantedLocales.value(for: transitively) { findLocales(of: contents, transitively: transitively) }
  }

  private func findLocales(of contents: TableContents, transitively: Bool) -> [LocaleName] {
    let owners = layout.owners(of: contents.table)
    let bundles = transitively ? sharers.value(for: owners.map(\.id)) { bundlesSharingTables(with: owners) } : owners
    let own = contents.translations.map(\.locale)
    let others = bundles.flatMap(locales(of:)).filter { !own.includes($0) && !contents.isBaseLanguage($0) }
    let leftOut = others.isEmpty ? [] : shipping().leftOut
    return (own + others.distinct.filter { !leftOut.contains($0) }).sorted()
  }

  /// Whether a regional locale can leave the table to another language: the base, or one that has or ought to have it.
  package func hasParent(of locale: LocaleName, for contents: TableContents) -> Bool {
    !locale.parents.isEmpty && !locale.parents(in: [contents.baseLanguage] + locales(of: contents)).isEmpty
  }

  /// The text of the interface file, property lists and build settings behind a table.
  package func originalEntries(of table: LocalizedTable) throws -> [Entry] {
    var found = Table()
    let uses = try table.originals.flatMap(cache.resourceStrings(at:))
    for use in uses where (table.kind != .settings || use.table == table.name) && !found.contains(use.key) {
      found.put(Entry(key: use.key, message: Message(text: use.value), comment: use.comment, location: use.location))
    }
    for entry in table.infoSettings { found.put(entry) }
    return found.entries
  }

  /// The same as a table, which is empty if they cannot be read.
  func originals(of table: LocalizedTable) -> Table {
    originals.value(for: table.id) { Table((try? originalEntries(of: table)) ?? []) }
  }

  /// The first file of a table that has the key, in any locale.
  package func file(holding key: Key, in table: LocalizedTable) -> String? {
    table.files.first { cache.table($0).tables.values.contains { $0.contains(key) } }?.path
  }

  private func bundlesSharingTables(with start: [ResourceBundle]) -> [ResourceBundle] {
    var (bundles, seen, next) = (start, Set(start.map(\.id)), 0)
    while next < bundles.count {
      let owners = layout.ownTables(of: bundles[next]).flatMap(layout.owners(of:))
      bundles += owners.filter { $0.exclusion == nil && seen.insert($0.id).inserted }
      next += 1
    }
    return bundles
  }

  private func localizations(of table: LocalizedTable) -> (TableContents.Localization, [TableContents.Localization]) {
    typealias Localization = TableContents.Localization
    if let catalog = table.catalog.map(cache.table) {
      let names = catalog.locales
      let base = base.map { $0.match(in: names) ?? $0 } ?? catalog.sourceLocale ?? table.baseLanguage
      func localization(_ name: LocaleName) -> Localization {
        Localization(locale: name, table: catalog[name] ?? Table(), files: [catalog])
      }
      return (localization(base), names.filter { $0 != base && $0.isLocale }.map(localization))
    }
    func localization(_ name: LocaleName, of references: [TableReference]) -> Localization {
      let files = cache.filesRead(among: references)
      return Localization(locale: name, table: Table(joining: files), files: files)
    }
    let byLocale = Dictionary(grouping: table.files) { $0.locale ?? .base }
    let names = byLocale.keys.filter { $0.isLocale && !$0.isBase(table.baseLanguage) }.sorted()
    return (
      localization(table.baseLanguage, of: table.baseFiles), names.map { localization($0, of: byLocale[$0] ?? []) }
    )
  }
}
