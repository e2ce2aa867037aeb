import L10nKit

// Swift's types.
extension Parser {
  /// How many tokens a list between angle brackets may have. Beyond that, `<` is an operator.
  private static let longestGenericList: Int = 256

  /// Passes no token if no type starts here.
  /// - Parameter isSupertype: Whether the `B` of `A & B` is a node too, with the role `inherited`.
  mutating func readType(as role: Node.Role, isSupertype: Bool = false) {
    if descend() {
      var traits = readTypePrefixes()
      let start = mark
      readTypeOperand(from: start)
      while token.kind == .operation, !token.followsSpace, isAt(.questionMark) || isAt(.exclamationMark) {
        traits.insert(.optional)
        skipCharacter()
      }
      tree.last.traits.formUnion(traits)
      // Of `A & B`, the first stands for both.
      while !isSupertype, isAtComposition {
        move(to: index + 2)
        while token.kind == .period, next.kind == .name { move(to: index + 2) }
        if !token.followsSpace, isAt(.lessThan) { skipGenericArguments() }
      }
      depth -= 1
    }
    tree.last.role = role
  }

  /// Reads `A & B`, as a type inherits it or an alias stands for it.
  mutating func readSupertypes(firstAs role: Node.Role) {
    readType(as: role, isSupertype: true)
    while isAtComposition {
      advance()
      readType(as: .inherited, isSupertype: true)
    }
  }

  private var isAtComposition: Bool { token.kind == .operation && token.symbol == "&" && next.kind == .name }

  private mutating func readTypePrefixes() -> Node.Traits {
    var traits: Node.Traits = []
    while true {
      if token.kind == .atSign, next.kind == .name {
        let hasArguments = next.symbol == "convention" || next.symbol == "isolated"
        move(to: hasArguments && tokens[index + 2].kind == .openParenthesis ? after(index + 2) : index + 2)
      } else if skip(keyword: .inout) {
        traits.insert(.pointer)
      } else if keyword == .typePrefix || keyword == .repeat, next.followsSpace, !next.startsLine,
        next.kind != .openBrace
      {
        advance()
      } else if token.kind == .operation, token.symbol == "~" {
        advance()
      } else {
        return traits
      }
    }
  }

  private mutating func readTypeOperand(from start: Mark) {
    switch token.kind {
    case .name:
      readNamedType(from: start)
    case .openBracket:
      let outer = enter()
      readType(as: .element)
      let isDictionary = skip(.colon)
      if isDictionary {
        tree.last.role = .key
        readType(as: .element)
      }
      while startsElement() { readExpression(as: .value) }
      leave(outer)
      add(isDictionary ? .dictionaryType : .arrayType, from: start)
    case .openParenthesis:
      // The `title` of `(id: Int, title: String)` names nothing outside the parentheses.
      let outer = tree.openScope()
      readParameters(areNames: false)
      skipEffects()
      let isFunction = skip(keyword: .arrow)
      if isFunction { readType(as: .type) }
      tree.closeScope(for: outer)
      add(isFunction ? .functionType : .tupleType, from: start)
    default:
      return add(.unknown, from: start)
    }
    while token.kind == .period, next.kind == .name, !token.startsLine || bytes[next.start].isUppercase {
      tree.last.role = .receiver
      advance()
      readNamedType(from: start)
    }
  }

  private mutating func readNamedType(from start: Mark) {
    let name = take()
    if !token.followsSpace, isAt(.lessThan) {
      skipCharacter()
      repeat { readType(as: .element) } while skip(.comma)
      if isAt(.greaterThan) { skipCharacter() }
    }
    add(.namedType, from: start, named: name)
  }

  /// Passes `<A, B>`, and nothing if the `<` is an operator.
  mutating func skipGenericArguments() {
    guard let (last, length) = endOfAngleBrackets(at: index) else { return }
    if last > index { move(to: last) }
    for _ in 0..<length { skipCharacter() }
  }

  /// The operator that closes the `<` at `first`, and how many of its characters do.
  func endOfAngleBrackets(at first: Int) -> (token: Int, length: Int)? {
    var (position, open) = (first, 0)
    for _ in 0..<Self.longestGenericList {
      let token = tokens[position]
      switch token.kind {
      case .name, .comma, .period, .colon, .atSign, .openParenthesis, .openBracket: break
      case .operation where token.keyword == .arrow: break
      case .operation:
        guard token.keyword != .conjunction else { return nil }
        for offset in token.start..<token.end {
          switch bytes[offset] {
          case .lessThan: open += 1
          case .greaterThan: open -= 1
          case .questionMark, .exclamationMark, .ampersand, UInt8(ascii: "~"), .asterisk: break
          default: return nil
          }
          if open == 0 { return (position, offset + 1 - token.start) }
        }
      default: return nil
      }
      position = after(position)
    }
    return nil
  }

  mutating func skipEffects() {
    while skip(keyword: .effect) {
      if token.kind == .openParenthesis, !token.followsSpace { move(to: after(index)) }
    }
  }

  /// Passes a `where` clause.
  mutating func skipRequirements() {
    guard keyword == .where else { return }
    repeat {
      move(to: after(index))
    } while !isAtEnd && ![.openBrace, .string, .semicolon].contains(token.kind)
      && !(token.startsLine && (keyword.startsDeclaration || token.kind == .atSign || keyword == .directive))
  }
}
