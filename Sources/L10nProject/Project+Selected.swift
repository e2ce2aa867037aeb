import L10nKit

/// The bundles and tables that a command acts on.
package struct Scope: Sendable {
  package var bundles: [ResourceBundle] = []
  package var tables: [LocalizedTable] = []
  /// Bundles that the command line covers but does not name, and that are vendored, tests or not shipped.
  package var skipped: [ResourceBundle] = []
  /// Tables of the scope's bundles that are left out for such a reason.
  package var skippedTables: [LocalizedTable] = []
  /// The locales that were asked for. With nil, each bundle has its own.
  package var locales: [String]?

  package init(
    bundles: [ResourceBundle] = [], tables: [LocalizedTable] = [], skipped: [ResourceBundle] = [],
    skippedTables: [LocalizedTable] = [], locales: [String]? = nil
  ) {
    self.bundles = bundles
    self.tables = tables
    self.skipped = skipped
    self.skippedTables = skippedTables
    self.locales = locales
  }

  /// One line for each reason to skip.
  package var notices: [Phrase] {
    Exclusion.allCases.compactMap { exclusion in
      let folders =
        skipped.filter { $0.exclusion == exclusion }.map(\.home)
        + skippedTables.filter { $0.exclusion == exclusion }.map(\.folder)
      return exclusion.notice(for: Set(folders).sorted())
    }
  }
}

extension Project {
  /// What the command line selects. Throws if it names a path, bundle or table that is not there.
  /// - Parameter followingSources: Whether a bundle also counts if only its sources are selected.
  package func scope(followingSources: Bool = false) throws -> Scope {
    try requireNamedPaths()
    var scope = Scope()
    var seen: Set<LocalizedTable.ID> = []
    for bundle in try namedBundles() ?? layout.bundles {
      let isWhole = selection.bundle != nil || (followingSources && bundle.sources.contains(where: selection.contains))
      let tables = (layout.tables(of: bundle) + usage.unwrittenTables(of: bundle)).filter {
        $0.isSelected(by: selection, whole: isWhole, files: files)
      }
      guard isWhole || !tables.isEmpty || bundle.folders.contains(where: selection.contains) else { continue }
      if bundle.exclusion != nil, !isNamed(bundle) {
        if layout.hasOwnFiles(bundle) { scope.skipped.append(bundle) }
        continue
      }
      scope.bundles.append(bundle)
      for table in tables where seen.insert(table.id).inserted {
        if table.exclusion == nil || bundle.exclusion != nil || isNamed(table) {
          scope.tables.append(table)
        } else {
          scope.skippedTables.append(table)
        }
      }
    }
    scope.tables.sort { ($0.folder, $0.name) < ($1.folder, $1.name) }
    return try narrowingToTable(scope)
  }

  package func requireNamedPaths() throws {
    guard let missing = selection.paths.first(where: { !files.exists($0) }) else { return }
    throw L10nError(Phrase("there is no such file or folder"), at: Location(path: missing))
  }

  /// The scope, which has to hold something for the command to make sense.
  package func nonEmptyScope() throws -> Scope {
    let scope = try scope()
    guard scope.tables.isEmpty, scope.notices.isEmpty, scope.bundles.allSatisfy(\.folders.isEmpty) else { return scope }
    throw L10nError(
      Phrase("there is no .lproj folder or String Catalog here; `l10n extract` creates the first from your code"))
  }

  /// A base needs no folder of its own, as `Base.lproj` or the code may stand for it, but one of them has to.
  package func requireNamedBase(in scope: Scope) throws {
    guard let base = selection.base, !scope.tables.isEmpty else { return }
    let isThere = scope.tables.contains { table in
      let inCatalog = table.catalog.map { Array(file($0).tables.keys) } ?? []
      return LocaleNames.findBase(base, among: table.files.compactMap(\.locale) + inCatalog) != nil
    }
    guard !isThere else { return }
    var selection = selection
    selection.base = nil
    let natural = try reselecting(selection)
    _ = try natural.existingLocale(base, in: natural.scope())
  }

  /// The translations of the scope's bundles, one spelling of each, sorted.
  package func locales(in scope: Scope) -> [String] { LocaleNames.distinct(scope.bundles.flatMap(locales(of:))) }

  /// The spelling that the project has for a locale on the command line. Throws if it has no such locale.
  package func existingLocale(_ given: String, in scope: Scope) throws -> String {
    let known = LocaleNames.distinct(scope.bundles.map(\.baseLanguage) + locales(in: scope))
    if let name = LocaleNames.find(given, among: known) { return name }
    let list = Phrase.Argument.text(known.joined(separator: ", "))
    if LocaleNames.identifier(given)?.isKnown == true {
      throw L10nError(
        Phrase("there is no locale %@ yet, only %@; `l10n stub %@` starts it", .quoted(given), list, .text(given)))
    }
    throw L10nError(Phrase("there is no locale %@, only %@", .quoted(given), list).suggesting(for: given, among: known))
  }

  /// A locale on the command line that need not exist yet. Throws if it is no locale at all.
  package func possibleLocale(_ given: String, in scope: Scope) throws -> String {
    let known = scope.bundles.map(\.baseLanguage) + locales(in: scope)
    if let name = LocaleNames.find(given, among: known) { return name }
    guard LocaleNames.isLocale(given) else {
      throw L10nError(Phrase("%@ is no language; Base, mul and qqq hold interfaces and notes", .quoted(given)))
    }
    guard LocaleNames.identifier(given)?.isKnown == true else {
      let suggestion = Similarity.nearest(to: given, among: known) ?? LocaleIdentifier.nearest(to: given)
      throw L10nError(Phrase("%@ is not a known locale", .quoted(given)).suggesting(suggestion))
    }
    return given
  }

  private func narrowingToTable(_ scope: Scope) throws -> Scope {
    guard let given = selection.table else { return scope }
    let name = TableFormat(path: given) == nil ? given : Path.stem(given)
    var narrowed = scope
    narrowed.tables.removeAll { $0.name != name }
    guard narrowed.tables.isEmpty else { return narrowed }
    throw L10nError(
      Phrase("there is no table %@", .quoted(name)).suggesting(for: name, among: scope.tables.map(\.name)))
  }

  /// The bundles that `--bundle` names: a target, else those in that very folder, else those below it.
  private func namedBundles() throws -> [ResourceBundle]? {
    guard let name = selection.bundle, let folder = selection.bundleFolder else { return nil }
    let tests: [(ResourceBundle) -> Bool] = [
      { $0.target?.name == name }, { $0.folders.contains(folder) },
      { ($0.folders + [$0.home]).contains { Path.isInside($0, folder) } },
    ]
    if let bundles = tests.map({ layout.bundles.filter($0) }).first(where: { !$0.isEmpty }) { return bundles }
    let known = layout.bundles.flatMap { bundle in
      [bundle.target?.name].compactMap(\.self) + bundle.folders.map { Path.relative($0, to: selection.workingFolder) }
    }
    throw L10nError(Phrase("there is no bundle or target %@", .quoted(name)).suggesting(for: name, among: known))
  }

  private func isNamed(_ table: LocalizedTable) -> Bool {
    (selection.paths + [selection.bundleFolder ?? selection.workingFolder]).contains { place in
      Path.isInside(place, table.folder) || table.exclusion == Exclusion(path: place, root: root)
    }
  }

  /// Whether the user pointed at an excluded bundle itself, and not merely at a folder above it.
  private func isNamed(_ bundle: ResourceBundle) -> Bool {
    if let name = selection.bundle, bundle.target?.name == name { return true }
    let places = selection.paths + [selection.bundleFolder ?? selection.workingFolder]
    return places.contains { place in
      let isOwn = bundle.folders.contains { $0 == place || LocalizedPath(place + "/")?.folder == $0 }
      return (isOwn && (place != root || selection.bundle != nil))
        || (bundle.exclusion == Exclusion(path: place, root: root) && Path.isInside(bundle.home, place))
        || layout.tables(of: bundle).contains { $0.files.contains { $0.path == place } }
    }
  }
}

extension LocalizedTable {
  fileprivate func isSelected(by selection: Selection, whole: Bool, files source: any FileSource) -> Bool {
    if let named = selection.bundleFolder, selection.bundle != nil, source.exists(named) {
      let isTarget = targetNames.contains { $0 == selection.bundle }
      return isTarget || Path.isInside(folder, named)
    }
    return whole || selection.contains(folder) || (files.map(\.path) + originals).contains(where: selection.contains)
  }
}
