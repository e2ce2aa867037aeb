import L10nKit
import L10nProject

/// The entries that a device finds in one table, for the users of each language.
///
/// It reads the first `.strings` and the first `.stringsdict` file that it finds, and never falls back by key.
struct VisibleTable: Sendable {
  /// A file, or the part of a catalog that is compiled to one.
  struct Layer: Sendable {
    let path: String
    let locale: LocaleName
    let table: Table
  }

  /// What the users of one language get.
  struct View: Sendable {
    let plain: Layer?
    let varied: Layer?

    /// The entry, even one that only stands for a catalog's key.
    func entry(for key: Key) -> (entry: Entry, layer: Layer)? {
      let below = plain.flatMap { layer in layer.table[key].map { (entry: $0, layer: layer) } }
      guard let varied, var entry = varied.table[key] else { return below }
      if entry.message.needsDeviceFallback, let fallback = below?.entry.message.plainText {
        entry.message = entry.message.withDeviceFallback(Message(text: fallback))
      }
      return (entry, varied)
    }
  }

  let base: LocaleName
  /// The languages with texts of their own, apart from the base.
  let translations: [LocaleName]
  private let files: [TableReference]
  private let cache: FileCache
  private let catalog: (any TableFile)?
  private let catalogLayers: Cache<LocaleName, View> = Cache()

  init(_ shipped: BundleChange.ShippedTable, cache: FileCache) {
    let catalog = shipped.files.first { $0.format == .catalog }.map(cache.table)
    let base = catalog?.sourceLocale ?? shipped.table.baseLanguage
    let locales = catalog?.locales ?? shipped.files.compactMap(\.locale).uniqued()
    translations = locales.filter { $0.isLocale && !$0.isBase(base) }
    (self.base, self.catalog, self.cache, files) = (base, catalog, cache, shipped.files)
  }

  func view(for language: LocaleName) -> View {
    // Without a file of its own, a regional language is mostly not in the app, and its users get the parent's.
    let own = language.isBase(base) ? [base] : [language.match(in: translations)].compactMap(\.self)
    let parents = language.parents(in: translations)
    let places: [LocaleName] = own.isEmpty ? parents + [.base, base] : own + [.base] + parents + [base]
    guard let catalog else { return View(plain: layer(.strings, in: places), varied: layer(.stringsDict, in: places)) }
    let views = places.lazy.map { layers(of: catalog, in: $0) }
    return View(plain: views.compactMap(\.plain).first, varied: views.compactMap(\.varied).first)
  }

  /// A file outside the `.lproj` folders comes before all others.
  private func layer(_ format: TableFormat, in places: [LocaleName]) -> Layer? {
    for place in [nil] + places.map(Optional.some) {
      guard let file = files.first(where: { $0.format == format && $0.locale == place }) else { continue }
      return Layer(path: file.path, locale: place ?? .base, table: cache.table(file).tables.values.first ?? Table())
    }
    return nil
  }

  private func layers(of catalog: any TableFile, in locale: LocaleName) -> View {
    catalogLayers.value(for: locale) {
      guard let table = catalog[locale] else { return View(plain: nil, varied: nil) }
      let varied = table.hasVariedEntry ? table.entries(with: .varied).filter { $0.message.plainText == nil } : []
      let path = catalog.source.path
      return View(
        plain: varied.count == table.count ? nil : Layer(path: path, locale: locale, table: table),
        varied: varied.isEmpty ? nil : Layer(path: path, locale: locale, table: Table(varied)))
    }
  }
}

extension Table {
  /// The keys that only one of the tables has, or that have other texts in them. Comments and states do not count.
  func keys(differingFrom other: Table) -> [Key] {
    let pairs = pairs(with: other)
    let changed = pairs.filter { own, theirs in
      traits(at: own).contains(.implicit) != other.traits(at: theirs).contains(.implicit)
        || !hasSameText(at: own, as: other, at: theirs)
    }
    return changed.map { key(at: $0.base) } + keys(besides: pairs.map(\.base))
      + other.keys(besides: pairs.map(\.translation))
  }

  private func keys(besides paired: [Int]) -> [Key] {
    guard paired.count < count else { return [] }
    var isPaired = [Bool](repeating: false, count: count)
    for index in paired { isPaired[index] = true }
    return isPaired.indices.filter { !isPaired[$0] }.map(key(at:))
  }
}
