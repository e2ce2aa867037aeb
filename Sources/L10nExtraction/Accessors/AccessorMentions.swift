import L10nKit

/// The chains of members in a source that could call an accessor whose file is not in the tree: SwiftGen's
/// `L10n.Settings.darkMode`, R.swift's `R.string.localizable.darkMode()` or Xcode's `.darkMode`. Each is kept as a hash
/// of its ASCII letters and digits in lower case, which is all that every generator keeps of a key.
package struct AccessorMentions: Sendable {
  /// Each run of members, with the type that its chain starts at. That is nil for an implicit member.
  package private(set) var runs: [(hash: UInt64, root: Symbol?)] = []
  /// The runs that name a type whose members are then reached in another way: by an alias, in an extension, or as a
  /// value. Zero stands for the type that holds all accessors.
  package private(set) var openTypes: [UInt64] = []

  private static let longestChain: Int = 12

  package init(in file: LexedSource) {
    guard file.language == .swift else { return }
    for period in file.tokens.indices(of: .period) {
      let root = file[period - 1]
      let startsAtType = root.kind == .name && file.source.bytes[root.start].isUppercase
      guard startsAtType ? file[period - 2].kind != .period : !file.endsOperand(at: period - 1) else { continue }
      readChain(from: period + 1, root: startsAtType ? root.symbol : nil, in: file)
    }
    for index in file.tokens.names(passing: Self.rootFilter) where Self.usualRoots.contains(file[index].symbol) {
      if file.symbol(at: index - 1) == "extension" || file.symbol(at: index + 2) == "self" { openTypes.append(0) }
    }
  }

  /// The hashes that a key's accessor may have. Xcode leaves its specifiers out, and the others do not.
  package static func hashes(of text: String) -> [UInt64] {
    [hash(of: text)] + (text.contains(byte: .percent) ? [hash(of: FormatString(text).literals.joined())] : [])
  }

  package static func hash(of text: String) -> UInt64 { text.utf8.reduce(0, fold) }

  package static func hash(ofName index: Int, in file: LexedSource, after seed: UInt64 = 0) -> UInt64 {
    var (hash, offset) = (seed, file[index].start)
    while offset < file[index].end {
      hash = fold(hash, file.source.bytes[offset])
      offset += 1
    }
    return hash
  }

  private static let usualRoots: Set<Symbol> = ["L10n", "LocalizedStringResource"]
  private static let rootFilter: SymbolFilter = SymbolFilter(usualRoots)

  /// A table's or a namespace's name may come first, so every member starts a run.
  private mutating func readChain(from first: Int, root: Symbol?, in file: LexedSource) {
    var (hashes, member) = ([UInt64](), first)
    while file[member - 1].kind == .period, file[member].kind == .name, hashes.count < Self.longestChain {
      if root != nil, file[member].symbol == "self" || file[member].symbol == "Type" { openTypes += hashes }
      hashes.append(0)
      for run in hashes.indices {
        hashes[run] = Self.hash(ofName: member, in: file, after: hashes[run])
        runs.append((hashes[run], root))
      }
      member += 2
    }
    guard root != nil else { return }
    if file.symbol(at: first - 3) == "extension" || file.symbol(at: first - 5) == "typealias" { openTypes += hashes }
    // `let strings = R.string.localizable`, and `R.string(preferredLanguages:)`.
    if root == "R", file.symbol(at: first) == "string", hashes.count <= 2 { openTypes.append(0) }
  }

  private static func fold(_ hash: UInt64, _ byte: UInt8) -> UInt64 {
    byte.isLetter || byte.isDigit ? (hash ^ UInt64(byte.lowercased)) &* 0x100_0000_01B3 : hash
  }
}
