import L10nKit
import L10nProject

/// One entry that one locale has to have translated.
struct Gap: Sendable {
  let base: Entry
  /// The entry as it stands, if only as a stub.
  let entry: Entry
  /// Whether nothing of the entry stays, as it is empty or translates an earlier base text.
  let isReplacedWhole: Bool
  let question: Question
  /// The open forms that hold nothing to translate.
  let copies: [Question.Form]
  /// The answer that takes no request, if there is one.
  var knownAnswer: [String]?
}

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
  ) throws {
    self.contents = contents
    locale = translation.locale
    check = AnswerCheck(table: contents.table, locale: locale, in: request.project)
    let generated = Set(translation.files.filter(request.writePolicy.protects).map(\.source.path))
    let placeholders = Set(contents.placeholders.map(\.key))
    for base in contents.base.entries {
      guard let entry = translation.table[base.key] else { continue }
      let isOutdated = rewordings?.outdates(entry, of: base, in: locale) == true
      guard isOutdated || TranslationStatus(of: entry.message, base: base.message) == .missing, base.needsTranslation,
        !generated.contains(entry.location?.path ?? ""),
        // Users would read `$(PRODUCT_NAME)` raw, as Xcode expands it in Info.plist only.
        contents.table.kind != .infoPlist || base.message.buildSetting == nil
      else { continue }
      guard !placeholders.contains(base.key), !(base.isImplicit && base.key.isCompoundIdentifier) else {
        withoutText.append(base.key)
        continue
      }
      try base.requireKnownEncoding()
      guard var gap = gap(in: entry, of: base, isOutdated: isOutdated) else {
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

  private func gap(in entry: Entry, of base: Entry, isOutdated: Bool) -> Gap? {
    let stub = base.message.stub(for: check.rules)
    let isReplacedWhole = isOutdated || entry.message.plainText?.isBlank == true
    let message = isReplacedWhole ? stub : entry.message
    let (stubForms, positions) = (stub.forms, message.substitutionPositions)
    let open = message.forms.compactMap { form -> Question.Form? in
      let source =
        stubForms.first { $0.path == form.path }?.text
        ?? ExchangeEntry(base: base, current: message, rules: check.rules).source(at: form.path)
      let isOpen =
        (form.text.isBlank && !source.isBlank)
        || (form.state == .new && (form.text.hasSameBytes(as: source) || isStandIn(form.text, in: message, of: base)))
      return isOpen ? Question.Form(path: form.path, text: source, variablePositions: positions) : nil
    }
    guard !open.isEmpty else { return nil }
    let question = Question(
      source: contents.baseLanguage.standard, target: locale.standard, comment: base.note,
      forms: open.filter(\.hasWords))
    return Gap(
      base: base, entry: entry, isReplacedWhole: isReplacedWhole, question: question,
      copies: open.filter { !$0.hasWords })
  }

  /// Whether a form that is marked new is nobody's work. A mark lapses when its text is changed. A catalog's state
  /// does not, so there the text has to be a copy: of the base, the parent language or a finished form.
  private func isStandIn(_ text: String, in message: Message, of base: Entry) -> Bool {
    guard !contents.table.statesLapseOnEdit else { return true }
    let inherited = contents.parents(of: locale).compactMap { $0.table[base.key]?.message }
    let originals = ([base.message] + inherited).flatMap(\.forms) + message.forms.filter { $0.state != .new }
    return originals.contains { $0.text.hasSameBytes(as: text) }
  }
}
