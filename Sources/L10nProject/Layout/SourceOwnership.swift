import L10nKit

/// Why a source belongs to its bundles.
package enum SourceOwnership: Sendable, CaseIterable {
  case configured, built, nearest, tie, named, firstBundle, none, unknown

  package var guess: Guess<SourceOwnership> {
    switch self {
    case .configured: .configured(self)
    case .built: Guess(self, .stated, because: Phrase("its target builds them"))
    case .nearest: Guess(self, .likely, because: Phrase("no other bundle lies nearer"))
    case .tie:
      Guess(self, .doubtful, because: Phrase("another bundle lies as near, so each key goes where it already is"))
    case .named: Guess(self, .likely, because: Phrase("no target builds them, and this one's sources lie nearest"))
    case .firstBundle: Guess(self, .likely, because: Phrase("there is no other bundle"))
    case .unknown: Guess(self, .doubtful, because: Phrase("a target that could not be read may build them"))
    case .none: Guess(self, .likely, because: Phrase("no target builds them"))
    }
  }
}
