import L10nKit
import L10nProject

/// Which tables the user of a language meets: all that ship in an app which has that language somewhere.
struct AppLanguages: Sendable {
  /// An app with what it links and embeds.
  private struct App {
    let bundles: Set<Int>
    let locales: [LocaleName]
  }

  private let tables: Tables
  private let apps: [App]
  /// The languages of the app targets themselves.
  private let offered: [LocaleName]
  private let all: [LocaleName]

  init(of scope: Scope, in request: Request) {
    let (tables, bundles) = (request.tables, request.layout.bundles)
    let selected = Set(scope.bundles.map(\.id))
    let roots = scope.bundles.filter { $0.target?.kind == .app }
    let shipped = roots.map { Self.bundles(shippedWith: $0, among: bundles).intersection(selected) }
    // Nothing says where the other bundles ship, so they count for every app. Without an app, they are one.
    let others = shipped.reduce(selected) { $0.subtracting($1) }
    apps = (shipped.isEmpty ? [[]] : shipped).map { own in
      let ids = own.union(others)
      return App(bundles: ids, locales: ids.flatMap { tables.locales(of: bundles[$0]) }.distinct)
    }
    offered = roots.flatMap(tables.locales(of:)).distinct
    all = request.locales(in: scope)
    self.tables = tables
  }

  /// Whether users of the locale meet the table. Those of a language that is still to come meet every one.
  func meets(_ contents: TableContents, in locale: LocaleName) -> Bool {
    guard all.includes(locale), !tables.locales(of: contents).includes(locale) else { return true }
    let around = apps.filter { !$0.bundles.isDisjoint(with: contents.table.bundles) }
    // A regional locale leaves the table to its parent, whose gap it is.
    return around.contains { $0.locales.includes(locale) } && locale.parents(in: all).isEmpty
  }

  /// Whether no app target has the language, and the bundles that do hold less than half of the text.
  func isStray(_ locale: LocaleName, in progress: [TableProgress]) -> Bool {
    guard !offered.includes(locale) else { return false }
    var (inside, outside) = (0, 0)
    for table in progress {
      let count = table.parts[locale]?.tally.total ?? 0
      if tables.locales(of: table.contents).includes(locale) { inside += count } else { outside += count }
    }
    return inside < outside
  }

  private static func bundles(shippedWith app: ResourceBundle, among bundles: [ResourceBundle]) -> Set<Int> {
    var byName: [String: [ResourceBundle]] = [:]
    for bundle in bundles {
      guard let target = bundle.target else { continue }
      for name in [target.name] + target.products { byName[name, default: []].append(bundle) }
    }
    var (found, pending) = (Set<Int>(), [app])
    while let bundle = pending.popLast() {
      guard found.insert(bundle.id).inserted else { continue }
      pending += (bundle.target?.dependencies ?? []).flatMap { byName[$0] ?? [] }
    }
    return found
  }
}
