import L10nKit
import L10nProject

/// `l10n import`: translations from XLIFF files, `.xcloc` folders and spreadsheets into the tables.
package struct Import: Sendable {
  private static let extensions: Set<String> = ["xliff", "xlf", "csv", "tsv"]

  /// Files, `.xcloc`s, or folders that hold some.
  package let paths: [String]
  /// The locale of every file, whatever it says itself.
  package let locale: LocaleName?

  package init(paths: [String], locale: LocaleName?) {
    self.paths = paths
    self.locale = locale
  }

  /// A unit that is held back or has no place is an error among the findings; the rest goes in.
  package func run(_ request: Request) throws -> Outcome {
    let scope = try request.nonEmptyScope()
    let baseLanguage = scope.bundles.first?.baseLanguage ?? "en"
    var sorter = UnitSorter(scope: scope, project: request.project)
    var notices: [Phrase] = []
    for path in try paths.flatMap({ try inputs(at: $0, in: request.files) }) {
      let files = try ExchangeFormat.read(
        path: path, data: request.files.read(path), baseLanguage: baseLanguage.spelling
      )
      .filter { $0.units.contains { $0.target != nil } }
      if files.isEmpty { notices.append(Phrase("%@ holds no translation", .path(path))) }
      for file in files { try sorter.add(file, in: try locale(of: file, at: path, scope: scope, request: request)) }
    }
    let deliveries = sorter.deliveries
    let results = deliveries.parallelMap { $0.edits(in: request.project) }
    var editor = request.makeEditor()
    for (delivery, result) in zip(deliveries, results) {
      try requireTranslation(delivery, edits: result.edits)
      editor.apply(result.edits, to: delivery.contents.table, locale: delivery.locale)
    }
    var outcome = try editor.outcome()
    outcome.findings += (sorter.findings + results.flatMap(\.findings)).sorted {
      ($0.location?.path ?? "", $0.location?.offset ?? 0) < ($1.location?.path ?? "", $1.location?.offset ?? 0)
    }
    outcome.notices += notices + Self.gaps(after: zip(deliveries, results.map(\.edits)))
    return request.updatingBuildProjects(for: outcome)
  }

  private func inputs(at path: String, in files: any FileSource) throws -> [String] {
    func entries(of folder: String) -> [String] { files.names(in: folder).sorted().map { Path.join(folder, $0) } }
    func isInput(_ path: String) -> Bool { Self.extensions.contains(Path.fileExtension(path).lowercased()) }
    guard !files.names(in: path).isEmpty else { return [path] }
    let folders = ([path] + entries(of: path)).filter { Path.fileExtension($0) == "xcloc" }.map {
      Path.join($0, "Localized Contents")
    }
    let found = ([path] + folders).flatMap(entries(of:)).filter(isInput)
    guard found.isEmpty else { return found }
    throw L10nError(Phrase("this folder holds no .xliff, .xcloc or .csv file"), at: Location(path: path))
  }

  /// The language that the command line names, or else the file, or else the file's name.
  private func locale(of file: ExchangeFile, at path: String, scope: Scope, request: Request) throws -> LocaleName {
    if let locale { return try request.possibleLocale(locale, in: scope) }
    let fromName = LocaleName(Path.stem(path)).isKnown ? Path.stem(path) : nil
    guard let name = file.targetLanguage ?? fromName else {
      throw L10nError(Phrase("the file does not say which language it holds; name it with --locale"), at: file.location)
    }
    do {
      return Self.nearestExisting(
        to: try request.possibleLocale(LocaleName(name), in: scope), among: request.locales(in: scope))
    } catch {
      throw L10nError(causes: L10nError(error).causes.map { .init($0.message, at: file.location) })
    }
  }

  /// Services write `de-DE` for what the project calls `de`. Another region, such as `de-CH`, is another locale.
  private static func nearestExisting(to name: LocaleName, among existing: [LocaleName]) -> LocaleName {
    guard !existing.contains(name), var identifier = name.identifier, let region = identifier.region else {
      return name
    }
    identifier.region = nil
    return identifier.homeRegion == region ? LocaleName(identifier.bcp47).match(in: existing) ?? name : name
  }

  /// A wrong `target-language` would otherwise overwrite the base text with a translation.
  private func requireTranslation(_ delivery: Delivery, edits: [TableEdit]) throws {
    guard locale == nil, !edits.isEmpty, delivery.contents.isBaseLanguage(delivery.locale) else { return }
    throw L10nError(
      Phrase(
        "the file would change the base language; confirm that with --locale %@, or name the right one",
        .locale(delivery.locale)),
      at: delivery.location)
  }

  /// A device shows the raw key for what a table lacks, so a table that is only partly filled deserves a word.
  private static func gaps(after imports: some Sequence<(Delivery, [TableEdit])>) -> [Phrase] {
    var counts: [LocaleName: Int] = [:]
    for (delivery, edits) in imports where !edits.isEmpty {
      let (added, own) = (Set(edits.map(\.key)), delivery.contents.localization(delivery.locale)?.table)
      counts[delivery.locale, default: 0] += delivery.contents.base.entries.count {
        !added.contains($0.key) && own?.contains($0.key) != true && $0.needsTranslation
      }
    }
    return counts.filter { $0.value > 0 }.sorted { $0.key < $1.key }.map {
      Phrase(
        "%@ still lacks %lld entries; `l10n stub %@` fills them with the base text", .locale($0), .number($1),
        .locale($0))
    }
  }
}
