/// The lookups in a project's code, sorted into the tables that they read.
package struct Usage: Sendable {
  /// A lookup that several bundles without a project file have an equal claim to.
  package struct Ambiguity: Sendable {
    package let use: KeyUse
    package let candidates: [ResourceBundle]
  }

  private var usesByTable: [LocalizedTable.ID: [KeyUse]] = [:]
  private var keysByTable: [LocalizedTable.ID: Set<Key>] = [:]
  /// Tables that code looks up and that have no file yet.
  package private(set) var unwrittenTables: [LocalizedTable] = []
  package private(set) var ambiguities: [Ambiguity] = []
  /// Lookups whose table name is no plain file name.
  package private(set) var unplaceable: [KeyUse] = []

  init(of project: Project) {
    let layout = project.layout
    guard !layout.homes.isEmpty else { return }
    let router = UseRouter(project: project, layout: layout)
    let index = project.index
    for path in project.sources {
      guard let homes = layout.homes[path] else { continue }
      var routes: [UseRouter.Question: UseRouter.Route] = [:]
      for use in index.uses(in: path) {
        let question = UseRouter.Question(table: use.table, bundle: use.bundle)
        let route = routes[question] ?? router.route(question, from: path, homes: homes)
        routes[question] = route
        add(use, by: route, in: project)
      }
    }
  }

  /// The lookups that read a table, in the order of their files and positions.
  package func uses(of table: LocalizedTable) -> [KeyUse] { usesByTable[table.id] ?? [] }

  package func keys(of table: LocalizedTable) -> Set<Key> { keysByTable[table.id] ?? [] }

  package func unwrittenTables(of bundle: ResourceBundle) -> [LocalizedTable] {
    unwrittenTables.filter { $0.bundles.contains(bundle.id) }
  }

  private mutating func add(_ use: KeyUse, by route: UseRouter.Route, in project: Project) {
    guard LocalizedTable.isValidName(use.table) else { return unplaceable.append(use) }
    let layout = project.layout
    var bundles = route.bundles.map { layout.bundles[$0] }
    if route.isTie {
      let holders = bundles.filter { bundle in
        layout.table(named: use.table, in: bundle).map { project.holds(use.key, in: $0) } == true
      }
      guard !holders.isEmpty else { return ambiguities.append(Ambiguity(use: use, candidates: bundles)) }
      bundles = holders
    }
    let ids = bundles.map { layout.table(named: use.table, in: $0)?.id ?? unwrittenTable(named: use.table, in: $0) }
    for id in Set(ids) {
      usesByTable[id, default: []].append(use)
      keysByTable[id, default: []].insert(use.key)
    }
  }

  private mutating func unwrittenTable(named name: String, in bundle: ResourceBundle) -> LocalizedTable.ID {
    var table = LocalizedTable(folder: bundle.home, name: name)
    table.baseLanguage = bundle.baseLanguage
    let index = unwrittenTables.firstIndex { $0.id == table.id } ?? unwrittenTables.count
    if index == unwrittenTables.count { unwrittenTables.append(table) }
    if !unwrittenTables[index].bundles.contains(bundle.id) {
      unwrittenTables[index].bundles.append(bundle.id)
      unwrittenTables[index].targetNames += [bundle.target?.name].compactMap(\.self)
    }
    return table.id
  }
}

extension Project {
  /// The sources that could hold a key of the table in any way: its bundles' own, those of the libraries that they
  /// link and of the programs that link them, and any that belong nowhere.
  package func sources(reaching table: LocalizedTable) -> [String] {
    let layout = layout
    let own = layout.bundles(of: table)
    let related = layout.bundles.filter { other in
      own.contains { bundle in
        other.id == bundle.id || layout.linked[bundle.id].contains(other.id)
          || (layout.linked[other.id].contains(bundle.id) && other.exclusion != .tests)
          || (bundle.target == nil && other.exclusion == nil && layout.table(named: table.name, in: other) == nil)
      }
    }
    return Set(related.flatMap(\.sources) + layout.strays + usage.uses(of: table).map(\.location.path)).sorted()
  }

  /// Which of the table's keys the code could use, even where no lookup names them.
  package func reach(of table: LocalizedTable) -> KeyReach {
    let paths = sources(reaching: table)
    return reaches.value(for: paths) { index.reach(of: paths + tree.filter(ResourceStrings.isResource)) }
  }

  /// Whether any of the code that uses the table is in the tree, so that its silence about a key means something.
  package func hasSources(for table: LocalizedTable) -> Bool {
    !usage.uses(of: table).isEmpty || layout.bundles(of: table).contains { !$0.sources.isEmpty }
  }

  fileprivate func holds(_ key: Key, in table: LocalizedTable) -> Bool {
    table.files.contains { file($0).tables.values.contains { $0.contains(key) } }
  }
}
