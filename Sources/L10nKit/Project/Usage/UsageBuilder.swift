/// Sends each lookup to the tables that it reads. Where the code leaves that open, the tables' keys decide.
struct UsageBuilder {
  private let project: Project
  private let layout: Layout
  private var usage: Usage = Usage()
  private var writtenKeys: [LocalizedTable.ID: WrittenKeys] = [:]
  private var tablesByName: [Int: [String: LocalizedTable?]] = [:]

  static func usage(of project: Project) -> Usage {
    guard !project.sources.isEmpty else { return Usage() }
    var builder = UsageBuilder(project: project, layout: project.layout)
    let (router, index) = (UseRouter(project: project, layout: builder.layout), project.index)
    for path in project.sources {
      var routes: [UseRouter.Question: UseRouter.Route] = [:]
      for use in index.uses(in: path) {
        let question = UseRouter.Question(table: use.table, bundle: use.bundle, source: use.bundleSource ?? path)
        let route = routes[question] ?? router.route(question)
        routes[question] = route
        builder.add(use, by: route)
      }
    }
    builder.dropStrayViewText()
    return builder.usage
  }

  private mutating func add(_ use: KeyUse, by route: UseRouter.Route) {
    guard LocalizedTable.isValidName(use.table) else {
      usage.all.append(use)
      return usage.unplaceable.append(use)
    }
    let isSure = use.isTableKnown && use.bundle != .unknown && route.libraries.isEmpty && !route.isTie
    var bundles = route.bundles
    if !isSure {
      let holders = bundles.filter { table(named: use.table, in: $0).flatMap { keys(of: $0).match(use) } != nil }
      if holders.isEmpty, addElsewhere(use, by: route) { return }
      if route.isTie, holders.isEmpty { usage.ambiguities.append(Usage.Ambiguity(use: use, candidates: bundles)) }
      if route.isTie { bundles = holders }
      // With no app in the tree, the library stands in as its own host.
      for library in holders where route.libraries.contains(library) {
        if let id = table(named: use.table, in: library)?.id { usage.misdirected[id, default: []].append(use) }
      }
    }
    var placed: [LocalizedTable.ID: KeyUse] = [:]
    for bundle in bundles {
      let table = table(named: use.table, in: bundle)
      let settled = use.isUncertain ? table.flatMap { keys(of: $0).match(use) } ?? use : use
      if placed.isEmpty { usage.all.append(settled) }
      placed[table?.id ?? unwrittenTable(named: use.table, in: layout.bundles[bundle])] = settled
    }
    if placed.isEmpty { usage.all.append(use) }
    for (id, use) in placed { record(use, in: id) }
  }

  /// Adds a lookup to a table off its route that has its key, if the code allows for that one.
  private mutating func addElsewhere(_ use: KeyUse, by route: UseRouter.Route) -> Bool {
    let others = use.bundle == .unknown ? route.bundles.flatMap(layout.relatives(of:)) : route.libraries
    for bundle in route.bundles + others {
      let tables =
        use.isTableKnown
        ? [table(named: use.table, in: bundle)].compactMap(\.self) : layout.tables(of: layout.bundles[bundle])
      for table in tables where table.kind == .code {
        guard var settled = keys(of: table).match(use) else { continue }
        settled.table = table.name
        usage.all.append(settled)
        record(settled, in: table.id)
        if route.libraries.contains(bundle) { usage.misdirected[table.id, default: []].append(settled) }
        return true
      }
    }
    return false
  }

  private mutating func record(_ use: KeyUse, in id: LocalizedTable.ID) {
    usage.usesByTable[id, default: []].append(use)
    usage.keysByTable[id, default: []].insert(use.key)
  }

  /// SwiftUI looks every literal up, also in an app that names its text by identifiers. There, a literal is debug
  /// text or a symbol that nobody means to translate.
  private mutating func dropStrayViewText() {
    var declines: [LocalizedTable.ID: Bool] = [:]
    for table in layout.tables where table.kind == .code && table.catalog == nil {
      let literals = usage.uses(of: table).filter { $0.origin == .swiftUI }
      guard !literals.isEmpty || !usage.unwrittenTables.isEmpty else { continue }
      let keys = keys(of: table)
      let isDeclining =
        project.configuration.swiftUI.map(!)
        ?? (keys.hasIdentifierKeys && !literals.contains { $0.hasLetters && keys.match($0) != nil })
      declines[table.id] = isDeclining
      decline(in: table) { isDeclining || !$0.hasLetters }
    }
    // A table that does not exist yet follows the habit of those that do.
    let models = layout.tables.filter { table in
      table.name == LocalizedTable.defaultName && layout.bundles(of: table).contains { $0.exclusion == nil }
    }
    let isHabit =
      project.configuration.swiftUI.map(!) ?? (!models.isEmpty && models.allSatisfy { declines[$0.id] == true })
    for table in usage.unwrittenTables {
      decline(in: table) { (isHabit && table.name == LocalizedTable.defaultName) || !$0.hasLetters }
    }
    usage.unwrittenTables.removeAll { [uses = usage.usesByTable] in uses[$0.id]?.isEmpty != false }
  }

  private mutating func decline(in table: LocalizedTable, where isStray: (KeyUse) -> Bool) {
    let groups = Dictionary(grouping: usage.uses(of: table)) { $0.origin == .swiftUI && isStray($0) }
    (usage.declinedByTable[table.id], usage.usesByTable[table.id]) = (groups[true], groups[false])
  }

  private mutating func table(named name: String, in bundle: Int) -> LocalizedTable? {
    if let known = tablesByName[bundle]?[name] { return known }
    let table = layout.table(named: name, in: layout.bundles[bundle])
    tablesByName[bundle, default: [:]].updateValue(table, forKey: name)
    return table
  }

  private mutating func keys(of table: LocalizedTable) -> WrittenKeys {
    let keys = writtenKeys[table.id] ?? WrittenKeys(of: table, in: project)
    writtenKeys[table.id] = keys
    return keys
  }

  private mutating func unwrittenTable(named name: String, in bundle: ResourceBundle) -> LocalizedTable.ID {
    var table = LocalizedTable(folder: bundle.home, name: name)
    table.baseLanguage = bundle.baseLanguage
    let index = usage.unwrittenTables.firstIndex { $0.id == table.id } ?? usage.unwrittenTables.count
    if index == usage.unwrittenTables.count { usage.unwrittenTables.append(table) }
    if !usage.unwrittenTables[index].bundles.contains(bundle.id) {
      usage.unwrittenTables[index].bundles.append(bundle.id)
      usage.unwrittenTables[index].targetNames += [bundle.target?.name].compactMap(\.self)
    }
    return table.id
  }
}

extension Layout {
  /// The libraries that a bundle links, and the bundles that link it.
  fileprivate func relatives(of id: Int) -> [Int] {
    bundles.indices.filter { bundles[$0].exclusion == nil && (linked[id].contains($0) || linked[$0].contains(id)) }
  }
}
