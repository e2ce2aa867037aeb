import L10nKit
import L10nProject

/// Finds the bundles and tables that a command line selects.
extension Request {
  /// What the command line selects. Throws if it names a path, bundle or table that is not there.
  /// - Parameter followingSources: Whether a bundle also counts if only its sources are selected.
  package func scope(followingSources: Bool = false) throws -> Scope {
    try requireNamedPaths()
    var scope = Scope(selection: selection)
    var seen: Set<LocalizedTable.ID> = []
    let examples = unnamedExamples
    for var bundle in try namedBundles() ?? project.layout.bundles {
      let isWhole = selection.bundle != nil || (followingSources && bundle.sources.contains(where: selection.contains))
      let unwritten = project.usage.unwrittenTables(of: bundle).filter { _ in mayStartTable(in: bundle) }
      let tables = (project.layout.tables(of: bundle) + unwritten).filter {
        $0.isSelected(by: selection, whole: isWhole, files: project.files)
      }
      guard isWhole || !tables.isEmpty || bundle.folders.contains(where: selection.contains) else { continue }
      if bundle.exclusion != nil, !isNamed(bundle) {
        if project.layout.hasOwnFiles(bundle) { scope.skipped.append(bundle) }
        continue
      }
      // The product's tables count under its own bundle, unless only the example lists them.
      if examples.contains(bundle.id),
        tables.allSatisfy({ table in
          project.layout.isOwned(table, by: examples)
            || project.layout.bundles(of: table).contains { !examples.contains($0.id) && $0.exclusion == nil }
        })
      {
        bundle.exclusion = .example
        if project.layout.hasOwnFiles(bundle) { scope.skipped.append(bundle) }
        continue
      }
      scope.bundles.append(bundle)
      for table in tables where seen.insert(table.id).inserted {
        var table = table
        if examples.contains(bundle.id), project.layout.isOwned(table, by: examples) {
          table.exclusion = .example
          scope.skippedTables.append(table)
          continue
        }
        if table.exclusion == nil, isLeftover(table) { table.exclusion = .unshipped }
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

  /// The request for a command that counts or orders translations, which nobody wants for a library's demo.
  var withoutExamples: Request {
    var selection = selection
    selection.skipsExamples = true
    var request = Request(selection, in: project)
    request.heldBack = heldBack
    return request
  }

  private var unnamedExamples: Set<Int> {
    let (layout, places) = (project.layout, selection.paths + [selection.bundleFolder ?? selection.workingFolder])
    guard selection.skipsExamples, !places.contains(where: layout.isInDemoFolder) else { return [] }
    return layout.demoBundles.filter { id in
      var bundle = layout.bundles[id]
      guard bundle.exclusion == nil else { return false }
      bundle.exclusion = .example
      return !isNamed(bundle) && project.configuration.settings(for: bundle.primaryFolder)?.skip != false
    }
  }

  /// The request with only the sources read that `--bundle` needs, for a command that writes nothing. A build plugin
  /// runs one for each target.
  package func focusedOnBundle() throws -> Request {
    try namedBundles().map { Request(selection, in: project.focused(on: $0)) } ?? self
  }

  package func requireNamedPaths() throws {
    guard let missing = selection.paths.first(where: { !project.files.exists($0) }) else { return }
    throw L10nError(Phrase("there is no such file or folder"), at: Location(path: missing))
  }

  /// The scope, which has to hold something for the command to make sense.
  package func nonEmptyScope() throws -> Scope {
    let scope = try scope()
    guard scope.tables.isEmpty, scope.notices.isEmpty, scope.bundles.allSatisfy(\.folders.isEmpty) else { return scope }
    throw L10nError(
      Phrase("there is no .lproj folder or String Catalog here; `l10n extract` creates the first from your code"))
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
      { ($0.folders + [$0.primaryFolder]).contains { Path.isInside($0, folder) } },
    ]
    if let bundles = tests.map({ project.layout.bundles.filter($0) }).first(where: { !$0.isEmpty }) { return bundles }
    let known = project.layout.bundles.flatMap { bundle in
      [bundle.target?.name].compactMap(\.self) + bundle.folders.map { Path.relative($0, to: selection.workingFolder) }
    }
    throw L10nError(Phrase("there is no bundle or target %@", .quoted(name)).suggesting(for: name, among: known))
  }

  /// A table that no target lists but that code looks up was forgotten, and still counts.
  private func isLeftover(_ table: LocalizedTable) -> Bool {
    table.isLeftOut && table.originals.isEmpty && project.usage.uses(of: table).isEmpty
  }

  private func isNamed(_ table: LocalizedTable) -> Bool {
    guard table.exclusion != .unshipped else {
      return selection.table != nil || table.files.contains { selection.paths.contains($0.path) }
    }
    return (selection.paths + [selection.bundleFolder ?? selection.workingFolder]).contains { place in
      Path.isInside(place, table.folder) || table.exclusion == project.layout.exclusion(ofFolder: place)
    }
  }

  /// Whether the user pointed at an excluded bundle itself, and not merely at a folder above it.
  private func isNamed(_ bundle: ResourceBundle) -> Bool {
    if let name = selection.bundle, bundle.target?.name == name { return true }
    let places = selection.paths + [selection.bundleFolder ?? selection.workingFolder]
    return places.contains { place in
      let isOwn = bundle.folders.contains { $0 == place || LocalizedPath(place + "/")?.folder == $0 }
      return (isOwn && (place != project.root || selection.bundle != nil))
        || (bundle.exclusion == project.layout.exclusion(ofFolder: place)
          && Path.isInside(bundle.primaryFolder, place))
        || project.layout.tables(of: bundle).contains { $0.files.contains { $0.path == place } }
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
