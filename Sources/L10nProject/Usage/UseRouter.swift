import L10nExtraction
import L10nKit

/// Works out which bundles a lookup reads when its code runs.
struct UseRouter {
  struct Question: QuickHashable {
    let table: String
    let bundle: BundleReference
    /// The file that states the bundle.
    let source: String
    var isTableKnown: Bool = true
    /// Whether the key is one by its type alone.
    var isImplied: Bool = false
    var isTest: Bool = false
    /// Whether it is a library's `LocalizedStringKey` that only a `Text` without a bundle can show.
    var isShownByApp: Bool = false

    /// A cache of routes is for one file, so the path tells little.
    var quickHash: UInt64 { table.quickHash }
  }

  let layout: Layout
  /// Whether the project has any `.lproj` folder or catalog yet.
  private let isLocalized: Bool

  init(layout: Layout) {
    self.layout = layout
    isLocalized = layout.bundles.contains { !$0.folders.isEmpty }
  }

  /// Whether a lookup with a computed key may read a table. It does unless its table or bundle is plainly another.
  func mayRead(_ lookup: ComputedLookup, _ table: LocalizedTable) -> Bool {
    guard lookup.mayName(table.name) else { return false }
    if lookup.bundle != .module, layout.definitions.doubtfulFolder(around: table.folder) != nil { return true }
    let route = route(
      Question(table: table.name, bundle: lookup.bundle, source: lookup.bundleSource ?? lookup.location.path))
    return lookup.bundle == .unknown || route.bundles.isEmpty
      || (route.bundles + route.candidates.flatMap(\.bundles)).contains(where: table.bundles.contains)
  }

  func route(_ question: Question) -> Route {
    var route = routeByOwners(question)
    if question.isTest {
      let (tests, others) = (route.bundles.filter(isTest), route.bundles.filter { !isTest($0) })
      return Route(candidates: [(others, .tested)], home: .bundles(tests))
    }
    if question.bundle == .unknown {
      route.candidates.append((route.bundles.flatMap(layout.relatives(of:)), .relative))
      // An app may have a `Settings.bundle` for each platform, and read either's table.
      let nested = question.table == LocalizedTable.defaultName ? [] : layout.bundles.filter(\.isNested).map(\.id)
      route.candidates.append((holders(of: question.table, among: nested), .nearest))
    }
    // A library may try its own `.bundle` folder, and then a table that its app names.
    if !question.isTableKnown { route.candidates.append((layout.bundles.filter(\.isNested).map(\.id), .nearest)) }
    // A lookup that leaves nothing open goes home without a look at any table.
    if case .bundles(let own) = route.home, !route.candidates.isEmpty || !question.isTableKnown {
      route.candidates.insert((own, .runs), at: 0)
    }
    return route
  }

  private func isTest(_ bundle: Int) -> Bool { layout.bundles[bundle].exclusion == .tests }

  private func routeByOwners(_ question: Question) -> Route {
    let owners = layout.bundlesBySource[question.source] ?? []
    guard let first = owners.first.map({ layout.bundles[$0] }), !first.isDeclared else {
      return Route(home: .bundles(owners))
    }
    // A source that no known target builds lies only near its bundles.
    guard first.target != nil, ![.nearest, .tie].contains(layout.sourceOwnership[question.source]) else {
      return routeByFolder(question, owners: owners)
    }
    // A file that tests compile too is the app's, and must not start a table in the tests.
    let shipping = owners.filter { !isTest($0) }
    let reached = (shipping.isEmpty ? owners : shipping).flatMap { route(question, from: layout.bundles[$0]) }
    // What only a test looks up adds nothing to the app's tables.
    let all = Set(reached).filter { !shipping.isEmpty || isTest($0) }.sorted()
    // Shared code starts no table in a helper that goes without one while another of its targets has it.
    let holders = holders(of: question.table, among: all)
    if holders.isEmpty, let route = route(question, ofTools: all) { return route }
    // Only an app's bundle is the main one, so in a project that is localized a library's new table would go unread.
    let needsProgram = (question.bundle == .main || question.isShownByApp) && isLocalized
    let bundles = holders.isEmpty ? all.filter { !needsProgram || layout.bundles[$0].isExecutable } : holders
    let libraries = owners.filter { question.bundle == .main && layout.bundles[$0].target?.kind == .packageLibrary }
    return Route(
      candidates: libraries.isEmpty ? [] : [(libraries, .passedOver)],
      home: bundles.isEmpty && !all.isEmpty ? .unknownHost : .bundles(bundles),
      withoutTable: all.filter { !bundles.contains($0) })
  }

  /// A tool that no app embeds may run on its own, so it keeps the app's keys and adds none.
  private func route(_ question: Question, ofTools ids: [Int]) -> Route? {
    let hosts = ids.map { layout.bundles[$0] }.map {
      $0.target?.kind == .tool ? layout.hosts(ofHelper: $0) : ([], false)
    }
    guard let (apps, isEmbedded) = hosts.first, hosts.allSatisfy({ !$0.0.isEmpty }),
      let app = holders(of: question.table, among: apps.map(\.id)).first ?? (isEmbedded ? apps.first?.id : nil)
    else { return nil }
    return isEmbedded ? Route(home: .bundles([app])) : Route(candidates: [([app], .host)], home: .unknownHost)
  }

  private func route(_ question: Question, from bundle: ResourceBundle) -> [Int] {
    let ownsTable = layout.table(named: question.table, in: bundle) != nil
    let isStatic = bundle.target?.kind == .staticLibrary
    switch question.bundle {
    case .module: return [bundle.id]
    case .main: return bundle.isExecutable ? [bundle.id] : hosts(of: bundle)
    case .own where !isStatic: return [bundle.id]
    case .unknown where question.isShownByApp && !bundle.isExecutable: return hosts(of: bundle)
    default:
      // A `LocalizedStringKey` that an app hands on is the app's text, whatever tables its libraries have.
      guard !ownsTable, !(question.isImplied && bundle.isExecutable && question.table == LocalizedTable.defaultName)
      else { return [bundle.id] }
      // The code finds its bundle in a way that cannot be read, so the table's name has to tell.
      let related = layout.bundles.filter { layout.linked[bundle.id].contains($0.id) || $0.isNested }.map(\.id)
      let anywhere = question.table == LocalizedTable.defaultName ? [] : layout.bundles.map(\.id)
      let hosts = bundle.isExecutable ? [] : hosts(of: bundle)
      return [hosts, related, anywhere].lazy.map { holders(of: question.table, among: $0) }
        .map { question.table == LocalizedTable.defaultName ? $0 : nearest(among: $0, to: question.source) }
        .first { Set($0.compactMap { layout.table(named: question.table, in: layout.bundles[$0])?.id }).count == 1 }
        ?? (isStatic ? hosts : [bundle.id])
    }
  }

  private func nearest(among ids: [Int], to source: String) -> [Int] {
    let names = Path.components(source)
    let depths = ids.map { zip(names, Path.components(layout.bundles[$0].primaryFolder)).prefix { $0 == $1 }.count }
    let deepest = depths.max()
    return zip(ids, depths).filter { $1 == deepest }.map(\.0)
  }

  /// The programs that link a library: its apps, else its extensions and tools, else the library itself.
  private func hosts(of library: ResourceBundle) -> [Int] {
    let programs = layout.programs.filter { layout.linked[$0].contains(library.id) }
    let apps = programs.filter { layout.bundles[$0].target?.kind == .app }
    return [apps, programs].first { !$0.isEmpty } ?? [library.id]
  }

  private func routeByFolder(_ question: Question, owners: [Int]) -> Route {
    var ids = holders(of: question.table, among: owners)
    // A folder with an Info.plist of its own is a target, whose Localizable is never another's.
    let isTarget =
      owners.count == 1
      && owners.allSatisfy { layout.table(named: LocalizedTable.infoName, in: layout.bundles[$0]) != nil }
    if ids.isEmpty, question.bundle != .module {
      // `App/Resources` is no other target than `App`.
      let others = holders(of: question.table, among: layout.bundles.map(\.id)).filter { other in
        !isTarget || question.table != LocalizedTable.defaultName
          || owners.allSatisfy { Layout.holdsResources(layout.bundles[other], of: layout.bundles[$0].primaryFolder) }
      }
      ids = layout.nearestBundles(to: Path.parent(question.source), among: others).filter {
        !layout.bundles[$0].isDeclared
      }
    }
    if ids.isEmpty { ids = owners }
    return ids.count > 1 ? Route(candidates: [(ids, .nearest)], home: .ambiguous(ids)) : Route(home: .bundles(ids))
  }

  private func holders(of table: String, among ids: [Int]) -> [Int] {
    let name = table.lowercased()
    return ids.filter { layout.bundles[$0].tablesByName[name] != nil }
  }
}

extension UseRouter.Question {
  init(_ use: KeyUse, in path: String, isTest: Bool) {
    self.init(
      table: use.table, bundle: use.bundle, source: use.bundleSource ?? path, isTableKnown: use.isTableKnown,
      isImplied: use.origin.isImplied, isTest: isTest)
  }
}
