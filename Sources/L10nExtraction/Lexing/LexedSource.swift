import L10nKit

/// A source file as tokens, with the means to move among them. An index outside the file reads as `boundary`.
///
///     let file = LexedSource.lex(source, as: .swift)
///     for index in file.names("target") where file[index + 1].kind == .openParenthesis {
///       let name = file.arguments(in: index + 1).first { $0.label == "name" }.flatMap { file.text(of: $0.value) }
///     }
package final class LexedSource: Sendable {
  package enum Language: Sendable {
    case swift, c

    package init?(path: String) {
      switch Path.fileExtension(path) {
      case "swift": self = .swift
      case "m", "mm", "h", "c", "cc", "cpp", "cxx", "hh", "hpp", "pch": self = .c
      default: return nil
      }
    }
  }

  /// One argument of a call, or one element of a collection literal.
  package struct Argument {
    package let label: Symbol?
    /// The tokens of the expression.
    package let value: Range<Int>
  }

  package let source: SourceText
  package let language: Language
  package let tokens: TokenBuffer
  /// Whether text was passed over because a literal or a comment does not end.
  package let isDamaged: Bool
  let ignoredRulesByLine: Lazy<[Int: [RuleName]]> = Lazy()

  init(source: SourceText, language: Language, writer: inout TokenWriter) {
    self.source = source
    self.language = language
    tokens = writer.finish()
    isDamaged = writer.isDamaged
  }

  package static func lex(_ source: SourceText, as language: Language) -> LexedSource {
    language == .swift ? SwiftLexer.lex(source) : CLexer.lex(source)
  }

  /// Decodes a file's raw data and lexes it as the language that its name tells, or else as C.
  package static func read(_ path: String, data: Bytes) throws -> LexedSource {
    lex(try SourceText(path: path, decoding: data), as: Language(path: path) ?? .c)
  }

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

  package func spelling(at index: Int) -> String { source.bytes.string(in: tokens[index].start..<tokens[index].end) }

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
