import L10nKit

/// A literal with words that reaches the screen without a lookup.
package struct ShownLiteral: Sendable {
  /// Why it counts as shown.
  package enum Evidence: Sendable {
    /// It reaches this sink.
    case sink(String, at: Location)
    /// It reaches this slot, which is given localized text at that place.
    case localizedPeer(String, at: Location)
    /// It reaches this slot, and others like it are given localized text, as at that place.
    case localizedKin(String, at: Location)
  }

  package let file: LexedSource
  /// The literal's tokens. In C, adjacent literals are one.
  package let tokens: Range<Int>
  /// With `%@` for each interpolation.
  package let text: String
  package let wording: Wording
  package let evidence: Evidence
  /// The slot that it goes to first, unless that is the one of its evidence.
  package let firstStop: String?

  /// Whether SwiftUI looks it up, in vain.
  let isSwiftUIKey: Bool

  package var location: Location { file.location(at: tokens.lowerBound) }

  /// Whether it fills in a specifier, as in `String(format: greeting, "Ada")`.
  package var isFormatArgument: Bool {
    let call = file[tokens.lowerBound].parent
    return file[call].kind == .openParenthesis && file.symbol(at: call + 1) == Word.format
      && file.position(ofArgumentAt: tokens.lowerBound) > 0
  }
}

extension LexedSource {
  /// How a message names the place that a handoff leads to.
  func name(of handoff: Handoff) -> String {
    switch handoff {
    case .argument(let callee, let label, _): "\(spelling(at: callee))(\(label.map(spelling(at:)) ?? "_"):)"
    case .assignment(let index), .entry(let index), .result(let index, _), .thrown(let index): spelling(at: index)
    case .element: "[…]"
    case .field: "(…)"
    case .key: ""
    }
  }
}
