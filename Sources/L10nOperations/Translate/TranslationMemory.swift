import L10nKit
import L10nProject

/// What a project has already translated into one locale.
struct TranslationMemory: Sendable {
  private struct Source: Hashable, Sendable {
    let language: LocaleName
    let forms: [String]
    var comment: String?

    init(_ message: Message, language: LocaleName) {
      self.language = language
      forms = message.plainText.map { [$0] } ?? message.forms.flatMap { [$0.path.description, $0.text] }
    }
  }

  /// Nil for a text that is translated in several ways, as "Open" is as a verb and as a state.
  private var agreed: [Source: Message?] = [:]
  /// Texts that await review, by their base text and its comment.
  private var drafts: [Source: Message?] = [:]
  private var finished: [Example] = []
  private let index: Lazy<SimilarTexts> = Lazy()

  init(
    of locale: LocaleName, in tables: [TableContents], states: TextStates, rewordings: [LocalizedTable.ID: Rewordings]
  ) {
    for contents in tables {
      guard let translation = contents.translation(locale) else { continue }
      let column = states.of(contents, in: locale)
      for entry in translation.table.entries {
        guard entry.message.state != .new, let base = contents.base[entry.key], !entry.hasUnknownEncoding,
          case let state = column[entry.key] ?? TextState(of: entry.message, base: base.message),
          !state.needsTranslator,
          rewordings[contents.table.id]?.outdates(entry, of: base, in: translation.locale) != true
        else { continue }
        var source = Source(base.message, language: contents.baseLanguage.standard)
        if state == .review {
          source.comment = base.note
          Self.record(entry.message, for: source, in: &drafts)
        } else if !Self.isLeftUntranslated(entry.message, base: base.message) || contents.isVariantOfBase(locale) {
          Self.record(entry.message, for: source, in: &agreed)
          finished.append(Example(text: base.message.summary, translation: entry.message.summary))
        }
      }
    }
  }

  var similarTexts: SimilarTexts { index.value { SimilarTexts(finished) } }

  /// The one translation that the project has of this very base text. One that still awaits review serves only an
  /// entry with the same comment, which would have shared its request.
  func answer(to question: Question, base: Message) -> [String]? {
    guard !agreed.isEmpty || !drafts.isEmpty else { return nil }
    var source = Source(base, language: question.source)
    let finished = agreed[source] ?? nil
    source.comment = question.comment
    guard let forms = (finished ?? drafts[source] ?? nil)?.forms else { return nil }
    let texts = question.forms.compactMap { wanted in forms.first { $0.path == wanted.path }?.text }
    return texts.count == question.forms.count ? texts : nil
  }

  private static func record(_ message: Message, for source: Source, in known: inout [Source: Message?]) {
    let isAgreed = known[source].map { $0?.hasSameText(as: message) == true } ?? true
    known.updateValue(isAgreed ? message : nil, forKey: source)
  }

  /// "OK" is German too, but a phrase that equals its base text was mostly just copied.
  private static func isLeftUntranslated(_ message: Message, base: Message) -> Bool {
    message.hasSameText(as: base) && Prose.words(in: FormatString(base.summary)).count > 1
  }
}
