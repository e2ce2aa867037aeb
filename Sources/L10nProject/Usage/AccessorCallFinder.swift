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

  let file: LexedSource
  let accessorFiles: [AccessorFile]
  /// The targets that build the source, where a project file says so.
  let bundles: [Int]
  var findings: Findings = Findings()

  private static let introducers: Set<Symbol> = ["typealias", "enum", "struct", "class"]

  /// - Parameter isAlias: An alias of this file may lie in another type, and so hides no other.
  mutating func read(_ meanings: [Symbol: Meanings], passing filter: SymbolFilter, isAlias: Bool) {
    for index in file.tokens.names(passing: filter) {
      guard let meaning = meanings[file[index].symbol],
        file.symbol(at: index - 1).map(Self.introducers.contains) != true
      else { continue }
      let local = meaning.byPath[file.source.path] ?? []
      let built = bundles.map { meaning.byBundle[$0] ?? [] }
      // A module's own type hides an imported one.
      let isHiding = !isAlias && !built.isEmpty && !built.contains(where: \.isEmpty) && file[index - 1].kind != .period
      let likely = isAlias && !local.isEmpty && file[index - 1].kind != .period ? local : nil
      // A generated file names its own types throughout.
      guard isAlias || local.isEmpty || file.symbol(at: index - 3) == "typealias" else { continue }
      let places = isHiding ? built.joined().uniqued() : (local + meaning.all).uniqued()
      follow(from: index, in: places, likely: likely ?? places)
    }
  }

  /// A call is certain if only one of the likely types has such an accessor, or each of the source's targets has one.
  private mutating func follow(from index: Int, in places: [Place], likely: [Place], isInExtension: Bool = false) {
    let references = places.compactMap { place in
      AccessorReference(at: index, in: file, namespace: place.index, of: accessorFiles[place.file]).map { (place, $0) }
    }
    let rivals = references.count { if case .call = $1 { likely.contains($0) } else { false } }
    for (place, reference) in references {
      switch reference {
      case .call(let accessors, let end):
        let isCertain = !isInExtension && likely.contains(place) && rivals <= max(bundles.count, 1)
        add(AccessorCall(file: file, names: index...end, isCertain: isCertain), of: accessors, in: place.file)
      case .alias(let namespace, let name):
        findings.aliases.append(
          Start(
            name: file[name].symbol, namespace: Place(file: place.file, index: namespace), path: file.source.path,
            isPrivate: file.isPrivate(declarationAt: name - 1)))
      case .extended(let namespace, let body) where !isInExtension:
        readExtension(of: Place(file: place.file, index: namespace), body: body)
      case .extended(let namespace, _), .escape(let namespace):
        findings.escapes.append(Place(file: place.file, index: namespace))
      }
    }
  }

  /// Within an extension, the type's members need no prefix.
  private mutating func readExtension(of place: Place, body: Int) {
    let namespace = accessorFiles[place.file].namespaces[place.index]
    for index in file.contents(of: body) where file[index].kind == .name {
      let name = file[index].symbol
      if let accessors = namespace.members[name] {
        let isOthers = file[index - 1].kind == .period && file.startOfChain(at: index) < index
        guard !isOthers || ["Self", "self"].contains(file.symbol(at: index - 2)) else { continue }
        add(AccessorCall(file: file, names: index...index, isCertain: false), of: accessors, in: place.file)
      } else if let child = namespace.children[name] {
        follow(from: index, in: [Place(file: place.file, index: child)], likely: [], isInExtension: true)
      } else if name == "Self" || name == "self", file[index - 1].kind != .period {
        follow(from: index, in: [place], likely: [], isInExtension: true)
      }
    }
  }

  private mutating func add(_ call: AccessorCall, of accessors: [Int], in file: Int) {
    findings.calls += accessors.map { (Place(file: file, index: $0), call) }
  }
}
