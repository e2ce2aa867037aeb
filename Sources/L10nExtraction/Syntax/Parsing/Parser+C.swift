import L10nKit

// The statements and declarations of C and Objective-C. Of C++ it reads what looks like C.
extension Parser {
  /// The words that start a declaration: `static NSString *const name`.
  private struct Declarator {
    var type: Int?
    var name: Int?
    var traits: Node.Traits = []
    var isPointer: Bool = false
    var end: Int
  }

  /// How many words and stars may precede a name. Macros without semicolons would make a search quadratic.
  private static let longestDeclarator: Int = 24

  mutating func readCStatements(isLocal: Bool, endsAtCase: Bool = false, endsAtEnd: Bool = false) {
    while startsElement() {
      if endsAtCase, keyword == .case || keyword == .default { return }
      if endsAtEnd, token.kind == .atSign, next.symbol == "end" || isAtInterface { return }
      readCStatement(isLocal: isLocal)
    }
  }

  private mutating func readCStatement(isLocal: Bool) {
    switch (token.kind, keyword) {
    case (_, .if): readIf()
    case (_, .switch): readSwitch()
    case (_, .for), (_, .while), (_, .repeat): readCLoop()
    case (_, .return): readReturn()
    case (_, .jump): readJump()
    case (_, .else), (_, .case), (_, .default), (.colon, _): advance()
    case (_, .modifier) where next.kind == .string: move(to: index + 2)
    case (.name, _) where token.symbol == "NS_SWIFT_NAME" && tokens[index + 5].symbol == "interface": readSwiftName()
    case (.openBrace, _) where isLocal: readBlock(as: .statement)
    case (.openBrace, _):
      // `extern "C" {`, a namespace and a list of instance variables are no scopes of their own.
      let outer = enter()
      if descend() {
        readCStatements(isLocal: false)
        depth -= 1
      }
      leave(outer)
    case (.atSign, _) where next.kind == .name && tokens[index + 2].kind != .close: readAtStatement()
    case (.operation, _) where isAtMethod: readMethod()
    default: if !readCDeclaration(from: mark, isLocal: isLocal) { readExpression(as: .statement) }
    }
  }

  /// A block, or one statement in place of it.
  mutating func readCBody(as role: Node.Role) {
    guard token.kind != .openBrace else { return readBlock(as: role) }
    let (start, outer) = (mark, tree.openScope())
    if !isAtEnd, token.kind != .semicolon, descend() {
      readCStatement(isLocal: true)
      depth -= 1
    }
    _ = skip(.semicolon)
    tree.closeScope(for: outer)
    add(.block, from: start)
    tree.last.role = role
  }

  mutating func readCCondition(as role: Node.Role) {
    guard token.kind == .openParenthesis else { return }
    let outer = enter()
    while startsElement() {
      if !readCDeclaration(from: mark, isLocal: true) { readExpression(as: role) }
      tree.last.role = role
      guard skip(keyword: .in) else { continue }
      tree.last.role = .pattern
      readExpression(as: .value)
    }
    leave(outer)
  }

  private mutating func readCLoop() {
    let (start, outer, meaning, name) = (mark, tree.openScope(), keyword, take())
    if meaning != .repeat { readCCondition(as: .condition) }
    readCBody(as: .body)
    if meaning == .repeat, skip(keyword: .while) { readCCondition(as: .condition) }
    tree.closeScope(for: outer)
    add(.loop, from: start, named: name)
  }

  // MARK: Objective-C

  private var isAtInterface: Bool { next.symbol == "interface" || next.symbol == "implementation" }

  var isAtMethod: Bool {
    token.startsLine && keyword == .additive && next.kind == .openParenthesis && tokens[after(index + 1)].kind == .name
      && (isAt(.hyphen) || isAt(.plus))
  }

  private mutating func readAtStatement() {
    let start = mark
    if isAtInterface || next.symbol == "protocol", tokens[index + 2].kind == .name { return readInterface() }
    advance()
    if token.symbol == "import", next.kind == .name { return readImport(from: start) }
    if token.symbol == "synthesize" { return readSynthesizedNames() }
    guard take().symbol == "property" else { return }
    if token.kind == .openParenthesis { move(to: after(index)) }
    _ = readCDeclaration(from: start, isLocal: false)
  }

  /// Only a property whose instance variable has another name is kept, as a use that cannot be followed.
  private mutating func readSynthesizedNames() {
    advance()
    repeat {
      guard isAtName else { return }
      guard next.keyword == .assign, case let storage = tokens[index + 2], storage.kind == .name else {
        advance()
        continue
      }
      let isUsual = bytes.slice(storage.start + 1..<storage.end) == bytes.slice(token.start..<token.end)
      if isUsual, bytes[storage.start] == .underscore { advance() } else { addLeaf(.name, as: .statement) }
      move(to: index + 2)
    } while skip(.comma)
  }

  /// `NS_SWIFT_NAME(Texts) @interface ABTexts` gives the class a second name, as an alias does.
  private mutating func readSwiftName() {
    let (start, alias, type) = (mark, tokens[index + 2], tokens[index + 6])
    advance()
    if token.isGroup { move(to: after(index)) }
    tree.add(.namedType, from: start, to: previousEnd, name: type.symbol, nameStart: type.start32, traits: [])
    tree.last.role = .type
    add(.typeAlias, from: start, named: alias)
  }

  private mutating func readInterface() {
    let start = mark
    var kind: Node.Kind = next.symbol == "protocol" ? .protocol : .class
    move(to: index + 2)
    let name = take()
    // `@protocol A;` only announces one.
    guard token.kind != .semicolon, token.kind != .comma else { return }
    if isAtSuffix(.openParenthesis) {
      kind = .extension
      move(to: after(index))
    }
    if skip(.colon), isAtName { addLeaf(.namedType, as: .inherited) }
    if isAt(.lessThan) { skipGenericArguments() }
    let outer = tree.openScope()
    if descend() {
      readCStatements(isLocal: false, endsAtEnd: true)
      depth -= 1
    }
    if token.kind == .atSign, next.symbol == "end" { move(to: index + 2) }
    tree.closeScope(for: outer)
    add(kind, from: start, named: name)
  }

  private mutating func readMethod() {
    let (start, outer) = (mark, tree.openScope())
    let traits: Node.Traits = take().symbol == "+" ? [.message, .static] : .message
    readParenthesizedType()
    let name = take()
    var isFirst = true
    while token.kind == .colon || (isAtName && next.kind == .colon) {
      let parameter = mark
      if isAtName, !isFirst { addLeaf(.label, as: .label) } else if isAtName { advance() }
      advance()
      if token.kind == .openParenthesis { readParenthesizedType() }
      while isAtName, next.kind == .name, bytes[token.start] == .underscore, tokens[index + 2].kind != .colon {
        advance()
      }
      let own = isAtName ? take() : .boundary
      let isVariadic = token.kind == .comma && next.kind == .operation
      if isVariadic { move(to: index + 2) }
      add(.parameter, from: parameter, named: own, traits: isVariadic ? .variadic : [])
      (tree.last.role, isFirst) = (.parameter, false)
    }
    while isAtName, !token.startsLine || next.kind == .openParenthesis { readTrailingMacro() }
    if token.kind == .semicolon, next.kind == .openBrace { advance() }
    readBlock(as: .body)
    tree.closeScope(for: outer)
    add(.function, from: start, named: name, traits: traits)
  }

  /// A macro after a signature. What `NS_SWIFT_NAME(text(for:))` holds is no call.
  private mutating func readTrailingMacro() {
    let (start, name) = (mark, take())
    if isAtSuffix(.openParenthesis) {
      if name.symbol == "NS_SWIFT_NAME" { move(to: after(index)) } else { readArguments() }
    }
    add(.attribute, from: start, named: name)
    tree.last.role = .attribute
  }

  /// The `(NSString *)` of a method or a cast.
  mutating func readParenthesizedType() {
    let (end, declarator) = (after(index), declarator(at: index + 1))
    addType(at: declarator.type ?? declarator.name, isPointer: declarator.isPointer)
    move(to: end)
  }

  // MARK: Variables and functions

  private func declarator(at first: Int) -> Declarator {
    var found = Declarator(end: first)
    for _ in 0..<Self.longestDeclarator {
      let (token, meaning) = (tokens[found.end], keyword(at: found.end))
      if token.kind == .name, meaning.isModifier || (bytes[token.start] == .underscore && isQualifier(at: found.end)) {
        found.traits.formUnion(meaning.trait)
      } else if token.kind == .name, !meaning.startsStatement, meaning != .in {
        // Macros may follow the name: `NSString *name NS_AVAILABLE(…)`.
        if found.isPointer, found.name != nil { break }
        if !found.isPointer { found.type = found.name }
        found.name = found.end
      } else if token.kind == .operation, found.name != nil, bytes[token.start] == .asterisk || token.symbol == "&",
        meaning != .compoundAssign
      {
        (found.type, found.name, found.isPointer) = (found.isPointer ? found.type : found.name, nil, true)
      } else if token.kind == .operation, found.name != nil, bytes[token.start] == .lessThan,
        let (last, length) = endOfAngleBrackets(at: found.end)
      {
        found.end = last
        if tokens[last].end - tokens[last].start > length {
          (found.type, found.name, found.isPointer) = (found.name, nil, true)
        }
      } else if token.kind == .colon, tokens[found.end + 1].kind == .colon, found.name != nil {
        (found.name, found.end) = (found.isPointer ? nil : found.type, found.end + 1)
      } else {
        break
      }
      found.end += 1
    }
    return found
  }

  /// `__block` and `_Nullable` qualify a type, and `_title` is a name.
  private func isQualifier(at index: Int) -> Bool {
    let second = bytes[tokens[index].start + 1]
    return second == .underscore || second == UInt8(ascii: "N")
  }

  private mutating func addType(at index: Int?, isPointer: Bool) {
    guard let name = index.map({ tokens[$0] }) else { return }
    tree.add(
      .namedType, from: Mark(node: tree.count, offset: name.start32), to: name.end32, name: name.symbol,
      nameStart: name.start32, traits: isPointer ? .pointer : [])
    tree.last.role = .type
  }

  /// - Returns: False, with nothing read, if no declaration starts here.
  private mutating func readCDeclaration(from first: Mark, isLocal: Bool, isParameter: Bool = false) -> Bool {
    guard isAtName, next.kind == .name || next.kind == .operation || next.kind == .colon else { return false }
    let declarator = declarator(at: index)
    guard let nameIndex = declarator.name, declarator.type != nil else { return false }
    let following = tokens[declarator.end]
    let isFunction = following.kind == .openParenthesis && !isParameter
    // In a function, `MACRO \n call(a)` is no declaration.
    guard following.kind != .period, following.kind != .operation || following.keyword == .assign,
      !isFunction || tokens[after(declarator.end)].kind == .openBrace || !isLocal
    else { return false }
    var (start, name) = (first, tokens[nameIndex])
    addType(at: declarator.type, isPointer: declarator.isPointer)
    move(to: declarator.end)
    guard !isFunction else {
      let outer = tree.openScope()
      readCParameters()
      if isAtName, token.symbol == "NS_SWIFT_NAME" { readTrailingMacro() }
      readBlock(as: .body)
      tree.closeScope(for: outer)
      add(.function, from: start, named: name, traits: declarator.traits)
      return true
    }
    while true {
      while token.kind == .openBracket, !token.followsSpace { readArguments() }
      if skip(keyword: .assign) { readExpression(as: .value) }
      add(isParameter ? .parameter : .variable, from: start, named: name, traits: declarator.traits)
      guard !isParameter, skip(.comma) else { return true }
      if isAt(.asterisk) { advance() }
      guard isAtName else { return true }
      (start, name) = (mark, take())
    }
  }

  mutating func readCParameters() {
    let outer = enter()
    while startsElement() {
      if readCDeclaration(from: mark, isLocal: true, isParameter: true) {
        tree.last.role = .parameter
      } else if token.kind == .operation, tree.count > 0, tree.last.kind == .parameter, token.symbol == "..." {
        tree.last.traits.insert(.variadic)
        advance()
      } else {
        readExpression(as: .statement)
      }
    }
    leave(outer)
  }

  mutating func readMacro() {
    let (start, outer, scope) = (mark, enter(), tree.openScope())
    let name = isAtName ? take() : .boundary
    let isCallable = token.kind == .openParenthesis && !token.followsSpace
    if isCallable {
      let list = enter()
      while startsElement() {
        if isAtName {
          addLeaf(.parameter, as: .parameter)
        } else {
          if tree.count > start.node { tree.last.traits.insert(.variadic) }
          move(to: after(index))
        }
      }
      leave(list)
    }
    while startsElement() {
      let count = tree.count
      readCStatement(isLocal: true)
      if tree.count > count, tree.last.kind.isExpression { tree.last.role = .value }
    }
    leave(outer)
    tree.closeScope(for: scope)
    add(.macro, from: start, named: name, traits: isCallable ? [.constant, .callable] : .constant)
    // A macro holds to the end of the file, wherever it is defined.
    tree.last.scope = 0
  }
}
