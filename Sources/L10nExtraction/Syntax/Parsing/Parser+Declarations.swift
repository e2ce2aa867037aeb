import L10nKit

// Swift's declarations.
extension Parser {
  /// - Returns: False, with nothing read, if no declaration starts here.
  mutating func readDeclaration(in place: Place) -> Bool {
    guard keyword.startsDeclaration || token.kind == .atSign || keyword == .case else { return false }
    let (start, first) = (mark, index)
    var traits: Node.Traits = []
    while true {
      if token.kind == .atSign {
        readAttribute()
      } else if keyword == .directive {
        readDirective()
      } else if let end = endOfModifier {
        // `private(set)` leaves a property readable.
        if end == index + 1 { traits.formUnion(keyword.trait) }
        move(to: end)
      } else {
        break
      }
    }
    let isNamed = next.kind == .name && !next.startsLine
    switch keyword {
    case .let, .var: readVariables(from: start, traits: keyword == .let ? traits.union(.constant) : traits)
    case .func where token.symbol != "macro" || (isNamed && place == .file):
      if token.symbol != "deinit" { advance() }
      readFunction(.function, from: start, traits: traits)
    case .subscript: readFunction(.function, from: start, traits: traits)
    case .initializer: readFunction(.initializer, from: start, traits: traits)
    case .struct: readTypeDeclaration(.structure, from: start, traits: traits)
    case .class where isNamed, .actor where isNamed: readTypeDeclaration(.class, from: start, traits: traits)
    case .enum: readTypeDeclaration(.enumeration, from: start, traits: traits)
    case .protocol: readTypeDeclaration(.protocol, from: start, traits: traits)
    case .extension: readTypeDeclaration(.extension, from: start, traits: traits)
    case .case where place == .type: readCases(from: start)
    case .typealias where isNamed: readTypeAlias(from: start, traits: traits)
    case .import where isNamed: readImport(from: start)
    case .operator:
      repeat { move(to: after(index)) } while !token.startsLine && !isAtEnd && token.kind != .semicolon
    default: return index > first
    }
    return true
  }

  /// Nil where `open`, `prefix` or their like is a plain name.
  private var endOfModifier: Int? {
    guard keyword.isModifier || keyword == .class || keyword == .typePrefix else { return nil }
    let end = next.kind == .openParenthesis && after(index + 1) == index + 4 ? index + 4 : index + 1
    let following = keyword(at: end)
    guard end == index + 1 || !tokens[end].startsLine else { return nil }
    return following.startsDeclaration || following == .case || following == .accessor ? end : nil
  }

  mutating func readAttribute() {
    let start = mark
    advance()
    guard isAtName else { return }
    var name = token
    repeat {
      name = take()
      if !token.followsSpace, isAt(.lessThan) { skipGenericArguments() }
    } while next.kind == .name && !token.followsSpace && skip(.period)
    if token.kind == .openParenthesis, !token.followsSpace { readArguments() }
    add(.attribute, from: start, named: name)
    tree.last.role = .attribute
  }

  private mutating func readVariables(from first: Mark, traits: Node.Traits) {
    advance()
    var start = first
    while true {
      readBinding(from: start, traits: traits, takesAccessors: true)
      guard skip(.comma) else { return }
      start = mark
    }
  }

  /// What follows `let` or `var`.
  mutating func readBinding(from start: Mark, traits: Node.Traits, takesAccessors: Bool) {
    guard isAtName else { return readMatch(from: start, bindsNames: true) }
    let name = take()
    if skip(.colon) { readType(as: .type) }
    let hasValue = skip(keyword: .assign)
    if hasValue { readExpression(as: .value) }
    if takesAccessors, token.kind == .openBrace, !hasValue || isAtObservers { readAccessorsOrBody() }
    add(.variable, from: start, named: name, traits: traits)
  }

  var isAtObservers: Bool { next.keyword == .accessor && (next.symbol == "didSet" || next.symbol == "willSet") }

  private var isAtAccessors: Bool {
    var first = index + 1
    while tokens[first].kind == .atSign || keyword(at: first) == .modifier {
      first += tokens[first].kind == .atSign ? 2 : 1
      if tokens[first].kind == .openParenthesis { first = after(first) }
    }
    guard keyword(at: first) == .accessor else { return false }
    let following = tokens[first + 1]
    return following.kind == .openParenthesis
      ? tokens[after(first + 1)].kind == .openBrace : [.openBrace, .close, .name].contains(following.kind)
  }

  private mutating func readAccessorsOrBody() {
    guard isAtAccessors else { return readBlock(as: .body) }
    let outer = enter()
    while startsElement() {
      if keyword == .accessor {
        readAccessor()
      } else if token.kind == .atSign {
        readAttribute()
      } else if keyword == .modifier {
        advance()
      } else {
        readExpression(as: .statement)
      }
    }
    leave(outer)
  }

  private mutating func readAccessor() {
    let (start, outer, name) = (mark, tree.openScope(), take())
    if token.kind == .openParenthesis {
      readParameters(areNames: true)
    } else if name.symbol != "get" {
      addImplicitParameter(name.symbol == "didSet" ? "oldValue" : "newValue", at: previousEnd)
    }
    skipEffects()
    readBlock(as: .body)
    tree.closeScope(for: outer)
    add(.accessor, from: start, named: name)
    tree.last.role = .accessor
  }

  private mutating func readFunction(_ kind: Node.Kind, from start: Mark, traits: Node.Traits) {
    let (outer, isSubscript) = (tree.openScope(), keyword == .subscript)
    let name = isAtName || token.kind == .operation ? take() : .boundary
    // The `?` of an initializer, and generic parameters.
    while isAtName || [.operation, .colon, .comma, .period].contains(token.kind), !token.startsLine || isInList {
      advance()
    }
    if token.kind == .openParenthesis { readParameters(areNames: false) }
    skipEffects()
    if skip(keyword: .arrow) { readType(as: .type) }
    skipRequirements()
    if isSubscript, token.kind == .openBrace { readAccessorsOrBody() } else { readBlock(as: .body) }
    tree.closeScope(for: outer)
    add(kind, from: start, named: name, traits: traits)
  }

  /// Whether the line starts within a list between angle brackets.
  private var isInList: Bool {
    token.kind == .operation || tokens[index - 1].kind == .comma || tokens[index - 1].kind == .operation
  }

  /// - Parameter areNames: Whether a lone word is a parameter's name, as in a closure, and not its type.
  mutating func readParameters(areNames: Bool) {
    let outer = enter()
    while startsElement() {
      let (start, first) = (mark, index)
      var (name, traits) = (Token.boundary, Node.Traits.constant)
      while token.kind == .atSign, !areNames { readAttribute() }
      if isAtName, next.kind == .name, tokens[index + 2].kind == .colon { addLeaf(.label, as: .label) }
      let isTyped = !isAtName || next.kind == .colon || !areNames
      if isAtName, next.kind == .colon || areNames {
        name = take()
        _ = skip(.colon)
      }
      if isTyped { readType(as: .type) }
      if skip(keyword: .range) { traits.insert(.variadic) }
      if skip(keyword: .assign) || index == first { readExpression(as: .value) }
      add(.parameter, from: start, named: name, traits: traits)
      tree.last.role = .parameter
    }
    leave(outer)
  }

  private mutating func readTypeDeclaration(_ kind: Node.Kind, from start: Mark, traits: Node.Traits) {
    advance()
    var name = Token.boundary
    if kind == .extension {
      readType(as: .type)
      (name.kind, name.payload, name.start32) = (.name, tree.last.name.hash, tree.last.nameStart)
    } else if isAtName {
      name = take()
      if isAt(.lessThan) { skipGenericArguments() }
    }
    if skip(.colon) { repeat { readSupertypes(firstAs: .inherited) } while skip(.comma) }
    skipRequirements()
    let scope = tree.openScope()
    if token.kind == .openBrace {
      let outer = enter()
      if descend() {
        readStatements(in: .type)
        depth -= 1
      }
      leave(outer)
    }
    tree.closeScope(for: scope)
    add(kind, from: start, named: name, traits: traits)
  }

  private mutating func readCases(from first: Mark) {
    advance()
    var start = first
    while isAtName {
      let (outer, name) = (tree.openScope(), take())
      if isAtSuffix(.openParenthesis) { readParameters(areNames: false) }
      if skip(keyword: .assign) { readExpression(as: .value) }
      tree.closeScope(for: outer)
      add(.enumCase, from: start, named: name, traits: [.static, .constant])
      guard skip(.comma) else { return }
      start = mark
    }
  }

  private mutating func readTypeAlias(from start: Mark, traits: Node.Traits) {
    advance()
    let name = take()
    if isAt(.lessThan) { skipGenericArguments() }
    if skip(.colon) { repeat { readSupertypes(firstAs: .inherited) } while skip(.comma) }
    if skip(keyword: .assign) { readSupertypes(firstAs: .type) }
    skipRequirements()
    add(.typeAlias, from: start, named: name, traits: traits)
  }

  mutating func readImport(from start: Mark) {
    advance()
    // `import struct Foundation.URL`.
    if keyword.startsDeclaration, next.kind == .name, !next.startsLine { advance() }
    let name = take()
    while token.kind == .period, next.kind == .name, !token.startsLine { move(to: index + 2) }
    add(.import, from: start, named: name)
  }
}
