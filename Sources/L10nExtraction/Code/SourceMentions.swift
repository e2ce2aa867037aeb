import L10nKit

/// What a source file mentions that could be a key, whether or not a lookup is in sight. Texts are kept as hashes.
package enum SourceMentions {
  package struct Literals: Sendable {
    /// The `byteHash` of each literal, and the `KeySkeleton` hash of each that interpolates.
    package var hashes: [UInt64] = []
    /// The fixed parts of what looks like an identifier being put together: `"state.\(name)"`, `"state." + name`.
    package var patterns: [[String]] = []
  }

  package static func literals(in file: Syntax, where counts: (Node) -> Bool = { _ in true }) -> Literals {
    var literals = Literals()
    for literal in file.literals where counts(literal) {
      guard !literal.isInterpolated else {
        let pieces = literal.pieces
        literals.hashes.append(KeySkeleton.hash(ofPieces: pieces))
        if isKeyPrefix(pieces.first ?? "") { literals.patterns.append(pieces) }
        continue
      }
      literals.hashes.append(literal.textHash)
      for part in literal.children { literals.hashes.append(part.textHash) }
      literals.hashes += textsInJSON(literal)
      guard let sum = literal.parent, sum.name == "+",
        literal.role == .left || (sum.role == .left && sum.parent?.name == "+"),
        let text = literal.text, isKeyPrefix(text)
      else { continue }
      literals.patterns.append([text, ""])
    }
    return literals
  }

  /// The `byteHash` of every name, which may be an enumeration's raw value.
  package static func names(in file: Syntax, but others: Set<Node>) -> [UInt64] {
    var hashes: [UInt64] = []
    for node in file.nodes where node.name != .unnamed && !(node.kind.isDeclaration && others.contains(node)) {
      hashes.append(node.name.hash)
    }
    return hashes
  }

  /// JSON in a literal names keys as a JSON file does.
  private static func textsInJSON(_ literal: Node) -> [UInt64] {
    guard literal.syntax.source.bytes.offset(of: .openBrace, from: literal.start, before: literal.end) != nil,
      let text = literal.text?.trimmed, text.hasPrefix("{") || text.hasPrefix("[")
    else { return [] }
    return text.utf8.split(separator: .quote).map { String(decoding: $0, as: UTF8.self).byteHash }
  }

  private static func isKeyPrefix(_ text: String) -> Bool {
    let isSeparator = { (byte: UInt8) in byte == .period || byte == .underscore || byte == .hyphen }
    return text.utf8.count > 2 && text.utf8.first?.isLetter == true && text.utf8.last.map(isSeparator) == true
      && text.utf8.allSatisfy { $0.isLetter || $0.isDigit || isSeparator($0) }
  }
}
