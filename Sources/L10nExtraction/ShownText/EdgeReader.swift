import L10nKit

/// Says where the value of an expression goes next.
struct EdgeReader: Sendable {
  enum Step: Sendable {
    /// The text is part of this larger expression's value.
    case widen(Node)
    case join(Node)
    case end([Edge])
  }

  let resolver: NameResolver
  /// Each whole lookup, and the expressions that are their keys.
  let lookups: Set<Node>
  let keys: Set<Node>
  let declaredSinks: Set<Sink.Pattern>
  /// Whether to follow callbacks, which takes a search of all files for each, and to work out what is compared.
  let isForWrapping: Bool
  /// Whether other projects use what is public.
  let isLibrary: Bool
  let bindings: @Sendable () -> InterfaceBindings
  let selectorsByMethod: Lazy<[Node: [Node]]> = Lazy()
  let namesReadByKey: Lazy<Set<Symbol>> = Lazy()
  /// The steps of tuples and dictionaries, which each of their places takes again: a payload has hundreds of keys.
  private let sharedSteps: Cache<Node, Step> = Cache()

  /// Enough to work out a named constant. What takes longer counts as any other comparison.
  private static let constantBudget: Int = 256

  /// Follows a value outwards through all that keeps its text.
  func edges(from expression: Node) -> [Edge] { edges(after: .widen(expression)) }

  /// - Parameter field: Where the text is, if the first value is a tuple or holds some.
  func edges(after first: Step, in field: TupleField? = nil) -> [Edge] {
    var (next, isJoined, field) = (first, false, field)
    while true {
      switch next {
      case .widen(let node), .join(let node):
        if case .join = next { isJoined = true }
        if let column = field, column.isColumn, !node.passesRowsOn {
          (next, field) = (step(from: node, column: column.position), nil)
          continue
        }
        if field == nil, let (column, rows) = node.column,
          rows.kind == .array || rows.parent.flatMap(resolver.declaration(of:)) == nil
        {
          field = column
          next = rows.kind == .array ? .widen(rows) : .end(edges(into: rows, appends: false))
          continue
        }
        if field == .key, let sorted = node.nextInChain, TextOperations.rearranging.contains(sorted.name) {
          next = .widen(sorted)
          continue
        }
        if let known = field, !known.isColumn, let member = node.nextInChain,
          let position = known.position(readBy: member)
        {
          (next, field) = (position == known.position ? .widen(member) : .end([]), nil)
          continue
        }
        let tuple = node.receivingCall.flatMap { $0.kind == .tuple || $0.isZip ? $0 : nil }
        if field != nil, tuple != nil || node.parent?.kind == .pair || node.name == "enumerated" {
          // The places of a tuple within another are not told apart.
          field = .any
        } else if node.role == .value, let key = node.parent?[.key]?.text {
          field = .entry(key)
        } else if node.name == "enumerated" {
          field = TupleField(position: 1, labels: ["offset", "element"])
        } else if let tuple {
          field = TupleField(
            position: tuple.arguments.prefix { $0 != node.parent }.count, labels: tuple.arguments.map(\.name))
        }
        next = field == nil ? step(from: node) : sharedSteps.value(for: node) { step(from: node) }
      case .end(let edges): return edges.map { $0.carrying(field) } + (isJoined ? [.joined] : [])
      }
    }
  }

  /// Whether a text is a key, or a format's call on a lookup.
  func isLocalized(_ text: Node) -> Bool { keys.contains(text) || text.format.map(lookups.contains) == true }

  func sinkKind(of pattern: Sink.Pattern) -> Sink.Kind? {
    declaredSinks.contains(pattern) ? .declared : BuiltInSinks.all[pattern]
  }

  private func step(from node: Node) -> Step {
    guard let parent = node.parent else { return .end([]) }
    // What is put into a key goes where the lookup's text does.
    if keys.contains(node), !node.isInterpolated {
      return .end([sink(showingKey: node).map { .sink($0, .key) } ?? .lookup(node)])
    }
    switch (parent.kind, node.role) {
    case (.argument, _): return step(fromArgument: parent, value: node)
    case (.member, .receiver), (.call, .receiver): return step(into: parent, receiver: node)
    case (.index, .receiver), (.array, _), (.ternary, .branch), (.cast, .value), (.string, _): return .widen(parent)
    case (.pair, .value): return step(fromValueOf: parent)
    case (.pair, _): return .end([.data(parent, .key)] + edges(fromKey: node))
    case (.binary, _): return step(from: node, operandOf: parent)
    case (.assignment, .right): return .end(parent[.left].map { edges(into: $0, appends: parent.name != "=") } ?? [])
    case (.assignment, _): return .end(parent.name == "=" ? [] : [Edge(appending: parent[.right])])
    case (.enumCase, .value)
    where parent.declaringType?.children(.inherited).contains { $0.name == "CodingKey" } == true:
      return .end([.data(parent, .key)])
    // The name in `case diskImage = "Disk Image"` says what it stands for, and not how it is used.
    case (.enumCase, .value): return .end([.variable(.declared(parent))])
    case (.variable, .value), (.parameter, .value), (.macro, .value):
      return .end([.variable(.declared(parent)), .named(parent.nameKinds.last)])
    case (.loop, .value), (.match, .value): return .end(variables(boundBy: parent[.pattern]))
    case (.switch, .value):
      return .end(edges(comparing: node, with: parent.children(.branch).flatMap { $0.children(.pattern) }, at: parent))
    case (_, .pattern): return .end([.data(parent, .compared)])
    case (.throw, _):
      let describesItself = resolver.supertypes(of: "String").contains("LocalizedError")
      return .end(describesItself ? [.sink(parent, .error)] : [.thrown, .unknown(parent)])
    case (.keyPath, _): return step(fromKeyPath: parent)
    case (.prefix, _) where parent.name == "!": return .end([])
    case (_, .condition), (_, .capture), (.file, _): return .end([])
    case (.return, _), (.block, _): return step(fromResult: node)
    default: return .end([.unknown(parent)])
    }
  }

  /// `Text(.init(name))` is the usual way to render a string's Markdown.
  private func sink(showingKey key: Node) -> Node? {
    guard key.kind.isReference, [nil, "stringLiteral"].contains(key.parent?.label), let call = key.receivingCall else {
      return nil
    }
    guard call.has(.implicit), let argument = call.parent, let view = call.receivingCall else {
      return ["LocalizedStringKey", "LocalizationValue"].contains(call.calledName) ? key.parent : nil
    }
    return call.name == "init" && sinkKind(of: Sink.Pattern(argument, of: view)) == .swiftUI ? argument : nil
  }

  /// Only `rows[index][1]` tells the columns apart. Any other use may reach each.
  private func step(from rows: Node, column: Int) -> Step {
    guard let row = rows.nextInChain, row.kind == .index, let cell = row.nextInChain else { return step(from: rows) }
    if cell.name == "insert" { return .end([.unknown(cell)]) }
    guard cell.kind == .index, let read = cell.soleValue.flatMap({ Int($0.spelling) }), let index = row.soleValue,
      index.kind == .number || index.kind.isReference && !index.spelledName.lowercased().contains("range")
    else { return step(from: rows) }
    return read == column ? .widen(cell) : .end([])
  }

  private func step(from operand: Node, operandOf binary: Node) -> Step {
    switch binary.name {
    case "??": return .widen(binary)
    case "+": return isCollection(operand) ? .widen(binary) : .join(binary)
    case "&&", "||": return .end([])
    case "==", "!=", "~=", "<", ">":
      let isPresenceTest = binary.children.contains { $0.isNil || $0.text == "" }
      let others = binary.isEqualityTest ? binary.children.filter { $0 != operand } : []
      return .end(isPresenceTest || binary.isChangeTest ? [] : edges(comparing: operand, with: others, at: binary))
    default: return .end([.unknown(binary)])
    }
  }

  /// `sender.title == "Select…"` keeps that title, and not every other of its menu.
  func edges(comparing value: Node, with others: [Node], at test: Node) -> [Edge] {
    guard isForWrapping, value.kind.isReference else { return [.data(test, .compared)] }
    let constants = others.flatMap(constants(in:))
    // A letter or two may be a text's initial or its ending, and so may a full stop, but no text is a mere "✓".
    let words = constants.compactMap(\.self).filter {
      $0.unicodeScalars.contains { $0.isASCII ? $0 != " " : $0.properties.generalCategory != .otherSymbol }
    }
    guard !constants.isEmpty, !constants.contains(nil), words.allSatisfy({ $0.count(where: \.isLetter) > 2 })
    else { return [.data(test, .compared)] }
    return words.map { .equality(test, $0) }
  }

  /// The text of a constant, or each raw value that `tab.rawValue` may be. Nil stands for any other text.
  private func constants(in expression: Node) -> [String?] {
    if let text = expression.text { return [text] }
    let value = Evaluator(resolver, budget: Self.constantBudget).value(of: expression)
    return expression.name == "rawValue" ? value.choices.map(\.text) : [value.text]
  }

  /// The keys of `["Show the ducks": .ducks]` may title a row of checkboxes.
  private func edges(fromKey key: Node) -> [Edge] {
    guard key.text?.contains(byte: .space) == true, let dictionary = key.parent?.parent else { return [] }
    return edges(after: .widen(dictionary), in: .key).filter { $0.variable != nil }
  }

  private func step(fromValueOf pair: Node) -> Step {
    guard let key = pair[.key], let dictionary = pair.parent else { return .end([]) }
    return sinkKind(of: .entry(key: key.name)).map { .end([.sink(key, $0)]) } ?? .widen(dictionary)
  }

  private func step(fromKeyPath path: Node) -> Step {
    guard let call = path.receivingCall, path.parent?.label == nil, TextOperations.mapping.contains(call.name) else {
      return .end([path.parent?.label == "id" ? .data(path, .key) : .unknown(path)])
    }
    return .widen(call)
  }

  private func step(fromResult node: Node) -> Step {
    guard let body = node.returningBody else {
      // The last expression of a branch, as in `let title = if isDeep { "Lake" } else { "Pond" }`.
      let outer = node.ancestors.first {
        ![.block, .case, .if, .switch].contains($0.kind) || $0.role == .value || $0.role == .right
      }
      return outer.flatMap { $0.isChoice && node.nextSibling == nil ? .widen($0) : nil } ?? .end([])
    }
    guard body.kind != .closure else {
      if body.role == .callee, let call = body.parent { return .widen(call) }
      if let call = body.receivingCall, TextOperations.mapping.contains(call.name) { return .widen(call) }
      // A closure that the project keeps counts as the text that it gives.
      let isKept = body.parent?.kind == .variable || resolver.parameter(taking: body) != nil
      return isKept ? .widen(body) : .end([.unknown(body)])
    }
    guard let owner = body.kind == .accessor ? body.parent : body, owner.type != nil else { return .end([]) }
    // Wrapping wrote it for the cases that have no text.
    if node.name == "rawValue", owner.spelledName == RawValueTitles.property { return .end([]) }
    let names = [owner.name] + owner.parameters.compactMap(\.label)
    let sink = names.lazy.compactMap { sinkKind(of: .result($0)) }.first.map { Edge.sink(owner, $0) }
    if sink == nil, suppliesForeignView(owner) { return .end([.variable(.declared(owner)), .sink(owner, .ambiguous)]) }
    // A data source's methods all have one name, and only the framework calls them. What reads an error's
    // `localizedDescription` gets the system's translations too.
    if let sink, owner.kind == .function || owner.name == "localizedDescription" { return .end([sink]) }
    return .end([.variable(.declared(owner)), sink ?? (describesObject(owner) ? .log : .named(owner.nameKinds.last))])
  }

  /// Whether a dependency's view asks its data source for it: `title(forEmptyView view: UIView)`.
  private func suppliesForeignView(_ method: Node) -> Bool {
    guard method.kind == .function, method.nameKinds.last.contains(.caption), !method.isPrivate,
      method.parameters.first?.type?.nameKinds.last.contains(.view) == true
    else { return false }
    return method.declaringType?.children(.inherited).contains {
      $0.spelledName.hasSuffix("Source") && !resolver.declaresType($0.name)
    } == true
  }

  /// Whether it is what a log prints for an object. An enumeration's description is often its title.
  private func describesObject(_ member: Node) -> Bool {
    guard member.name == "description", let type = member.declaringType?.name else { return false }
    guard member.syntax.language == .swift, !member.has(.override) else { return true }
    let supertypes = resolver.supertypes(of: type)
    return supertypes.contains("CustomStringConvertible")
      && (member.body?.firstChild?.kind != .switch || supertypes.contains("Error"))
  }

  func variables(boundBy pattern: Node?) -> [Edge] {
    let bound = pattern?.subtree.filter { $0.kind == .variable || $0.kind == .parameter } ?? []
    // The body of `case .a(let text), .b(let text):` has one name for both.
    return bound.flatMap { $0.scope?.kind == .case ? $0.scope?.declarations(named: $0.name) ?? [] : [$0] }.map {
      .variable(.declared($0))
    }
  }

  func isCollection(_ node: Node) -> Bool {
    if node.kind == .index, let rows = node.receiver.flatMap(resolver.declaration(of:)) {
      let row = (rows.type ?? rows.value)?[.element]
      return row?.kind == .arrayType || row?.kind == .array
    }
    let declaration = node.kind.isReference ? resolver.declaration(of: node) : nil
    let models: [Node?] = [node, declaration?.type, declaration?.value, declaration?.value?[.callee]]
    let kinds: [Node.Kind] = [.array, .arrayType, .dictionary, .dictionaryType]
    return models.compactMap(\.self).contains {
      kinds.contains($0.kind) || $0.name == "NSArray" || $0.name == "NSMutableArray" || $0.isSplitIntoLines
    }
  }
}

extension Node {
  /// What the words of its name are.
  var nameKinds: WordTable.Name { WordTable.kinds(inName: nameRange, of: syntax.source.bytes) }

  /// For a closure's parameter, the call that is given the closure.
  var closureCall: Node? { kind == .parameter && parent?.kind == .closure ? parent?.receivingCall : nil }

  /// Whether it is `$name` or a member of that, which a control may write to.
  var isBinding: Bool {
    sequence(first: self, next: \.receiver).contains { node in
      let (bytes, start) = (node.syntax.source.bytes, node.nameRange.lowerBound)
      return node.kind.isReference && bytes[start] == .dollar && !bytes[start + 1].isDigit
    }
  }
}
