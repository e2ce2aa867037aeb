import L10nKit
import L10nProject

/// How far a locale is with one text.
package enum TextState: String, CaseIterable, Sendable {
  /// Absent or empty.
  case missing
  /// Marked as new, in any of its forms.
  case stub
  /// The base text, where the language would have its own.
  case copy
  case review
  case translated

  /// What a message's own texts and marks show. Only `TextStates` can tell a copy.
  package init(of translation: Message, base: Message) {
    if translation.state.isDone, translation.plainText?.isBlank == false {
      self = .translated
      return
    }
    let forms = translation.forms
    if forms.contains(where: { $0.state == .new }) {
      self = .stub
    } else if translation.hasText(where: \.isBlank), !base.hasText(where: \.isBlank) {
      // A base may leave a form empty on purpose, such as a suffix in the singular.
      self = .missing
    } else {
      self = forms.allSatisfy(\.state.isDone) ? .translated : .review
    }
  }

  /// Whether users have no text in their own language.
  package var needsTranslator: Bool { self == .missing || self == .stub || self == .copy }
}
