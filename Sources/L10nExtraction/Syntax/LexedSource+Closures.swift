extension LexedSource {
  /// The closure with this body, as a function of the name that holds it: `let tr = { (key: String) in … }`.
  func namedClosure(withBody brace: Int) -> FunctionDeclaration? {
    guard language == .swift, self[brace].kind == .openBrace, symbol(at: brace - 1) == "=" else { return nil }
    var keyword = brace - 1
    while symbol(at: keyword) != "let", symbol(at: keyword) != "var" {
      guard !self[keyword].startsLine, self[keyword].kind != .semicolon, keyword > max(self[brace].parent, brace - 64)
      else { return nil }
      keyword = before(keyword)
    }
    guard self[keyword + 1].kind == .name else { return nil }
    return FunctionDeclaration(
      kind: .function, nameIndex: keyword + 1, keyword: keyword, parameters: parameters(ofClosure: brace))
  }

  private func parameters(ofClosure brace: Int) -> [FunctionDeclaration.Parameter] {
    let start = self[brace + 1].kind == .openBracket ? after(brace + 1) : brace + 1
    let end = first(in: start..<max(start, after(brace))) { index in
      symbol(at: index) == "in" || symbol(at: index) == "->" || symbol(at: index) == "for"
        || ![.name, .comma, .openParenthesis].contains(self[index].kind)
    }
    guard let end, end > start, symbol(at: end) == "in" || symbol(at: end) == "->" else {
      return (0..<4).map { .init(name: Symbol("$\($0)")) }
    }
    let list = self[start].kind == .openParenthesis ? contents(of: start) : start..<end
    return split(list) { self[$0].kind == .comma }.map { part in
      guard let colon = first(in: part, where: { self[$0].kind == .colon }) else {
        return .init(name: symbol(at: part.lowerBound))
      }
      return .init(name: symbol(at: colon - 1), type: colon + 1..<part.upperBound)
    }
  }
}
