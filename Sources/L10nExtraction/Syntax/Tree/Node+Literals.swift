import L10nKit

extension Node {
  /// The text of a string literal without interpolation.
  package var text: String? { text(escapes: .decoded) }

  package var isInterpolated: Bool { kind == .string && firstChild?.kind == .interpolation }

  /// The texts before, between and after a string literal's interpolations, which are its children.
  package var pieces: [String] { pieces(escapes: .decoded) }

  /// The `byteHash` of `text`. Most literals need no string to be made.
  package var textHash: UInt64 {
    let literal = LiteralSyntax(self)
    return firstChild == nil && literal.isVerbatim(literal.content)
      ? syntax.source.bytes.hash(of: literal.content) : pieces.joined().byteHash
  }

  package func text(escapes: Syntax.Escapes) -> String? {
    guard kind == .string || kind == .stringPart, !isInterpolated else { return nil }
    guard firstChild == nil else { return children.compactMap { $0.text(escapes: escapes) }.joined() }
    let literal = LiteralSyntax(self)
    return literal.text(in: literal.content, escapes: escapes)
  }

  /// The text of a literal, or of literals that `+` joins.
  package func joinedText(escapes: Syntax.Escapes = .decoded) -> String? {
    guard kind == .binary else { return text(escapes: escapes) }
    let parts = operands(of: "+")
    let texts = parts.compactMap { $0.text(escapes: escapes) }
    return texts.count == parts.count ? texts.joined() : nil
  }

  package func pieces(escapes: Syntax.Escapes) -> [String] {
    guard isInterpolated else { return text(escapes: escapes).map { [$0] } ?? [] }
    let literal = LiteralSyntax(self)
    var (pieces, start) = ([String](), literal.content.lowerBound)
    for interpolation in children {
      pieces.append(literal.text(in: start..<max(start, interpolation.start), escapes: escapes))
      start = interpolation.end
    }
    return pieces + [literal.text(in: start..<max(start, literal.content.upperBound), escapes: escapes)]
  }
}
