import L10nKit

/// Patterns of computed keys: fixed texts in order, with anything between them. Each is filed under its rarest text,
/// so that a key is tried against few of them.
package struct KeyPatterns: Sendable {
  /// Texts by their hash, with the places of the patterns that are filed under each.
  private struct Anchors: Sendable {
    var patterns: [Symbol: [Int]] = [:]
    var lengths: [Int] = []

    mutating func add(_ text: String, of pattern: Int) {
      patterns[Symbol(text), default: []].append(pattern)
      if !lengths.contains(text.utf8.count) { lengths.append(text.utf8.count) }
    }

    func addPatterns(in key: Bytes, at offset: Int, to found: inout [Int]) {
      for length in lengths where offset + length <= key.count {
        if let places = patterns[Symbol(hash: key.hash(of: offset..<offset + length))] { found += places }
      }
    }
  }

  private let patterns: [[Bytes]]
  /// A first text can stand only at the start of a key, which spares the search.
  private var prefixes: Anchors = Anchors()
  private var inner: Anchors = Anchors()

  package init(_ all: [[String]]) {
    patterns = all.map { $0.map { Bytes($0) } }
    let distinct = all.enumerated().uniqued { KeySkeleton.hash(ofPieces: $0.element) }
    var counts: [String: Int] = [:]
    for piece in distinct.flatMap(\.element) { counts[piece, default: 0] += 1 }
    for (place, pieces) in distinct {
      let rarest = pieces.indices.filter { !pieces[$0].isEmpty }
        .min { counts[pieces[$0], default: 0] < counts[pieces[$1], default: 0] }
      if let rarest, rarest > 0 {
        inner.add(pieces[rarest], of: place)
      } else {
        prefixes.add(pieces.first ?? "", of: place)
      }
    }
  }

  package func match(_ key: Key) -> Bool { firstMatch(key) != nil }

  /// The place of the first pattern that the key fits.
  package func firstMatch(_ key: Key) -> Int? {
    guard !patterns.isEmpty else { return nil }
    let bytes = Bytes(key.text)
    var candidates: [Int] = []
    prefixes.addPatterns(in: bytes, at: 0, to: &candidates)
    for offset in inner.lengths.isEmpty ? 0..<0 : bytes.indices {
      inner.addPatterns(in: bytes, at: offset, to: &candidates)
    }
    return candidates.isEmpty ? nil : Set(candidates).sorted().first { Self.fits(bytes, patterns[$0]) }
  }

  private static func fits(_ key: Bytes, _ pieces: [Bytes]) -> Bool {
    guard let prefix = pieces.first, key.slice(0..<prefix.count) == prefix else { return false }
    var offset = prefix.count
    guard pieces.count > 1, let suffix = pieces.last else { return offset == key.count }
    for piece in pieces.dropFirst().dropLast() where !piece.isEmpty {
      guard let found = key.offset(of: piece, from: offset) else { return false }
      offset = found + piece.count
    }
    return key.count - offset >= suffix.count && key.slice(key.count - suffix.count..<key.count) == suffix
  }
}
