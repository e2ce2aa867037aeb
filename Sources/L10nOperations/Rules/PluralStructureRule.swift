import L10nKit
import L10nProject

enum PluralStructureRule: Rule {
  static let name: RuleName = .pluralStructure
  static let severity: Severity = .error
  static var summary: Phrase { Phrase("A plural cannot be evaluated.") }
  static var explanation: Phrase {
    Phrase(
      """
      Some count has no form, a variable has no rule, or its type is missing or no number. Users see `(null)` or the \
      raw variable. In a catalog, it also covers the shapes on which Xcode fails the build: a plural that prints no \
      number or two types of number, a plural form or `other` device that varies further, and a nested substitution. \
      A missing `other` is a warning where the forms cover every integer, as in Russian.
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
      .plural(in: "ja", ["other": "%#@n@"]),
      .texts("%d ducks", "%#@ducks@"),
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    let (locale, malformed) = (contents.baseLanguage, contents.written.malformedKeys)
    return contents.written.table.entries.compactMap { entry in
      guard entry.message.plainText?.contains(byte: .numberSign) != false, !entry.isImplicit, entry.lifecycle != .stale,
        !malformed.contains(entry.key)
      else { return nil }
      // A .strings file may repeat the format of a plural file that another bundle supplies. A catalog stands alone.
      let cause = fault(in: entry.message, base: entry.isInCatalog ? Message(text: "") : nil, rules: locale.pluralRules)
      return (cause.map { finding($0, about: entry) } ?? missingValueType(in: entry) ?? missingOther(in: entry))?.with(
        locale: locale)
    }
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    let pairs = review.pairs(with: review.contents.table.kind == .code ? .variable : .varied)
    let malformed = pairs.isEmpty ? [] : review.comparison.translation.malformedKeys
    return pairs.filter { !malformed.contains($0.translation.key) }.compactMap { pair in
      fault(in: pair, of: review.locale).map { finding($0, about: pair.translation, base: pair.base) }
        ?? missingValueType(in: pair.translation) ?? missingOther(in: pair.translation)
    }
  }

  static func fault(in pair: TranslationReview.Pair, of locale: LocaleName) -> Phrase? {
    let message = pair.translation.message
    guard message.plainText?.contains(byte: .numberSign) != false else { return nil }
    // A catalog compiles each language on its own, so there a text cannot borrow the base's variables.
    let lender = pair.translation.isInCatalog && !pair.base.isImplicit ? Message(text: "") : pair.base.message
    return fault(in: message, base: lender, rules: locale.pluralRules)
  }

  /// The first thing that keeps the message from being formatted.
  /// - Parameters:
  ///   - base: A plain text may repeat its base's format, whose variables the base's plural file defines.
  ///   - rules: Those of its language. If its forms cover every integer, a plural works without `other`.
  static func fault(in message: Message, base: Message? = nil, rules: PluralRules? = nil) -> Phrase? {
    guard let text = message.plainText else { return fault(in: message, scope: [], rules: rules) ?? cycle(in: message) }
    guard let base, text.contains(byte: .numberSign) else { return nil }
    return fault(in: message, scope: base.substitutions.map(\.name) + variables(in: base), rules: rules)
  }

  /// A plural without `other` that is no fault, as its forms cover every integer.
  private static func missingOther(in entry: Entry) -> Finding? {
    guard entry.message.plurals.contains(where: { !$0.contains { $0.name == "other" } }) else { return nil }
    let message = Phrase(
      "%@ has no \"other\" form; whole numbers do without it, but a fraction would have no text",
      .quoted(entry.key.text))
    return finding(message, about: entry).with(severity: .warning)
  }

  /// A variable with no type reads its argument as an object, which is right only if its forms print it as one.
  private static func missingValueType(in entry: Entry) -> Finding? {
    guard entry.message.substitutions.contains(where: { $0.specifier == nil }) else { return nil }
    var (repaired, used) = (entry.message, entry.message.substitutionPositions)
    for (index, variable) in repaired.substitutions.enumerated() where variable.specifier == nil {
      guard let position = used.removeValue(forKey: variable.name) else { continue }
      let own = variable.message.forms.lazy.flatMap { FormatString($0.text).numbered(from: position) }
        .filter { $0.position == position }.map(\.specifier)
      guard !own.contains(where: { $0.kind == .value(.object) }) else { continue }
      let types = Set(own.filter(\.printsNumber).map(\.conversion))
      repaired.substitutions[index].specifier = types.first
      let message = Phrase(
        "the variable %@ of %@ has no value type, so users may see (null); give it that of its number, such as d or lld",
        .quoted(variable.name), .quoted(entry.key.text))
      return finding(message, about: entry, fix: types.count == 1 ? .edit(.setMessage(entry.key, repaired)) : nil)
        .with(severity: types.isEmpty || entry.isInCatalog ? .warning : .error)
    }
    return nil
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
