import L10nKit

extension NameResolver {
  /// What conforms to these is also made from data, and the Objective-C runtime may set what inherits from them.
  private static let openTypes: Set<Symbol> = [
    "Codable", "Decodable", "NSCoding", "NSSecureCoding", "NSManagedObject", "Object",
  ]

  /// How many uses of a name are resolved to find what one declaration is given.
  private static let mostUses: Int = 512
  /// For how many names all files are searched before an index of every reference pays.
  private static let mostSearches: Int = 128

  /// The uses of a declaration in all files, and those that may be.
  package func allReferences(to declaration: Node) -> [Node] {
    guard !declaration.isPrivate else { return references(to: declaration) }
    return references(named: declaration.name).filter { candidates(for: $0).contains(declaration) }
  }

  /// The names, members and calls of all files that have one name.
  package func references(named name: Symbol) -> [Node] {
    referencesByName.value(for: name) {
      let count = searches.withLock { count in
        count += 1
        return count
      }
      guard count > Self.mostSearches else { return files.flatMap { $0.nodes(named: name).filter(\.kind.isReference) } }
      let (nodes, index) = referenceIndex.value {
        let nodes = files.flatMap { $0.nodes.filter(\.kind.isReference) }
        return (nodes, HashChains(count: nodes.count) { (nodes.count - 1 - $0, nodes[nodes.count - 1 - $0].name.hash) })
      }
      return index[name.hash].map { nodes[$0] }
    }
  }

  /// Every expression that the sources give to a stored property or to a parameter. Nil if others may, too.
  func values(givenTo holder: Node) -> [Node]? {
    givenValues.value(for: holder) {
      guard holder.syntax.language == .swift, let parent = holder.parent else { return nil }
      if holder.kind == .variable { return values(ofProperty: holder) }
      guard holder.kind == .parameter else { return nil }
      // The new value of a setter.
      guard parent.kind != .accessor else { return parent.parent.flatMap(values(ofProperty:)) }
      guard parent.kind == .function || parent.kind == .initializer, isClosed(parent),
        let calls = calls(of: parent, where: { parent.bind($0) != nil }),
        !calls.isEmpty
      else { return nil }
      return calls.flatMap { parent.bind($0) ?? [] }.filter { $0.parameter == holder }.map(\.value)
        + holder.children(.value)
    }
  }

  private func values(ofProperty property: Node) -> [Node]? {
    let isInspectable = property.attribute("IBInspectable") != nil
    guard let type = property.declaringType, property.kind == .variable,
      isInspectable
        || (isClosed(property) && property.body == nil && Self.openTypes.isDisjoint(with: supertypes(of: type.name)))
    else { return nil }
    var values = Array(property.children(.value))
    let changes = references(named: property.name).filter { use in
      use.parent.map { use.role == .left ? $0.kind == .assignment : $0.kind == .prefix && $0.name == "&" } == true
    }
    guard changes.count <= Self.mostUses else { return nil }
    for use in changes {
      guard let change = use.parent, candidates(for: use).contains(property) else { continue }
      guard change.name == "=", let value = change[.right] else { return nil }
      values.append(value)
    }
    if type.kind == .structure, !property.has(.static), type.declarations(named: "init").isEmpty {
      guard let calls = calls(of: type, where: { $0.argument(property.name) != nil }) else { return nil }
      values += calls.compactMap { $0.argument(property.name) }
    }
    return values.isEmpty && !isInspectable ? nil : values
  }

  /// Whether only calls that name it reach a declaration: no client, protocol, superclass, binding or runtime.
  private func isClosed(_ declaration: Node) -> Bool {
    guard !declaration.has(.override), !declaration.isPublic,
      declaration.children(.attribute).allSatisfy({
        ["MainActor", "discardableResult", "ViewBuilder"].contains($0.name)
      }),
      let type = declaration.declaringType
    else { return declaration.declaringType == nil && !declaration.isPublic }
    guard !declaration.isPrivate, declaration.kind != .variable || !declaration.has(.constant) else { return true }
    let supertypes = supertypes(of: type.name)
    return type.kind != .protocol
      && supertypes.allSatisfy { supertype in
        declaresType(supertype)
          ? members(named: declaration.name, of: supertype, near: type.syntax).isEmpty
          : declaration.kind == .variable || (declaration.kind == .initializer && !SwiftTypes.makesFromText(supertype))
            || SwiftTypes.plainProtocols.contains(supertype)
      }
  }

  /// The calls that may be of a function, an initializer or a structure. Nil if it is also passed on.
  private func calls(of callee: Node, where fits: (Node) -> Bool) -> [Node]? {
    let type = callee.kind == .function ? nil : callee.kind == .initializer ? callee.declaringType : callee
    let names: [Symbol] = type.map { [$0.name, "init", "Self"] } ?? [callee.name]
    var uses: [Node] = []
    for name in names {
      for use in references(named: name) where use.kind == .call ? fits(use) : type == nil || name == "init" {
        let named = use.calledName
        guard name != "init" || !(use.has(.message) || named == "super" || (named != type?.name && declaresType(named)))
        else { continue }
        guard uses.count < Self.mostUses else { return nil }
        uses.append(use)
      }
    }
    // A subclass inherits initializers.
    guard type.map({ hasSubtypes($0.name) }) != true else { return nil }
    var calls: [Node] = []
    for use in uses {
      // The place of an `.init` may not tell its type.
      let resolution = resolve(use, depth: 0)
      let isMeant =
        resolution.nodes.contains(callee) || (type != nil && (!resolution.isCertain || use.name == type?.name))
      guard isMeant else { continue }
      guard use.kind == .call else { return nil }
      calls.append(use)
    }
    return calls
  }
}
