import L10nKit

extension Evaluator {
  /// How many cases of an enumeration are listed where any of them may be meant.
  private static let mostCases: Int = 256
  private static let neverReturning: Set<Symbol> = ["fatalError", "preconditionFailure"]

  func value(ofReference node: Node, in frame: Frame) -> Value {
    let (name, unknown) = (node.name, Value(.unknown, at: node))
    if node.kind == .name, node.isNil || name == "true" || name == "false" {
      return Value(.call(Value.Call(name: node.spelledName)), at: node)
    }
    guard !node.isSelf else { return frame.receiver ?? unknown }
    guard !Self.neverReturning.contains(name) else { return Value(.choice([]), at: node) }
    let isOfType = node.receiver.map { $0.isCapitalized && $0.kind != .call && isType($0) } ?? node.has(.implicit)
    let receiver = isOfType ? nil : node.receiver.map { value(of: $0, in: frame) }
    let arguments = node.kind == .call ? node.arguments.map { argument(from: $0, in: frame) } : nil
    let declarations = declarations(of: node)
    if !declarations.isEmpty {
      let receiver = node.receiver == nil && !node.has(.implicit) ? frame.receiver : receiver
      let results = declarations.map { invoke($0, at: node, arguments: arguments, receiver: receiver, in: frame) }
      return Value(oneOf: results, at: node)
    }
    if name == "rawValue" { return rawValue(of: node.receiver == nil ? frame.receiver : receiver, at: node) }
    if let result = libraryResult(of: node, receiver: receiver, arguments: arguments ?? []) { return result }
    if let receiver, node.receiver?.isSelf != true || name != "init" {
      return arguments == nil ? receiver[node.spelledName] ?? unknown : unknown
    }
    guard isOfType || (node.kind == .call && (node.isCapitalized || name == "init")) else { return unknown }
    let called = node.isCapitalized && node.kind == .call ? "init" : node.spelledName
    return Value(.call(Value.Call(name: called, arguments: arguments, isImplicit: node.has(.implicit))), at: node)
  }

  private func isType(_ node: Node) -> Bool {
    resolver.candidates(for: node).first.map { $0.kind.hasMembers || $0.kind == .typeAlias } ?? true
  }

  private func argument(from node: Node, in frame: Frame) -> Value.Argument {
    Value.Argument(label: node.label.map { _ in node.spelledName }, value: value(of: node.value ?? node, in: frame))
  }

  /// All that a reference may run or read: each side of an `#if`, and each override.
  private func declarations(of node: Node) -> [Node] {
    let resolution = resolver.resolve(node, depth: 0)
    var twins: [Node] = []
    for declaration in resolution.nodes
    where resolution.isCertain && (declaration.isLocal || !active.contains(declaration)) {
      // A header announces what a source defines.
      let isAnnounced =
        declaration.syntax.language == .c && !declaration.isLocal && (declaration.value ?? declaration.body) == nil
      if !isAnnounced, twins.isEmpty || twins[0].scope == declaration.scope { twins.append(declaration) }
    }
    guard let first = twins.first,
      node.kind == .call || !(first.kind.hasMembers || first.kind == .typeAlias || first.kind == .function)
    else { return [] }
    // An enumeration with the raw type `String` overrides nothing of it.
    guard let owner = first.declaringType, first.kind == .variable || first.kind == .function, !first.has(.constant),
      resolver.hasSubtypes(owner.name), SwiftTypes.specifiers[owner.name] == nil
    else { return twins }
    let namesakes = resolver.members(named: node.name, near: node.syntax)
    guard namesakes.count < NameResolver.mostCandidates else { return [] }
    for member in namesakes where !twins.contains(member) && !active.contains(member) {
      guard let type = member.declaringType?.name else { continue }
      if type == owner.name || resolver.supertypes(of: type).contains(owner.name) { twins.append(member) }
    }
    twins.removeAll { $0.declaringType?.kind == .protocol || ($0.syntax.language == .c && $0.body == nil) }
    return twins
  }

  func invoke(_ declaration: Node, at site: Node, arguments: [Value.Argument]?, receiver: Value?, in frame: Frame)
    -> Value
  {
    let unknown = Value(.unknown, at: site)
    guard !declaration.isLocal || declaration.kind == .function else {
      guard site.kind != .call else { return unknown }
      return frame.arguments[declaration] ?? value(ofVariable: declaration, at: site, in: frame)
    }
    // What a member gives for any receiver can be kept.
    var receiver = receiver
    if case .unknown? = receiver?.content { receiver = nil }
    let isReusable = arguments == nil && receiver == nil && declaration.has(.constant) != (declaration.body != nil)
    if isReusable, let value = known[declaration] { return value }
    active.append(declaration)
    defer { active.removeLast() }
    var inner = Frame(receiver: receiver)
    let result: Value
    switch declaration.kind {
    case .variable where site.kind == .call: result = unknown
    case .variable where declaration.body == nil:
      result =
        receiver.flatMap { property(declaration, of: $0) } ?? value(ofVariable: declaration, at: site, in: inner)
    case .enumCase:
      result = Value(
        .call(Value.Call(name: declaration.spelledName, arguments: arguments, declaration: declaration)), at: site)
    case .initializer where declaration.declaringType?.kind != .extension, .structure, .class, .typeAlias:
      result = Value(.call(Value.Call(name: "init", arguments: arguments, declaration: declaration)), at: site)
    default:
      inner.arguments = bind(declaration, at: site, to: arguments ?? [])
      let results =
        chosenResult(of: declaration, in: inner).map { [$0] }
        ?? (spend(declaration.subtree.count / 8) ? declaration.results : [])
      result = results.isEmpty ? unknown : Value(oneOf: results.map { value(of: $0, in: inner) }, at: declaration)
    }
    if isReusable, active.count == 1, spend(0), declaration.kind != .enumCase { known[declaration] = result }
    return result
  }

  /// The one result of a body that is a `switch` over a known case: `switch self { case .title: "pond.title" … }`.
  private func chosenResult(of function: Node, in frame: Frame) -> Node? {
    guard let choice = function.body?.firstChild, choice.kind == .switch, choice.nextSibling == nil,
      let subject = choice.value.flatMap({ value(of: $0, in: frame).call?.declaration }), subject.kind == .enumCase
    else { return nil }
    for branch in choice.children(.branch) {
      var isTaken = branch.firstChild?.role != .pattern
      for pattern in branch.children(.pattern) {
        // A pattern that names the case's values may not match them.
        guard pattern.kind == .member || (pattern.kind == .call && pattern.name != subject.name) else { return nil }
        isTaken = isTaken || pattern.name == subject.name
      }
      guard isTaken else { continue }
      guard branch[.condition] == nil, branch.conditions == choice.conditions, let only = branch[.body]?.firstChild,
        only.nextSibling == nil
      else { return nil }
      return only.kind == .return ? only.value : only
    }
    return nil
  }

  private func bind(_ function: Node, at site: Node, to arguments: [Value.Argument]) -> [Node: Value] {
    let values = Dictionary(zip(site.arguments.compactMap(\.value), arguments.map(\.value))) { first, _ in first }
    var bound: [Node: Value] = [:]
    for (parameter, argument) in function.bind(site) ?? [] where !parameter.has(.variadic) {
      bound[parameter] = values[argument]
    }
    for parameter in function.parameters where bound[parameter] == nil {
      bound[parameter] = parameter.value.map { value(of: $0, in: Frame()) }
    }
    return bound
  }

  /// A constant property of a value that an initializer or a literal makes, as of `Key("title")`.
  private func property(_ property: Node, of instance: Value) -> Value? {
    guard property.value == nil, !property.has(.static), let type = property.declaringType,
      property.has(.constant) || type.kind == .structure
    else { return nil }
    var (initializer, frame) = (instance.call?.declaration, Frame())
    if case .text = instance.content {
      initializer = resolver.members(named: "init", of: type.name, near: type.syntax)
        .first { $0.parameters.first?.label == "stringLiteral" }
      initializer?.parameters.first.map { frame.arguments[$0] = instance }
    } else if let initializer, initializer.kind == .initializer {
      frame.arguments = bind(initializer, at: instance.origin, to: instance.call?.arguments ?? [])
    }
    guard let body = initializer?.body else { return initializer == nil ? nil : instance[property.spelledName] }
    let values = body.subtree.compactMap { statement -> Value? in
      if statement.kind == .call, statement.name == "init", statement.receiver?.isSelf == true {
        return self.property(property, of: value(of: statement, in: frame)) ?? Value(.unknown, at: statement)
      }
      guard statement.kind == .assignment, let left = statement[.left], left.name == property.name, left.isUnqualified
      else { return nil }
      return statement.name == "=" ? statement[.right].map { value(of: $0, in: frame) } : Value(.unknown, at: statement)
    }
    return values.isEmpty ? nil : Value(oneOf: values, at: instance.origin)
  }

  /// The raw value of a case, or those of all cases where only the enumeration is known.
  private func rawValue(of subject: Value?, at node: Node) -> Value {
    let unknown = Value(.unknown, at: node)
    var cases = subject?.choices.compactMap { $0.call?.declaration }.filter { $0.kind == .enumCase } ?? []
    if cases.isEmpty || cases.count != subject?.choices.count {
      guard let type = (node.receiver ?? node.enclosingType).flatMap(resolver.type(of:)), type.certainty == .known,
        let enumeration = resolver.declaration(of: type, depth: 0)
      else { return unknown }
      cases = Array(enumeration.children.lazy.filter { $0.kind == .enumCase }.prefix(Self.mostCases + 1))
    }
    guard cases.count <= Self.mostCases, cases.first?.declaringType?[.inherited]?.name == "String", spend(cases.count)
    else { return unknown }
    let values = cases.map { $0.value.map { value(of: $0, in: Frame()) } ?? Value(.text($0.spelledName), at: $0) }
    return Value(oneOf: values, at: node)
  }

  /// What the few functions of Apple's libraries give that keys and manifests are made with.
  private func libraryResult(of node: Node, receiver: Value?, arguments: [Value.Argument]) -> Value? {
    guard node.kind == .call else { return nil }
    let first = arguments.first
    switch (node.calledName, first?.label) {
    case ("String", "format"), ("NSString", "format"), ("stringWithFormat", nil), ("initWithFormat", nil):
      return first.map { pattern(ofFormat: $0.value, at: node) }
    case ("stringByAppendingFormat", nil), ("appendingFormat", nil):
      return first.flatMap { format in receiver.map { sum($0, pattern(ofFormat: format.value, at: node), at: node) } }
    case ("stringByAppendingString", nil), ("appending", nil):
      return first.flatMap { tail in receiver.map { sum($0, tail.value, at: node) } }
    case ("String", nil), ("String", "stringLiteral"), ("NSString", "string"):
      return arguments.count == 1 && first?.value.call == nil ? first?.value : nil
    case ("merging", nil):
      guard let base = receiver?.members, let more = first?.value.members else { return nil }
      return Value(.dictionary(base + more), at: node)
    default: return nil
    }
  }

  private func pattern(ofFormat format: Value, at node: Node) -> Value {
    let patterns = format.choices.map {
      Value($0.text.map { .pattern(FormatString($0).literals) } ?? .unknown, at: node)
    }
    return Value(oneOf: patterns, at: node)
  }
}
