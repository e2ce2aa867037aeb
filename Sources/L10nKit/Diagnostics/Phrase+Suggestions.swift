extension Phrase {
  package func suggesting(_ suggestion: String?) -> Phrase {
    suggestion.map { Phrase("%@; did you mean %@?", .phrase(self), .quoted($0)) } ?? self
  }

  /// Adds the candidate that a mistyped word was likely meant to be, if there is one.
  package func suggesting(for word: String, among candidates: some Sequence<String>) -> Phrase {
    suggesting(Similarity.nearest(to: word, among: candidates))
  }

  package static func unknownRule(_ name: String) -> Phrase {
    Phrase("there is no rule %@", .quoted(name)).suggesting(for: name, among: RuleName.allCases.map(\.rawValue))
  }

  package static func unknownLocale(_ name: String) -> Phrase {
    Phrase("%@ is not a known locale", .quoted(name)).suggesting(LocaleIdentifier.nearest(to: name))
  }
}

extension LocaleIdentifier {
  /// Reads an identifier from a command line. Throws with the nearest valid one if it names no real locale.
  package init(known spelling: String) throws {
    guard let locale = LocaleIdentifier(spelling), locale.isKnown else { throw L10nError(.unknownLocale(spelling)) }
    self = locale
  }
}
