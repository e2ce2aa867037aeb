import L10nExtraction
import L10nKit

/// Follows the chains of names in one source into the files of accessors.
struct AccessorCallFinder {
  /// A type or an accessor, by its file and its place there.
  struct Place: Hashable, Sendable {
    let file: Int
    let index: Int
  }

  /// A name that chains start at: an outermost type's, or an alias.
  struct Start: Sendable {
    let name: Symbol
    let namespace: Place
    /// The source that declares the name.
    let path: String
    var isPrivate: Bool = false
  }

  /// The types that one name may stand for.
  struct Meanings: Sendable {
    var all: [Place] = []
    var byPath: [String: [Place]] = [:]
    var byBundle: [Int: [Place]] = [:]
  }

  struct Findings: Sendable {
    var calls: [(accessor: Place, call: AccessorCall)] = []
    var aliases: [Start] = []
    var escapes: [Place] = []
  }

  let file: Syntax
  let accessorFiles: [AccessorFile]
  /// The targets that build the source, where a project file says so.
  let bundles: [Int]
  var findings: Findings = Findings()

  /// - Parameter isAlias: An alias of this file may lie in another type, and so hides no other.
  mutating func read(_ meanings: [Symbol: Meanings], passing filter: SymbolFilter, isAlias: Bool) {
    var latest: (name: Symbol, isQualified: Bool, places: [Place], likely: [Place], isOwn: Bool)?
    for node in file.nodes(passing: filter) where node.kind.isReference || node.kind == .namedType {
      let isQualified = node.receiver != nil || node.has(.implicit)
      if latest?.name != node.name || latest?.isQualified != isQualified {
        guard let meaning = meanings[node.name] else { continue }
        let local = meaning.byPath[file.source.path] ?? []
        let built = bundles.map { meaning.byBundle[$0] ?? [] }
        // A module's own type hides an imported one.
        let isHiding = !isAlias && !built.isEmpty && !built.contains(where: \.isEmpty) && !isQualified
        let places = isHiding ? built.joined().uniqued() : (local + meaning.all).uniqued()
        let likely = isAlias && !local.isEmpty && !isQualified ? local : places
        latest = (node.name, isQualified, places, likely, !isAlias && !local.isEmpty)
      }
      // A generated file names its own types throughout.
      guard let latest, !latest.isOwn || (node.kind == .namedType && node.ancestors.contains { $0.kind == .typeAlias })
      else { continue }
      follow(from: node, in: latest.places, likely: latest.likely)
    }
  }

  /// A call is certain if only one of the likely types has such an accessor, or each of the source's targets has one.
  private mutating func follow(from start: Node, in places: [Place], likely: [Place], isInExtension: Bool = false) {
    let references = places.compactMap { place in
      AccessorReference(at: start, namespace: place.index, among: accessorFiles[place.file].namespaces).map {
        (place, $0)
      }
    }
    let rivals = references.count { if case .call = $1 { likely.contains($0) } else { false } }
    for (place, reference) in references {
      switch reference {
      case .call(let accessors, let end):
        let isCertain = !isInExtension && likely.contains(place) && rivals <= max(bundles.count, 1)
        add(AccessorCall(from: start, to: end, isCertain: isCertain), of: accessors, in: place.file)
      case .alias(let namespace, let alias):
        findings.aliases.append(
          Start(
            name: alias.name, namespace: Place(file: place.file, index: namespace), path: file.source.path,
            isPrivate: alias.isPrivate))
      case .extended(let namespace, let declaration) where !isInExtension:
        read(declaration, extending: Place(file: place.file, index: namespace))
      case .extended(let namespace, _), .escape(let namespace):
        findings.escapes.append(Place(file: place.file, index: namespace))
      }
    }
  }

  /// Within an extension, the type's members need no prefix.
  private mutating func read(_ declaration: Node, extending place: Place) {
    let (namespace, bodyStart) = (accessorFiles[place.file].namespaces[place.index], declaration.type?.end ?? 0)
    for node in declaration.subtree where (node.kind.isReference || node.kind == .namedType) && node.start >= bodyStart
    {
      if let accessors = namespace.members[node.name] {
        guard node.receiver.map({ $0.isSelf || $0.name == "Self" }) ?? true else { continue }
        add(AccessorCall(from: node, to: node, isCertain: false), of: accessors, in: place.file)
      } else if let child = namespace.children[node.name] {
        follow(from: node, in: [Place(file: place.file, index: child)], likely: [], isInExtension: true)
      } else if node.kind == .name, node.isSelf || node.name == "Self" {
        follow(from: node, in: [place], likely: [], isInExtension: true)
      }
    }
  }

  private mutating func add(_ call: AccessorCall, of accessors: [Int], in file: Int) {
    for accessor in accessors { findings.calls.append((Place(file: file, index: accessor), call)) }
  }
}
