import L10nKit

/// The type of an expression, as far as that can be told without a compiler.
package struct InferredType: Sendable {
  /// The last name of `Module.Name<T>?`, or `Array` or `Dictionary`.
  package let name: Symbol
  package var certainty: KeyUse.Certainty = .known
  package var isOptional: Bool = false
  /// Whether C states it with `*`.
  var isPointer: Bool = false
  /// A number literal takes the type of the other operand.
  var isLiteral: Bool = false
  /// Where it is named or declared, which tells it from its namesakes.
  var mention: Node?

  func limited(to limit: KeyUse.Certainty) -> InferredType {
    var type = self
    (type.certainty, type.isLiteral) = (min(certainty, limit), false)
    return type
  }
}

extension NameResolver {
  /// For a name such as `Int` or `Self`, the type that it names.
  package func type(of expression: Node) -> InferredType? { type(of: expression, depth: 0) }

  /// The type that an expression's place asks for.
  package func expectedType(of expression: Node) -> InferredType? { expectedType(of: expression, depth: 0) }

  /// The specifier that the compiler writes for an interpolation.
  package func specifier(of interpolation: Node) -> (text: String, certainty: KeyUse.Certainty) {
    if let stated = interpolation.argument("specifier") {
      return constant(stated).map { ($0, .known) } ?? ("%@", .guessed)
    }
    guard let first = interpolation.firstChild, let value = first.value else { return ("%@", .guessed) }
    if first.label == "placeholder" { return (SwiftTypes.placeholders[value.name] ?? "%@", .known) }
    // Every form with a label or a second argument formats its value as text: `format:`, `formatter:`, `style:`.
    return first.nextSibling == nil && first.label == nil ? specifier(ofValue: value) : ("%@", .known)
  }

  package func specifier(ofValue value: Node) -> (text: String, certainty: KeyUse.Certainty) {
    guard let type = type(of: value) else { return ("%@", .guessed) }
    // A name that is not known here may be an alias of a number.
    return SwiftTypes.specifiers[type.name].map { ($0, type.certainty) } ?? ("%@", min(type.certainty, .inferred))
  }

  func type(of node: Node, depth: Int) -> InferredType? {
    guard depth < Self.deepest else { return nil }
    switch node.kind {
    case .string:
      let isObject = node.syntax.language == .swift || node.syntax.source.bytes[node.start] == .atSign
      return InferredType(name: isObject ? "String" : "char")
    case .number:
      let isDecimal = node.syntax.source.bytes.slice(node.range).contains {
        $0 == .period || $0.lowercased == UInt8(ascii: "e")
      }
      return InferredType(name: isDecimal && !node.spelling.hasPrefix("0x") ? "Double" : "Int", isLiteral: true)
    case .array, .arrayType: return InferredType(name: "Array", isOptional: node.has(.optional))
    case .dictionary, .dictionaryType: return InferredType(name: "Dictionary", isOptional: node.has(.optional))
    case .namedType: return type(namedBy: node, depth: depth)
    case .cast: return node.name == "is" ? InferredType(name: "Bool") : node.type.flatMap { type(of: $0, depth: depth) }
    case .prefix where node.name == "@": return InferredType(name: "NSObject")
    case .prefix where node.name == "!": return InferredType(name: "Bool")
    case .prefix where node.name == "-" || node.name == "+":
      return node.value.flatMap { type(of: $0, depth: depth + 1) }
    case .binary where SwiftTypes.arithmetic.contains(node.name):
      return commonType(ofOperands: node.operands(of: node.name), depth: depth)
    case _ where node.isChoice:
      var type = commonType(ofOperands: node.alternatives, depth: depth)
      if node.kind == .binary, let right = node[.right] {
        type?.isOptional = self.type(of: right, depth: depth + 1)?.isOptional ?? false
      }
      return type
    case .name, .member, .call, .index:
      var type =
        node.kind == .index
        ? node.receiver.flatMap { elementType(of: $0, isIndexed: true, depth: depth) }
        : type(ofReference: node, depth: depth)
      if node.has(.forced) {
        type?.isOptional = false
      } else if sequence(first: node, next: \.receiver).prefix(Self.deepest).contains(where: { $0.has(.optional) }) {
        type?.isOptional = true
      }
      return type
    case .variable, .parameter, .function, .initializer, .enumCase, .macro, .typeAlias:
      return type(ofDeclaration: node, depth: depth)
    default: return node.kind.hasMembers ? InferredType(name: node.name, mention: node) : nil
    }
  }

  private func type(namedBy node: Node, depth: Int) -> InferredType? {
    var type: InferredType? = InferredType(name: node.name, mention: node)
    if node.name == "Self" || node.name == "instancetype" {
      type = node.enclosingType.map { InferredType(name: $0.name, mention: $0) }
    } else if SwiftTypes.specifiers[node.name] == nil, mayBeAlias(node.name), node.syntax.language == .swift,
      let alias = resolve(node, depth: depth + 1).nodes.first, alias.kind == .typeAlias
    {
      type = self.type(of: alias, depth: depth + 1) ?? type
    }
    if node.has(.optional) { type?.isOptional = true }
    type?.isPointer = node.has(.pointer) && node.syntax.language == .c
    return type
  }

  private func commonType(ofOperands operands: [Node], depth: Int) -> InferredType? {
    var (literal, hasUnknown): (InferredType?, Bool) = (nil, false)
    for operand in operands.prefix(8) where !operand.isNil {
      let type = type(of: operand, depth: depth + 1)
      // C converts the operands of arithmetic, so one of them does not tell the result.
      if let type, !type.isLiteral {
        return operand.syntax.language == .c && !type.isPointer && type.name != "String"
          ? type.limited(to: .inferred) : type
      }
      hasUnknown = hasUnknown || type == nil
      if literal?.name != "Double" { literal = type ?? literal }
    }
    if hasUnknown { literal?.certainty = .inferred }
    return literal
  }

  private func type(ofReference node: Node, depth: Int) -> InferredType? {
    let name = node.name
    if node.kind == .name {
      if name == "true" || name == "false" { return InferredType(name: "Bool") }
      if name == "self" || name == "Self" { return node.enclosingType.map { InferredType(name: $0.name, mention: $0) } }
      // A binding such as `$model` has the members of what it binds.
      if node.syntax.source.bytes[node.start] == .dollar, case let bound = Symbol(String(node.spelledName.dropFirst())),
        let property = node.enclosingType?.declarations(named: bound).first
      {
        return type(of: property, depth: depth + 1)
      }
      if name == "super" { return node.enclosingType?[.inherited].flatMap { type(of: $0, depth: depth + 1) } }
    } else if name == "init" || name == "self" {
      return node.receiver.map { type(of: $0, depth: depth + 1) } ?? expectedType(of: node, depth: depth + 1)
    } else if case let start = node.startOfChain, start.kind == .call, start.name == "Text" || start.name == "Image" {
      // Modifiers leave these what they are, as far as a specifier goes.
      return InferredType(name: start.name)
    }
    let resolution = resolve(node, depth: depth)
    if let declaration = resolution.certain { return type(of: declaration, depth: depth + 1) }
    if let type = SwiftTypes.members[name] { return InferredType(name: type) }
    if node.isCapitalized {
      // In C, capitals are as usual for constants and functions.
      return node.syntax.language == .swift || node.role == .receiver ? InferredType(name: name, mention: node) : nil
    }
    if SwiftTypes.typePreserving.contains(name), node.syntax.language == .swift {
      let operands = node.receiver.map { [$0] } ?? node.arguments.compactMap(\.value)
      if let type = commonType(ofOperands: operands, depth: depth), !type.isLiteral { return type }
    }
    if name == "rawValue", let type = rawType(of: node, depth: depth) { return type }
    return commonType(
      of: resolution.nodes.isEmpty ? members(named: name, near: node.syntax) : resolution.nodes, depth: depth)
      ?? SwiftTypes.likelyMembers[name].map { InferredType(name: $0, certainty: .inferred) }
  }

  private func rawType(of reference: Node, depth: Int) -> InferredType? {
    guard let owner = (reference.receiver ?? reference.enclosingType).flatMap({ type(of: $0, depth: depth + 1) }),
      let declared = declaration(of: owner, depth: depth), declared.kind == .enumeration,
      let raw = declared[.inherited], SwiftTypes.specifiers[raw.name] != nil
    else { return nil }
    return InferredType(name: raw.name, certainty: owner.certainty)
  }

  /// The type of namesakes whose types all give one specifier.
  private func commonType(of namesakes: [Node], depth: Int) -> InferredType? {
    let inner = namesakes.count == 1 ? depth + 1 : max(depth + 1, Self.deepest - 2)
    let types = namesakes.compactMap { type(of: $0, depth: inner) }
    guard let first = types.first,
      types.allSatisfy({ SwiftTypes.specifiers[$0.name] == SwiftTypes.specifiers[first.name] })
    else { return nil }
    return first.limited(to: .inferred)
  }

  private func type(ofDeclaration node: Node, depth: Int) -> InferredType? {
    if node.kind == .initializer || node.kind == .enumCase {
      return node.declaringType.flatMap { type(of: $0, depth: depth) }
    }
    if let stated = node.type {
      var type = type(of: stated.kind == .functionType ? stated.type ?? stated : stated, depth: depth)
      if node.has(.variadic), node.syntax.language == .swift { type = InferredType(name: "Array") }
      return type
    }
    if node.kind != .function, !node.has(.callable), let value = node.value {
      var type = type(of: value, depth: depth)?.limited(to: .known)
      if node.role == .condition { type?.isOptional = false }
      return type
    }
    if let sequence = node.iteratedSequence { return elementType(of: sequence, depth: depth) }
    if let accessor = node.parent, accessor.kind == .accessor {
      return accessor.parent.flatMap { type(of: $0, depth: depth + 1) }
    }
    // `name` in `case .user(let name)`.
    guard let pattern = node.receivingCall, pattern.kind == .call,
      let place = pattern.arguments.enumerated().first(where: { $0.element == node.parent })?.offset
    else { return nil }
    let values = members(named: pattern.name, near: node.syntax).filter { $0.kind == .enumCase }
      .compactMap { $0.parameters.dropFirst(place).first { _ in true } }
    return values.count == 1 ? type(of: values[0], depth: depth + 1) : commonType(of: values, depth: depth)
  }

  private func elementType(of sequence: Node, isIndexed: Bool = false, depth: Int) -> InferredType? {
    guard depth < Self.deepest else { return nil }
    switch sequence.kind {
    case .binary where sequence.name == "..<" || sequence.name == "...", .member where sequence.name == "indices":
      return InferredType(name: "Int")
    case .member where sequence.name == "allCases": return sequence.receiver.flatMap { type(of: $0, depth: depth + 1) }
    case .array, .arrayType: return sequence[.element].flatMap { type(of: $0, depth: depth + 1) }?.limited(to: .known)
    case .dictionaryType where isIndexed:
      var type = sequence[.element].flatMap { self.type(of: $0, depth: depth + 1) }
      type?.isOptional = true
      return type
    case .call where SwiftTypes.elementPreserving.contains(sequence.name):
      return sequence.receiver.flatMap { elementType(of: $0, depth: depth + 1) }
    default:
      guard let declaration = resolve(sequence, depth: depth + 1, guesses: false).certain else { return nil }
      return (declaration.type ?? declaration.value).flatMap {
        elementType(of: $0, isIndexed: isIndexed, depth: depth + 1)
      }
    }
  }

  func expectedType(of node: Node, depth: Int) -> InferredType? {
    // The type of a variadic parameter is that of each value.
    model(for: node, depth: depth).flatMap { type(of: $0.has(.variadic) ? $0.type ?? $0 : $0, depth: depth + 1) }
  }

  /// The declaration, type or expression whose type an expression has to have.
  private func model(for node: Node, depth: Int) -> Node? {
    guard depth < Self.deepest, let parent = node.parent else { return nil }
    let source: Node?
    switch (parent.kind, node.role) {
    case (.argument, _):
      let list = parent.label == nil && parent.parent?.name == "append" ? parent.parent?.receiver : nil
      let stated = list.flatMap { resolve($0, depth: depth + 1, guesses: false).certain }.flatMap {
        $0.type ?? $0.value?[.callee]
      }
      source =
        stated?.kind == .arrayType || stated?.kind == .array
        ? stated?[.element] : parameter(taking: node, depth: depth + 1)
    case (.variable, .value), (.parameter, .value), (.cast, .value): source = parent.type
    case (_, .right) where parent.kind == .assignment || parent.isEqualityTest:
      source = parent[.left]
    case (.case, .pattern): source = parent.parent?.value
    case (.match, .pattern): source = parent.value
    case (.binary, _) where parent.isChoice, (_, .receiver), (.ternary, .branch):
      return model(for: parent, depth: depth + 1)
    case (.array, _):
      let array = model(for: parent, depth: depth + 1).map {
        $0.kind.isReference ? resolve($0, depth: depth + 1).nodes.first ?? $0 : $0
      }
      source = (array?.type ?? array).flatMap { $0.kind == .arrayType ? $0[.element] : nil }
    default:
      let body = node.returningBody
      source = (body?.kind == .accessor ? body?.parent : body)?.type
    }
    return source
  }
}

extension Node {
  /// The sequence that this variable of a loop, or parameter of a closure, takes each element of.
  package var iteratedSequence: Node? {
    guard kind == .parameter else { return role == .pattern && parent?.kind == .loop ? parent?.value : nil }
    guard let closure = parent, closure.kind == .closure, closure.parameters.count == 1,
      let call = closure.receivingCall
    else { return nil }
    if call.name == "ForEach" || call.name == "List" { return call.argument(nil).flatMap { $0 == closure ? nil : $0 } }
    return SwiftTypes.iterators.contains(call.name) ? call.receiver : nil
  }
}
