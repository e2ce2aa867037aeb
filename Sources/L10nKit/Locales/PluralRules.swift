/// CLDR's plural categories, in CLDR's order.
package enum PluralCategory: String, Sendable, CaseIterable {
  case zero, one, two, few, many, other
}

/// Which plural form a language uses for which number, by CLDR's cardinal rules.
package struct PluralRules: Sendable {
  private struct Rule: Sendable {
    let category: PluralCategory
    let isEveryday: Bool
    let condition: PluralCondition
  }

  private let rules: [Rule]

  /// A language that CLDR has no rules for has `other` alone.
  package init(for locale: LocaleIdentifier) {
    let regional = locale.region.flatMap { CLDR.pluralRuleSets[locale.language + "-" + $0] }
    let set =
      regional ?? CLDR.pluralRuleSets[locale.language]
      ?? locale.parents.last.flatMap { CLDR.pluralRuleSets[$0.language] }
    rules = PluralCategory.allCases.compactMap { category in
      guard let set, let text = CLDR.pluralConditions[set + "." + category.rawValue].map({ Bytes($0) }) else {
        return nil
      }
      let isRare = text[0] == .questionMark
      let condition = PluralCondition(text: text.slice((isRare ? 1 : 0)..<text.count))
      return Rule(category: category, isEveryday: !isRare, condition: condition)
    }
  }

  /// Every category of the language. The last is always `other`.
  package var categories: [PluralCategory] { rules.map(\.category) + [.other] }

  /// `other`, and the categories that some integer below a million falls in. French `many` is not among them.
  package var everydayCategories: [PluralCategory] { rules.filter(\.isEveryday).map(\.category) + [.other] }

  package func category(for number: some BinaryInteger) -> PluralCategory { category(forDecimal: String(number)) }

  /// The category of a number written with as few digits as it needs.
  package func category(for number: Double) -> PluralCategory {
    Int(exactly: number).map { category(for: $0) } ?? category(forDecimal: String(number))
  }

  /// The category of a number as it is shown, since trailing zeros count: "1 star", but "1.0 stars".
  package func category(forDecimal digits: String) -> PluralCategory {
    guard let operands = PluralOperands(digits) else { return .other }
    return rules.first { $0.condition.holds(for: operands) }?.category ?? .other
  }
}
