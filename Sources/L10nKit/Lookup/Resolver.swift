/// Finds the file and the text that a user gets from a bundle, and records each place that it tries.
package struct Resolver: Sendable {
  private struct TableAddress: Hashable {
    let path: String
    let localization: String?
    let format: TableFormat
  }

  private static let baseFolder: String = "Base"

  package let index: BundleIndex
  private let base: LocaleIdentifier?
  private let locales: [String: LocaleIdentifier]
  private let candidates: LocaleMatcher.Candidates
  /// The base language under each of its spellings, and its parents.
  private let baseLocalizations: [String]
  private let tables: Cache<TableAddress, ShippedTable?> = Cache()

  package init(_ index: BundleIndex) {
    self.index = index
    let base = LocaleIdentifier(index.baseLanguage)
    self.base = base
    let names = index.localizations.sorted()
    locales = names.reduce(into: [:]) { $0[$1] = LocaleIdentifier($1) }
    let hasBase = locales.values.contains { $0 == base }
    candidates = LocaleMatcher.Candidates(hasBase ? names : names + [index.baseLanguage])
    baseLocalizations = candidates.match(preferring: [index.baseLanguage])?.localizations ?? [index.baseLanguage]
  }

  package func choose(for languages: [String], fallback: Localizer.Fallback = .file) -> Choice {
    let match = candidates.match(preferring: languages)
    let chain = match?.localizations ?? Array(baseLocalizations.prefix(1))
    let best = chain.first.flatMap(LocaleIdentifier.init)?.fullyNamed
    let matchCount = max(1, chain.count { LocaleIdentifier($0)?.fullyNamed == best })
    var places = [Place(localization: nil, role: .unlocalized)]
    places += chain.prefix(matchCount).map { Place(localization: $0, role: match == nil ? .baseLanguage : .match) }
    places += chain.dropFirst(matchCount).map { Place(localization: $0, role: .parent) }
    places += baseLocalizations.filter { !chain.contains($0) }.map { Place(localization: $0, role: .baseLanguage) }
    if index.localizations.contains(Self.baseFolder) {
      let place = Place(localization: Self.baseFolder, role: .baseFolder)
      places.insert(place, at: fallback == .file ? 1 + matchCount : places.count)
    }
    return Choice(preference: match?.preference, localizations: chain, places: places)
  }

  package func locate(resource name: String, for choice: Choice) -> Resolution {
    var resolution = Resolution()
    for place in choice.places where resolution.winner == nil {
      let path = Self.spellings(ofResource: name).lazy.compactMap { index.path(of: $0, in: place.localization) }.first
      resolution.attempts.append(Attempt(place: place, name: name, path: path, outcome: path == nil ? .absent : .found))
    }
    return resolution
  }

  /// - Returns: The files that a lookup in a table may try, in order.
  package func search(in table: String, for choice: Choice, fallback: Localizer.Fallback) -> Search {
    // A .stringsdict overrides the .strings file. A device locates each on its own, and reads only the first it finds.
    let formats: [TableFormat] = [.stringsDict, .strings]
    let order =
      fallback == .file
      ? formats.flatMap { format in choice.places.map { ($0, format) } }
      : choice.places.flatMap { place in formats.map { (place, $0) } }
    return Search(
      table: table, fallback: fallback,
      steps: order.map { Search.Step(place: $0, format: $1, name: table + "." + $1.rawValue) })
  }

  /// - Parameter recordsMisses: Whether the attempts include the files that are absent or lack the key.
  package func look(up key: Key, by search: Search, recordsMisses: Bool = true) -> Resolution {
    var resolution = Resolution()
    var alreadyRead: TableFormat?
    for step in search.steps where step.format != alreadyRead {
      let shipped = table(at: step, of: search)
      let outcome = shipped?.outcome(for: key) ?? .absent
      if recordsMisses || !outcome.isMiss {
        resolution.attempts.append(Attempt(place: step.place, name: step.name, path: shipped?.path, outcome: outcome))
      }
      if case .found = outcome, let shipped, var entry = shipped.entries[key] {
        // Devices that a rule does not name get the text of the .strings file.
        if entry.message.needsDeviceFallback, step.format == .stringsDict,
          let fallback = search.steps.lazy.filter({ $0.format == .strings }).compactMap({ table(at: $0, of: search) })
            .first?.entries[key]
        {
          entry.message = entry.message.withDeviceFallback(fallback.message)
        }
        (resolution.entry, resolution.compiled) = (entry, shipped.compiled(entry))
        break
      }
      if shipped != nil, search.fallback == .file { alreadyRead = step.format }
    }
    return resolution
  }

  /// The language of the text that a lookup ended with, whose plural rules apply to it.
  package func language(of resolution: Resolution) -> LocaleIdentifier {
    resolution.winner?.place.localization.flatMap { locales[$0] } ?? base ?? .english
  }

  private func table(at step: Search.Step, of search: Search) -> ShippedTable? {
    step.table.value { table(named: search.table, format: step.format, in: step.place.localization) }
  }

  private func table(named name: String, format: TableFormat, in localization: String?) -> ShippedTable? {
    if let localization, let catalog = index.catalog(named: name), let entries = catalog.tables[localization] {
      let address = TableAddress(path: catalog.source.path, localization: localization, format: format)
      return tables.value(for: address) {
        ShippedTable(
          compiling: entries, source: catalog.sourceLanguage.flatMap { catalog.tables[$0] }, to: format,
          path: address.path)
      }
    }
    guard let path = index.path(of: name + "." + format.rawValue, in: localization) else { return nil }
    return tables.value(for: TableAddress(path: path, localization: localization, format: format)) {
      ShippedTable(path: path) { try index.read(path, localization ?? Self.baseFolder) }
    }
  }

  /// A name, and the files that a build or an image lookup makes it from.
  private static func spellings(ofResource name: String) -> [String] {
    let suffix = Path.fileExtension(name)
    let stem = String(name.dropLast(suffix.count + 1))
    switch suffix {
    case "nib": return [name, stem + ".xib"]
    case "storyboardc": return [name, stem + ".storyboard"]
    case "png", "jpg", "jpeg": return [name, "\(stem)@2x.\(suffix)", "\(stem)@3x.\(suffix)"]
    default: return [name]
    }
  }
}
