import L10nKit

/// An answer to a question that a project's files leave open, with the grounds for it. `l10n init` prints them all.
package struct Guess<Value: Sendable>: Sendable {
  package let value: Value
  package let certainty: Certainty
  package let reason: Phrase

  package init(_ value: Value, _ certainty: Certainty, because reason: Phrase) {
    self.value = value
    self.certainty = certainty
    self.reason = reason
  }

  /// The answer that `l10n.json` gives.
  package static func configured(_ value: Value) -> Guess {
    Guess(value, .stated, because: Phrase("l10n.json says so"))
  }

  package func map<Other>(_ transform: (Value) -> Other) -> Guess<Other> {
    Guess<Other>(transform(value), certainty, because: reason)
  }
}

package enum Certainty: String, Sendable {
  /// A setting, the command line or a project file says so.
  case stated
  /// The files allow no other answer.
  case sure
  /// It follows from a rule of thumb.
  case likely
  /// Another answer fits as well.
  case doubtful
}
