import L10nKit

/// A key without its specifiers: what two spellings of one interpolated literal have in common.
package enum KeySkeleton {
  package static func hash(ofPieces pieces: [String]) -> UInt64 { pieces.joined(separator: "\0").byteHash }

  /// Nil for a key without specifiers.
  package static func hash(of text: String) -> UInt64? {
    guard text.contains(byte: .percent) else { return nil }
    let format = FormatString(text)
    let marks = format.specifiers.map { $0.kind == .percent ? "%" : "\0" }
    return marks.contains("\0") ? zip(format.literals, marks + [""]).map(+).joined().byteHash : nil
  }
}

/// Settles the specifiers of interpolations whose type is not known, by the keys that a table already has.
package struct KeyMatcher: Sendable {
  private var keysBySkeleton: [UInt64: [Key]] = [:]

  package init(keys: some Sequence<Key>) {
    for key in keys {
      if let skeleton = KeySkeleton.hash(of: key.text) { keysBySkeleton[skeleton, default: []].append(key) }
    }
  }

  /// The use with the key that it must mean, or nil if the table has none like it.
  package func match(_ use: KeyUse) -> KeyUse? {
    guard let candidates = KeySkeleton.hash(of: use.key.text).flatMap({ keysBySkeleton[$0] }) else { return nil }
    let own = Self.specifiers(of: use.key)
    let match =
      candidates.first { $0 == use.key }
      ?? candidates.first { key in
        zip(zip(own, Self.specifiers(of: key)), use.specifiers).allSatisfy { $0.0 == $0.1 || $1 != .known }
      }
    guard let match else { return nil }
    var resolved = use
    resolved.key = match
    resolved.specifiers = use.specifiers.map { _ in .known }
    if !use.hasExplicitValue { resolved.value = FormatString(match.text).withPositions }
    return resolved
  }

  package static func specifiers(of key: Key) -> [String] {
    let format = FormatString(key.text)
    return format.specifiers.filter { $0.kind != .percent }.map(format.spelling(of:))
  }
}
