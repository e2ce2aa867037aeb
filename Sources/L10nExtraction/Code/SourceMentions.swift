import L10nKit

/// What a source file mentions that could be a key, whether or not a lookup is in sight. Texts are kept as hashes.
package enum SourceMentions {
  package struct Literals: Sendable {
    /// The `byteHash` of each literal, and the `KeySkeleton` hash of each that interpolates.
    package var hashes: [UInt64] = []
    /// The fixed parts of what looks like an identifier being put together: `"state.\(name)"`, `"state." + name`.
    package var patterns: [[String]] = []
  }

  package static func literals(in file: LexedSource) -> Literals {
    var literals = Literals()
    for index in file.tokens.indices(of: .string) {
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
  package static func names(in file: LexedSource) -> [UInt64] {
    file.tokens.indices(of: .name).map { file[$0].payload }
  }

  /// The `accessorHash` of each run of members that could be a generated accessor: SwiftGen's
  /// `L10n.Settings.darkMode`, R.swift's `R.string.localizable.darkMode()` or Xcode's `.darkMode`.
  package static func accessors(in file: LexedSource) -> [UInt64] {
    guard file.language == .swift else { return [] }
    let bytes = file.source.bytes
    var hashes: [UInt64] = []
    for period in file.tokens.indices(of: .period) where file[period - 2].kind != .period {
      let root = file[period - 1]
      let startsAtType = root.kind == .name && bytes[root.start].isUppercase
      guard startsAtType || !file.endsOperand(at: period - 1) else { continue }
      // A table's or a namespace's name may come first, so every member starts a run.
      var runs: [UInt64] = []
      var member = period + 1
      while file[member - 1].kind == .period, file[member].kind == .name, runs.count < 12 {
        runs.append(0)
        for run in runs.indices { runs[run] = fold(bytes, file[member].start, file[member].end, into: runs[run]) }
        hashes += runs
        member += 2
      }
    }
    return hashes
  }

  /// A hash of a key's letters and digits in lower case, which is all that generators keep of it.
  package static func accessorHash(of key: Key) -> UInt64 {
    let bytes = Bytes(key.text.contains(byte: .percent) ? FormatString(key.text).literals.joined() : key.text)
    return fold(bytes, 0, bytes.count, into: 0)
  }

  private static func fold(_ bytes: Bytes, _ start: Int, _ end: Int, into seed: UInt64) -> UInt64 {
    var (hash, offset) = (seed, start)
    while offset < end {
      let byte = bytes[offset]
      if byte.isLetter || byte.isDigit || byte >= 0x80 { hash = (hash ^ UInt64(byte.lowercased)) &* 0x100_0000_01B3 }
      offset += 1
    }
    return hash
  }

  private static func isKeyPrefix(_ text: String) -> Bool {
    let isSeparator = { (byte: UInt8) in byte == .period || byte == .underscore || byte == .hyphen }
    return text.utf8.count > 2 && text.utf8.first?.isLetter == true && text.utf8.last.map(isSeparator) == true
      && text.utf8.allSatisfy { $0.isLetter || $0.isDigit || isSeparator($0) }
  }
}
