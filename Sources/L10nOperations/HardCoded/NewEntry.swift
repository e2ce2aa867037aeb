import L10nExtraction
import L10nKit
import L10nProject

/// The entry that one of the lookups which `extract --wrap` writes has to find.
struct NewEntry {
  let key: Key
  let message: Message
  let comment: String
  let location: Location
  /// Set where an accessor reads it, which no lookup in the code shows.
  var accessorStyle: LookupStyle?
  /// For a text that lookups made before, what each language showed.
  var translations: [LocaleName: Message] = [:]
}

extension TextVariant {
  /// Nil if `texts` lacks a text that it is made of.
  func message(texts: Sentence.Texts) -> Message? {
    guard let forms = forms(texts: texts), let other = forms[.other] else { return nil }
    guard let countPosition, let one = forms[.one] else { return Message(text: other) }
    let plural = Message.plural(one: one, other: other, countPosition: countPosition)
    // Under `count > 1`, 0 had the singular's text.
    let zero = forms[.zero].flatMap { text in
      Message.plural(one: text, other: other, countPosition: countPosition).forms.first {
        $0.path.steps.last == .variant(.plural, "one")
      }
    }
    guard let zero else { return plural }
    return plural.setting(text: zero.text, at: FormPath(zero.path.steps.dropLast() + [.variant(.plural, "zero")]))
  }
}
