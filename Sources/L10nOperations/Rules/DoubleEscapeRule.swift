import L10nKit
import L10nProject

enum DoubleEscapeRule: Rule {
  static let name: RuleName = .doubleEscape
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A text was escaped twice.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see a backslash or `&amp;` where a quote, a line break or an ampersand belongs, mostly after a trip \
      through another tool. `--fix` takes one layer off.
      """)
  }

  static var passing: [RuleExample] {
    [.texts(#"Feed \"%@\"?"#, #"\"%@\" füttern?"#), .texts(#"Type \\n to break"#, #"Umbruch mit \\n"#)]
  }

  static var failing: [RuleExample] {
    [
      .texts(#"Feed \"%@\"?"#, #"\\\"%@\\\" füttern?"#), .texts(#"One\nTwo"#, #"Eins\\nZwei"#),
      .texts("Ducks & geese", "Enten &amp; Gänse"), .texts(#"Feed \\\"%@\\\"?"#, "%@ füttern?"),
    ]
  }

  private typealias Escape = (spelling: String, meaning: String)

  private static let quote: Escape = (#"\""#, "\"")
  private static let backslashEscapes: [Escape] = [quote, (#"\'"#, "'"), (#"\n"#, "\n"), (#"\t"#, "\t")]
  private static let entities: [Escape] = [
    ("&quot;", "\""), ("&apos;", "'"), ("&#39;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"),
  ]

  /// A base may explain `\n`, or leave it for code to replace. Backslashes before its quotes have no such use.
  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    contents.written.table.entries(with: .escape).compactMap { entry in
      guard !entry.isImplicit, entry.lifecycle != .stale,
        entry.message.forms.contains(where: { $0.text.ranges(of: quote.spelling).count > 1 })
      else { return nil }
      return finding(in: entry, base: nil, among: [quote])?.with(locale: contents.baseLanguage)
    }
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    review.pairs(with: .escape).compactMap { pair in
      // An identifier that stands in for its text does not show what the text may hold.
      guard pair.showsArguments else { return nil }
      let base = pair.base.message.forms.map(\.text).joined()
      let isMarkup = base.contains(byte: .lessThan) || entities.contains { base.contains($0.spelling) }
      let suspects = (base.contains(byte: .backslash) ? [] : backslashEscapes) + (isMarkup ? [] : entities)
      return finding(in: pair.translation, base: pair.base, among: suspects)
    }
  }

  private static func finding(in entry: Entry, base: Entry?, among escapes: [Escape]) -> Finding? {
    for form in entry.message.forms where form.text.contains(byte: .backslash) || form.text.contains(byte: .semicolon) {
      guard let escape = escapes.first(where: { form.text.contains($0.spelling) }) else { continue }
      let repaired = entry.message.updatingForms { form in
        for escape in escapes { form.text = form.text.replacing(escape.spelling, with: escape.meaning) }
      }
      // Another backslash may be part of a path, or of a third layer.
      let hasOneAnswer = !repaired.forms.contains { $0.text.contains(byte: .backslash) }
      let message = Phrase(
        "users see %@ in %@, which was escaped twice; write the character itself", .text(escape.spelling),
        .quoted(form.text))
      return finding(
        message, about: entry, base: base, fix: hasOneAnswer ? .edit(.setMessage(entry.key, repaired)) : nil)
    }
    return nil
  }
}
