import L10nKit

// The grammar read backwards, from a token to what it is part of. Every walk is bounded, to stay linear.
extension LexedSource {
  private static let longestWalk: Int = 128

  /// The token that leads into the expression around `start`: a bracket, separator, label's colon, `=`, `+=`, `return`,
  /// `throw` or `in`, or the last token of the statement before. Nil if it is too far away.
  func lead(of start: Int) -> Int? {
    // A colon is a label's unless a question mark before it claims it.
    var (index, openColons, nearestColon) = (start, 0, 0)
    for _ in 0..<Self.longestWalk {
      let previous = self[index - 1]
      var isLead = index - 1 == self[start].parent || startsStatement(index)
      switch previous.kind {
      case .comma, .semicolon: isLead = true
      case .colon:
        if openColons == 0 { nearestColon = index - 1 }
        openColons += 1
        // Swift's ternary has a space before its colon, and a label has none.
        isLead = isLead || (language == .swift && !previous.followsSpace && self[index - 3].kind != .operation)
      case .operation where previous.symbol == Word.question && (previous.followsSpace || language == .c):
        openColons = max(0, openColons - 1)
      case .operation: isLead = isLead || previous.symbol == Word.assign || previous.symbol == Word.append
      case .name where self[index - 2].kind != .period && self[index].kind != .colon:
        isLead = isLead || previous.symbol == Word.return || previous.symbol == Word.throw || previous.symbol == Word.in
      default: break
      }
      if isLead { return openColons > 0 ? nearestColon : startsStatement(index) ? self[start].parent : index - 1 }
      index = before(index)
    }
    return nil
  }

  func startsStatement(_ index: Int) -> Bool {
    guard language == .swift else {
      return self[index - 1].kind == .close && self[before(index)].kind == .openBrace && self[index].startsLine
    }
    return self[index].startsLine && self[self[index].parent].kind != .openParenthesis
      && !continuesExpression(at: index) && symbol(at: index - 1) != Word.return
  }

  /// Whether an operand's text survives the operator next to it, if there is one. It does not survive a comparison.
  func keepsText(besideOperatorAt index: Int, isBefore: Bool) -> Bool {
    guard self[index].kind == .operation, case let sign = self[index].symbol else { return true }
    if sign == Word.plus || sign == Word.coalesce { return true }
    guard isBefore else { return sign == Word.question && self[index + 1].kind == .colon }
    return sign == Word.assign || sign == Word.append || sign == Word.question || startsStatement(index + 1)
  }

  /// Whether the bracket at `group` calls or subscripts what stands before it.
  func isSuffix(_ group: Int) -> Bool {
    (!self[group].followsSpace || (language == .c && self[group - 1].kind == .name)) && endsOperand(at: group - 1)
  }

  /// The index after the name at `index` and its arguments, if it has any.
  func endOfCall(named index: Int) -> Int {
    self[index + 1].kind == .openParenthesis && !self[index + 1].startsLine ? after(index + 1) : index + 1
  }

  /// The whole call, message or `"key".localized`.
  func lookup(withKeyAt key: Int) -> Range<Int> {
    let (end, group) = (after(key), self[key].parent)
    if self[key].kind == .string, self[end].kind == .period { return key..<endOfCall(named: end + 1) }
    if self[group].kind == .openParenthesis { return operand(before: after(group)) }
    return language == .c && self[group].kind == .openBracket ? group..<after(group) : key..<end
  }

  func position(ofArgumentAt start: Int) -> Int {
    var (index, position) = (start, 0)
    for _ in 0..<Self.longestWalk {
      guard index - 1 > self[start].parent else { break }
      index = before(index)
      if self[index].kind == .comma { position += 1 }
    }
    return position
  }

  /// The first word of the selector in the message with this bracket.
  func selector(ofMessage bracket: Int) -> Int? {
    first(in: contents(of: bracket).dropFirst(after(bracket + 1) - bracket - 1).prefix(Self.longestWalk)) { index in
      self[index].kind == .name && endsOperand(at: index - 1)
        && (self[index + 1].kind == .colon || self[index + 1].kind == .close)
    }
  }

  /// The name that ends before `end`, with or without a `?` or `!`.
  func lastName(before end: Int) -> Int? {
    let last = self[end - 1].kind == .operation ? end - 2 : end - 1
    return self[last].kind == .name ? last : nil
  }

  /// The variable or parameter in `name: Type =`.
  func nameDeclared(before equals: Int) -> Int? {
    var index = equals
    for _ in 0..<16 where language == .swift {
      guard !self[index].startsLine, index - 1 > self[equals].parent, self[index].kind != .semicolon else { break }
      index = before(index)
      guard self[index].kind == .colon else { continue }
      return isVariableKeyword(index - 2) || self[self[index].parent].kind == .openParenthesis ? index - 1 : nil
    }
    return nil
  }

  /// The keyword that starts the statement whose block this is. Nil for a closure or a declaration's body.
  func controlKeyword(ofBlock brace: Int) -> Int? {
    var index = brace
    for _ in 0..<Self.longestWalk {
      guard index - 1 > self[brace].parent, !startsStatement(index), self[index].kind != .semicolon else { break }
      index = before(index)
      guard self[index].kind == .name, self[index - 1].kind != .period else { continue }
      if Word.controlKeywords.contains(self[index].symbol), symbol(at: index - 1) != Word.else { return index }
    }
    return nil
  }

  func isVariableKeyword(_ index: Int) -> Bool {
    self[index].kind == .name && (self[index].symbol == Word.let || self[index].symbol == Word.var)
  }

  func isTypeName(_ index: Int) -> Bool { self[index].kind == .name && source.bytes[self[index].start].isUppercase }

  /// Whether the name at `index` is like `localized` or `LocalizedStringKey`.
  func speaksOfLocalizing(_ index: Int) -> Bool {
    source.bytes.offset(of: "ocaliz", from: self[index].start, before: self[index].end) != nil
  }

  /// Whether the name at `index` is an argument's label, or a word of a selector.
  func isLabel(_ index: Int) -> Bool {
    self[index + 1].kind == .colon && !self[index + 1].followsSpace && symbol(at: index - 1) != Word.question
  }

  /// The words of the name at `index` in lower case: `debug` and `url` for `debugURL`.
  func words(ofName index: Int) -> [String] { Wording.words(ofName: spelling(at: index)) }
}
