/// What a localized project is seen to localize.
struct Habits: Sendable {
  /// The declarations of one file that hold a lookup.
  let localizing: Set<Node>
  let localizesErrors: Bool
}

/// A literal with words, before it is known whether users read them.
struct Candidate: Sendable {
  let node: Node
  /// With `%@` for each interpolation.
  let text: String
  /// Nil for a lone word in lower case.
  let wording: Wording?
  /// Whether it is no piece of a longer text.
  let isWhole: Bool
  let edges: [Edge]

  /// Whether a comparison that it reaches is with this very text, as a literal or a constant.
  var isNeedle: Bool {
    isWhole
      && (node.parent?.kind == .array
        || edges.contains { $0.isComparison || $0.variable?.declaration?.has(.constant) == true })
  }

  /// Why a project that localizes much may have left it out on purpose.
  func doubts(_ reach: Reach, habits: Habits, isOrdinary: (String) -> Bool?) -> [Signal] {
    let (facts, sink) = (reach.facts, edges.lazy.compactMap(\.sink).first)
    let isNear = habits.localizing.contains(node.outermostMember)
    guard let wording else { return node.isChosenWord || node.isFallbackWord ? [] : [.unknownWords] }
    // The one arm of a `switch` that was forgotten.
    if isNear, facts.contains(.amongLocalized), node.returningBody != nil, !wording.isInCapitals { return [] }
    if sink == nil, reach.sink.map(DeveloperCode.isDiagnostic) == true { return [.forDevelopers] }
    // "Internal Settings" leads to a screen for developers.
    let topic = wording.shape == .title && !wording.kinds.contains(.error) ? wording.words.first : nil
    if ["internal", "debug", "developer"].contains(topic) { return [.forDevelopers] }
    // Only the menu bar shows a menu's own title.
    if sink?.parent?.startOfChain.name == "NSMenu" { return [.forDevelopers] }
    if mayBeName(wording, isDirect: sink != nil, isOrdinary: { isOrdinary($0) ?? (sink != nil || isNear) }) {
      return [.unknownWords] + (isNear ? [] : [.apartFromLookups])
    }
    // Errors for users speak to them, or stand among localized ones.
    if facts.contains(.describesError) || facts.contains(.error) && sink == nil {
      let isAmongLocalized =
        facts.contains(.amongLocalized) && (isNear || wording.isClosed && !habits.localizing.isEmpty)
      let isForgotten = habits.localizesErrors && facts.contains(.shown) && wording.shape == .sentence
      return isAmongLocalized || isForgotten || wording.words.contains { ["please", "you", "your"].contains($0) }
        ? [] : [.forDevelopers]
    }
    let isPlaced = facts.contains(.shown) || facts.isSuperset(of: [.amongLocalized, .captionName])
    return isNear || isPlaced && !wording.isTechnical ? [] : [.apartFromLookups]
  }

  /// A title with a word that the project does not know, or a sentence without one that it does: "Jan de Vijver".
  private func mayBeName(_ wording: Wording, isDirect: Bool, isOrdinary: (String) -> Bool) -> Bool {
    guard !wording.isInCapitals else {
      return !isDirect
        || wording.shape == .word && !wording.kinds.contains(.command) && !wording.words.allSatisfy(isOrdinary)
    }
    // `Bookmark(name: "Pond Times", url: address)` names a site.
    if node.parent?.label == "name", node.receivingCall?.argument("url")?.kind == .string { return true }
    guard !wording.kinds.contains(.command) else {
      return wording.shape == .title && wording.kinds.contains(.name) && !isDirect
    }
    if wording.shape == .word || wording.shape == .title { return !wording.words.allSatisfy(isOrdinary) }
    let hasLowercaseWord = text.split(separator: " ").contains {
      $0.utf8.count > 3 && $0.utf8.allSatisfy(\.isLowercase)
    }
    return !isDirect && !wording.isClosed && !hasLowercaseWord
      && !wording.words.contains { $0.utf8.count > 2 && isOrdinary($0) }
  }
}
