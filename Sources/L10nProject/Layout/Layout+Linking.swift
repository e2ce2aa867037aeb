import L10nKit

/// Works out whose code runs in which bundle.
extension Layout {
  mutating func linkLibraries() {
    var producers: [String: [Int]] = [:]
    for bundle in bundles {
      guard let target = bundle.target else { continue }
      for name in Set([target.name] + target.products) { producers[name, default: []].append(bundle.id) }
    }
    dependencies = bundles.map { bundle in (bundle.target?.dependencies ?? []).flatMap { producers[$0] ?? [] } }
    let direct = dependencies.map { $0.filter { !bundles[$0].isExecutable } }
    let order = Self.dependenciesFirst(direct)
    linked = Array(repeating: BundleSet(capacity: bundles.count), count: bundles.count)
    // One round is enough unless names make a cycle, as when two packages each have a module `Core`.
    var previous: [BundleSet] = []
    while linked != previous {
      previous = linked
      for id in order {
        for library in direct[id] where library != id {
          linked[id].insert(library)
          linked[id].formUnion(linked[library])
        }
      }
    }
    programs = bundles.filter { $0.isExecutable && $0.exclusion == nil }.map(\.id)
  }

  /// The apps that a helper tool or an extension ships in: those that embed it, or else those of its project.
  package func hosts(ofHelper helper: ResourceBundle) -> (apps: [ResourceBundle], isEmbedded: Bool) {
    guard let target = helper.target, target.kind == .tool || target.kind == .appExtension else { return ([], false) }
    let apps = programs.map { bundles[$0] }.filter { $0.target?.kind == .app }
    let embedding = apps.filter { $0.target?.dependencies.contains(target.name) == true }
    guard embedding.isEmpty else { return (embedding, true) }
    return (apps.filter { $0.target?.definitionPath == target.definitionPath }, false)
  }

  /// The libraries that a bundle links, and the bundles that link it.
  func relatives(of id: Int) -> [Int] {
    bundles.indices.filter { (linked[id].contains($0) || linked[$0].contains(id)) && bundles[$0].exclusion == nil }
  }

  /// What is shipped with a bundle: itself, and all that it links or embeds, however indirectly.
  package func bundles(shippedWith app: ResourceBundle) -> Set<Int> {
    var (found, pending) = (Set<Int>(), [app.id])
    while let id = pending.popLast() {
      if found.insert(id).inserted { pending += dependencies[id] }
    }
    return found
  }

  /// The sources that can read the tables of some bundles, or declare what their code calls.
  /// - Returns: Nil if the project files do not tell.
  func sources(concerning named: [ResourceBundle]) -> Set<String>? {
    guard definitions.unreadParts.isEmpty, named.allSatisfy({ $0.target != nil }) else { return nil }
    let own = Set(named.map(\.id) + named.flatMap(tables(of:)).flatMap(\.bundles))
    let shipped = own.reduce(into: own) { $0.formUnion(bundles(shippedWith: bundles[$1])) }
    let needed = bundles.filter { other in
      shipped.contains(other.id) || own.contains(where: linked[other.id].contains)
        || hosts(ofHelper: other).apps.contains { own.contains($0.id) }
    }
    return Set(needed.flatMap(\.sources) + unbuiltSources)
  }

  /// A depth-first order, without recursion since a chain of modules may be of any length.
  private static func dependenciesFirst(_ direct: [[Int]]) -> [Int] {
    var (order, isSeen) = ([Int](), Array(repeating: false, count: direct.count))
    var stack = direct.indices.map { (id: $0, isDone: false) }
    while let (id, isDone) = stack.popLast() {
      if isDone {
        order.append(id)
      } else if !isSeen[id] {
        isSeen[id] = true
        stack += [(id, true)] + direct[id].map { ($0, false) }
      }
    }
    return order
  }
}
