extension LexedSource {
  /// The names after `let`, `var`, `func` or `case`: one, a list of cases, or those of a pattern.
  func addNamesDeclared(byKeywordAt keyword: Int, to names: inout [Int]) {
    let next = keyword + 1
    if self[keyword].symbol == "case" {
      guard self[next].kind == .name, typeName(ofBody: self[keyword].parent) != nil else { return }
      names += split(next..<endOfExpression(from: next, spansCommas: true)) { self[$0].kind == .comma }.map(
        \.lowerBound)
      return
    }
    guard self[next].kind != .name else { return names.append(next) }
    let pattern = self[next].kind == .period ? next + 2 : next
    guard self[pattern].kind == .openParenthesis else { return }
    names += arguments(in: pattern).filter { $0.value.count == 1 }.map(\.value.lowerBound)
  }

  /// Reads the declaration of the name at `index`.
  func declaration(at index: Int) -> Declaration {
    var declaration = Declaration(file: self, nameIndex: index)
    guard language == .swift else {
      let isMacro = self[index - 1].kind == .define
      declaration.isConstant = isMacro || symbol(at: index - 1) == "const" || self[index].parent < 0
      declaration.values = isMacro ? [contents(of: index - 1).dropFirst()] : [assignedValue(at: index + 1) ?? 0..<0]
      return declaration
    }
    if case let pattern = self[index].parent, self[pattern].kind == .openParenthesis {
      let place = arguments(in: pattern).firstIndex { $0.value.contains(index) } ?? 0
      declaration.binding = symbol(at: pattern - 1).map { ($0, place) }
      return declaration
    }
    let keyword = self[index - 1].kind == .comma ? "case" : self[index - 1].symbol
    if keyword == "case" { declaration.payload = function(withParameters: index + 1)?.parameters?.map(\.type) ?? [] }
    let end = end(ofDeclarationAt: index)
    let equals = first(in: index..<end) { symbol(at: $0) == "=" }
    let body = first(in: index..<(equals ?? end)) { self[$0].kind == .openBrace }
    let headingEnd = body ?? equals ?? end
    let mark = first(in: index..<headingEnd) { keyword == "func" ? symbol(at: $0) == "->" : self[$0].kind == .colon }
    if keyword != "case" { declaration.type = mark.map { $0 + 1..<headingEnd } }
    if let body, keyword == "func" || declaration.type != nil {
      declaration.values = results(ofBody: body)
    } else if let equals {
      declaration.values = [equals + 1..<end]
    }
    declaration.isFunction =
      keyword == "func" || equals.map { self[$0 + 1].kind == .openBrace && after($0 + 1) == end } == true
    declaration.isConstant = keyword == "case" || (!declaration.values.isEmpty && (keyword != "var" || body != nil))
    return declaration
  }

  /// The index after the declaration of the name at `index`. One in a condition ends before the block it guards.
  package func end(ofDeclarationAt index: Int) -> Int {
    let end = endOfExpression(from: index)
    let opener = symbol(at: index - 2)
    guard opener == "if" || opener == "guard" || opener == "while" || self[index - 2].kind == .comma else { return end }
    return first(in: index..<end) { self[$0].kind == .openBrace || symbol(at: $0) == "else" } ?? end
  }

  /// Whether the name at `index` only unwraps an outer one: `if let name {`.
  func isShorthandBinding(at index: Int) -> Bool {
    symbol(at: index - 1) == "let"
      && (self[index + 1].kind == .openBrace || symbol(at: index + 1) == "else"
        || (self[index + 1].kind == .comma && self[self[index].parent].kind == .openBrace))
  }

  /// The parameter or loop variable called `name` that the function, closure or loop with this body introduces.
  package func parameter(_ name: Symbol, ofBody group: Int) -> Declaration? {
    guard self[group].kind == .openBrace || self[group].kind == .define else { return nil }
    if let function = function(withBody: group) {
      return function.parameters?.first { $0.name == name }.map { Declaration(file: self, type: $0.type) }
    }
    return closureParameter(name, ofBody: group) ?? loopVariable(name, ofBody: group)
  }

  private func closureParameter(_ name: Symbol, ofBody brace: Int) -> Declaration? {
    let start = self[brace + 1].kind == .openBracket ? after(brace + 1) : brace + 1
    let end = first(in: start..<start + 24) { index in
      symbol(at: index) == "in" || ![.name, .comma, .openParenthesis].contains(self[index].kind)
    }
    let isImplicit = name == "$0"
    let declared = end.flatMap { end in
      symbol(at: end) == "in" && symbol(at: start) != "for" ? (start..<end).first { symbol(at: $0) == name } : nil
    }
    guard isImplicit || declared != nil else { return nil }
    var parameter = Declaration(file: self)
    if let declared, self[declared + 1].kind == .colon {
      parameter.type = declared + 2..<endOfExpression(from: declared + 2)
    } else if case let arguments = before(brace), symbol(at: arguments - 1) == "ForEach" {
      parameter.sequence = self.arguments(in: arguments).first?.value
    }
    return parameter
  }

  private func loopVariable(_ name: Symbol, ofBody brace: Int) -> Declaration? {
    var index = brace
    for _ in 0..<32 where !self[index].startsLine && index > self[brace].parent {
      index = before(index)
      guard symbol(at: index) == "for", case let keyword = after(index + 1), symbol(at: keyword) == "in" else {
        continue
      }
      guard (index + 1..<keyword).contains(where: { symbol(at: $0) == name }) else { return nil }
      return Declaration(file: self, sequence: keyword == index + 2 && keyword < brace ? keyword + 1..<brace : nil)
    }
    return nil
  }
}
