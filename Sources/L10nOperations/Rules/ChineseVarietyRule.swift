import L10nKit

enum ChineseVarietyRule: TextPairRule {
  static let name: RuleName = .chineseVariety
  static let severity: Severity = .warning
  static let suspicion: Screening.Suspicion = .letters
  static let readsBase: Bool = false
  static var summary: Phrase { Phrase("Simplified Chinese has traditional characters, or the reverse.") }
  static var explanation: Phrase {
    Phrase(
      "The text was taken from the other variety, and looks foreign to its readers. Convert it, and review its words.")
  }

  static var passing: [RuleExample] {
    [
      .texts("Open the pond", "打开这个池塘", in: "zh-Hans"), .texts("Traditional Chinese", "繁體中文", in: "zh-Hans"),
      .texts("School", "学校の写真", in: "ja"),
    ]
  }

  static var failing: [RuleExample] {
    [
      .texts("Close the pond", "關閉這個池塘", in: "zh-Hans"), .texts("Open the pond", "打开这个池塘", in: "zh-TW"),
      .texts("Close", "关闭", in: "ja"),
    ]
  }

  static func fault(in pair: TextPair) -> Phrase? {
    let other = pair.writing.otherVariety
    guard !pair.letters.signs.isDisjoint(with: other), !namesVariety(pair.text) else { return nil }
    let inBase = Set(pair.base.unicodeScalars)
    let characters = pair.text.unicodeScalars.filter { Letters.signs(of: $0).contains(other) && !inBase.contains($0) }
    guard !characters.isEmpty else { return nil }
    let some = Phrase.Argument.quoted(String(characters.prefix(4)))
    return other == .traditional
      ? Phrase("%@ has traditional characters, such as %@", pair.quotedText, some)
      : Phrase("%@ has simplified characters, such as %@", pair.quotedText, some)
  }

  /// A list of languages names each in its own characters.
  private static func namesVariety(_ text: String) -> Bool {
    ["繁體", "正體", "简体", "日本語", "粵語"].contains(where: text.contains)
  }
}
