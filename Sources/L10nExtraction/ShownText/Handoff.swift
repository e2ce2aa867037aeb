/// What the code around an expression does with its value, as far as one file's syntax tells.
enum Handoff: Sendable {
  /// It is passed to the function whose name is at `callee`. `label` is the token of the argument's label.
  case argument(callee: Int, label: Int?, position: Int)
  /// It is assigned or appended to the name at this token, or is its initial or default value.
  case assignment(to: Int)
  /// It is stored under the key whose last token this is.
  case entry(key: Int)
  /// It is an element of the collection literal with this bracket.
  case element(of: Int)
  /// It is returned by the function or property with this name and body.
  case result(name: Int, body: Int)
  case thrown(keyword: Int)
  /// It is an element without a label of the tuple with this parenthesis.
  case field(of: Int, position: Int)
  /// It is the key of a lookup.
  case key

  /// The token that stands for where the value goes.
  var token: Int {
    switch self {
    case .argument(let index, _, _), .assignment(let index), .entry(let index), .result(let index, _),
      .thrown(let index), .element(let index), .field(let index, _):
      index
    case .key: 0
    }
  }
}

/// Follows a value outwards through what keeps its text: ternaries, `??`, `+`, interpolations, formats, and `if` and
/// `switch` expressions.
struct HandoffReader {
  private enum Step {
    /// The value is part of this larger operand's.
    case widen(Range<Int>)
    case end(Handoff?)
  }

  let file: LexedSource
  /// The offsets of the keys of the file's lookups.
  let keys: Set<Int>

  private static let mostSteps: Int = 16

  /// - Parameter operand: A literal, a name with its receivers, or a call.
  func handoff(of operand: Range<Int>) -> Handoff? {
    var operand = operand
    for _ in 0..<Self.mostSteps {
      switch step(from: operand) {
      case .widen(let outer): operand = outer
      case .end(let handoff): return handoff
      }
    }
    return nil
  }

  private func step(from operand: Range<Int>) -> Step {
    if let step = suffixStep(from: operand) { return step }
    let start = operand.lowerBound
    guard file.keepsText(besideOperatorAt: start - 1, isBefore: true),
      file.keepsText(besideOperatorAt: operand.upperBound, isBefore: false), let lead = file.lead(of: start)
    else { return .end(nil) }
    let group = file[start].parent
    if file[lead].kind == .operation { return .end(assignment(at: lead)) }
    if file[lead].kind == .name {
      if file[lead].symbol == Word.return { return result(returnedFrom: group) }
      if file[lead].symbol == Word.throw { return .end(.thrown(keyword: lead)) }
      if file.symbol(at: lead - 2) == Word.for { return .end(.assignment(to: lead - 1)) }
    }
    let colon = file[lead].kind == .colon ? lead : nil
    switch file[group].kind {
    case .openParenthesis: return stepOutOfParentheses(group, from: start, colon: colon)
    case .openBracket where file.language == .c && file[group - 1].kind != .atSign:
      return stepOutOfMessage(group, from: start, colon: colon)
    case .openBracket where file.isSuffix(group): return .end(nil)
    case _
    where file[group].kind == .openBracket || (file[group].kind == .openBrace && file[group - 1].kind == .atSign):
      guard let colon else {
        return .end(
          file[operand.upperBound].kind == .colon && file[start - 1].kind != .operation ? nil : .element(of: group))
      }
      // Keys that are cases make a list of like values; other keys name the fields of a record.
      return .end(file[colon - 2].kind == .period ? .element(of: group) : .entry(key: colon - 1))
    case .openBrace where file.language == .swift: return implicitResult(of: group, endingWith: operand)
    case .define: return .end(.assignment(to: group + 1))
    default: return .end(nil)
    }
  }

  /// Reads the member, subscript or further literal that follows an operand.
  private func suffixStep(from operand: Range<Int>) -> Step? {
    let (start, end) = (operand.lowerBound, operand.upperBound)
    switch file[end].kind {
    case .period where !(file[end].startsLine && file.symbol(at: start - 1) == Word.case):
      guard Word.textPreserving.contains(file[end + 1].symbol) else {
        return .end(file.speaksOfLocalizing(end + 1) || keys.contains(file[start].start) ? .key : nil)
      }
      return .widen(start..<file.endOfCall(named: end + 1))
    case .openBracket where file.isSuffix(end): return .widen(start..<file.after(end))
    case .operation where !file[end].followsSpace && file.endsOperand(at: end) && file.language == .swift:
      return .widen(start..<end + 1)
    default: return nil
    }
  }

  private func assignment(at equals: Int) -> Handoff? {
    if let declared = file.nameDeclared(before: equals) { return .assignment(to: declared) }
    let target = file.before(equals)
    if file[target].kind == .openBracket { return .entry(key: equals - 2) }
    // A raw value is what gets stored, and could not be a lookup.
    let isRawValue = file.symbol(at: target - 1) == Word.case || file[target - 1].kind == .comma
    return file[target].kind == .name && !isRawValue ? .assignment(to: target) : nil
  }

  private func stepOutOfParentheses(_ group: Int, from start: Int, colon: Int?) -> Step {
    let outer = file[group].parent
    if file[outer].kind == .string { return .widen(outer..<file.after(outer)) }
    let position = file.position(ofArgumentAt: start)
    guard file.isSuffix(group) else {
      let isTuple = colon != nil || file.first(in: file.contents(of: group)) { file[$0].kind == .comma } != nil
      guard isTuple else { return .widen(group..<file.after(group)) }
      return .end(colon.map { .entry(key: $0 - 1) } ?? .field(of: group, position: position))
    }
    var callee = group - 1
    guard file[callee].kind == .name, !Word.controlKeywords.contains(file[callee].symbol) else { return .end(nil) }
    if file[callee].symbol == Word.initializer, file.isTypeName(callee - 2), !file[callee - 1].followsSpace {
      callee -= 2
    }
    let name = file[callee].symbol
    let firstLabel = file[group + 2].kind == .colon ? file.symbol(at: group + 1) : nil
    if Word.textBuilders.contains(name), firstLabel.map(Word.textBuilderLabels.contains) ?? true {
      return .widen(file.operand(before: file.after(group)))
    }
    if keys.contains(file[start].start) || file.speaksOfLocalizing(callee) { return .end(.key) }
    if Word.appenders.contains(name), position == 0, file[callee - 1].kind == .period {
      return .end(file.lastName(before: callee - 1).map { .assignment(to: $0) })
    }
    return .end(.argument(callee: callee, label: colon.map { $0 - 1 }, position: position))
  }

  private func stepOutOfMessage(_ group: Int, from start: Int, colon: Int?) -> Step {
    guard let selector = file.selector(ofMessage: group) else { return .end(nil) }
    let name = file[selector].symbol
    if Word.textBuilders.contains(name) || (start < selector && Word.textPreserving.contains(name)) {
      return .widen(group..<file.after(group))
    }
    if keys.contains(file[start].start) || (start < selector && file.speaksOfLocalizing(selector)) { return .end(.key) }
    guard let colon else { return .end(nil) }
    guard colon == selector + 1 else { return .end(.argument(callee: selector, label: colon - 1, position: 1)) }
    if Word.appenders.contains(name) { return .end(file.lastName(before: selector).map { .assignment(to: $0) }) }
    let last = file.after(group) - 2
    if file.symbol(at: last - 2) == Word.forKey { return .end(.entry(key: last)) }
    return .end(.argument(callee: selector, label: nil, position: 0))
  }

  /// The value of a block's only expression is the block's, and that of its `if` or `switch`.
  private func implicitResult(of brace: Int, endingWith operand: Range<Int>) -> Step {
    let next = file.endOfExpression(from: operand.lowerBound)
    let endsBlock = file[next].kind == .close || file[next].kind == .semicolon || file[next].kind == .atSign
    guard endsBlock || file.symbol(at: next) == Word.case || file.symbol(at: next) == Word.default,
      file[operand.upperBound].kind != .openBrace,
      file[operand.upperBound].kind != .colon || file[operand.upperBound].followsSpace
    else { return .end(nil) }
    guard let keyword = file.controlKeyword(ofBlock: brace) else { return result(ofBody: brace) }
    return .widen(keyword..<file.endOfExpression(from: brace))
  }

  private func result(returnedFrom block: Int) -> Step {
    var body = block
    for _ in 0..<Self.mostSteps where file[body].parent >= 0 {
      guard file.language == .c || file.controlKeyword(ofBlock: body) != nil else { break }
      body = file[body].parent
    }
    return result(ofBody: body)
  }

  private func result(ofBody brace: Int) -> Step {
    let body = file.symbol(at: brace - 1) == Word.get ? file[brace].parent : brace
    if file.language == .c {
      return .end(file.function(withBody: body).map { .result(name: $0.nameIndex, body: body) })
    }
    if let keyword = file.keyword(before: body), file[keyword].symbol == Word.var || file[keyword].symbol == Word.func {
      return .end(.result(name: keyword + 1, body: body))
    }
    let end = file.after(body)
    if file.isSuffix(end), file[end].kind == .openParenthesis { return .widen(body..<file.after(end)) }
    guard file[body - 2].kind == .period, Word.mappers.contains(file[body - 1].symbol) else { return .end(nil) }
    return .widen(file.operand(before: body).lowerBound..<end)
  }
}
