/// SplitMix64, so that a property test meets the same cases on every run.
package struct SeededGenerator: RandomNumberGenerator {
  private var seed: UInt64

  package init(seed: UInt64) { self.seed = seed }

  package mutating func next() -> UInt64 {
    seed &+= 0x9E37_79B9_7F4A_7C15
    var value = (seed ^ seed >> 30) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
    return value ^ value >> 31
  }

  package mutating func pick<Element>(_ elements: [Element]) -> Element {
    elements[Int.random(in: elements.indices, using: &self)]
  }

  /// Up to `limit` of the pieces, joined.
  package mutating func text(from pieces: [String], limit: Int) -> String {
    (0..<Int.random(in: 0...limit, using: &self)).map { _ in pick(pieces) }.joined()
  }
}
