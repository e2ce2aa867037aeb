extension Message {
  /// This message as a start for translators: exactly the plural forms that the language has, all marked new.
  ///
  /// A `zero` form that the language does not need is kept too, since the device uses it for 0 in every language.
  package func stub(for rules: PluralRules) -> Message {
    if let plainText { return Message(text: plainText, state: .new) }
    return mappingPlurals { variants in
      // "1 duck" is no start for a form that also serves 21.
      let miscounting = Self.miscountingForms(among: variants, by: rules).map(\.name)
      return variants.filter { !miscounting.contains($0.name) }
    }.stub(for: rules.establishedCategories)
  }

  package func stub(for categories: [PluralCategory]) -> Message {
    var isVaried = false
    return withPluralForms(categories.map(\.rawValue), found: &isVaried).updatingForms { form in
      // A format such as `%#@count@` holds nothing to translate, and would stay a stub for ever.
      let isFrame = isVaried && form.path.steps.isEmpty && !FormatString(form.text).hasLetters
      form.state = isFrame ? .translated : .new
    }
  }

  /// This translation with the forms of `categories` that it lacks, each a stub made from its own `other`.
  package func completing(_ categories: [PluralCategory]) -> Message {
    mappingPlurals { variants in
      guard let other = variants.first(where: { $0.name == "other" }) else { return variants }
      var result = variants
      for name in categories.map(\.rawValue) where !variants.contains(where: { $0.name == name }) {
        let index = result.firstIndex { Axis.plural.isOrdered(name, before: $0.name) } ?? result.count
        result.insert(Variant(name: name, message: other.message.updatingForms { $0.state = .new }), at: index)
      }
      return result
    }
  }

  /// Whether no form with words has been touched by a translator.
  package var isStub: Bool {
    guard !isPlain else { return state == .new }
    let forms = forms
    return forms.contains { $0.state == .new }
      && forms.allSatisfy { $0.state == .new || ($0.path.steps.isEmpty && !FormatString($0.text).hasLetters) }
  }

  /// Whether every text is one of `other`'s, as in a stub that was made from it.
  package func isCopy(of other: Message) -> Bool {
    let texts = Set(other.forms.map { Key($0.text) })
    return forms.allSatisfy { texts.contains(Key($0.text)) }
  }

  /// Whether the message is one plural and no text around it.
  package var isBarePlural: Bool {
    switch content {
    case .variants(let axis, _): axis == .plural && substitutions.isEmpty
    case .text(let text): substitutions.count == 1 && !FormatString(text).hasLetters
    case .alternatives: false
    }
  }

  private func withPluralForms(_ names: [String], found: inout Bool) -> Message {
    mappingPlurals { variants in
      found = true
      guard let other = variants.first(where: { $0.name == "other" }) ?? variants.last else { return variants }
      let zero = names.contains("zero") ? [] : variants.filter { $0.name == "zero" }
      return zero
        + names.map { name in variants.first { $0.name == name } ?? Variant(name: name, message: other.message) }
    }
  }

  func mappingPlurals(_ transform: ([Variant]) -> [Variant]) -> Message {
    var result = self
    if case .variants(let axis, let variants) = content {
      let inner = variants.map { Variant(name: $0.name, message: $0.message.mappingPlurals(transform)) }
      result.content = .variants(axis, axis == .plural ? transform(inner) : inner)
    }
    for index in substitutions.indices {
      result.substitutions[index].message = substitutions[index].message.mappingPlurals(transform)
    }
    return result
  }
}
