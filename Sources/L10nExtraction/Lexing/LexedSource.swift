import L10nKit

package typealias LexedSource = Syntax

extension Syntax {
  /// One argument of a call, or one element of a collection literal.
  package struct Argument {
    package let label: Symbol?
    /// The tokens of the expression.
    package let value: Range<Int>
  }

  package static func lex(_ source: SourceText, as language: Language) -> LexedSource { Syntax(source, as: language) }

  @inline(__always) package subscript(index: Int) -> SourceToken { tokens[index] }

  /// The indices of every occurrence of a name.
  package func names(_ name: Symbol) -> [Int] {
    tokens.indices(of: name, in: 0..<tokens.count)
  }

  /// The name or operator at `index`, if it is one.
  package func symbol(at index: Int) -> Symbol? {
    let token = tokens[index]
    return token.kind == .name || token.kind == .operation ? token.symbol : nil
  }

  package func spelling(at index: Int) -> String {
    let escape = source.bytes[tokens[index].start] == .backtick ? 1 : 0
    return source.bytes.string(in: tokens[index].start + escape..<tokens[index].end - escape)
  }

  package func location(at index: Int) -> Location { Location(source, offset: tokens[index].start) }

  /// The index after the token at `index` and the group that it opens.
  @inline(__always) package func after(_ index: Int) -> Int {
    let token = tokens[index]
    return token.isGroup ? Int(truncatingIfNeeded: token.payload) + 1 : index + 1
  }

  /// The first token of what ends just before `index`: a group's opener, or a plain token.
  @inline(__always) package func before(_ index: Int) -> Int {
    let token = tokens[index - 1]
    return token.kind == .close ? Int(truncatingIfNeeded: token.payload) : index - 1
  }

  /// The tokens between the opener at `group` and its partner.
  package func contents(of group: Int) -> Range<Int> { group + 1..<max(group + 1, after(group) - 1) }

  /// The first token in `range`, outside nested groups, that satisfies `predicate`.
  package func first(in range: Range<Int>, where predicate: (Int) -> Bool) -> Int? {
    var index = range.lowerBound
    while index < range.upperBound {
      if predicate(index) { return index }
      index = after(index)
    }
    return nil
  }

  /// The parts of `range` between the tokens, outside nested groups, that satisfy `isSeparator`.
  package func split(_ range: Range<Int>, where isSeparator: (Int) -> Bool) -> [Range<Int>] {
    var parts: [Range<Int>] = []
    var start = range.lowerBound
    while start < range.upperBound {
      let end = first(in: start..<range.upperBound, where: isSeparator) ?? range.upperBound
      parts.append(start..<end)
      start = end + 1
    }
    return parts
  }

  /// What the commas separate within the parentheses or brackets at `group`.
  package func arguments(in group: Int) -> [Argument] {
    split(contents(of: group)) { tokens[$0].kind == .comma }.map { part in
      let start = part.lowerBound
      guard language == .swift, part.count > 1, tokens[start].kind == .name, tokens[start + 1].kind == .colon else {
        return Argument(label: nil, value: part)
      }
      return Argument(label: tokens[start].symbol, value: start + 2..<part.upperBound)
    }
  }
}
