// Local variables and parameters, found by walking the tokens in sight. `Declarations` would index the whole file.
extension LexedSource {
  /// How many tokens are searched for a local's declaration, and for its uses.
  private static let longestScope: Int = 4096

  /// The token that declares the local variable or parameter named at `index`, which may be that token itself.
  func localDeclaration(of index: Int, outline: Outline) -> Int? {
    guard !outline.isMemberLevel(index) else { return nil }
    if self[self[index].parent].kind == .openParenthesis, self[index + 1].kind == .colon, isLabel(index) {
      return index
    }
    let name = self[index].symbol
    var (current, isInHeading, isOutside) = (index, false, false)
    for _ in 0..<Self.longestScope / 8 {
      let token = self[current]
      if token.kind == .name {
        if token.symbol == name, declaresLocal(at: current), !isShorthandBinding(at: current) { return current }
        if isOutside, token.symbol == Word.func || token.symbol == Word.initializer || isVariableKeyword(current) {
          break
        }
      } else if token.kind == .openParenthesis, isInHeading, let parameter = parameter(name, in: current) {
        return parameter
      }
      if current - 1 == token.parent {
        current = token.parent
        isOutside = outline.isMemberLevel(current)
        isInHeading = self[current].kind == .openBrace
        if current < 0 || (isOutside && !isInHeading) { break }
      } else {
        current = before(current)
        guard self[current].kind == .openBrace || self[current].kind == .semicolon else { continue }
        if isOutside { break }
        isInHeading = false
      }
    }
    return nil
  }

  /// The tokens in which the local declared at `index` can be read.
  func scope(ofLocal index: Int) -> Range<Int> {
    var group = self[index].parent
    if self[group].kind != .openBrace {
      group = first(in: (group < 0 ? index : group)..<index + 256) { self[$0].kind == .openBrace } ?? index
    }
    return index + 1..<max(index + 1, min(after(group), index + Self.longestScope))
  }

  /// The name of the type that the declaration at `index` states, or that its initial value starts with.
  func typeName(ofVariable index: Int) -> Int? {
    guard language == .swift else {
      return (max(0, index - 3)..<index).last { isTypeName($0) && symbol(at: $0 + 1) == Word.star }
    }
    guard self[index + 1].kind == .colon || symbol(at: index + 1) == Word.assign, isTypeName(index + 2) else {
      return nil
    }
    var name = index + 2
    while self[name + 1].kind == .period, isTypeName(name + 2) { name += 2 }
    return name
  }

  private func declaresLocal(at index: Int) -> Bool {
    guard language == .swift else {
      return symbol(at: index - 1) == Word.star || symbol(at: index - 1) == Word.const
        || (self[index].parent < 0 && self[before(index) - 1].kind == .colon)
    }
    return isVariableKeyword(index - 1) || symbol(at: index + 1) == Word.in
      || (self[index - 1].kind == .openBrace && self[index + 1].kind == .comma)
  }

  private func parameter(_ name: Symbol, in group: Int) -> Int? {
    let found = first(in: contents(of: group).prefix(256)) { index in
      self[index].kind == .name && self[index].symbol == name
        && (language == .c ? symbol(at: index - 1) == Word.star : self[index + 1].kind == .colon)
    }
    guard found != nil, language == .swift else { return found }
    return keyword(before: group).flatMap { self[$0].symbol == Word.var ? nil : found }
  }
}
