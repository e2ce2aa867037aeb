import L10nKit

// Just enough of the grammar to tell where an expression ends and which values it may take.
extension LexedSource {
  /// The index after the expression that starts at `start`. With `spansCommas`, after the whole statement.
  package func endOfExpression(from start: Int, spansCommas: Bool = false) -> Int {
    var index = start
    while true {
      let token = self[index]
      switch token.kind {
      case .boundary, .close, .semicolon: return index
      case .comma where !spansCommas: return index
      default: if index > start, language == .swift, token.startsLine, !continuesExpression(at: index) { return index }
      }
      index = after(index)
    }
  }

  /// The expression after the `=` at `index`, if there is one.
  func assignedValue(at index: Int) -> Range<Int>? {
    symbol(at: index) == "=" ? index + 1..<endOfExpression(from: index + 1) : nil
  }

  /// The operand that ends before `end`, with its members, calls and subscripts: `a.b(c)[d]`.
  func operand(before end: Int) -> Range<Int> {
    var start = before(end)
    for _ in 0..<Limits.nesting {
      let (token, previous) = (self[start], self[start - 1])
      let isSuffix = token.kind == .openParenthesis || token.kind == .openBracket || token.kind == .operation
      let isTrailingClosure = token.kind == .openBrace && after(start) < end && !token.startsLine
      if token.kind == .name, previous.kind == .period {
        start -= 1
      } else if token.kind == .period || isTrailingClosure || (isSuffix && !token.followsSpace),
        endsOperand(at: start - 1)
      {
        start = before(start)
      } else {
        break
      }
    }
    return max(start, 0)..<max(end, 0)
  }

  /// The expressions of which one becomes the value of `expression`: the arms of a ternary, of `??`, and of an
  /// `if` or `switch` expression, without their parentheses.
  package func alternatives(of expression: Range<Int>) -> [Range<Int>] {
    guard expression.count > 1 else { return [expression] }
    var (pending, found) = ([expression], [Range<Int>]())
    while let next = pending.popLast() {
      if let parts = branches(of: next) { pending += parts.reversed() } else if !next.isEmpty { found.append(next) }
    }
    return found
  }

  /// What the function or accessor with the body at `brace` may return, by `return` or implicitly.
  package func results(ofBody brace: Int) -> [Range<Int>] {
    var (pending, found) = ([contents(of: brace)], [Range<Int>]())
    while var rest = pending.popLast() {
      while !rest.isEmpty {
        let start = rest.lowerBound
        let isLabel = self[start].kind == .atSign || symbol(at: start) == "case" || symbol(at: start) == "default"
        let labelEnd = isLabel ? first(in: rest) { self[$0].kind == .colon } ?? rest.upperBound : nil
        let end = labelEnd ?? min(endOfExpression(from: start, spansCommas: true), rest.upperBound)
        rest = min(labelEnd == nil && end > start ? end : end + 1, rest.upperBound)..<rest.upperBound
        guard labelEnd == nil, end > start else { continue }
        if symbol(at: start) == "return" {
          found.append(start + 1..<(end == start + 1 ? endOfExpression(from: end) : end))
        } else if let keyword = symbol(at: start), Self.blockKeywords.contains(keyword) {
          pending += blocks(in: start..<end).map(contents(of:))
        } else if first(in: start..<end, where: { symbol(at: $0) == "=" }) == nil {
          found.append(start..<end)
        }
      }
    }
    return found.sorted { $0.lowerBound < $1.lowerBound }
  }

  /// The name that `expression` consists of, also as `self.name`, `name!` or `name as String`.
  func bareName(_ expression: Range<Int>) -> Symbol? {
    var start = expression.lowerBound
    if expression.count > 2, symbol(at: start) == "self", self[start + 1].kind == .period { start += 2 }
    let isWhole =
      start + 1 == expression.upperBound || symbol(at: start + 1) == "as"
      || (start + 2 == expression.upperBound && symbol(at: start + 1) == "!")
    return isWhole && self[start].kind == .name ? self[start].symbol : nil
  }

  package func endsOperand(at index: Int) -> Bool {
    let token = self[index]
    switch token.kind {
    case .name: return token.symbol != "return" && token.symbol != "in" && token.symbol != "case"
    case .close, .string, .number: return true
    case .operation: return !token.followsSpace && (token.symbol == "?" || token.symbol == "!")
    default: return false
    }
  }

  private static let blockKeywords: Set<Symbol> = [
    "if", "else", "guard", "switch", "for", "while", "repeat", "do", "catch", "get",
  ]

  func continuesExpression(at index: Int) -> Bool {
    let (token, previous) = (self[index], self[index - 1])
    switch token.kind {
    case .period, .colon, .openBrace: return true
    case .operation where self[index + 1].followsSpace: return true
    case .name where token.symbol == "else": return true
    default:
      return previous.kind == .comma || previous.kind == .colon
        || (previous.kind == .operation && previous.followsSpace)
    }
  }

  private func blocks(in statement: Range<Int>) -> [Int] {
    var blocks: [Int] = []
    var rest = statement
    while let brace = first(in: rest, where: { self[$0].kind == .openBrace }) {
      blocks.append(brace)
      rest = min(after(brace), rest.upperBound)..<rest.upperBound
    }
    return blocks
  }

  private func branches(of expression: Range<Int>) -> [Range<Int>]? {
    guard expression.count > 1 else { return nil }
    let start = expression.lowerBound
    if self[start].kind == .openParenthesis, after(start) == expression.upperBound { return [contents(of: start)] }
    if language == .swift, symbol(at: start) == "if" || symbol(at: start) == "switch" {
      return blocks(in: expression).flatMap(results(ofBody:))
    }
    guard first(in: expression, where: isChoice(at:)) != nil else { return nil }
    guard first(in: expression, where: { isChoice(at: $0) && self[$0].symbol == "?" }) != nil else {
      return split(expression, where: isChoice(at:))
    }
    // What precedes a question mark is a condition, except in C's `a ?: b`.
    return split(expression) { (isChoice(at: $0) && self[$0].symbol == "?") || self[$0].kind == .colon }.filter {
      part in
      symbol(at: part.upperBound) != "?" || self[part.upperBound + 1].kind == .colon
    }
  }

  private func isChoice(at index: Int) -> Bool {
    let token = self[index]
    guard token.kind == .operation, token.followsSpace || language == .c else { return false }
    return token.symbol == "?" || token.symbol == "??"
  }
}
