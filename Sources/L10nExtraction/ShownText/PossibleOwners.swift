import L10nKit

/// Bounds whose member a read is, where the type of its receiver cannot be told.
///
/// A value of some type has to come from a declaration that names the type. So in `store.ponds.filter(…).first?.title`,
/// the `title` is of a type that `store`, `ponds` or the filter mentions, and not of every type that has a title.
struct PossibleOwners {
  /// How many names are followed before any type has to be allowed for.
  private static let mostSteps: Int = 64
  /// Types of Objective-C that any member can be asked of.
  private static let dynamicTypes: Set<Symbol> = ["id", "AnyObject", "NSArray", "NSMutableArray", "NSDictionary"]

  private static let stores: Set<Symbol> = ["Store", "StoreOf", "ViewStore", "ViewStoreOf"]

  private let resolver: NameResolver
  private var pending: [Node]
  /// They are too few for a set to pay.
  private var seen: [Node] = []
  private var names: Set<Symbol> = []

  /// Nil if it could be any.
  static func of(_ read: Node, resolver: NameResolver) -> Set<Symbol>? {
    var owners = PossibleOwners(resolver: resolver, pending: [])
    if let receiver = read.receiver {
      owners.pending = [receiver]
    } else if let call = read.ancestors.first(where: { $0.kind == .keyPath })?.receivingCall {
      guard owners.addInputs(of: call) else { return nil }
    }
    guard !owners.pending.isEmpty else { return nil }
    owners.seen.reserveCapacity(mostSteps)
    while let node = owners.pending.popLast() {
      guard !owners.seen.contains(node) else { continue }
      owners.seen.append(node)
      guard owners.seen.count < mostSteps, owners.visit(node) else { return nil }
    }
    return owners.names.isDisjoint(with: dynamicTypes) || read.syntax.language == .swift ? owners.names : nil
  }

  /// - Returns: False if nothing is known of where the node's value comes from.
  private mutating func visit(_ node: Node) -> Bool {
    switch node.kind {
    case .namedType:
      guard !node.isGenericParameter else { return false }
      // The Composable Architecture's `StoreOf<Pond>` has the members of `Pond.State`.
      if Self.stores.contains(node.name) { names.insert("State") }
      names.insert(node.name == "Self" ? node.enclosingType?.name ?? node.name : node.name)
      pending += node.children
      guard !resolver.declaresType(node.name) else { break }
      let aliases = resolver.members(named: node.name, near: node.syntax).filter { $0.kind == .typeAlias }
      // An associated type has none.
      guard aliases.allSatisfy({ $0.type != nil }) else { return false }
      pending += aliases.compactMap(\.type)
    case .name, .member, .call: return visit(reference: node)
    case .closure: pending += node.results
    case .variable, .parameter, .function: return visit(declaration: node)
    case .enumCase, .initializer: names.insert(node.declaringType?.name ?? node.name)
    case .string, .number: break
    case _ where node.kind.hasMembers:
      names.insert(node.name)
      pending += node.argumentsOfSupertypes
      return !node.extendsContainer
    default: pending += node.isChoice ? node.alternatives : Array(node.children)
    }
    return true
  }

  private mutating func visit(reference: Node) -> Bool {
    if reference.kind == .name, ["self", "Self", "super"].contains(reference.name) {
      pending += [reference.enclosingType].compactMap(\.self)
      return true
    }
    let bytes = reference.syntax.source.bytes
    let isProjected =
      bytes[reference.nameRange.lowerBound] == .dollar && !bytes[reference.nameRange.lowerBound + 1].isDigit
    let resolution =
      isProjected
      ? NameResolver.Resolution(
        nodes: resolver.members(named: Symbol(String(reference.spelledName.dropFirst())), near: reference.syntax),
        isCertain: false)
      : resolver.resolve(reference, depth: 0)
    let declarations = resolution.nodes
    pending += declarations
    // A generic function, and any of the system's, gives what its inputs hold.
    let isSettled = declarations.count == 1 && resolution.certain?.kind == .variable
    if !isSettled { pending += reference.children }
    // A member that the type inherits from the system, as `first` in an extension of `Array`.
    if declarations.isEmpty, reference.isUnqualified, !reference.isCapitalized, let type = reference.enclosingType {
      guard !type.extendsContainer else { return false }
      pending += type.argumentsOfSupertypes
    }
    return reference.syntax.language == .swift || !declarations.isEmpty || reference.isCapitalized
  }

  private mutating func visit(declaration: Node) -> Bool {
    if let stated = declaration.type ?? declaration.value {
      pending.append(stated)
    } else if declaration.kind == .parameter, let call = declaration.parent?.receivingCall {
      return addInputs(of: call)
    } else if declaration.kind == .parameter, let callback = declaration.parent?.parent?[.left] {
      pending.append(callback)
    } else if declaration.kind == .parameter, let property = declaration.parent?.parent, property.kind == .variable {
      pending.append(property)
    } else if let pattern = declaration.ancestors.prefix(8).first(where: { $0.role == .pattern })
      ?? (declaration.role == .pattern ? declaration : nil)
    {
      // What a loop, a `case` or a tuple binds. A `catch` has no value.
      pending += [pattern.parent?.value ?? pattern.parent?.parent?.value, pattern.type].compactMap(\.self)
      let cases = declaration.receivingCall.map { resolver.members(named: $0.name, near: $0.syntax) } ?? []
      pending += cases.filter { $0.kind == .enumCase }.flatMap(\.parameters)
    } else {
      return declaration.kind == .function
    }
    return true
  }

  /// What a call may hand to its closure or key path.
  /// - Returns: False if it has no input, as a `TableColumn`, whose rows come from the table around it.
  private mutating func addInputs(of call: Node) -> Bool {
    let values = call.arguments.compactMap(\.value).filter { ![.closure, .keyPath, .string].contains($0.kind) }
    let types = resolver.candidates(for: call).flatMap(\.parameters).compactMap(\.type).filter {
      $0.kind == .functionType
    }
    // The rows of `source = DataSource<Section, Row>(table) { _, _, row in … }`.
    let holder = call.role == .right ? call.parent?[.left] : call.role == .value ? call.parent?.type : nil
    pending += [call.receiver, holder].compactMap(\.self) + values + types
    // A subclass names them where it inherits.
    pending += resolver.types(named: call.name).flatMap(\.argumentsOfSupertypes)
    names.formUnion(call.genericNames.map { Symbol($0) })
    return call.receiver != nil || !values.isEmpty || !types.isEmpty
  }
}

extension Node {
  /// Whether it extends a generic type of the system, whose elements the syntax does not keep.
  var extendsContainer: Bool {
    kind == .extension
      && ["Array", "Sequence", "Collection", "Optional", "Dictionary", "Set", "Binding"].contains(name)
  }

  /// The `Row` of `class Source: DataSource<Row>`.
  fileprivate var argumentsOfSupertypes: [Node] { children(.inherited).flatMap { $0.children(.element) } }

  /// Whether a type or a function around this named type lists it between angle brackets.
  var isGenericParameter: Bool {
    scopes.contains { $0.kind.isDeclaration && $0.genericNames.contains(spelledName) }
  }

  /// The parameters or arguments between the angle brackets after its name, which the syntax does not keep.
  var genericNames: [String] {
    let (bytes, start) = (syntax.source.bytes, nameRange.upperBound)
    guard bytes[start] == .lessThan, let end = bytes.offset(of: .greaterThan, from: start) else { return [] }
    return bytes.string(in: start + 1..<end).split(separator: ",").compactMap { item in
      item.prefix { $0 != ":" }.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.last.map(String.init)
    }
  }
}
