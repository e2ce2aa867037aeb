import L10nKit

// MARK: Calls and chains

extension Node {
  /// What stands before the period of a member, a call or a type, or what a message is sent to.
  @inline(__always) package var receiver: Node? { firstChild.flatMap { $0.role == .receiver ? $0 : nil } }
  /// An argument's or a variable's value, a parameter's default, what is returned, and so on.
  package var value: Node? { self[.value] }
  package var arguments: Children { children(.argument) }
  package var parameters: Children { children(.parameter) }

  var isEqualityTest: Bool { name == "==" || name == "!=" }

  /// The label of an argument, or the one that callers write for a parameter.
  package var label: Symbol? {
    var label = name
    if kind == .parameter {
      let isLabelled = parent.map { $0.kind != .closure && $0.syntax.language == .swift } ?? false
      label = self[.label]?.name ?? (isLabelled ? name : .unnamed)
    }
    return label == .unnamed || label == "_" ? nil : label
  }

  /// The value of the first argument with a label, or with none.
  package func argument(_ label: Symbol?) -> Node? { arguments.first { $0.label == label }?.value }

  /// The call, attribute, index, tuple or interpolation that has this expression as an argument.
  package var receivingCall: Node? { parent.flatMap { $0.kind == .argument ? $0.parent : nil } }

  /// The member, call, index or type that has this one as its receiver.
  @inline(__always) package var nextInChain: Node? { role == .receiver ? parent : nil }

  /// The `a` of `a.b(c).d`. Every link may ask, so a chain of absurd length is not followed to its start.
  package var startOfChain: Node {
    var (node, steps) = (self, 0)
    while steps < 128, let receiver = node.receiver { (node, steps) = (receiver, steps + 1) }
    return node
  }

  /// Whether it names something without a receiver, or as a member of `self`.
  package var isUnqualified: Bool { kind.isReference && !has(.implicit) && receiver.map(\.isSelf) ?? true }
  package var isSelf: Bool { kind == .name && name == "self" }
  package var isNil: Bool { kind == .name && (name == "nil" || name == "NULL" || name == "nullptr") }

  /// For `T(…)`, `T.init(…)` and `self.init(…)` the name of the type; for any other node its own.
  package var calledName: Symbol {
    guard kind.isReference, name == "init", !has(.message), let receiver else { return name }
    return receiver.isSelf || receiver.name == "Self" ? enclosingType?.name ?? name : receiver.name
  }

  /// The operands that one operator joins: three for `a + b + c`. Any other expression is its own operand.
  package func operands(of operation: Symbol) -> [Node] {
    var (pending, operands) = ([self], [Node]())
    while let node = pending.popLast() {
      if node.kind == .binary, node.name == operation {
        pending += node.children.reversed()
      } else {
        operands.append(node)
      }
    }
    return operands
  }
}

// MARK: Values

extension Node {
  /// Whether it picks one of several expressions.
  package var isChoice: Bool {
    switch kind {
    case .ternary, .if, .switch: true
    case .binary: name == "??"
    case .call: firstChild.map { $0.role == .callee && $0.kind == .closure } ?? false
    default: false
    }
  }

  /// The expressions of which one becomes this one's value: the arms of a ternary, of `??` and of an `if` or `switch`
  /// expression, and the results of `{ … }()`.
  package var alternatives: [Node] {
    guard isChoice else { return [self] }
    var (pending, found) = ([self], [Node]())
    while let node = pending.popLast() {
      if node.isChoice || node.kind == .block || node.kind == .case {
        pending += node.branches.reversed()
      } else if node.kind.isExpression, node.kind != .assignment {
        found.append(node)
      }
    }
    return found
  }

  private var branches: [Node] {
    switch kind {
    case .call: firstChild?.results ?? []
    case .binary, .block: Array(children)
    default: children.filter { $0.role == .branch || $0.role == .body || $0.role == .otherwise }
    }
  }

  /// The block that computes a function's, a closure's or a property's value.
  package var body: Node? {
    if let body = self[.body] { return body }
    return children(.accessor).first { $0.name == "get" }?[.body]
  }

  /// What a function, closure, computed property or macro may return, by `return` or implicitly.
  package var results: [Node] {
    guard let body else { return kind == .macro ? Array(children(.value)) : [] }
    let function = body.parent
    let returns = body.subtree.filter { $0.kind == .return && $0.enclosingBody == function }
    // There are several where `#if` chooses, and in a result builder.
    return returns.isEmpty ? body.children.filter { $0.isChoice || $0.kind.isExpression } : returns.compactMap(\.value)
  }

  /// The function, closure, accessor or computed property whose result this expression may be.
  package var returningBody: Node? {
    var node = self
    while let parent = node.parent {
      switch (parent.kind, node.role) {
      case (.return, _): return parent.enclosingBody
      case (.ternary, .branch), (.switch, .branch), (.case, .body), (.if, .body), (.if, .otherwise): node = parent
      case (.binary, _) where parent.isChoice: node = parent
      case (.block, _) where node.nextSibling == nil || syntax.hasDirective(after: node): node = parent
      case (.macro, .value), (.function, .body), (.closure, .body), (.accessor, .body), (.variable, .body):
        return parent
      default: return nil
      }
    }
    return nil
  }
}

// MARK: Declarations and what encloses a node

extension Node {
  /// The stated type of a variable or a parameter, or of a function's result.
  package var type: Node? { self[.type] }

  package func attribute(_ name: Symbol) -> Node? {
    children.prefix { $0.role == .attribute }.first { $0.name == name }
  }

  /// The files, types, functions, closures, blocks, `if`s, loops and cases around the node, innermost first.
  package var scopes: some Sequence<Node> { sequence(first: self, next: \.scope).dropFirst() }

  /// The innermost of `scopes`.
  package var scope: Node? { linked(record.pointee.scope) }

  /// The innermost type or extension around the node.
  package var enclosingType: Node? {
    var node = scope
    while let next = node, !next.kind.hasMembers { node = next.scope }
    return node
  }

  /// The innermost function, initializer, accessor, macro, computed property or closure around the node.
  package var enclosingBody: Node? {
    var node = scope
    while let next = node, !next.kind.hasMembers {
      if next.kind.isDeclaration || next.kind == .closure { return next }
      if next.role == .body, let parent = next.parent, parent.kind == .variable { return parent }
      node = next.scope
    }
    return nil
  }

  /// The innermost function, initializer, macro or computed property around the node, past closures and accessors.
  package var enclosingFunction: Node? {
    var node = enclosingBody
    while let next = node, next.kind == .closure { node = next.enclosingBody }
    return node?.kind == .accessor ? node?.parent : node
  }

  /// The type or extension that this declaration is a member of.
  package var declaringType: Node? { scope.flatMap { $0.kind.hasMembers ? $0 : nil } }

  /// Whether this declaration lies in a function or a closure.
  package var isLocal: Bool { scope.map { !$0.kind.hasMembers && $0.kind != .file } ?? false }

  /// Whether no other file can use this declaration.
  package var isPrivate: Bool {
    guard kind != .macro, syntax.language == .swift || !has(.private) else { return !syntax.isHeader }
    return has(.private) || scopes.contains { $0.has(.private) || !($0.kind.hasMembers || $0.kind == .file) }
  }

  /// Whether other modules can use this declaration.
  package var isPublic: Bool {
    has(.public) || (!has(.private) && declaringType.map { $0.kind == .extension && $0.has(.public) } == true)
  }

  /// The conditions of the `#if`s around the node, outermost first: `DEBUG`, or in its `#else`, `!(DEBUG)`.
  package var conditions: [String] { syntax.conditions(at: start) }

  /// Whether it lies in `#Preview` or in a `PreviewProvider`.
  package var isInPreview: Bool {
    scopes.contains { scope in
      scope.kind == .closure
        ? scope.receivingCall?.name == "#Preview"
        : scope.kind.hasMembers
          && scope.children.prefix { $0.role != .statement }.contains { $0.name == "PreviewProvider" }
    }
  }

  /// Each argument of a call with the parameter of this function, initializer or case that takes it. Nil if the labels
  /// do not fit, or an argument is missing.
  package func bind(_ call: Node) -> [(parameter: Node, value: Node)]? {
    var bound: [(parameter: Node, value: Node)] = []
    return bind(call) { bound.append(($0, $1)) } ? bound : nil
  }

  /// - Returns: Whether the call fits.
  func bind(_ call: Node, pairing pair: (_ parameter: Node, _ value: Node) -> Void) -> Bool {
    var rest = call.arguments
    var argument = rest.next()
    for parameter in parameters {
      let isOptional = parameter.value != nil || parameter.has(.variadic)
      // The first trailing closure has lost its label.
      guard let first = argument,
        first.has(.trailing) && first.label == nil
          ? !isOptional || parameter.takesClosure : first.label == parameter.label
      else {
        if isOptional { continue }
        return false
      }
      repeat {
        if let value = argument?.value { pair(parameter, value) }
        argument = rest.next()
      } while parameter.has(.variadic) && argument.map { $0.label == nil && !$0.has(.trailing) } == true
    }
    return argument == nil
  }

  /// The parentheses of `(() -> Void)?` make a tuple type.
  private var takesClosure: Bool { (type?.kind == .tupleType ? type?.firstChild?.type : type)?.kind == .functionType }
}
