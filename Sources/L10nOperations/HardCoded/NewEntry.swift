import L10nExtraction
import L10nKit
import L10nProject

/// The entry that one of the lookups which `extract --wrap` writes has to find.
struct NewEntry {
  let key: Key
  let message: Message
  let comment: String
  let location: Location
  let isInCatalog: Bool
  /// Set where an accessor reads it, which no lookup in the code shows.
  var accessorStyle: LookupStyle?
  /// For a text that lookups made before, what each language showed.
  var translations: [LocaleName: Message] = [:]

  /// What the lookups showed in a language, as this entry's message. Nil if none of them is translated.
  ///
  /// Throws if it cannot show the same: Russian's form for 1 also serves 21, so "the photo" could not stay in it.
  func carrying(_ locale: LocaleName, of variant: TextVariant, base: Sentence.Texts, own: Sentence.Texts) throws
    -> Message?
  {
    var isTranslated = false
    let carried = variant.message(isInCatalog: isInCatalog) { offset in
      isTranslated = isTranslated || own(offset) != nil
      return own(offset) ?? base(offset)
    }
    guard isTranslated else { return nil }
    let refusal = L10nError(Phrase("its translation into %@ would not show what it does now", .locale(locale)))
    guard let carried else { throw refusal }
    let (stub, baseTexts) = (carried.stub(for: locale.pluralRules), Set(message.forms.map(\.text)))
    let losesForm = stub.forms.contains { form in
      carried.forms.contains { $0.path == form.path && $0.text != form.text }
    }
    // Chinese has no form for 1, so its "每天" would become "每 1 天".
    let kept = Set(stub.forms.map { $0.text.readingForOne })
    guard !losesForm, carried.forms.allSatisfy({ kept.contains($0.text.readingForOne) }),
      TranslationCheck.finding(
        for: Entry(key: key, message: stub), base: Entry(key: key, message: message), locale: locale) == nil
    else { throw refusal }
    // Where only one of the lookups is translated, the other's forms stay stubs.
    let isPartial = variant.message(texts: own) == nil
    return stub.updatingForms {
      if $0.state == .new, !isPartial || !baseTexts.contains($0.text) { $0.state = .needsReview }
    }
  }
}

extension String {
  /// Its letters and digits for a count of 1.
  fileprivate var readingForOne: String {
    FormatString(self).literals.joined(separator: "1").filter { $0.isLetter || $0.isNumber }
  }
}

extension TextVariant {
  /// Nil if `texts` lacks a text that it is made of, or a `.stringsdict` cannot hold its forms.
  func message(isInCatalog: Bool, texts: Sentence.Texts) -> Message? {
    message(texts: texts).flatMap { isInCatalog ? $0 : $0.namingEarlierArguments }
  }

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
