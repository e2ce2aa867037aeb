enum PluralStructureRule: Rule {
  static let name: RuleName = .pluralStructure
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("A plural cannot be evaluated.") }
  static var explanation: Phrase {
    Phrase(
      """
      It has no `other` form, names a variable that it does not define, or gives a type that is no number. Users see \
      `(null)` or the raw variable.
      """)
  }

  static var passing: [RuleExample] {
    [
      .plural(in: "de", ["one": "Eine Ente", "other": "%d Enten"])
    ]
  }

  static var failing: [RuleExample] {
    [
      .plural(in: "de", ["one": "Eine Ente"]),
      .plural(in: "ja", format: "%#@count@", ["other": "%d羽"]),
      .plural(in: "ja", type: "int", ["other": "%d羽"]),
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    contents.written.table.entries.compactMap { entry in
      guard entry.message.plainText == nil, entry.lifecycle != .stale else { return nil }
      return fault(in: entry.message).map { finding($0, about: entry).with(locale: contents.baseLanguage) }
    }
  }

  static func check(_ review: Review) -> [Finding] {
    review.pairs(with: .varied).compactMap { pair in
      fault(in: pair.translation.message, base: pair.base.message).map {
        finding($0, about: pair.translation, base: pair.base)
      }
    }
  }

  /// The first thing that keeps the message from being formatted.
  /// - Parameter base: A plain text may repeat its base's format, whose variables the base's plural file defines.
  static func fault(in message: Message, base: Message? = nil) -> Phrase? {
    guard message.plainText != nil else { return fault(in: message, scope: []) }
    guard let base, base.plainText == nil else { return nil }
    return fault(in: message, scope: base.substitutions.map(\.name))
  }

  private static func fault(in message: Message, scope outer: [String]) -> Phrase? {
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
      if axis == .plural, !variants.contains(where: { $0.name == "other" }) {
        return Phrase("the plural has no \"other\" form, so some numbers have no text; add it")
      }
      if let fault = variants.lazy.compactMap({ fault(in: $0.message, scope: scope) }).first { return fault }
    case .text, .alternatives:
      break
    }
    return message.substitutions.lazy.compactMap { typeFault(of: $0) ?? fault(in: $0.message, scope: scope) }.first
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
