import L10nKit

// The expressions of both languages, and Swift's operands.
extension Parser {
  /// Passes at least one token, unless a list's element or the brackets end here.
  /// - Parameter precedence: That of the loosest operator which belongs to the expression.
  mutating func readExpression(as role: Node.Role, from precedence: Int = 0) {
    if descend() {
      let start = mark
      readOperand()
      if token.kind == .operation || keyword == .cast { readOperations(after: start, from: precedence) }
      depth &-= 1
    }
    tree.last.role = role
  }

  private mutating func readOperations(after start: Mark, from lowest: Int) {
    while keyword == .cast || isAtInfixOperator, keyword.precedence >= lowest {
      let meaning = keyword
      var operation = take()
      if meaning == .cast {
        tree.last.role = .value
        let isConditional = isAt(.questionMark)
        if token.kind == .operation, !token.followsSpace { advance() }
        readType(as: .type)
        if isConditional { tree.last.traits.insert(.optional) }
        add(.cast, from: start, named: operation)
      } else if meaning == .question, token.kind != .colon {
        tree.last.role = .condition
        readExpression(as: .branch)
        if skip(.colon) { readExpression(as: .branch, from: meaning.precedence) }
        add(.ternary, from: start)
      } else {
        if meaning == .question, skip(.colon) { operation.payload = Symbol("??").hash }
        let assigns = meaning == .assign || meaning == .compoundAssign
        tree.last.role = .left
        readExpression(as: .right, from: meaning.precedence + (assigns ? 0 : 1))
        add(assigns ? .assignment : .binary, from: start, named: operation)
      }
    }
  }

  private var isAtInfixOperator: Bool {
    guard token.kind == .operation else { return false }
    guard isSwift else { return !isAtMethod }
    return !token.followsSpace || next.followsSpace
  }

  /// Swift tells a postfix operator by the space around it.
  private var isAtPostfixOperator: Bool {
    guard isSwift else { return keyword == .increment }
    guard !token.followsSpace else { return false }
    switch next.kind {
    case .close, .comma, .colon, .semicolon, .period: return keyword != .assign
    default: return (next.followsSpace && keyword != .assign) || isAtUnwrapping
    }
  }

  private var isAtUnwrapping: Bool { (isAt(.questionMark) || isAt(.exclamationMark)) && keyword != .comparison }

  /// An operand with its prefix operators, members, calls and subscripts.
  private mutating func readOperand() {
    let outer = mark
    defer { if tree.last.start != outer.offset { tree.widenLast(from: outer, to: previousEnd) } }
    while keyword == .try, isKeywordBeforeOperand {
      advance()
      if token.kind == .operation, !token.followsSpace { advance() }
    }
    let start = mark
    if token.kind == .operation, isSwift || !isAtBlockLiteral {
      let operation = take()
      // An operator may be passed as a function: `reduce(0, +)`.
      guard !isAtEnd, token.kind != .comma else { return add(.unknown, from: start) }
      readExpression(as: .value, from: .max)
      return add(.prefix, from: start, named: operation)
    }
    if isSwift {
      readPrimary(from: start)
    } else {
      readCPrimary(from: start)
      if token.kind == .string || tree.last.kind == .string { readJoinedMacros(after: start) }
    }
    readSuffixes(after: start)
  }

  /// `copy` and its like are names too.
  private var isKeywordBeforeOperand: Bool {
    token.symbol == "try" || token.symbol == "await"
      || (next.followsSpace && !next.startsLine && next.keyword == .none && (next.kind == .name || next.isGroup)
        && next.kind != .openBrace)
  }

  private mutating func readSuffixes(after start: Mark) {
    // An operand that starts within `#if` ends at `#else`.
    var spansDirectives = false
    while true {
      switch token.kind {
      case .period where next.kind == .name || next.kind == .number,
        .operation where keyword == .arrow && !isSwift && next.kind == .name:
        tree.last.role = .receiver
        advance()
        readReference(.member, from: start)
      case .openParenthesis where !token.startsLine:
        tree.last.role = .callee
        readCallSuffix()
        add(.call, from: start)
      case .openBracket where isSwift ? !token.startsLine : !token.followsSpace:
        tree.last.role = .receiver
        readArguments()
        add(.index, from: start)
      case .operation where isAtPostfixOperator:
        guard !isAtUnwrapping else {
          tree.last.traits.insert(isAt(.questionMark) ? .optional : .forced)
          advance()
          tree.widenLast(from: start, to: previousEnd)
          continue
        }
        tree.last.role = .value
        add(.postfix, from: start, named: take())
      case .name
      where keyword == .directive && (spansDirectives || token.symbol == "#if") && continuesChainAfterDirectives:
        spansDirectives = true
        while keyword == .directive { readDirective() }
      default:
        return
      }
    }
  }

  /// Modifiers may stand in `#if`.
  private var continuesChainAfterDirectives: Bool {
    var end = index
    while keyword(at: end) == .directive, end < index + 64 { end = endOfDirective(at: end) }
    return tokens[end].kind == .period
  }

  /// A name or a member, which is a call if arguments follow.
  mutating func readReference(_ kind: Node.Kind, from start: Mark, traits: Node.Traits = []) {
    let name = take()
    if isSwift, isAt(.lessThan), !token.followsSpace || !next.followsSpace { skipGenericArguments() }
    if isAtSuffix(.openParenthesis), isSwift, tokens[after(index) - 2].kind == .colon {
      // The labels of a function that is not called: `tr(_:comment:)`.
      move(to: after(index))
    } else if isAtSuffix(.openParenthesis) || (token.kind == .openBrace && isAtTrailingClosure) {
      readCallSuffix()
      return add(.call, from: start, named: name, traits: traits)
    }
    add(kind, from: start, named: name, traits: traits)
  }

  private mutating func readCallSuffix() {
    if token.kind == .openParenthesis { readArguments() }
    guard token.kind == .openBrace, isAtTrailingClosure else { return }
    var label = Token.boundary
    while true {
      let start = mark
      readClosure()
      tree.last.role = .value
      add(.argument, from: start, named: label, traits: .trailing)
      tree.last.role = .argument
      guard isAtName, next.kind == .colon, tokens[index + 2].kind == .openBrace, keyword != .default else { return }
      label = take()
      advance()
    }
  }

  private var isAtTrailingClosure: Bool {
    guard isSwift, !isAtObservers else { return false }
    guard context.precedesBlock else { return true }
    let following = tokens[after(index)]
    return !following.startsLine && [.openBrace, .comma, .period, .operation].contains(following.kind)
  }

  mutating func readArguments() {
    let bindsNames = context.bindsNames
    let outer = enter()
    context.bindsNames = bindsNames
    while startsElement() { readArgument() }
    leave(outer)
  }

  private mutating func readArgument() {
    let start = mark
    var label = Token.boundary
    if isSwift, isAtName, next.kind == .colon {
      label = take()
      advance()
    }
    readExpression(as: .value)
    add(.argument, from: start, named: label)
    tree.last.role = .argument
  }

  private mutating func readPrimary(from start: Mark) {
    switch token.kind {
    case .name: readNamedPrimary(from: start)
    case .atSign where next.kind == .name: readType(as: .type)
    case .period where next.kind == .name || next.kind == .number:
      advance()
      readReference(.member, from: start, traits: .implicit)
    case .string: readString()
    case .openBracket: readCollection(from: start)
    case .openBrace: readClosure()
    case .other where bytes[token.start] == .backslash:
      advance()
      readExpression(as: .value, from: .max)
      add(.keyPath, from: start)
    default: readSharedPrimary(from: start)
    }
  }

  private mutating func readNamedPrimary(from start: Mark) {
    switch keyword {
    case .if: readIf()
    case .switch: readSwitch()
    case .let, .var:
      advance()
      let outer = context.bindsNames
      context.bindsNames = true
      readExpression(as: .pattern, from: .max)
      context.bindsNames = outer
    case .cast:
      let operation = take()
      readType(as: .type)
      add(.cast, from: start, named: operation)
    default:
      if context.bindsNames, next.kind != .period, next.kind != .openParenthesis, token.symbol != "_" {
        return addLeaf(.variable, traits: .constant)
      }
      if bytes[token.start] == .dollar, case let digit = bytes[token.start + 1], digit.isDigit {
        implicitParameters = max(implicitParameters, Int(digit & 0xF) + 1)
      }
      readReference(.name, from: start)
    }
  }

  mutating func readSharedPrimary(from start: Mark) {
    switch token.kind {
    case .number: addLeaf(.number)
    case .openParenthesis: readParentheses(from: start)
    case .close, .boundary, .comma, .semicolon: add(.unknown, from: start)
    default:
      if token.isGroup { readArguments() } else { advance() }
      add(.unknown, from: start)
    }
  }

  private mutating func readParentheses(from start: Mark) {
    let bindsNames = context.bindsNames
    let outer = enter()
    context.bindsNames = bindsNames
    if !isAtEnd, !isSwift || next.kind != .colon {
      let first = mark
      readExpression(as: .value)
      guard !isAtEnd else {
        tree.last.traits.insert(.parenthesized)
        leave(outer)
        return tree.widenLast(from: start, to: previousEnd)
      }
      add(.argument, from: first)
      tree.last.role = .argument
    }
    while startsElement() { readArgument() }
    leave(outer)
    add(.tuple, from: start)
  }

  private mutating func readString() {
    guard token.isGroup else { return addLeaf(.string) }
    let start = mark
    let outer = enter()
    while !isAtEnd {
      let interpolation = mark
      readArguments()
      add(.interpolation, from: interpolation)
      tree.last.role = .element
    }
    leave(outer)
    add(.string, from: start)
  }

  mutating func readCollection(from start: Mark) {
    var isDictionary = token.kind == .openBrace || next.kind == .colon
    let outer = enter()
    _ = skip(.colon)
    while startsElement() {
      let element = mark
      readExpression(as: .element)
      guard skip(.colon) else { continue }
      tree.last.role = .key
      readExpression(as: .value)
      add(.pair, from: element)
      (tree.last.role, isDictionary) = (.element, true)
    }
    leave(outer)
    add(isDictionary ? .dictionary : .array, from: start)
  }
}
