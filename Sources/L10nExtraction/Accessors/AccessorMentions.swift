import L10nKit

/// The chains of members in a source that could call an accessor whose file is not in the tree: SwiftGen's
/// `L10n.Settings.darkMode`, R.swift's `R.string.localizable.darkMode()` or Xcode's `.darkMode`. Each is kept as a hash
/// of its ASCII letters and digits in lower case, which is all that every generator keeps of a key.
package struct AccessorMentions: Sendable {
  /// A run of members, with the ids of its last and of the type that its chain starts at, or -1 if that is implicit.
  typealias Run = (hash: Symbol, end: Int32, root: Int32)

  let file: Syntax
  private(set) var runs: [Run] = []
  /// The runs that name a type whose members are then reached in another way: by an alias, in an extension, or as a
  /// value. An empty one stands for the type that holds all accessors.
  private(set) var openTypes: [Symbol] = []
  /// The runs that end at the latest member of the current chain.
  private var current: [Symbol] = []

  private static let longestChain: Int = 12

  package init(in file: Syntax) {
    self.file = file
    guard file.language == .swift else { return }
    let bytes = file.source.bytes
    runs.reserveCapacity(file.nodes.count / 6)
    for node in file.nodes where node.kind.isReference || node.kind == .namedType {
      if node.has(.implicit) {
        readChain(from: node, root: nil, in: bytes)
      } else if node.firstChild == nil, node.kind != .call, node.role == .receiver || node.role == .type,
        bytes[node.start].isUppercase
      {
        let next = node.nextInChain
        if let next { readChain(from: next, root: node, in: bytes) }
        let isOpen = next.map { $0.name == "self" } ?? (node.role == .type && node.parent?.kind == .extension)
        if isOpen, node.name == "L10n" || node.name == "LocalizedStringResource" { openTypes.append(.unnamed) }
      }
    }
  }

  /// The hashes that a key's accessor may have. Xcode leaves its specifiers out, and R.swift its leading digits.
  package static func hashes(of text: String) -> [Symbol] {
    let name = text.utf8.drop { !$0.isLetter }
    return [hash(of: text)] + (text.contains(byte: .percent) ? [hash(of: FormatString(text).literals.joined())] : [])
      + (text.utf8.first?.isLetter == true || name.isEmpty ? [] : [name.reduce(.unnamed, fold)])
  }

  package static func hash(of text: String) -> Symbol { text.utf8.reduce(.unnamed, fold) }

  /// A table's or a namespace's name may come first, so every member starts a run.
  private mutating func readChain(from first: Node, root: Node?, in bytes: Bytes) {
    var (next, last): (Node?, Node) = (first, first)
    let (origin, rootID) = (first.id, Int32(truncatingIfNeeded: root?.id ?? -1))
    current.removeAll(keepingCapacity: true)
    while let member = next, member.kind != .index, current.count < Self.longestChain {
      if root != nil, member.name == "self" || member.name == "Type" { openTypes += current }
      current.append(.unnamed)
      let (name, id) = (bytes.name(at: Int(member.record.pointee.nameStart)), origin + (member.record - first.record))
      for run in current.indices {
        var hash = current[run]
        for offset in name { hash = Self.fold(hash, bytes[offset]) }
        current[run] = hash
        runs.append((hash, Int32(truncatingIfNeeded: id), rootID))
      }
      (next, last) = (member.kind == .call ? nil : member.nextInChain, member)
    }
    guard root != nil else { return }
    if last.role == .type, last.parent?.kind == .extension || last.parent?.kind == .typeAlias { openTypes += current }
    // `let strings = R.string.localizable`, and `R.string(preferredLanguages:)`.
    if root?.name == "R", first.name == "string", current.count <= 2 { openTypes.append(.unnamed) }
  }

  @inline(__always) private static func fold(_ hash: Symbol, _ byte: UInt8) -> Symbol {
    byte.isLetter || byte.isDigit ? Symbol(hash: (hash.hash ^ UInt64(byte.lowercased)) &* 0x100_0000_01B3) : hash
  }
}
