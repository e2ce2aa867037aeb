import L10nKit

/// What a source file mentions that could be a key, whether or not a lookup is in sight. Texts are kept as hashes.
package enum SourceMentions {
  package struct Literals: Sendable {
    /// The `byteHash` of each literal, and the `KeySkeleton` hash of each that interpolates.
    package var hashes: [UInt64] = []
    /// The fixed parts of what looks like an identifier being put together: `"state.\(name)"`, `"state." + name`.
    package var patterns: [[String]] = []
  }

  package static func literals(in file: LexedSource, where counts: (Int) -> Bool = { _ in true }) -> Literals {
    var literals = Literals()
    for index in file.tokens.indices(of: .string) where counts(index) {
      guard !file[index].isGroup else {
        let pieces = file.pieces(ofLiteral: index)
        literals.hashes.append(KeySkeleton.hash(ofPieces: pieces))
        if isKeyPrefix(pieces.first ?? "") { literals.patterns.append(pieces) }
        continue
      }
      literals.hashes.append(file.hash(ofLiteral: index))
      if file.language == .c, file[index + 1].kind == .string, file[index - 1].kind != .string {
        let end = file.first(in: index..<file.tokens.count) { file[$0].kind != .string } ?? file.tokens.count
        literals.hashes.append(file.text(of: index..<end)?.byteHash ?? 0)
      } else if file.symbol(at: index + 1) == "+", let text = file.text(of: index..<index + 1), isKeyPrefix(text) {
        literals.patterns.append([text, ""])
      }
    }
    return literals
  }

  /// The `byteHash` of every name, which may be an enumeration's raw value.
  package static func names(in file: LexedSource, but others: Set<Int>) -> [UInt64] {
    file.tokens.indices(of: .name).filter { !others.contains($0) }.map { file[$0].payload }
  }

  private static func isKeyPrefix(_ text: String) -> Bool {
    let isSeparator = { (byte: UInt8) in byte == .period || byte == .underscore || byte == .hyphen }
    return text.utf8.count > 2 && text.utf8.first?.isLetter == true && text.utf8.last.map(isSeparator) == true
      && text.utf8.allSatisfy { $0.isLetter || $0.isDigit || isSeparator($0) }
  }
}
