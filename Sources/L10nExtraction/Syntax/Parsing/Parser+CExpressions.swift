import L10nKit

// The operands of C and Objective-C.
extension Parser {
  mutating func readCPrimary(from start: Mark) {
    switch token.kind {
    case .name where next.kind == .openParenthesis && token.symbol == "CFSTR":
      advance()
      readSharedPrimary(from: mark)
    case .name: readReference(.name, from: start)
    case .string: readAdjacentStrings(from: start)
    case .openBracket: readMessage(from: start)
    case .openParenthesis where next.kind == .openBrace: readStatementExpression(from: start)
    case .openParenthesis where isAtCast:
      readParenthesizedType()
      readExpression(as: .value, from: .max)
      tree.add(.cast, from: start, to: previousEnd, name: "as", nameStart: start.offset, traits: [])
    case .openBrace:
      let outer = enter()
      while startsElement() { readExpression(as: .element) }
      leave(outer)
      add(.array, from: start)
    case .atSign: readBoxed(from: start)
    case .operation: readBlockLiteral(from: start)
    case .define: readMacro()
    default: readSharedPrimary(from: start)
    }
  }

  private mutating func readAdjacentStrings(from start: Mark) {
    guard next.kind == .string else { return addLeaf(.string) }
    while token.kind == .string { addLeaf(.stringPart, as: .element) }
    add(.string, from: start)
  }

  /// Literals join with the macros beside them, so `@"state." NAME` is a sum.
  mutating func readJoinedMacros(after start: Mark) {
    var followsLiteral = tree.last.kind == .string
    while token.kind == .string || (followsLiteral && isAtMacro) {
      let operand = mark
      tree.last.role = .left
      followsLiteral = token.kind == .string
      if !isAtName, !followsLiteral { advance() }
      if followsLiteral { readAdjacentStrings(from: operand) } else { readReference(.name, from: operand) }
      tree.last.role = .right
      tree.add(.binary, from: start, to: previousEnd, name: "+", nameStart: operand.offset, traits: [])
    }
  }

  /// A macro, or a macro's parameter that `#` makes a literal of.
  private var isAtMacro: Bool {
    guard isAtName else { return token.kind == .other && bytes[token.start] == .numberSign && next.kind == .name }
    return keyword == .none && next.kind != .colon && !context.precedesSelector
  }

  /// What follows an `@`. `@(key)` and a macro's `@key` are the text of a C string, and `@1` is an object.
  private mutating func readBoxed(from start: Mark) {
    advance()
    switch token.kind {
    case .openBracket, .openBrace: readCollection(from: start)
    case .openParenthesis where next.kind == .string: readSharedPrimary(from: mark)
    default:
      readExpression(as: .value, from: .max)
      tree.add(.prefix, from: start, to: previousEnd, name: "@", nameStart: start.offset, traits: [])
    }
  }

  private mutating func readMessage(from start: Mark) {
    let outer = enter()
    context.precedesSelector = true
    readExpression(as: .receiver)
    context.precedesSelector = false
    let name = isAtName ? take() : .boundary
    while startsElement() {
      let argument = mark
      let label = isAtName && next.kind == .colon ? take() : .boundary
      _ = skip(.colon)
      readExpression(as: .value)
      add(.argument, from: argument, named: label)
      tree.last.role = .argument
    }
    leave(outer)
    add(name.kind == .name ? .call : .unknown, from: start, named: name, traits: .message)
  }

  private var isAtCast: Bool {
    let end = after(index)
    let (last, operand) = (tokens[end - 2], tokens[end])
    switch operand.kind {
    // In `[a text:(key) table:nil]`, the name is a selector's.
    case .name where tokens[end + 1].kind != .colon || tokens[end + 1].followsSpace: break
    case .string, .number, .openParenthesis, .openBracket, .atSign: break
    default: return false
    }
    guard next.kind == .name else { return false }
    if last.kind == .operation { return bytes[last.end - 1] == .asterisk || bytes[last.end - 1] == .greaterThan }
    return end == index + 3
      ? last.keyword == .primitive || bytes[last.start].isUppercase
      : last.kind == .name && tokens[index + 2].kind == .name
  }

  var isAtBlockLiteral: Bool { token.symbol == "^" && bodyOfBlockLiteral != nil }

  /// The brace of `^{`, `^(int a) {` or `^NSString *(int a) {`.
  private var bodyOfBlockLiteral: Int? {
    var position = index + 1
    while tokens[position].kind == .name || tokens[position].kind == .operation, position < index + 12 { position += 1 }
    if tokens[position].kind == .openParenthesis { position = after(position) }
    return tokens[position].kind == .openBrace ? position : nil
  }

  private mutating func readBlockLiteral(from start: Mark) {
    let outer = tree.openScope()
    while isAtName || token.kind == .operation { advance() }
    if token.kind == .openParenthesis { readCParameters() }
    readBlock(as: .body)
    tree.closeScope(for: outer)
    add(.closure, from: start)
  }

  /// GNU's `({ a; b; })`.
  private mutating func readStatementExpression(from start: Mark) {
    let outer = enter()
    readBlock(as: .body)
    while startsElement() { readExpression(as: .value) }
    leave(outer)
    add(.unknown, from: start)
  }
}
