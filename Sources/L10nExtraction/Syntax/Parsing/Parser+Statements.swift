import L10nKit

// Swift's statements and closures.
extension Parser {
  /// What a list of statements is the body of. It decides what `case` means.
  enum Place {
    case file, type, block, switchCase
  }

  private static let implicitNames: [Symbol] = (0...9).map { Symbol("$\($0)") }

  mutating func readStatements(in place: Place) {
    while startsElement() {
      if place == .switchCase, isAtCase { return }
      if keyword.startsStatement, keyword != .case {
        readControlFlow()
      } else if isAtName, next.kind == .colon, keyword(at: index + 2).startsStatement {
        move(to: index + 2)
      } else if !readDeclaration(in: place) {
        readExpression(as: .statement)
      }
    }
  }

  var isAtCase: Bool {
    keyword == .case || keyword == .default || (token.kind == .atSign && next.symbol == "unknown")
  }

  /// Adds nothing if no brace follows.
  mutating func readBlock(as role: Node.Role) {
    guard token.kind == .openBrace else { return }
    let (start, outer, scope) = (mark, enter(), tree.openScope())
    if descend() {
      if isSwift { readStatements(in: .block) } else { readCStatements(isLocal: true) }
      depth -= 1
    }
    leave(outer)
    tree.closeScope(for: scope)
    add(.block, from: start)
    tree.last.role = role
  }

  private mutating func readControlFlow() {
    let start = mark
    switch keyword {
    case .if: readIf()
    case .switch: readSwitch()
    case .for, .while, .repeat: readLoop()
    case .do: readDo()
    case .guard:
      advance()
      readConditions(precedingBlock: false)
      if skip(keyword: .else) { readBlock(as: .otherwise) }
      add(.guard, from: start)
    case .return, .throw: readReturn()
    case .jump: readJump()
    default: advance()
    }
  }

  mutating func readReturn() {
    let (start, kind) = (mark, keyword == .return ? Node.Kind.return : .throw)
    advance()
    let startsAnother = token.startsLine && (keyword.startsStatement || keyword == .let || keyword == .var || isAtCase)
    if !isAtEnd, token.kind != .semicolon, !startsAnother { readExpression(as: .value) }
    add(kind, from: start)
  }

  mutating func readJump() {
    addLeaf(.jump)
    if isAtName, !token.startsLine, keyword == .none { advance() }
  }

  /// Needs no recursion for `else if`, of which there may be hundreds.
  mutating func readIf() {
    var outerIfs: [(start: Mark, scope: Int32)] = []
    while true {
      let (start, outer) = (mark, tree.openScope())
      advance()
      if isSwift { readConditions(precedingBlock: true) } else { readCCondition(as: .condition) }
      if isSwift { readBlock(as: .body) } else { readCBody(as: .body) }
      let scope = tree.leaveScope(for: outer)
      if skip(keyword: .else) {
        guard keyword != .if else {
          outerIfs.append((start, scope))
          continue
        }
        if isSwift { readBlock(as: .otherwise) } else { readCBody(as: .otherwise) }
      }
      tree.assignToNextNode(scope)
      add(.if, from: start)
      break
    }
    for (start, scope) in outerIfs.reversed() {
      tree.last.role = .otherwise
      tree.assignToNextNode(scope)
      add(.if, from: start)
    }
  }

  private mutating func readConditions(precedingBlock: Bool) {
    let outer = context
    context = Context(precedesBlock: precedingBlock)
    repeat {
      let start = mark
      if skip(keyword: .case) {
        readMatch(from: start)
      } else if keyword == .let || keyword == .var {
        let traits: Node.Traits = take().symbol == "let" ? .constant : []
        if next.keyword == .assign || next.kind == .colon || !isAtName {
          readBinding(from: start, traits: traits, takesAccessors: false)
        } else {
          addLeaf(.name)
        }
      } else {
        readExpression(as: .condition)
      }
      tree.last.role = .condition
    } while skip(.comma)
    context = outer
  }

  mutating func readMatch(from start: Mark, bindsNames: Bool = false) {
    context.bindsNames = bindsNames
    readExpression(as: .pattern, from: Keyword.question.precedence)
    context.bindsNames = false
    if skip(.colon) { readType(as: .type) }
    if skip(keyword: .assign) { readExpression(as: .value) }
    add(.match, from: start)
  }

  mutating func readSwitch() {
    let start = mark
    advance()
    if isSwift { readHeading(as: .value) } else { readCCondition(as: .value) }
    if token.kind == .openBrace {
      let outer = enter()
      if descend() {
        while startsElement() { readCase() }
        depth -= 1
      }
      leave(outer)
    }
    add(.switch, from: start)
  }

  private mutating func readCase() {
    let (start, outer) = (mark, tree.openScope())
    if token.kind == .atSign, isAtCase { move(to: index + 2) }
    if skip(keyword: .case) {
      repeat {
        readExpression(as: .pattern)
        if skip(keyword: .where) { readExpression(as: .condition) }
      } while skip(.comma)
    } else {
      _ = skip(keyword: .default)
    }
    _ = skip(.colon)
    let (body, inner) = (mark, tree.openScope())
    if isSwift { readStatements(in: .switchCase) } else { readCStatements(isLocal: true, endsAtCase: true) }
    tree.closeScope(for: inner)
    add(.block, from: body)
    tree.last.role = .body
    tree.closeScope(for: outer)
    add(.case, from: start)
    tree.last.role = .branch
  }

  /// An expression that a block follows.
  private mutating func readHeading(as role: Node.Role, bindsNames: Bool = false) {
    let outer = context
    context = Context(precedesBlock: true, bindsNames: bindsNames)
    readExpression(as: role)
    context = outer
  }

  private mutating func readLoop() {
    let (start, outer, meaning, name) = (mark, tree.openScope(), keyword, take())
    if meaning == .for {
      while keyword == .try, isAtName, next.keyword != .in { advance() }
      readHeading(as: .pattern, bindsNames: !skip(keyword: .case))
      if skip(.colon) { readType(as: .type) }
      if skip(keyword: .in) { readHeading(as: .value) }
      if skip(keyword: .where) { readHeading(as: .condition) }
    } else if meaning == .while {
      readConditions(precedingBlock: true)
    }
    readBlock(as: .body)
    if meaning == .repeat, skip(keyword: .while) { readExpression(as: .condition) }
    tree.closeScope(for: outer)
    add(.loop, from: start, named: name)
  }

  private mutating func readDo() {
    let (start, name) = (mark, take())
    skipEffects()
    readBlock(as: .body)
    while keyword == .catch {
      let (clause, outer) = (mark, tree.openScope())
      advance()
      if token.kind == .openBrace {
        addImplicitParameter("error", at: previousEnd)
      } else {
        if keyword != .where { repeat { readHeading(as: .pattern) } while skip(.comma) }
        if skip(keyword: .where) { readHeading(as: .condition) }
      }
      readBlock(as: .body)
      tree.closeScope(for: outer)
      add(.case, from: clause)
      tree.last.role = .branch
    }
    add(.do, from: start, named: name)
  }

  mutating func readClosure() {
    let (start, outer, scope, outerCount) = (mark, enter(), tree.openScope(), implicitParameters)
    implicitParameters = 0
    if hasClosureSignature { readClosureSignature() }
    let (body, inner) = (mark, tree.openScope())
    readStatements(in: .block)
    tree.closeScope(for: inner)
    add(.block, from: body)
    tree.last.role = .body
    for number in 0..<implicitParameters { addImplicitParameter(Self.implicitNames[number], at: previousEnd) }
    implicitParameters = outerCount
    leave(outer)
    tree.closeScope(for: scope)
    add(.closure, from: start)
  }

  private var hasClosureSignature: Bool {
    var (end, isInResult) = (index, false)
    while true {
      let (token, meaning) = (tokens[end], keyword(at: end))
      if meaning == .in { return true }
      isInResult = isInResult || meaning == .arrow
      switch token.kind {
      case .name where !meaning.startsStatement && meaning != .let && meaning != .var: break
      case .comma, .openParenthesis, .openBracket, .atSign: break
      case .operation where isInResult, .period where isInResult: break
      default: return false
      }
      end = after(end)
    }
  }

  private mutating func readClosureSignature() {
    while !skip(keyword: .in), !isAtEnd {
      if token.kind == .atSign {
        readAttribute()
      } else if token.kind == .openBracket {
        readCaptures()
      } else if token.kind == .openParenthesis {
        readParameters(areNames: true)
      } else if keyword == .effect {
        skipEffects()
      } else if skip(keyword: .arrow) {
        readType(as: .type)
      } else if isAtName {
        addLeaf(.parameter, as: .parameter, traits: .constant)
      } else {
        move(to: after(index))
      }
    }
  }

  private mutating func readCaptures() {
    let outer = enter()
    while startsElement() {
      if keyword == .modifier, next.kind == .name || next.kind == .openParenthesis {
        move(to: next.kind == .name ? index + 1 : after(index + 1))
      }
      if isAtName, next.keyword == .assign {
        readBinding(from: mark, traits: .constant, takesAccessors: false)
        tree.last.role = .capture
      } else {
        readExpression(as: .capture)
      }
    }
    leave(outer)
  }
}
