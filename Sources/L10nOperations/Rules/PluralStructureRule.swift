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
    return contents.written.table.entries(with: [.varied, .numberSign]).compactMap { entry in
      guard !entry.isImplicit, entry.lifecycle != .stale,
        !malformed.contains(entry.key)
      else { return nil }
      // A .strings file may repeat the format of a plural file that another bundle supplies. A catalog stands alone.
      let cause = PluralStructure.fault(
        in: entry.message, base: entry.isInCatalog ? Message(text: "") : nil, rules: locale.pluralRules)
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
    return PluralStructure.fault(in: message, base: lender, rules: locale.pluralRules)
  }

  static func fault(in message: Message) -> Phrase? { PluralStructure.fault(in: message) }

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
}
