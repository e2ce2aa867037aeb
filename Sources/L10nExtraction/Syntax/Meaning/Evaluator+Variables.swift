extension Evaluator {
  /// What a statement does to a variable.
  private enum Change {
    case assigns(Node)
    case appends(Node, isElement: Bool)
    case unknown
  }

  /// The value of a stored variable or a parameter where `use` reads it, or with nil at the end of its scope.
  func value(ofVariable variable: Node, at use: Node?, in frame: Frame) -> Value {
    let unknown = Value(.unknown, at: use ?? variable)
    if let sequence = variable.iteratedSequence {
      return element(of: value(of: sequence, in: frame), at: use ?? variable)
    }
    guard variable.kind == .variable, variable.role != .pattern, variable.parent?.kind != .argument else {
      return unknown
    }
    if let body = variable.body { return Value(oneOf: variable.results.map { value(of: $0, in: frame) }, at: body) }
    // A property wrapper such as `@AppStorage` gives other values.
    guard variable.firstChild?.role != .attribute || variable.has(.constant) else { return unknown }
    let initial = variable.value.map { value(of: $0, in: frame) }
    let isSwift = variable.syntax.language == .swift
    if let initial, variable.has(.constant) {
      return variable.role == .condition ? Value(oneOf: initial.choices.filter { !$0.isNil }, at: variable) : initial
    }
    // Any file may change a property, or a global of Swift. A manifest's is asked for within its own file.
    guard
      variable.isInShortScope
        || (!variable.isLocal && variable.declaringType == nil
          && (!isSwift || variable.isPrivate || resolver.isScript(variable.syntax))),
      spend(variable.isLocal ? (variable.scope?.subtree.count ?? 0) / 16 : 0)
    else { return unknown }
    return applyChanges(to: variable, from: initial, before: use, in: frame) ?? unknown
  }

  private func applyChanges(to variable: Node, from initial: Value?, before use: Node?, in frame: Frame) -> Value? {
    var current = initial
    let isInSameBody = use.map { $0.enclosingBody == variable.enclosingBody && $0.isInSameFile(as: variable) } ?? true
    for reference in resolver.references(to: variable) where spend(1) {
      guard let (statement, change) = Self.change(by: reference) else { continue }
      let isInLine = isInSameBody && statement.scope == variable.scope
      let isLater = use.map { statement.end > $0.start } ?? false
      // What follows the use matters only if it can run again, as in a loop.
      if isLater, isInSameBody,
        isInLine || !statement.scopes.contains(where: { $0.kind == .loop || $0.kind == .closure })
      {
        continue
      }
      guard !active.contains(statement) else { return nil }
      active.append(statement)
      defer { active.removeLast() }
      let isCertain = isInLine && statement.conditions == variable.conditions
      switch change {
      case .assigns(let node):
        let new = value(of: node, in: frame)
        current = isCertain ? new : Value(oneOf: [current, new].compactMap(\.self), at: statement)
      case .appends(let node, let isElement):
        guard let old = current else { return nil }
        let new = isCertain ? value(of: node, in: frame) : Value(.unknown, at: statement)
        current = sum(old, isElement && old.elements != nil ? Value(.list([new]), at: node) : new, at: statement)
      case .unknown: return nil
      }
    }
    return spend(0) ? current : nil
  }

  private static func change(by reference: Node) -> (statement: Node, change: Change)? {
    var whole = reference
    while let next = whole.nextInChain { whole = next }
    guard let parent = whole.parent else { return nil }
    if parent.kind == .assignment, whole.role == .left {
      guard whole == reference, let right = parent[.right] else { return (parent, .unknown) }
      return (
        parent,
        parent.name == "=" ? .assigns(right) : parent.name == "+=" ? .appends(right, isElement: false) : .unknown
      )
    }
    if parent.kind == .prefix, parent.name == "&" { return (parent, .unknown) }
    guard whole != reference, whole.kind == .call, whole.role == .statement else { return nil }
    guard whole.name == "append", whole.receiver == reference, let argument = whole.arguments.first,
      let value = argument.value
    else { return whole.returningBody?.type == nil && whole.name != "forEach" ? (whole, .unknown) : nil }
    return (whole, .appends(value, isElement: argument.label == nil))
  }
}

extension Node {
  /// Whether it is local, and its scope short enough to be searched for changes at each use.
  var isInShortScope: Bool { isLocal && scope?.subtree.count ?? 0 <= 8192 }
}

extension NameResolver {
  /// Whether the file is a manifest, whose top level runs from its first line to its last.
  fileprivate func isScript(_ file: Syntax) -> Bool {
    file.root.children.prefix { $0.kind == .import }.contains {
      $0.name == "PackageDescription" || $0.name == "ProjectDescription"
    }
  }
}
