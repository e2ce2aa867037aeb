// A catalog writes `%#@ducks@` and `%arg`, and states the argument apart from the text. Xcode's exports spell it out, as
// `%2$#@ducks@` and `%2$lld`.
extension Message {
  /// The same forms, with their substitutions spelled as in Xcode's exports.
  package var spelledForExchange: Message {
    guard hasCatalogSubstitutions else { return self }
    let positions = substitutionPositions
    let placed = substitutions.map {
      Substitution(name: $0.name, position: positions[$0.name], specifier: $0.specifier, message: $0.message)
    }
    var result = Message(content, state: state).updatingForms { form in
      form.text = Message(.text(form.text), substitutions: placed).compiled.forms.first?.text ?? form.text
    }
    result.substitutions = Message(.text(""), substitutions: placed).compiled.substitutions
    return result
  }

  /// A returned text for one of this message's forms, in the catalog's spelling if that means the same.
  package func catalogSpelling(of text: String, at path: FormPath) -> String {
    guard hasCatalogSubstitutions else { return text }
    var short = text
    for substitution in substitutions {
      guard let position = substitution.position else { continue }
      short = short.replacing("%\(position)$#@\(substitution.name)@", with: "%#@\(substitution.name)@")
      guard path.steps.first == .substitution(substitution.name), let type = substitution.specifier else { continue }
      short = short.replacing("%\(position)$\(type)", with: "%arg")
    }
    let exported = setting(text: short, at: path).spelledForExchange.forms.first { $0.path == path }
    return exported?.text.hasSameBytes(as: text) == true ? short : text
  }

  private var hasCatalogSubstitutions: Bool {
    substitutions.contains { $0.position != nil || $0.message.forms.contains { $0.text.contains("%arg") } }
  }
}
