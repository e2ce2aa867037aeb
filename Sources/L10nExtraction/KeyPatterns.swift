import L10nKit

/// Patterns of computed keys: fixed texts in order, with anything between them. They are filed under their first
/// text, so that a key is tried against few of them.
package struct KeyPatterns: Sendable {
  private var byPrefix: [UInt64: Set<[[UInt8]]>] = [:]
  private var prefixLengths: Set<Int> = []

  package init(_ patterns: [[String]]) {
    for pieces in patterns {
      let prefix = pieces.first ?? ""
      byPrefix[prefix.byteHash, default: []].insert(pieces.map { Array($0.utf8) })
      prefixLengths.insert(prefix.utf8.count)
    }
  }

  package func match(_ key: Key) -> Bool {
    guard !prefixLengths.isEmpty else { return false }
    let bytes = Bytes(key.text)
    return prefixLengths.contains { length in
      length <= bytes.count && byPrefix[bytes.hash(of: 0..<length)]?.contains { Self.fits(bytes, $0) } == true
    }
  }

  private static func fits(_ key: Bytes, _ pieces: [[UInt8]]) -> Bool {
    var offset = pieces.first?.count ?? 0
    guard pieces.count > 1, let suffix = pieces.last else { return offset == key.count }
    for piece in pieces.dropFirst().dropLast() where !piece.isEmpty {
      guard let found = key.slice(offset..<Int.max).firstRange(of: piece) else { return false }
      offset += found.upperBound
    }
    return key.count - offset >= suffix.count && key.suffix(suffix.count).elementsEqual(suffix)
  }
}
