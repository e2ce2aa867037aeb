import L10nKit

/// The constants that code tests shown texts for being.
///
/// On its way to such a test a text may change case, lose its spaces, be joined to another or cut into lines. So only
/// letters are compared, and either may be part of the other.
struct Needles: Sendable {
  /// With more, each text that is tested stays, which keeps the work linear.
  private static let mostNeedles: Int = 512

  private let needles: [(test: Node, letters: String)]

  init(_ needles: [(test: Node, text: String)]) {
    self.needles = needles.uniqued(by: \.text).map { ($0.test, Self.letters(of: $0.text)) }
  }

  /// A test whose result a translation of the text may change.
  func test(concerning text: String) -> Node? {
    guard needles.count <= Self.mostNeedles else { return needles.first?.test }
    let pieces = FormatString(text).literals.map(Self.letters(of:)).filter { !$0.isEmpty }
    return needles.first { needle in
      pieces.allSatisfy(needle.letters.contains) || pieces.contains { $0.contains(needle.letters) }
    }?.test
  }

  private static func letters(of text: String) -> String { text.filter(\.isLetter).lowercased() }
}
