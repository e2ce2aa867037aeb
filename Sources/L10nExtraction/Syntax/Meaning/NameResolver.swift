import L10nKit

/// Finds what a name refers to: by scope within a file, and by owner across files.
package final class NameResolver: Sendable {
  /// The declarations that a reference may mean, the likeliest first.
  struct Resolution {
    var nodes: [Node] = []
    /// False if they merely have its name, as where the receiver's type is not known.
    var isCertain: Bool = true

    var certain: Node? { isCertain ? nodes.first : nil }
  }

  private typealias Entry = (node: Node, kind: Node.Kind, name: Symbol, owner: Symbol)

  /// How many declarations of one name are weighed.
  static let mostCandidates: Int = 24
  /// How many declarations and receivers deep a question is followed.
  static let deepest: Int = 8

  /// Owners in the index, beside the types: of what no type owns, of everything, and of types and their extensions.
  package static var global: Symbol { Symbol(hash: 1) }
  static var anyOwner: Symbol { Symbol(hash: 2) }
  private static var typeOwner: Symbol { Symbol(hash: 3) }

  package let files: [Syntax]
  /// All that is not local.
  private let declarations: [Node]
  let index: HashChains
  private let inheritedNames: Set<Symbol>
  let referencesByName: Cache<Symbol, [Node]> = Cache()
  let searches: Locked<Int> = Locked(0)
  let referenceIndex: Lazy<(nodes: [Node], index: HashChains)> = Lazy()
  let givenValues: Cache<Node, [Node]?> = Cache()

  package init(_ files: [Syntax]) {
    self.files = files
    // Reading a node misses the cache, so each core reads those of its files.
    let read = files.parallelMap { file in
      var (entries, inherited) = ([Entry](), [Symbol]())
      for node in file.declarations where !node.isLocal {
        entries.append((node, node.kind, node.name, node.declaringType?.name ?? Self.global))
        if node.kind.hasMembers { node.forEachInherited { inherited.append($0) } }
        if node.kind == .typeAlias, node[.inherited] != nil { inherited += node.children.map(\.name) }
      }
      return (entries: entries, inherited: inherited)
    }
    var entries: [Entry] = []
    entries.reserveCapacity(read.reduce(0) { $0 + $1.entries.count })
    for file in read { entries += file.entries }
    declarations = entries.map(\.node)
    inheritedNames = Set(read.flatMap(\.inherited))
    index = HashChains(count: 2 * entries.count) { place in
      let number = entries.count - 1 - place / 2
      let (_, kind, name, owner) = entries[number]
      guard place.isMultiple(of: 2) else {
        return kind == .extension ? nil : (number, HashChains.hash(name, in: owner.hash))
      }
      return (number, HashChains.hash(name, in: (kind.hasMembers ? Self.typeOwner : Self.anyOwner).hash))
    }
  }

  /// The members and globals called `name`: those of `owner` if given, and the nearest to `file` first.
  package func members(named name: Symbol, of owner: Symbol? = nil, near file: Syntax) -> [Node] {
    Self.sort(indexed(name, in: owner ?? Self.anyOwner).nodes, byNearnessTo: file)
  }

  static func sort(_ nodes: [Node], byNearnessTo file: Syntax) -> [Node] {
    guard nodes.count > 1 else { return nodes }
    var ranked = nodes.map { (node: $0, nearness: $0.syntax.nearness(to: file)) }
    ranked.sort { $0.nearness > $1.nearness }
    return ranked.map(\.node)
  }

  /// The types with this name, wherever they are nested, and their extensions.
  package func types(named name: Symbol) -> [Node] { indexed(name, in: Self.typeOwner).nodes }

  /// Whether the sources declare a type of this name, and do not merely extend it.
  package func declaresType(_ name: Symbol) -> Bool {
    for number in index[HashChains.hash(name, in: Self.typeOwner.hash)] where declarations[number].kind != .extension {
      return true
    }
    return false
  }

  /// Whether something other than a type has the name. A nested `struct Service` does not hide a `typealias Service`.
  func mayBeAlias(_ name: Symbol) -> Bool { count(name, in: Self.anyOwner, upTo: 1) > 0 }

  /// Whether no two members, globals or types have this name.
  func isUnique(_ name: Symbol) -> Bool {
    count(name, in: Self.anyOwner, upTo: 2) + count(name, in: Self.typeOwner, upTo: 2) < 2
  }

  func count(_ name: Symbol, in owner: Symbol, upTo limit: Int) -> Int {
    var (count, matches) = (0, index[HashChains.hash(name, in: owner.hash)])
    while count < limit, matches.next() != nil { count += 1 }
    return count
  }

  /// Whether a type of the sources inherits from this one, or conforms to it.
  func hasSubtypes(_ name: Symbol) -> Bool { inheritedNames.contains(name) }

  /// What a type inherits from and conforms to, also outside the sources, nearest first.
  package func supertypes(of name: Symbol) -> [Symbol] {
    var (found, owner, next) = ([Symbol](), name, 0)
    while true {
      var (types, count) = (index[HashChains.hash(owner, in: Self.typeOwner.hash)], 0)
      while count < Self.mostCandidates, let number = types.next() {
        declarations[number].forEachInherited { if $0 != name, !found.contains($0) { found.append($0) } }
        count += 1
      }
      // A class may inherit a `typealias Service = Base & Named`.
      if next > 0, mayBeAlias(owner) {
        for alias in indexed(owner, in: Self.anyOwner, where: { $0.kind == .typeAlias }).nodes {
          found += alias.children.filter { $0.kind == .namedType && $0.name != name && !found.contains($0.name) }.map(
            \.name)
        }
      }
      guard next < min(found.count, Self.mostCandidates) else { return found }
      (owner, next) = (found[next], next + 1)
    }
  }

  /// The result is not certain where there are more than are weighed.
  @inline(__always) func indexed(
    _ name: Symbol, in owner: Symbol, where isWanted: (Node) -> Bool = { _ in true }
  )
    -> Resolution
  {
    var (found, count, matches) = ([Node](), 0, index[HashChains.hash(name, in: owner.hash)])
    while count < Self.mostCandidates, let number = matches.next() {
      if isWanted(declarations[number]) { found.append(declarations[number]) }
      count += 1
    }
    return Resolution(nodes: found, isCertain: count < Self.mostCandidates)
  }
}

extension Node {
  fileprivate func forEachInherited(_ body: (Symbol) -> Void) {
    var next = firstChild
    while let child = next, child.role != .statement {
      if child.role == .inherited { body(child.name) }
      next = child.nextSibling
    }
  }
}
