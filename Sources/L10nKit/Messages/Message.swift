/// What a key stands for in one locale: text, or variants by plural, device or width, with substitutions.
///
/// Every format loads into this shape, with its text as written. A `.stringsdict` entry is its format key as text,
/// with a substitution for each variable. A catalog may vary by plural directly, and writes `%arg` for a
/// substitution's own number.
package struct Message: Sendable {
  package enum Content: Sendable {
    case text(String)
    /// Phrases that all mean the same, as in a catalog's `stringSet`.
    case alternatives([String])
    case variants(Axis, [Variant])
  }

  package enum Axis: String, Sendable, CaseIterable {
    case plural, device, width
  }

  /// How far along a text is. `.strings` and `.stringsdict` files keep `new` and `needsReview` in a mark.
  package enum State: Sendable {
    case translated, new, needsReview, machineTranslated, stale

    package var isDone: Bool { self == .translated || self == .machineTranslated }
  }

  package struct Variant: Sendable {
    /// A plural category, a device or a width.
    package var name: String
    package var message: Message

    package init(name: String, message: Message) {
      self.name = name
      self.message = message
    }
  }

  /// The variable behind `%#@name@`.
  package struct Substitution: Sendable {
    package var name: String
    /// The argument that selects the form, from 1, where the format states it apart from the text.
    package var position: Int?
    /// The argument's type without the percent sign, such as `lld`.
    package var specifier: String?
    package var message: Message

    package init(name: String, position: Int? = nil, specifier: String?, message: Message) {
      self.name = name
      self.position = position
      self.specifier = specifier
      self.message = message
    }
  }

  package var content: Content
  /// Nil for none. Every empty array is one object, whose reference count all threads would contend for.
  private var variables: [Substitution]?
  /// The state of `text` or `alternatives`. Variants have their own.
  package var state: State

  package var substitutions: [Substitution] {
    get { variables ?? [] }
    set { variables = newValue.isEmpty ? nil : newValue }
  }

  package init(_ content: Content, state: State = .translated, substitutions: [Substitution] = []) {
    self.content = content
    self.state = state
    variables = substitutions.isEmpty ? nil : substitutions
  }

  package init(text: String, state: State = .translated) {
    content = .text(text)
    self.state = state
  }

  /// Whether the message is one text and nothing else.
  package var isPlain: Bool { if variables == nil, case .text = content { true } else { false } }

  /// The text, if that is all there is to the message.
  package var plainText: String? {
    guard variables == nil, case .text(let text) = content else { return nil }
    return text
  }
}
