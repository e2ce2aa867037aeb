import L10nKit

/// Which declaration a reference means, and which references mean a declaration.
extension NameResolver {
  /// In nodes.
  private static let largestScannedScope: Int = 2000

  /// The declaration that a name has in sight within its own file.
  package func local(_ reference: Node) -> Node? {
    for scope in reference.scopes {
      if let found = scope.declarations(meantBy: reference).first { return found }
    }
    return nil
  }

  /// What a name, a member, a call or a named type means, if the sources declare it and there is no doubt. For
  /// `T(…)` that is an initializer, or else the type.
  package func declaration(of reference: Node) -> Node? {
    resolve(reference, depth: 0, guesses: false).certain
  }

  /// What a reference may mean: where its receiver's type is not known, every member that it could be.
  package func candidates(for reference: Node) -> [Node] { resolve(reference, depth: 0).nodes }

  /// The uses of a declaration within its own file.
  package func references(to declaration: Node) -> [Node] {
    let name = declaration.name
    guard declaration.isLocal, let scope = declaration.scope else {
      return declaration.syntax.references(named: name).filter { candidates(for: $0).contains(declaration) }
    }
    func isUse(_ reference: Node) -> Bool {
      reference.name == name && reference.kind.isReference && reference.kind != .member && reference.receiver == nil
        && !reference.has(.implicit) && resolveUnqualified(reference).nodes.contains(declaration)
    }
    // A scan for each of a huge function's variables would be quadratic.
    return scope.subtree.count < Self.largestScannedScope
      ? scope.subtree.filter(isUse) : declaration.syntax.references(named: name).filter(isUse)
  }

  /// The parameter that an argument's value goes to, or the stored property for a memberwise initializer.
  package func parameter(taking value: Node) -> Node? { parameter(taking: value, depth: 0) }

  func parameter(taking value: Node, depth: Int) -> Node? {
    guard let call = value.receivingCall, call.kind == .call, case let resolution = resolve(call, depth: depth),
      resolution.isCertain || resolution.nodes.count == 1, let callee = resolution.nodes.first
    else { return nil }
    guard callee.kind == .structure else { return callee.bind(call)?.first { $0.value == value }?.parameter }
    return value.parent?.label.flatMap { callee.declarations(named: $0).first { $0.kind == .variable } }
  }

  /// - Parameter guesses: False to spare the search for namesakes, where only a certain answer will do.
  func resolve(_ reference: Node, depth: Int, guesses: Bool = true) -> Resolution {
    guard reference.name != .unnamed, reference.kind.isReference || reference.kind == .namedType else {
      return Resolution()
    }
    var resolution: Resolution
    if reference.has(.implicit) || reference.receiver != nil {
      let owner =
        reference.receiver.map { type(of: $0, depth: depth + 1) } ?? expectedType(of: reference, depth: depth + 1)
      if let owner {
        resolution = members(of: owner, meantBy: reference, depth: depth)
      } else if !guesses {
        return Resolution(isCertain: false)
      } else {
        let namesakes = indexed(reference.name, in: Self.anyOwner) { member in
          member.declaringType != nil && member.fits(reference) && (member.has(.static) || !reference.has(.implicit))
        }
        resolution = Resolution(nodes: Self.sort(namesakes.nodes, byNearnessTo: reference.syntax), isCertain: false)
      }
    } else {
      resolution = resolveUnqualified(reference)
    }
    if reference.kind == .call, let type = resolution.nodes.first, type.kind.hasMembers {
      let initializers = members(named: "init", of: type.name, declaredAs: type, meantBy: reference).nodes
      if !initializers.isEmpty { resolution.nodes = initializers }
    }
    return resolution
  }

  /// For a place whose type the sources do not state: the `.kit` of `bundle: .kit`.
  func resolve(_ reference: Node, implying owner: Symbol) -> Resolution {
    guard reference.has(.implicit) else { return resolve(reference, depth: 0) }
    return inheritedMembers(of: owner, declaredAs: nil, meantBy: reference)
  }

  private func resolveUnqualified(_ reference: Node) -> Resolution {
    let (names, id) = (reference.syntax.scopedNames, reference.id)
    for scope in reference.scopes {
      // Most scopes declare nothing of the name.
      if names.contains(HashChains.hash(reference.name, in: UInt64(id + (scope.record - reference.record)))),
        case let own = scope.declarations(meantBy: reference), !own.isEmpty
      {
        return Resolution(nodes: own)
      }
      guard scope.kind.hasMembers, case let isSwift = reference.syntax.language == .swift,
        isSwift || reference.kind == .name
      else { continue }
      let declared = scope.kind == .extension ? nil : scope
      var member = inheritedMembers(of: scope.name, declaredAs: declared, meantBy: reference)
      // Objective-C names only the instance variables of its header so.
      if !isSwift { member.nodes.removeAll { $0.kind != .variable } }
      guard member.nodes.isEmpty else { return member }
    }
    return members(named: reference.name, of: Self.global, declaredAs: nil, meantBy: reference)
  }

  private func members(of type: InferredType, meantBy reference: Node, depth: Int) -> Resolution {
    let declared = declaration(of: type, depth: depth)
    var resolution = inheritedMembers(of: type.name, declaredAs: declared, meantBy: reference)
    if resolution.nodes.isEmpty, reference.name == "init", let declared { resolution.nodes = [declared] }
    resolution.isCertain = resolution.isCertain && type.certainty == .known
    return resolution
  }

  /// The one among the types of its name that is meant.
  func declaration(of type: InferredType, depth: Int) -> Node? {
    guard let mention = type.mention, depth < Self.deepest else { return nil }
    guard !mention.kind.hasMembers else {
      return mention.kind == .extension ? mention.type.flatMap { typeMeant(by: $0, depth: depth) } : mention
    }
    return typeMeant(by: mention, depth: depth)
  }

  private func typeMeant(by mention: Node, depth: Int) -> Node? {
    guard declaresType(mention.name) else { return nil }
    guard let found = resolve(mention, depth: depth + 1, guesses: false).certain else { return nil }
    let type = found.kind == .initializer ? found.declaringType : found
    return type.flatMap { $0.kind.hasMembers && $0.kind != .extension ? $0 : nil }
  }

  private func inheritedMembers(of owner: Symbol, declaredAs type: Node?, meantBy reference: Node) -> Resolution {
    let own = members(named: reference.name, of: owner, declaredAs: type, meantBy: reference)
    guard own.nodes.isEmpty, reference.kind != .namedType else { return own }
    // A class inherits the types that its superclass nests, too.
    let isDeclared =
      count(reference.name, in: Self.anyOwner, upTo: 1) > 0 || reference.kind == .call && declaresType(reference.name)
    guard isDeclared else { return own }
    var inherited = supertypes(of: owner)
    if type?.kind == .enumeration, inherited.first == "String" { inherited.append("RawRepresentable") }
    for supertype in inherited where index.contains(HashChains.hash(reference.name, in: supertype.hash)) {
      let found = members(named: reference.name, of: supertype, declaredAs: nil, meantBy: reference)
      guard found.nodes.isEmpty else { return found }
    }
    return own
  }

  /// - Parameter type: Tells the owner from its namesakes, as many types nest a `Keys`.
  private func members(named name: Symbol, of owner: Symbol, declaredAs type: Node?, meantBy reference: Node)
    -> Resolution
  {
    if let type, case let own = type.declarations(named: name, where: { $0.fits(reference) }), !own.isEmpty,
      type.syntax.language == .swift
    {
      return Resolution(nodes: own)
    }
    var fitting = indexed(name, in: owner) { member in
      member.fits(reference) && (member.isInSameFile(as: reference) || !member.isPrivate)
        && type.map(member.mayBelong(to:)) ?? true
    }
    fitting.nodes = Self.sort(fitting.nodes, byNearnessTo: reference.syntax)
    return fitting
  }
}

extension Node {
  /// What this scope declares under a name, the latest first.
  package func declarations(named name: Symbol) -> [Node] { declarations(named: name) { _ in true } }

  @inline(__always) fileprivate func declarations(named name: Symbol, where isWanted: (Node) -> Bool) -> [Node] {
    let own = id
    var (found, count, matches) = ([Node](), 0, syntax.scopedNames[HashChains.hash(name, in: UInt64(own))])
    while count < 4 * NameResolver.mostCandidates, let number = matches.next() {
      let declaration = advanced(by: number - own)
      if isWanted(declaration) { found.append(declaration) }
      count += 1
    }
    return found
  }

  /// Those of this scope's declarations that a reference within it means. There are several where `#if` chooses.
  fileprivate func declarations(meantBy reference: Node) -> [Node] {
    let isOrdered = !kind.hasMembers && kind != .file
    let visible = declarations(named: reference.name) { declaration in
      guard declaration.kind == .variable, declaration.body == nil else { return declaration.fits(reference) }
      // A name is not in sight within its own initial value: `let count = count + 1`.
      return declaration.fits(reference)
        && (isOrdered ? declaration.endOfBinding <= reference.start : !declaration.contains(reference) || kind != .file)
    }
    guard visible.count > 1, isOrdered, visible[0].conditions == visible[1].conditions else { return visible }
    return [visible[0]]
  }

  /// What a pattern binds is not yet in sight in the value that it matches: `for page in page.children`.
  private var endOfBinding: Int {
    let pattern = sequence(first: self, next: \.parent).prefix(8).first { $0.role == .pattern || $0.role == .statement }
    return pattern?.role == .pattern ? pattern?.parent?.value?.end ?? end : end
  }

  /// Whether a reference of this declaration's name has the form to mean it.
  fileprivate func fits(_ reference: Node) -> Bool {
    if kind.hasMembers || kind == .typeAlias { return true }
    guard reference.kind == .call else { return reference.kind != .namedType && (kind != .macro || !has(.callable)) }
    switch kind {
    case .function, .initializer: return bind(reference) { _, _ in }
    // A pattern may leave out the labels of a case's values.
    case .enumCase: return reference.isInPattern || bind(reference) { _, _ in }
    case .macro: return true
    default: return (type?.kind ?? .functionType) != .arrayType && reference.arguments.allSatisfy { $0.label == nil }
    }
  }

  /// Whether this member of some type with the name of `type` could be one of `type` itself.
  fileprivate func mayBelong(to type: Node) -> Bool {
    guard let owner = declaringType, owner != type, syntax.language == .swift else { return true }
    guard owner.kind == .extension else { return false }
    return owner.type?.receiver.map { qualifier in type.declaringType.map { $0.name == qualifier.name } ?? true }
      ?? (type.declaringType == nil)
  }
}
