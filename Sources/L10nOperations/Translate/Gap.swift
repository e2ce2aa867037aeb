import L10nKit
import L10nProject

/// One entry that one locale has to have translated.
struct Gap: Sendable {
  /// What the gaps of one table in one locale share.
  final class Place {
    let rules: PluralRules
    fileprivate let source: LocaleName
    fileprivate let target: LocaleName
    fileprivate let table: LocalizedTable
    fileprivate let statesLapseOnEdit: Bool
    fileprivate let parents: [Table]
    fileprivate let rejections: Rejections

    init(_ contents: TableContents, locale: LocaleName, rejections: Rejections) {
      (rules, source, target) = (locale.pluralRules, contents.baseLanguage.standard, locale.standard)
      (table, statesLapseOnEdit) = (contents.table, contents.table.statesLapseOnEdit)
      parents = contents.parents(of: locale).map(\.table)
      self.rejections = rejections
    }
  }

  let base: Entry
  /// The entry as it stands, if only as a stub.
  let entry: Entry
  /// Whether nothing of the entry stays, as it is empty, a copy, or translates an earlier base text.
  let isReplacedWhole: Bool
  let question: Question
  /// The open forms whose text is settled, such as those with nothing to translate.
  let copies: [Question.Form]
  /// The answer that takes no request, if there is one.
  var knownAnswer: [String]?

  /// Nil if every form of the entry may be someone's work.
  init?(in entry: Entry, base: Entry, replacesWhole: Bool, at place: Place) {
    func rejection(at path: FormPath) -> Rejections.Rejection? {
      place.rejections.rejection(of: base.key, in: place.table, locale: place.target, at: path)
    }
    let isReplacedWhole = replacesWhole || entry.message.plainText?.isBlank == true
    let stub = base.message.stub(for: place.rules)
    let message = isReplacedWhole ? stub : entry.message
    let (forms, sources, positions) = (message.forms, stub.forms, message.substitutionPositions)
    func isCopied(_ text: String) -> Bool {
      let inherited = place.parents.compactMap { $0[base.key]?.message }
      return (([base.message] + inherited).flatMap(\.forms) + forms.filter { $0.state != .new })
        .contains { $0.text.hasSameBytes(as: text) }
    }
    // Where a locale has a plain text for a plural, `stub` puts it into every form. It stays as `other`.
    let isRejected = forms.contains { rejection(at: $0.path) != nil }
    let plain = Self.textOfEveryPluralForm(in: message).flatMap { isCopied($0) || isRejected ? nil : $0 }
    var (asked, copies) = ([Question.Form](), [Question.Form]())
    for form in forms {
      let source =
        sources.first { $0.path == form.path }?.text
        ?? ExchangeEntry(base: base, current: message, rules: place.rules).source(at: form.path)
      // A mark lapses when its text is changed. A catalog's state does not, so there the text has to show it.
      let rejected = rejection(at: form.path) ?? (isReplacedWhole ? rejection(at: FormPath()) : nil)
      let isStub =
        form.state == .new
        && (place.statesLapseOnEdit || plain != nil || isCopied(form.text) || rejected?.text == form.text)
      guard isStub || (form.text.isBlank && !source.isBlank) else { continue }
      let kept = form.path == form.path.withOtherPlural && !form.path.steps.isEmpty ? plain : nil
      let open = Question.Form(path: form.path, text: kept ?? source, variablePositions: positions, rejection: rejected)
      if kept == nil, Placeholders.hasLetters(source), !Markup.isAddress(source) {
        asked.append(open)
      } else {
        copies.append(open)
      }
    }
    guard !asked.isEmpty || !copies.isEmpty else { return nil }
    self.base = base
    self.isReplacedWhole = isReplacedWhole
    self.entry = entry
    self.copies = copies
    question = Question(
      source: place.source, target: place.target, comment: base.note, forms: asked)
  }

  private static func textOfEveryPluralForm(in message: Message) -> String? {
    guard message.plainText == nil, message.isBarePlural, message.isStub else { return nil }
    let texts = Set(message.forms.filter { !$0.path.steps.isEmpty }.map(\.text))
    return texts.count == 1 ? texts.first.flatMap { $0.isBlank ? nil : $0 } : nil
  }
}
