extension Message {
  /// A plural form that says "1" or "a", though its language also uses it for other counts.
  package struct MiscountingForm: Sendable {
    package let name: String
    package let text: String
    /// A count that gets the wrong text, such as 21 in Russian or 0 in French.
    package let count: Int
    /// The text with the specifier of the other forms for its digit, where that is all it takes.
    package let repair: String?
  }

  /// The variants of each plural in the message.
  package var plurals: [[Variant]] {
    guard !isPlain else { return [] }
    let inVariables = substitutions.flatMap(\.message.plurals)
    guard case .variants(let axis, let variants) = content else { return inVariables }
    return (axis == .plural ? [variants] : []) + variants.flatMap(\.message.plurals) + inVariables
  }

  /// Whether every count finds its form without `other`, as in Russian, which keeps that for fractions.
  package static func coversEveryCount(_ variants: [Variant], by rules: PluralRules) -> Bool {
    let printsFraction = variants.flatMap(\.message.forms).contains { form in
      FormatString(form.text).specifiers.contains { $0.kind == .value(.floatingPoint) }
    }
    return !printsFraction
      && rules.categories.allSatisfy { category in
        rules.smallestCount(in: category) == nil || variants.contains { $0.name == category.rawValue }
      }
  }

  package static func miscountingForms(among variants: [Variant], by rules: PluralRules) -> [MiscountingForm] {
    // In most languages `one` serves 1 alone, and no text need be read.
    guard variants.contains(where: { rules.servesSeveralCounts(PluralCategory(rawValue: $0.name) ?? .other) }) else {
      return []
    }
    let general = variants.last { $0.name == "other" } ?? variants.last { $0.name == "many" }
    guard let other = general?.message.plainText.map(FormatString.init),
      let counter = other.specifiers.first(where: { $0.printsNumber && !other.looksLikeProse($0) })
    else { return [] }
    // A `zero` form serves 0 in every language.
    let served = variants.contains { $0.name == "zero" } ? [0] : []
    return [(PluralCategory.zero, 0), (.one, 1), (.two, 2)].compactMap { category, number in
      guard rules.everydayCategories.contains(category),
        let text = variants.last(where: { $0.name == category.rawValue })?.message.plainText, !text.isEmpty,
        case let format = FormatString(text),
        !format.specifiers.contains(where: { $0.printsNumber || $0.variableName != nil }),
        let first = rules.smallestCount(in: category, besides: served + [number])
      else { return nil }
      let digits = format.offsets(ofDigit: number)
      // French "Supprimer ce fichier" is never shown for 0, so only a digit is wrong there.
      guard let count = digits.isEmpty ? rules.smallestCount(in: category, besides: [0, number]) : first else {
        return nil
      }
      let isOnlyArgument =
        other.specifiers.count { $0.kind != .percent } == 1 && format.specifiers.allSatisfy { $0.kind == .percent }
      let edits = digits.map { TextEdit(replacing: $0..<$0 + 1, with: other.spelling(of: counter)) }
      let repair = isOnlyArgument && edits.count == 1 ? format.bytes.applying(edits).string : nil
      return MiscountingForm(name: category.rawValue, text: text, count: count, repair: repair)
    }
  }
}

extension FormatString {
  /// Where a digit stands as a number of its own, unlike the 1 of "10", "1.5", "H1" or `%1$@`.
  fileprivate func offsets(ofDigit number: Int) -> [Int] {
    bytes.indices.filter { offset in
      let (before, after) = (bytes[offset - 1], bytes[offset + 1])
      let isDecimal = [-1, 1].contains {
        [.period, .comma].contains(bytes[offset + $0]) && bytes[offset + 2 * $0].isDigit
      }
      return Int(bytes[offset]) == Int(UInt8(ascii: "0")) + number && !before.isDigit && !before.isLetter
        && before != .percent && !after.isDigit && !isDecimal
    }
  }
}
