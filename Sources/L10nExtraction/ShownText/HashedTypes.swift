import L10nKit

/// The structures and enumerations whose texts tell their values apart in a collection.
///
/// Two titles may translate alike. A set then loses a value, and a diffable data source crashes.
struct HashedTypes: Sendable {
  private static let collections: Set<Symbol> = [
    "Set", "OrderedSet", "UITableViewDiffableDataSource", "UICollectionViewDiffableDataSource",
    "NSTableViewDiffableDataSource", "NSCollectionViewDiffableDataSource", "NSDiffableDataSourceSnapshot",
    "NSDiffableDataSourceSectionSnapshot",
  ]

  /// A collection that hashes each.
  private(set) var uses: [Symbol: Node] = [:]

  init(in files: [Syntax], resolver: NameResolver) {
    let named = files.parallelMap { file -> [(name: Symbol, use: Node)] in
      let bytes = file.source.bytes
      let generic = file.nodes.filter {
        $0.kind == .dictionaryType
          || ($0.kind == .namedType || $0.kind == .call) && bytes[$0.nameRange.upperBound] == .lessThan
      }
      return generic.flatMap { collection in
        Self.keyTypes(of: collection, resolver: resolver).map { (name: $0, use: collection) }
      }
    }
    var (pending, seen) = (Array(named.joined().reversed()), Set<Symbol>())
    while let (name, use) = pending.popLast() {
      guard seen.insert(name).inserted else { continue }
      let declarations = resolver.types(named: name)
      var parts = resolver.members(named: name, near: use.syntax).filter { $0.kind == .typeAlias }
      for type in declarations where type.kind == .structure || type.kind == .enumeration {
        let stored = type.children.filter { $0.kind == .variable && $0.body == nil && !$0.has(.static) }
        // The reads in a type's own `==` are followed as any others, and no two values have one `UUID()`.
        let hasOwnTest = declarations.contains {
          ($0 == type || $0.kind == .extension) && !$0.declarations(named: "==").isEmpty
        }
        guard !hasOwnTest, !stored.contains(where: { $0.value?.startOfChain.name == "UUID" }) else { continue }
        uses[name] = use
        parts += stored + type.children.filter { $0.kind == .enumCase }.flatMap(\.parameters)
      }
      let held = parts.compactMap { $0.type ?? $0.value }.flatMap(\.subtree)
      pending += held.filter { $0.kind == .namedType || $0.kind.isReference && $0.isCapitalized }.map { ($0.name, use) }
    }
  }

  /// What a collection's type or initializer names for the values that it hashes.
  private static func keyTypes(of collection: Node, resolver: NameResolver) -> [Symbol] {
    guard collection.kind != .dictionaryType else { return collection[.key]?.subtree.map(\.name) ?? [] }
    let names =
      collection.kind == .call
      ? collection.genericNames.map { Symbol($0) } : collection.children(.element).flatMap(\.subtree).map(\.name)
    guard !names.isEmpty else { return [] }
    let aliased = resolver.type(of: collection).map { [$0.name] } ?? []
    let types = [collection.name] + aliased + resolver.supertypes(of: collection.name)
    return types.contains(where: collections.contains) ? names : []
  }
}
