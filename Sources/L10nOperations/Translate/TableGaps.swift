import L10nKit
import L10nProject

/// The gaps of one table in one locale.
struct TableGaps: Sendable {
  /// What all tables and locales of a run share.
  struct Knowledge: Sendable {
    let texts: TranslationMemory.Texts
    let rejections: Rejections
    let kept: KeptAnswers
    let memories: [LocaleName: TranslationMemory]
  }

  let contents: TableContents
  let locale: LocaleName
  let check: AnswerCheck
  private(set) var gaps: [Gap] = []
  /// Entries whose text is only their identifier, which a translator could only guess at.
  private var withoutText: [Key] = []
  /// Entries that a catalog calls new, though they hold a text that someone may have typed.
  private var typed: [Key] = []

  init(
    _ translation: TableContents.Localization, of contents: TableContents,
    wrong: WrongTranslations, knowledge: Knowledge, request: Request
  ) {
    let locale = translation.locale
    self.contents = contents
    self.locale = locale
    check = AnswerCheck(table: contents.table, locale: locale, wrong: wrong, in: request.project)
    let (states, memory) = (knowledge.texts.column(of: contents, in: locale), knowledge.memories[locale.standard])
    let (table, rewordings) = (contents.base, knowledge.texts.rewordings[contents.table.id])
    let place = Gap.Place(contents, locale: locale, rejections: knowledge.rejections)
    let policy = request.writePolicy
    let skipped = Set(translation.files.filter { policy.protects($0) || policy.passesOver($0) }.map(\.source.path))
    let expander = SettingExpander(for: contents.table, in: request.layout)
    withoutText = contents.placeholders.map(\.key).filter { key in
      translation.table[key]?.message.isStub != false && rewordings?.changes.contains(key) != false
    }
    for row in table.indices {
      guard let state = states.state(at: row), state.needsTranslator || rewordings != nil else { continue }
      var base = table.entry(at: row)
      guard rewordings?.changes.contains(base.key) != false, let entry = translation.table[base.key] else { continue }
      let isOutdated = rewordings?.outdates(entry, of: base, in: locale) == true
      guard isOutdated || state.needsTranslator, skipped.isEmpty || !skipped.contains(entry.location?.path ?? ""),
        !base.hasUnknownEncoding,
        // Users would read `$(PRODUCT_NAME)` raw, as Xcode expands it in Info.plist only.
        let message = expander.map({ $0.expanding(stub: base.message) }) ?? base.message
      else { continue }
      base.message = message
      guard !(base.isImplicit && base.key.isCompoundIdentifier) else {
        withoutText.append(base.key)
        continue
      }
      guard var open = Gap(in: entry, base: base, replacesWhole: isOutdated || state == .copy, at: place) else {
        typed.append(base.key)
        continue
      }
      // English gets by with "%lld ducks", and a language that has plural forms needs them all.
      if entry.message.isPlain, base.message.plainText?.contains(byte: .percent) == true,
        place.rules.establishedCategories.count > 1,
        let plural = CountedNoun(in: base, of: contents)?.uninflected,
        UnseenCalls.ofRSwift(to: base.key, in: contents.table, of: request.project) == nil
      {
        base.message = plural
        open = Gap(in: entry, base: base, replacesWhole: true, at: place) ?? open
      }
      let remembered = memory?.answer(to: open.question, base: base.message).flatMap { texts in
        state == .copy && Self.differInEnding(texts, from: open.question.forms.map(\.text)) ? nil : texts
      }
      let known = open.question.forms.isEmpty ? [] : knowledge.kept.answer(to: open.question) ?? remembered
      if let known, known.isEmpty || check.verdict(on: known, for: open).isSound { open.knownAnswer = known }
      gaps.append(open)
    }
  }

  /// Catalan has "Accessible" for one site and "Accessibles" for many, where English has one word for both. So what
  /// looks like a copy may be right, and the other key's text wrong in its place.
  private static func differInEnding(_ texts: [String], from sources: [String]) -> Bool {
    zip(texts, sources).allSatisfy { $0.hasPrefix($1) || $1.hasPrefix($0) }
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
