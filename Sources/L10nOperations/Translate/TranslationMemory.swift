import L10nKit
import L10nProject

/// What a project has already translated into one locale.
final class TranslationMemory: Sendable {
  /// What the memories of all locales draw on.
  struct Texts: Sendable {
    let tables: [TableContents]
    let rewordings: [LocalizedTable.ID: Rewordings]
    /// For each table, the rows whose base text is there twice. No other can fill a gap.
    fileprivate let repeatedRows: [[Int]]
    private let states: TextStates
    private let columns: Cache<LocalizedTable.ID, Cache<LocaleName, TextStates.Column>> = Cache()

    init(tables: [TableContents], states: TextStates, rewordings: [LocalizedTable.ID: Rewordings]) {
      (self.tables, self.states, self.rewordings) = (tables, states, rewordings)
      let hashes = tables.map(\.base).map { base in base.indices.map(base.textHash) }
      let counts = Dictionary(hashes.joined().map { ($0, 1) }, uniquingKeysWith: +)
      repeatedRows = hashes.map { hashes in hashes.indices.filter { counts[hashes[$0]] != 1 } }
    }

    func column(of contents: TableContents, in locale: LocaleName) -> TextStates.Column {
      columns.value(for: contents.table.id) { Cache() }.value(for: locale.standard) { states.of(contents, in: locale) }
    }
  }

  private struct Source: Hashable, Sendable {
    let language: LocaleName
    let forms: [String]

    init(_ message: Message, language: LocaleName) {
      self.language = language
      forms = message.plainText.map { [$0] } ?? message.forms.flatMap { [$0.path.description, $0.text] }
    }
  }

  private typealias Pair = (base: Entry, translation: Message)

  private let texts: Texts
  private let locale: LocaleName
  /// Nil for a text that is translated in several ways, as "Open" is as a verb and as a state.
  private let agreed: [Source: Message?]
  private let index: Lazy<SimilarTexts> = Lazy()

  init(of locale: LocaleName, in texts: Texts) {
    self.texts = texts
    self.locale = locale
    var agreed: [Source: Message?] = [:]
    for (contents, rows) in zip(texts.tables, texts.repeatedRows) where !rows.isEmpty {
      for (base, translation) in Self.pairs(at: rows, of: contents, in: locale, among: texts) {
        let source = Source(base.message, language: contents.baseLanguage.standard)
        let isAgreed = agreed[source].map { $0?.hasSameText(as: translation) == true } ?? true
        agreed.updateValue(isAgreed ? translation : nil, forKey: source)
      }
    }
    self.agreed = agreed
  }

  var similarTexts: SimilarTexts {
    index.value {
      let finished = texts.tables.flatMap { Self.pairs(at: Array($0.base.indices), of: $0, in: locale, among: texts) }
      return SimilarTexts(finished.map { Example(text: $0.base.message.summary, translation: $0.translation.summary) })
    }
  }

  /// The one translation that the project has of this very base text.
  func answer(to question: Question, base: Message) -> [String]? {
    guard !agreed.isEmpty, let forms = agreed[Source(base, language: question.source)]??.forms else { return nil }
    let texts = question.forms.compactMap { wanted in forms.first { $0.path == wanted.path }?.text }
    return texts.count == question.forms.count ? texts : nil
  }

  /// Those rows of the base that have a translation to learn from. One that awaits review may be of an earlier text.
  private static func pairs(at rows: [Int], of contents: TableContents, in locale: LocaleName, among texts: Texts)
    -> [Pair]
  {
    guard let translation = contents.translation(locale) else { return [] }
    let (table, column) = (contents.base, texts.column(of: contents, in: locale))
    let (rewordings, isVariant) = (texts.rewordings[contents.table.id], contents.isVariantOfBase(locale))
    return rows.compactMap { row in
      guard column.state(at: row)?.needsTranslator != true, case let base = table.entry(at: row),
        let entry = translation.table[base.key], entry.message.state != .new, !entry.hasUnknownEncoding,
        case let state = column.state(at: row) ?? TextState(of: entry.message, base: base.message),
        !state.needsTranslator, state != .review, rewordings?.outdates(entry, of: base, in: translation.locale) != true,
        isVariant || !Self.isLeftUntranslated(entry.message, base: base.message)
      else { return nil }
      return (base, entry.message)
    }
  }

  /// "OK" is German too, but a phrase that equals its base text was mostly just copied.
  private static func isLeftUntranslated(_ message: Message, base: Message) -> Bool {
    message.hasSameText(as: base) && Prose.words(in: FormatString(base.summary)).count > 1
  }
}

extension TextStates.Column {
  /// By a row of the table's base, with which the column's own starts.
  func state(at row: Int) -> TextState? { row < states.count ? states[row] : nil }
}
