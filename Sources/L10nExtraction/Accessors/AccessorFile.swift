import L10nKit

/// The accessors that a generated Swift file declares, as a tree of names. It knows no template: an accessor is any
/// static member with a literal in it, and the lookups and literals in it count only if code calls it.
package struct AccessorFile: Sendable {
  package struct Accessor: Sendable {
    package let declaration: Node
    package let namespace: Int
  }

  /// A type, or for the first, the file itself.
  package struct Namespace: Sendable {
    var name: String = ""
    var parent: Int?
    package var children: [Symbol: Int] = [:]
    package var members: [Symbol: [Int]] = [:]
    /// Whether every call has to name the type. One with values can be implied, as in `label.key = .title`.
    package var isAlwaysNamed: Bool = false
  }

  package let file: Syntax
  /// In the order of the file.
  package private(set) var accessors: [Accessor] = []
  package private(set) var namespaces: [Namespace] = [Namespace()]

  /// The functions that the known generators' accessors call, with the table and the key.
  private static let lookupNames: Set<Symbol> = ["tr", "plain_text", "formatted_text"]

  /// Nil for a file that is not generated, or has no accessors.
  package init?(_ file: Syntax) {
    guard file.language == .swift, !file.isDamaged, file.isGenerated else { return nil }
    self.file = file
    for type in file.root.children where type.kind.hasMembers { read(type, in: 0) }
    guard !accessors.isEmpty else { return nil }
  }

  /// Whether R.swift wrote the file. Since version 7 its accessors are members of values, all reached through `R`.
  package var isRSwift: Bool { namespaces[0].children["R"] != nil }

  /// The names from the outermost type to the accessor.
  package func path(of accessor: Accessor) -> [String] {
    let types = sequence(first: accessor.namespace) { namespaces[$0].parent }.dropLast().reversed()
    return types.map { namespaces[$0].name } + [accessor.declaration.spelledName]
  }

  /// The place of the accessor whose declaration holds a byte.
  package func accessor(at offset: Int) -> Int? {
    let place = accessors.partitionPoint { $0.declaration.end > offset }
    return place < accessors.count && accessors[place].declaration.start <= offset ? place : nil
  }

  /// The lookups that `uses` lacks because they end in a function that cannot be read, as with SwiftGen's
  /// `lookupFunction`. Its `tr("Table", "key", …)` says enough.
  package func uses(missingFrom uses: [KeyUse]) -> [KeyUse] {
    var isKnown = Array(repeating: false, count: accessors.count)
    for place in uses.compactMap({ $0.location.offset.flatMap(accessor(at:)) }) { isKnown[place] = true }
    return accessors.indices.filter { !isKnown[$0] }.compactMap { place in
      let call = accessors[place].declaration.subtree.first { $0.kind == .call && Self.lookupNames.contains($0.name) }
      guard let call, case let arguments = Array(call.arguments), arguments.count >= 2, arguments[1].label == nil,
        let table = arguments[0].value?.text, let literal = arguments[1].value, let key = literal.text
      else { return nil }
      var use = KeyUse(key: Key(key), table: table, location: literal.location, origin: .generated)
      use.bundle = .unknown
      use.isFormatted = arguments.dropFirst(2).contains { $0.label == nil }
      use.fallback = call.argument("fallback")?.text
      return use
    }
  }

  /// The accessors whose name the file itself uses, as one that lists others does. The names in the known generators'
  /// own lookup functions, such as `key` and `format`, are no calls.
  package var accessorsNamedWithin: [Int] {
    guard !isRSwift else { return [] }
    var (names, id) = (Set<Symbol>(), file.root.id)
    let nodes = file.nodes
    while id >= 0 {
      let node = nodes[id]
      if node.kind.isReference { names.insert(node.name) }
      id -= node.kind == .function && Self.lookupNames.contains(node.name) ? node.subtree.count : 1
    }
    return accessors.indices.filter { names.contains(accessors[$0].declaration.name) }
  }

  /// The parser limits how deep types nest.
  private mutating func read(_ type: Node, in outer: Int) {
    guard type.kind != .protocol else { return }
    let names = type.type.map { Array(sequence(first: $0, next: \.receiver).reversed()) } ?? [type]
    let namespace = names.reduce(outer) { child(named: $1, of: $0) }
    let isRSwift = isRSwift
    if isRSwift || (type.kind == .enumeration && !type.children.contains { $0.kind == .enumCase }) {
      namespaces[namespace].isAlwaysNamed = true
    }
    // A protocol may have its members called by anything, and so may a superclass.
    let isPlain = type.children(.inherited).allSatisfy { $0.name == "NSObject" }
    for member in type.children(.statement) {
      if member.kind.hasMembers { read(member, in: namespace) }
      guard isPlain, member.kind == .variable || member.kind == .function, member.has(.static) || isRSwift,
        !member.has(.private), member.subtree.contains(where: { $0.kind == .string })
      else { continue }
      namespaces[namespace].members[member.name, default: []].append(accessors.count)
      accessors.append(Accessor(declaration: member, namespace: namespace))
    }
  }

  private mutating func child(named type: Node, of parent: Int) -> Int {
    let name = parent == 0 && type.name == "_R" ? "R" : type.spelledName
    if let known = namespaces[parent].children[Symbol(name)] { return known }
    namespaces[parent].children[Symbol(name)] = namespaces.count
    namespaces.append(Namespace(name: name, parent: parent))
    return namespaces.count - 1
  }
}
