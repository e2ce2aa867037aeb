import L10nKit

/// A literal with words that users see without a lookup. It is valid as long as its source's syntax is.
package struct ShownLiteral: Sendable {
  /// Why it counts as shown.
  package enum Evidence: Sendable {
    /// It reaches the sink of this name.
    case sink(String, at: Location)
    /// It goes where the project passes localized text.
    case amongLocalized
    /// Its wording and the names around it say so.
    case wording
    /// It is an English word or ending that a choice puts into a lookup's text.
    case insideLookup
  }

  /// A literal, or a case whose name is its raw value.
  package let node: Node
  /// With `%@` for each interpolation.
  package let text: String
  let edges: [Edge]
  var reach: Reach
  let isInsideLookup: Bool

  /// That of the variable, parameter or result that takes it first.
  var statedType: Node? { edges.lazy.compactMap(\.variable?.statedType).first }

  package var location: Location { node.location }

  package var isForError: Bool { reach.facts.contains(.describesError) }

  /// For a word that a choice puts into a text, that text.
  package var host: Node? { node.isChosenWord ? node.outermostText : nil }

  package var evidence: Evidence {
    if isInsideLookup { return .insideLookup }
    if let sink = reach.sink, reach.facts.contains(.shown) { return .sink(sink.displayName, at: sink.location) }
    return reach.facts.contains(.amongLocalized) ? .amongLocalized : .wording
  }

  /// Why a translation could change what the program does, if it could.
  package var obstacle: Phrase? {
    switch reach.obstacle {
    case .data(let node, .compared): Phrase("it is compared or searched for at %@", node.place)
    case .data(let node, .parsed): Phrase("it is parsed at %@", node.place)
    case .data(let node, .stored): Phrase("it is stored at %@", node.place)
    case .data(let node, .edited): Phrase("users edit it at %@", node.place)
    case .data(_, .inflected): Phrase("it is a piece of a text that other code puts together")
    case .data(let node, .key), .lookup(let node): Phrase("it is used as a key at %@", node.place)
    case .unknown(let node):
      Phrase("it goes to `%@` at %@, which is not known to only show it", .text(node.displayName), node.place)
    // Its translation is looked up again, and a single word may be another key: "Day" is "Tag" in German.
    case nil where reach.facts.contains(.shownAsKey) && !text.contains(byte: .space):
      Phrase("it is used as a key at %@", (reach.sink ?? node).place)
    default: reach.facts.contains(.maybeShown) ? nil : Phrase("no way from it to the screen was found")
    }
  }
}

extension Node {
  /// How a message names a sink or a use: `setTitle(_:)`, `text`.
  fileprivate var displayName: String {
    if kind == .throw { return "throw" }
    guard kind == .argument, let call = parent else {
      return (kind.isReference || kind.isDeclaration) && !nameRange.isEmpty
        ? spelledName : String(spelling.prefix { !$0.isNewline }.prefix(24)).escapingControls
    }
    return "\((call[.callee] ?? call).spelledName)(\(label == nil ? "_" : spelledName):)"
  }

  fileprivate var place: Phrase.Argument { .phrase(location.fileAndLine) }
}

extension Location {
  package var fileAndLine: Phrase { Phrase("%@:%@", .path(path), .text(String(position?.line ?? 1))) }
}
