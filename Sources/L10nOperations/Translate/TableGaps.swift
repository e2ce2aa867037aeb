import L10nKit
import L10nProject

/// The gaps of one table in one locale.
struct TableGaps: Sendable {
  let contents: TableContents
  let locale: LocaleName
  let check: AnswerCheck
  private(set) var gaps: [Gap] = []
  /// Entries whose text is only their identifier, which a translator could only guess at.
  private var withoutText: [Key] = []
  /// Entries that a catalog calls new, though they hold a text that someone may have typed.
  private var typed: [Key] = []

  init(
    _ translation: TableContents.Localization, of contents: TableContents, rewordings: Rewordings?,
    memory: TranslationMemory?, request: Request
  ) {
    self.contents = contents
    locale = translation.locale
    check = AnswerCheck(table: contents.table, locale: locale, in: request.project)
    let generated = Set(translation.files.filter(request.writePolicy.protects).map(\.source.path))
    let placeholders = Set(contents.placeholders.map(\.key))
    let expander = SettingExpander(for: contents.table, in: request.layout)
    for var base in contents.base.entries {
      guard let entry = translation.table[base.key] else { continue }
      let isOutdated = rewordings?.outdates(entry, of: base, in: locale) == true
      guard isOutdated || TranslationStatus(of: entry.message, base: base.message) == .missing, base.needsTranslation,
        !generated.contains(entry.location?.path ?? ""), !base.hasUnknownEncoding,
        // Users would read `$(PRODUCT_NAME)` raw, as Xcode expands it in Info.plist only.
        let message = expander.map({ $0.expanding(stub: base.message) }) ?? base.message
      else { continue }
      base.message = message
      guard !placeholders.contains(base.key), !(base.isImplicit && base.key.isCompoundIdentifier) else {
        withoutText.append(base.key)
        continue
      }
      guard
        var gap = Gap(in: entry, base: base, isOutdated: isOutdated, of: contents, locale: locale, rules: check.rules)
      else {
        typed.append(base.key)
        continue
      }
      let known = gap.question.forms.isEmpty ? [] : memory?.answer(to: gap.question, base: base.message)
      if let known, known.isEmpty || check.verdict(on: known, for: gap).isSound { gap.knownAnswer = known }
      gaps.append(gap)
    }
  }

  static func notices(about tables: [TableGaps]) -> [Phrase] {
    let (withoutText, typed) = (tables.flatMap(\.withoutText).uniqued(), tables.flatMap(\.typed))
    return [
      withoutText.first.map {
        Phrase(
          "left out keys that have no base text yet, such as %@ (%lld in all)", .quoted($0.text),
          .number(withoutText.count))
      },
      typed.first.map {
        Phrase(
          "left out entries that are marked new but hold a text of their own, such as %@ (%lld in all); empty one to have it translated",
          .quoted($0.text), .number(typed.count))
      },
    ].compactMap(\.self)
  }
}
