import L10nKit

extension Node {
  /// Tells a translator where a text shows: "Alert action title in PondController."
  /// - Parameter self: The text.
  package func placeDescription(shownBy literal: ShownLiteral? = nil) -> String {
    let taker = literal.flatMap { $0.reach.facts.contains(.shown) ? $0.reach.sink : nil } ?? outermostTaker
    let screen = enclosingType?.spelledName ?? Path.stem(syntax.source.path)
    var names: [Node?] = [taker]
    if let taker, taker.kind == .argument {
      names = [
        taker.parent?.syntax.language == .c || taker.parent?.spelledName.hasPrefix("set") == true
          ? taker.parent?.receiver : nil, taker.parent, taker,
      ]
    } else if taker?.kind.isReference == true {
      names = [taker?.receiver, taker]
    }
    let words = names.compactMap(\.self).flatMap { WordTable.words(inName: $0.spelledName) }
      .filter { $0.count > 1 && !Self.emptyWords.contains($0) }.uniqued().joined(separator: " ")
    let role = words.isEmpty ? "Text" : words.withInitialCapital
    return "\(role) in \(screen)."
  }

  /// Whether each line of a comment reads as `placeDescription` writes one.
  package static func isPlaceDescription(_ comment: String) -> Bool {
    comment.hasSuffix(".")
      && comment.split(separator: "\n").allSatisfy { line in
        let words = line.split(separator: " ")
        return words.dropLast().last == "in" && words.last?.first?.isUppercase == true
      }
  }

  /// Words of names that say nothing about a place.
  private static let emptyWords: Set<String> = [
    "ui", "ns", "un", "set", "add", "with", "init", "alloc", "self", "string", "value", "localized",
  ]

  /// The argument, variable or property that takes the text, past the lookups and formats around it.
  private var outermostTaker: Node? {
    let taker = ancestors.first { ancestor in
      guard ancestor.kind == .argument else { return ancestor.kind == .assignment || ancestor.kind.isDeclaration }
      return ancestor.parent.map { $0.kind == .call && !$0.isFormatCall && !$0.spelledName.contains("Localized") }
        == true
    }
    return taker?.kind == .assignment ? taker?[.left] : taker
  }
}
