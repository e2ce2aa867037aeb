import L10nKit

/// A literal as the text of a table's entry, with the expressions that fill its specifiers.
package struct LiteralFormat {
  package struct Argument {
    /// The bytes of the expression.
    package let range: Range<Int>
    package let specifier: String
  }

  /// With a specifier for each interpolation.
  package let text: String
  package let arguments: [Argument]
  /// The bytes of the whole literal.
  package let range: Range<Int>

  /// The types that a specifier prints just as an interpolation does. `%lf` would turn 1.5 into 1.500000.
  private static let exactTypes: Set<Symbol> = ["String", "Int", "Int64", "UInt", "UInt64", "Int32", "UInt32"]

  /// Throws, with the reason, if no lookup can take the literal's place.
  package init(_ literal: ShownLiteral, declarations: Declarations) throws {
    let (file, first) = (literal.file, literal.tokens.lowerBound)
    try Self.requireCallable(literal)
    range = file[first].start..<file[file.before(literal.tokens.upperBound)].end
    arguments = try file.interpolations(ofLiteral: first).map { try Self.argument(at: $0, in: file, declarations) }
    guard !arguments.isEmpty else {
      text = literal.text
      return
    }
    guard file.symbol(at: first - 2) != "format", file.symbol(at: first - 2) != "localizedStringWithFormat" else {
      throw L10nError(Phrase("it is a format and interpolates too"))
    }
    let pieces = file.pieces(ofLiteral: first).map {
      $0.split(separator: "%", omittingEmptySubsequences: false).joined(separator: "%%")
    }
    text = zip(pieces, arguments.map(\.specifier) + [""]).map(+).joined()
  }

  private static func requireCallable(_ literal: ShownLiteral) throws {
    let (file, first, end) = (literal.file, literal.tokens.lowerBound, literal.tokens.upperBound)
    guard file.language == .c else {
      // SwiftUI renders Markdown in a literal, and not in a string.
      guard literal.isSwiftUIKey,
        ["**", "](", "`"].contains(where: {
          file.source.bytes.offset(of: $0, from: file[first].start, before: file[first].end) != nil
        })
      else { return }
      throw L10nError(Phrase("a string would lose its Markdown"))
    }
    let isStatic = (max(0, first - 6)..<first).contains {
      file.symbol(at: $0) == "static" && file.symbol(at: first - 1) == "="
    }
    let outermost = file.ancestors(of: first).last
    guard !isStatic, let outermost, file.function(withBody: outermost)?.kind == .function else {
      throw L10nError(Phrase("a constant or a macro holds it"))
    }
    let isJoined =
      (file[end].kind == .name && file[end + 1].kind != .colon)
      || (file[first - 1].kind == .name && file.symbol(at: first - 1) != Word.return)
    if isJoined { throw L10nError(Phrase("a macro is part of it")) }
  }

  private static func argument(at group: Int, in file: LexedSource, _ declarations: Declarations) throws -> Argument {
    let (tokens, inference) = (file.contents(of: group), TypeInference(declarations: declarations))
    let range = file[tokens.lowerBound].start..<max(file[tokens.lowerBound].start, file[tokens.upperBound].start)
    let parts = file.arguments(in: group)
    let (specifier, certainty) = inference.specifier(at: group, in: file)
    guard parts.count == 1, parts[0].label == nil, certainty == .known, !mayBeOptional(tokens, in: file, declarations),
      let type = inference.typeName(of: tokens, in: file)
    else {
      throw L10nError(
        Phrase("the type of `%@` is not certain", .text(file.source.bytes.string(in: range).escapingControls)))
    }
    guard exactTypes.contains(type) else {
      throw L10nError(
        Phrase(
          "no specifier prints `%@` as the interpolation does",
          .text(file.source.bytes.string(in: range).escapingControls)))
    }
    return Argument(range: range, specifier: specifier)
  }

  /// Inference looks through optionals, which `String(format:)` does not take.
  private static func mayBeOptional(_ tokens: Range<Int>, in file: LexedSource, _ declarations: Declarations) -> Bool {
    guard let last = file.alternatives(of: tokens).last, file.symbol(at: last.upperBound - 1) != "!" else {
      return false
    }
    if file.first(in: last, where: { file.symbol(at: $0) == Word.question }) != nil { return true }
    let name = last.upperBound - 1
    guard file[name].kind == .name else { return false }
    let namesakes =
      file.bareName(last) != nil
      ? [declarations.declaration(of: last, in: file)].compactMap(\.self)
      : TypeInference(declarations: declarations).members(at: name, in: file)
    return namesakes.contains { namesake in
      namesake.type.map { namesake.file.symbol(at: $0.upperBound - 1) == Word.question } == true
    }
  }
}
