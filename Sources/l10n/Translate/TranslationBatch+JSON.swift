import L10nKit
import L10nOperations

// A model and a command are told about a batch in the same terms.
extension TranslationBatch {
  /// Each term of the glossary with its translation, or nil if the texts hold none.
  var termsJSON: JSONValue? {
    let members = terms.map { JSONValue.Member($0.term, JSONValue($0.translations[0])) }
    return members.isEmpty ? .none : JSONValue(members: members)
  }

  var examplesJSON: JSONValue? {
    let elements = examples.map { ["text": JSONValue($0.text), "translation": JSONValue($0.translation)] as JSONValue }
    return elements.isEmpty ? .none : JSONValue(elements)
  }
}

extension TranslationBatch.Unit {
  /// - Parameter withNulls: Whether `comment` and `form` are always there. A model would be paid for reading them.
  func json(withNulls: Bool) -> JSONValue {
    func field(_ text: String?) -> JSONValue? { text == nil && !withNulls ? .none : JSONValue(text) }
    return JSONValue(present: [
      "id": JSONValue(id), "key": JSONValue(key.text), "text": JSONValue(form.text), "comment": field(comment),
      "form": field(form.path.steps.isEmpty ? nil : form.path.description),
      "counts": counts.isEmpty ? .none : JSONValue(counts.map { JSONValue($0) }),
      "callSite": callSite.map { JSONValue($0) },
      "rejected": rejection.map { ["text": JSONValue($0.text), "reason": JSONValue($0.reason.description)] },
    ])
  }
}
