import L10nExtraction
import L10nKit

/// Sends each lookup to the tables that it reads. Where the code leaves that open, the tables' keys decide.
struct UsageBuilder {
  let layout: Layout
  private let cache: FileCache
  var usage: Usage = Usage()
  private var writtenKeys: [LocalizedTable.ID: WrittenKeys] = [:]
  /// Lookups in shared code, with those of its targets that lack their table.
  var withoutTable: [(use: KeyUse, bundles: [Int])] = []
  private var keysByName: [Int: [String: WrittenKeys?]] = [:]

  static func usage(
    of sources: [String], index: SourceIndex, layout: Layout, cache: FileCache, configuration: Configuration
  ) -> Usage {
    guard !sources.isEmpty else { return Usage() }
    var builder = UsageBuilder(layout: layout, cache: cache)
    let router = UseRouter(layout: layout)
    let accessors = AccessorIndex(sources: sources, index: index, layout: layout)
    builder.usage.accessors = accessors
    for path in sources {
      let uses = index.uses(in: path)
      let isTest = !uses.isEmpty && builder.isTest(path)
      var routes: [UseRouter.Question: UseRouter.Route] = [:]
      for use in uses {
        let question = UseRouter.Question(table: use.table, bundle: use.bundle, source: use.bundleSource ?? path)
        let known = routes[question]
        let route = known ?? router.route(question)
        if known == nil { routes[question] = route }
        builder.add(accessors.refining(use), by: isTest ? builder.narrowed(route, forTest: use) : route)
      }
    }
    builder.dropAbsentTables()
    builder.applyHostTables()
    builder.applyImpliedText(setting: configuration.swiftUI)
    return builder.usage
  }

  /// A listed table may be in a submodule that is not checked out, or come from a service during the build. A second
  /// one of its name elsewhere would not ship, so its lookups start none.
  private mutating func dropAbsentTables() {
    for table in usage.unwrittenTables {
      let absent = layout.bundles(of: table).compactMap(\.target).flatMap(\.resources).first { path in
        TableFormat(path: path) != nil && Path.stem(path) == table.name && ProjectItem(path).folder != table.folder
          && !cache.files.exists(path)
      }
      guard let absent else { continue }
      if !usage.absentTables.contains(absent) { usage.absentTables.append(absent) }
      usage.unwrittenTables.removeAll { $0.id == table.id }
    }
  }

  private func isTest(_ source: String) -> Bool {
    let targets = (layout.bundlesBySource[source] ?? []).filter {
      layout.bundles[$0].target != nil || layout.bundles[$0].isDeclared
    }
    return targets.isEmpty
      ? Exclusion(path: Path.parent(source), root: layout.root) == .tests
      : targets.allSatisfy { layout.bundles[$0].exclusion == .tests }
  }

  /// A test may call the app's wrapper. That keeps a key of the app's, but adds none.
  private mutating func narrowed(_ route: UseRouter.Route, forTest use: KeyUse) -> UseRouter.Route {
    UseRouter.Route(
      bundles: route.bundles.filter { bundle in
        layout.bundles[bundle].exclusion == .tests
          || keys(named: use.table, in: bundle)?.match(use) != nil
      })
  }

  private mutating func add(_ use: KeyUse, by route: UseRouter.Route) {
    guard LocalizedTable.isValidName(use.table) else {
      usage.all.append(use)
      usage.unplaceable.append(use)
      return
    }
    let isSure = use.isTableKnown && use.bundle != .unknown && route.libraries.isEmpty && !route.isTie
    var bundles = route.bundles
    if !route.withoutTable.isEmpty { withoutTable.append((use, route.withoutTable)) }
    if !isSure {
      let holders = bundles.filter { keys(named: use.table, in: $0)?.match(use) != nil }
      if holders.isEmpty, addElsewhere(use, by: route) { return }
      if route.isTie, holders.isEmpty { usage.ambiguities.append(Usage.Ambiguity(use: use, candidates: bundles)) }
      if route.isTie { bundles = holders }
      // With no app in the tree, the library stands in as its own host.
      for library in holders where route.libraries.contains(library) {
        if let id = keys(named: use.table, in: library)?.table.id { usage.misdirected[id, default: []].append(use) }
      }
    }
    var placed: [LocalizedTable.ID] = []
    for bundle in bundles {
      let keys = keys(named: use.table, in: bundle)
      let id = keys?.table.id ?? unwrittenTable(named: use.table, in: layout.bundles[bundle])
      guard !placed.contains(id) else { continue }
      let resolved = use.isUncertain ? keys?.match(use) ?? use : use
      if placed.isEmpty { usage.all.append(resolved) }
      placed.append(id)
      record(resolved, in: id)
    }
    if placed.isEmpty { usage.all.append(use) }
    if route.bundles.isEmpty, !route.withoutTable.isEmpty { usage.withoutHost.append(use) }
  }

  /// Adds a lookup to a table off its route that has its key, if the code allows for that one.
  private mutating func addElsewhere(_ use: KeyUse, by route: UseRouter.Route) -> Bool {
    let others = use.bundle == .unknown ? route.bundles.flatMap(layout.relatives(of:)) : route.libraries
    for bundle in route.bundles + others {
      let tables =
        use.isTableKnown
        ? [keys(named: use.table, in: bundle)].compactMap(\.self)
        : layout.tables(of: layout.bundles[bundle]).map { keys(of: $0) }
      for keys in tables where keys.table.kind == .code {
        guard var resolved = keys.match(use) else { continue }
        let table = keys.table
        resolved.table = table.name
        usage.all.append(resolved)
        record(resolved, in: table.id)
        if route.libraries.contains(bundle) { usage.misdirected[table.id, default: []].append(resolved) }
        return true
      }
    }
    return false
  }

  mutating func record(_ use: KeyUse, in id: LocalizedTable.ID) {
    usage.usesByTable[id, default: []].append(use)
    usage.keysByTable[id, default: []].insert(use.key)
  }

  private mutating func keys(named name: String, in bundle: Int) -> WrittenKeys? {
    if let known = keysByName[bundle]?[name] { return known }
    let keys = layout.table(named: name, in: layout.bundles[bundle]).map { self.keys(of: $0) }
    keysByName[bundle, default: [:]].updateValue(keys, forKey: name)
    return keys
  }

  mutating func keys(of table: LocalizedTable) -> WrittenKeys {
    let keys = writtenKeys[table.id] ?? WrittenKeys(of: table, in: cache)
    writtenKeys[table.id] = keys
    return keys
  }

  private mutating func unwrittenTable(named name: String, in bundle: ResourceBundle) -> LocalizedTable.ID {
    var table = LocalizedTable(folder: bundle.primaryFolder, name: name)
    table.baseLanguage = bundle.baseLanguage
    let index = usage.unwrittenTables.firstIndex { $0.id == table.id } ?? usage.unwrittenTables.count
    if index == usage.unwrittenTables.count { usage.unwrittenTables.append(table) }
    if !usage.unwrittenTables[index].bundles.contains(bundle.id) {
      usage.unwrittenTables[index].bundles.append(bundle.id)
      if let target = bundle.target { usage.unwrittenTables[index].targetNames.append(target.name) }
    }
    return table.id
  }
}

extension Layout {
  /// A new table is a catalog where the `Localizable` beside it is one, or else all of the project's tables are.
  package func prefersCatalog(for table: LocalizedTable) -> Bool {
    let beside = bundles(of: table).compactMap { self.table(named: LocalizedTable.defaultName, in: $0) }
    let models = beside.isEmpty ? tables.filter { $0.kind == .code && isShipped($0) } : beside
    return !models.isEmpty && models.allSatisfy { $0.catalog != nil }
  }

  func isShipped(_ table: LocalizedTable) -> Bool {
    table.bundles.contains { bundles[$0].exclusion == nil }
  }

}
