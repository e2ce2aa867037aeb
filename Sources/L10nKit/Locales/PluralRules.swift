/// CLDR's plural categories, in CLDR's order.
package enum PluralCategory: String, Sendable, CaseIterable {
  case zero, one, two, few, many, other
}

/// Which plural form a language uses for which number, by CLDR's cardinal rules.
package struct PluralRules: Sendable {
  private struct Rule: Sendable {
    let category: PluralCategory
    let isEveryday: Bool
    let isRecent: Bool
    let condition: PluralCondition
  }

  /// The forms that CLDR has added to these languages since version 42, which the oldest systems in use carry. Those
  /// never choose them, and newer ones fall back on `other`, the form that translators wrote for the same numbers.
  private static let recentForms: SortedTable = SortedTable("cv.one cv.zero gl.many kok.one scn.many tg.one vi.one")
  /// Rules look at the last two digits, or at round thousands, so these show what a language does with any count.
  private static let sampleCounts: [Int] = Array(0...102) + [1000, 100_000, 1_000_000]

  private static let countsBySet: Cache<String, Lazy<[PluralCategory: [Int]]>> = Cache()

  /// The sample counts in each category, which the languages with one set of rules share.
  private let counts: Lazy<[PluralCategory: [Int]]>
  private let rules: [Rule]

  /// A language that CLDR has no rules for has `other` alone.
  package init(for locale: LocaleIdentifier) {
    let regional = locale.region.flatMap { CLDR.pluralRuleSets[locale.language + "-" + $0] }
    let set =
      regional ?? CLDR.pluralRuleSets[locale.language]
      ?? locale.parents.last.flatMap { CLDR.pluralRuleSets[$0.language] }
    counts = Self.countsBySet.value(for: set ?? "") { Lazy() }
    rules = PluralCategory.allCases.compactMap { category in
      guard let set, let text = CLDR.pluralConditions[set + "." + category.rawValue].map({ Bytes($0) }) else {
        return nil
      }
      let isRare = text[0] == .questionMark
      let condition = PluralCondition(text: text.slice((isRare ? 1 : 0)..<text.count))
      let isRecent = Self.recentForms.contains(locale.language + "." + category.rawValue)
      return Rule(category: category, isEveryday: !isRare && !isRecent, isRecent: isRecent, condition: condition)
    }
  }

  /// Every category of the language. The last is always `other`.
  package var categories: [PluralCategory] { rules.map(\.category) + [.other] }

  /// The categories without those that only the newest systems know, such as Vietnamese `one`.
  package var establishedCategories: [PluralCategory] { rules.filter { !$0.isRecent }.map(\.category) + [.other] }

  /// The smallest count in a category that is not among `excluded`.
  package func smallestCount(in category: PluralCategory, besides excluded: [Int] = []) -> Int? {
    let counts = counts.value { Dictionary(grouping: Self.sampleCounts) { self.category(for: $0) } }
    return counts[category]?.first { !excluded.contains($0) }
  }

  /// Whether a category that is named for one number is also used for others, as `one` is for 21 in Russian.
  func servesSeveralCounts(_ category: PluralCategory) -> Bool {
    guard let number = [.zero, .one, .two].firstIndex(of: category) else { return false }
    return smallestCount(in: category, besides: [number]) != nil
  }

  /// `other`, and the established categories that some integer below a million falls in. French `many` is not among them.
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
