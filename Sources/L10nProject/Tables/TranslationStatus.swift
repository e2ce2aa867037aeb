import L10nKit

/// How far a locale is with an entry that it needs. `diff` reports every entry that is not `translated`.
package enum TranslationStatus: Sendable {
  case translated, review
  /// Absent, empty, or a stub in any of its forms.
  case missing

  package init(of translation: Message, base: Message) {
    if translation.state.isDone, translation.plainText?.isBlank == false {
      self = .translated
      return
    }
    let forms = translation.forms
    // A base may leave a form empty on purpose, such as a suffix in the singular.
    let isBlank = forms.contains(where: \.text.isBlank) && !base.forms.contains(where: \.text.isBlank)
    if isBlank || forms.contains(where: { $0.state == .new }) {
      self = .missing
    } else {
      self = forms.allSatisfy(\.state.isDone) ? .translated : .review
    }
  }
}

extension String {
  /// Whether a user would see nothing of the text.
  package var isBlank: Bool { utf8.allSatisfy(\.isWhitespace) }
}
