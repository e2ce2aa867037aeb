extension LexedSource {
  /// The text of an expression that is one literal without interpolation. In C, adjacent literals join, and
  /// `CFSTR("…")` and `@("…")` count as literals.
  package func text(of expression: Range<Int>, escapes: Escapes = .decoded) -> String? {
    guard let literals = literals(in: expression) else { return nil }
    if literals.count == 1 { return pieces(ofLiteral: literals.lowerBound, escapes: escapes).first }
    return literals.flatMap { pieces(ofLiteral: $0, escapes: escapes) }.joined()
  }

  /// The text of literals that `+` joins.
  func joinedText(of expression: Range<Int>, escapes: Escapes) -> String? {
    let choices = alternatives(of: expression)
    guard choices.count == 1 else { return nil }
    let parts = split(choices[0]) { symbol(at: $0) == "+" }
    let texts = parts.compactMap { text(of: $0, escapes: escapes) }
    return !parts.isEmpty && texts.count == parts.count ? texts.joined() : nil
  }

  /// The tokens that `text(of:)` reads.
  package func literals(in expression: Range<Int>) -> Range<Int>? {
    var range = expression
    if language == .c, range.count > 3, after(range.lowerBound + 1) == range.upperBound,
      self[range.lowerBound].kind == .atSign || symbol(at: range.lowerBound) == "CFSTR"
    {
      range = contents(of: range.lowerBound + 1)
    }
    guard !range.isEmpty, range.count == 1 || language == .c else { return nil }
    return first(in: range) { self[$0].kind != .string } == nil ? range : nil
  }

  /// The opening parentheses of a literal's interpolations.
  package func interpolations(ofLiteral index: Int) -> [Int] {
    var groups: [Int] = []
    var next = index + 1
    while next < after(index) - 1 {
      groups.append(next)
      next = after(next)
    }
    return groups
  }

  /// The texts before, between and after a literal's interpolations.
  package func pieces(ofLiteral index: Int, escapes: Escapes = .decoded) -> [String] {
    let literal = LiteralSyntax(self[index].start..<self[index].end, in: source.bytes, language: language)
    var pieces: [String] = []
    var start = literal.content.lowerBound
    for group in interpolations(ofLiteral: index) {
      pieces.append(literal.text(in: start..<max(start, self[group].start), escapes: escapes))
      start = self[after(group) - 1].end
    }
    pieces.append(literal.text(in: start..<max(start, literal.content.upperBound), escapes: escapes))
    return pieces
  }

  /// The `byteHash` of the text of a literal without interpolation. Most need no string to be made.
  package func hash(ofLiteral index: Int) -> UInt64 {
    let literal = LiteralSyntax(self[index].start..<self[index].end, in: source.bytes, language: language)
    guard !literal.isVerbatim(literal.content) else { return source.bytes.hash(of: literal.content) }
    return literal.text(in: literal.content, escapes: .decoded).byteHash
  }
}
