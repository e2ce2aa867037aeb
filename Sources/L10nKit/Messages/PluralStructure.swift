/// Finds the faults in the shape of a message: an undefined variable, a cycle, or a count that finds no form.
package enum PluralStructure {
  /// The first thing that keeps the message from being formatted.
  /// - Parameters:
  ///   - base: A plain text may repeat its base's format, whose variables the base's plural file defines.
  ///   - rules: Those of its language. If its forms cover every integer, a plural works without `other`.
  package static func fault(in message: Message, base: Message? = nil, rules: PluralRules? = nil) -> Phrase? {
    guard let text = message.plainText else { return fault(in: message, scope: [], rules: rules) ?? cycle(in: message) }
    guard let base, text.contains(byte: .numberSign) else { return nil }
    return fault(in: message, scope: base.substitutions.map(\.name) + variables(in: base), rules: rules)
  }

  private static func variables(in message: Message) -> [String] {
    message.forms.filter { $0.text.contains(byte: .numberSign) }.flatMap {
      FormatString($0.text).variables().map(\.name)
    }
  }

  /// Takes away the variables that come to an end, until only those are left that lead back to themselves.
  private static func cycle(in message: Message) -> Phrase? {
    var open = message.substitutions.filter { $0.message.hasText { $0.contains(byte: .numberSign) } }
    while case let names = Set(open.map(\.name)), !names.isEmpty {
      open.removeAll { variable in
        let other = variable.message.forms.last { $0.path.steps.last == .variant(.plural, "other") }
        return other.map { !variables(in: Message(text: $0.text)).contains(where: names.contains) } ?? true
      }
      if let first = open.first, Set(open.map(\.name)) == names {
        return Phrase("the variable %@ leads back to itself, so the text has no end", .quoted(first.name))
      }
    }
    return nil
  }

  private static func fault(in message: Message, scope outer: [String], rules: PluralRules?) -> Phrase? {
    guard message.plainText?.contains(byte: .numberSign) != false else { return nil }
    let scope = outer + message.substitutions.map(\.name)
    switch message.content {
    case .text(let text) where text.contains(byte: .numberSign):
      for specifier in FormatString(text).specifiers {
        guard case .variable(let name) = specifier.kind, !scope.contains(name) else { continue }
        return Phrase(
          "users see raw text for the variable %@, which %@ uses but the entry does not define", .quoted(name),
          .quoted(text)
        )
        .suggesting(scope.count == 1 ? scope.first : Similarity.nearest(to: name, among: scope))
      }
    case .variants(let axis, let variants):
      if axis == .plural, !variants.contains(where: { $0.name == "other" }),
        rules.map({ Message.coversEveryCount(variants, by: $0) }) != true
      {
        return Phrase("the plural has no \"other\" form, so some numbers have no text; add it")
      }
      if let fault = variants.lazy.compactMap({ fault(in: $0.message, scope: scope, rules: rules) }).first {
        return fault
      }
    case .text, .alternatives:
      break
    }
    return message.substitutions.lazy.compactMap {
      typeFault(of: $0) ?? fault(in: $0.message, scope: scope, rules: $0.valueType == .floatingPoint ? nil : rules)
    }.first
  }

  private static func typeFault(of variable: Message.Substitution) -> Phrase? {
    guard let specifier = variable.specifier, case .variants(.plural, _) = variable.message.content else { return nil }
    // An object may be a number, or a formatted one.
    guard variable.valueType?.isNumber != true, variable.valueType != .object else { return nil }
    return Phrase(
      "the variable %@ has the type %@, by which no form can be chosen; use a number's, such as d or lld",
      .quoted(variable.name), .quoted(specifier))
  }
}
