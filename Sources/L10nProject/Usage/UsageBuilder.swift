import L10nExtraction
import L10nKit

/// Sends each lookup to the tables that it reads. Where the code leaves that open, the tables' keys decide.
struct UsageBuilder {
  let layout: Layout
  let cache: FileCache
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
    let naming = Lazy<Set<Int>>()
    for path in sources {
      let uses = index.uses(in: path)
      let isTest = !uses.isEmpty && builder.isTest(path)
      var routes: [UseRouter.Question: Route] = [:]
      for use in uses {
        var question = UseRouter.Question(use, in: path, isTest: isTest)
        if use.origin == .swiftUI, use.bundle == .unknown {
          question.isShownByApp = isShownByApp(path, layout: layout) {
            naming.value { bundlesNamingBundles(in: index, layout: layout) }
          }
        }
        let known = routes[question]
        let route = known ?? builder.addingNamedBundles(to: router.route(question), for: question, index: index)
        if known == nil { routes[question] = route }
        builder.add(accessors.refining(use), by: route)
      }
    }
    builder.dropTablesThatExistElsewhere()
    builder.applyImpliedText(setting: configuration.swiftUI)
    builder.noteSharedLookups()
    return builder.usage
  }

  /// A wrapper that an extension builds too may be called where only the app runs, so the lookup's own file counts.
  private mutating func noteSharedLookups() {
    for (use, bundles) in withoutTable where use.bundle == .main {
      let builders = layout.bundlesBySource[use.location.path] ?? []
      let programs = bundles.filter(builders.contains).map { layout.bundles[$0] }.filter(\.isExecutable)
      // A tool has no bundle of its own, and may read its app's.
      guard let target = programs.compactMap(\.target).first(where: { $0.kind != .tool }) else { continue }
      usage.sharedWithoutTable.append(Usage.MissingTable(target: target.name, uses: [use]))
    }
  }

  private func isTest(_ source: String) -> Bool {
    let targets = (layout.bundlesBySource[source] ?? []).filter {
      layout.bundles[$0].target != nil || layout.bundles[$0].isDeclared
    }
    return targets.isEmpty
      ? layout.exclusions[Path.parent(source)] == .tests
      : targets.allSatisfy { layout.bundles[$0].exclusion == .tests }
  }

  private mutating func add(_ use: KeyUse, by route: Route) {
    guard LocalizedTable.isValidName(use.table) else {
      usage.all.append(use)
      usage.unplaceable.append(use)
      return
    }
    if !route.withoutTable.isEmpty { withoutTable.append((use, route.withoutTable)) }
    for (bundles, reason) in route.candidates where add(use, ifHeldIn: bundles, because: reason, on: route) { return }
    let others = layout.tables.lazy.filter { $0.kind == .code && $0.id.name != use.table.lowercased() }
    switch route.home {
    case _ where use.hasComputedTable && !others.isEmpty: usage.unplaceable.append(use)
    case .bundles(let bundles): return add(use, to: bundles)
    case .ambiguous(let bundles): usage.ambiguities.append(Usage.Ambiguity(use: use, candidates: bundles))
    case .unknownHost: usage.withoutHost.append(use)
    }
    usage.all.append(use)
  }

  private mutating func add(_ use: KeyUse, ifHeldIn bundles: [Int], because reason: Route.Reason, on route: Route)
    -> Bool
  {
    let holders = bundles.filter { keys(named: use.table, in: $0)?.match(use) != nil }
    guard let first = holders.first else {
      return !use.isTableKnown && add(use, toAnyTableOf: bundles, isMisdirected: reason == .passedOver)
    }
    add(use, to: reason == .runs ? bundles : reason == .relative || reason == .passedOver ? [first] : holders)
    // With no app in the tree, the library stands in as its own host.
    for (libraries, reason) in route.candidates where reason == .passedOver {
      for library in holders where libraries.contains(library) {
        guard let keys = keys(named: use.table, in: library) else { continue }
        usage.misdirected[keys.table.id, default: []].append(keys.match(use) ?? use)
      }
    }
    return true
  }

  /// Adds a lookup whose table is not known to the first one that has its key.
  private mutating func add(_ use: KeyUse, toAnyTableOf bundles: [Int], isMisdirected: Bool) -> Bool {
    for table in bundles.flatMap({ layout.tables(of: layout.bundles[$0]) }) where table.kind == .code {
      guard var resolved = keys(of: table).match(use) else { continue }
      resolved.table = table.name
      usage.all.append(resolved)
      record(resolved, in: table.id)
      if isMisdirected { usage.misdirected[table.id, default: []].append(resolved) }
      return true
    }
    return false
  }

  private mutating func add(_ use: KeyUse, to bundles: [Int]) {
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
  }

  private mutating func record(_ use: KeyUse, in id: LocalizedTable.ID) {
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
  package func isOrStartsAsCatalog(_ table: LocalizedTable) -> Bool {
    table.files.isEmpty ? prefersCatalog(for: table) : table.catalog != nil
  }

  package func compilesCatalog(for table: LocalizedTable) -> Bool {
    bundles(of: table).allSatisfy { $0.target?.compilesCatalog(named: table.name) != false }
  }

  /// A new table is a catalog where the `Localizable` beside it is one, or else all of the project's tables are.
  package func prefersCatalog(for table: LocalizedTable) -> Bool {
    guard compilesCatalog(for: table) else { return false }
    let beside = bundles(of: table).compactMap { self.table(named: LocalizedTable.defaultName, in: $0) }
    let models = beside.isEmpty ? tables.filter { $0.kind == .code && isActive($0) } : beside
    return models.isEmpty ? startsWithCatalog(table) : models.allSatisfy { $0.catalog != nil }
  }
}
