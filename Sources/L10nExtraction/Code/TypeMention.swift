extension Node {
  /// What this named type is stated for, also as a collection's element: a variable, a parameter, a function's or a
  /// closure's result, a cast, an alias, or an enumeration's raw values.
  var typedNode: Node? {
    var whole = self
    while whole.role == .element, let outer = whole.parent, outer.holdsElements { whole = outer }
    guard let subject = whole.parent else { return nil }
    return whole.role == .type || (whole.role == .inherited && subject.kind == .enumeration) ? subject : nil
  }

  /// The named type that `typedNode` leads from to this node.
  var statedElementType: Node? {
    var stated = type
    while let outer = stated, outer.holdsElements { stated = outer[.element] }
    return stated?.kind == .namedType ? stated : nil
  }

  /// The expressions that have the type which is stated for this node. A case stands for its implied raw value.
  var typedValues: [Node] {
    switch kind {
    case .enumeration: children.filter { $0.kind == .enumCase }.map { $0.value ?? $0 }
    case .variable, .parameter, .cast, .function, .closure: value.map { [$0] } ?? results
    default: []
    }
  }

  /// The static or global constant of a localizable type that this literal is the value of.
  package var constantOfTextType: Node? {
    let made = receivingCall.flatMap { $0.name == "init" || TextType.builtIn[$0.name] != nil ? $0 : nil }
    guard let constant = (made ?? self).parent, constant.kind == .variable, !constant.isLocal,
      constant.has(.static) || constant.declaringType == nil
    else { return nil }
    return constant
  }

  private var holdsElements: Bool {
    kind == .arrayType || kind == .dictionaryType || (kind == .namedType && (name == "Array" || name == "Optional"))
  }
}
