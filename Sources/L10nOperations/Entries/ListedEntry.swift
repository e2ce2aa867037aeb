import L10nKit
import L10nProject

/// One form of one key in one locale, beside the base text that it translates.
package struct ListedEntry: Sendable {
  /// The folder of the table.
  package let folder: String
  package let table: String
  package let key: Key
  package let form: FormPath
  package let locale: LocaleName
  package let base: String
  package let comment: String?
  /// Nil if the locale has none.
  package let text: String?
  package let state: TextState
  /// Why a reviewer rejected the text.
  package var reason: String?
  package var locations: [Location] = []
}

/// One locale of one table, as rows.
struct ListedColumn: Sendable {
  private let contents: TableContents
  private let locale: LocaleName
  private let own: Table
  /// Nil for the base language.
  private let states: TextStates.Column?

  init(of contents: TableContents, in locale: LocaleName, states: TextStates) {
    let localization = contents.localization(locale)
    self.contents = contents
    self.locale = localization?.locale ?? locale
    own = localization?.table ?? Table()
    self.states = contents.isBaseLanguage(locale) ? nil : states.of(contents, in: locale)
  }

  /// A row for each form that the language needs, and none for a text that the locale neither has nor needs.
  /// - Parameter wanted: With none, every state.
  func entries(for base: Entry, in wanted: Set<TextState>) -> [ListedEntry] {
    func row(_ path: FormPath, source: String, text: String?, state: TextState) -> ListedEntry? {
      guard wanted.isEmpty || wanted.contains(state) else { return nil }
      return ListedEntry(
        folder: contents.table.folder, table: contents.table.name, key: base.key, form: path, locale: locale,
        base: source, comment: base.note, text: text, state: state)
    }
    guard let states else {
      // Xcode marks the base texts that it extracts as new, and they are no stubs.
      return base.message.forms.compactMap {
        row($0.path, source: $0.text, text: $0.text, state: $0.state == .needsReview ? .review : .translated)
      }
    }
    let (current, needed) = (own[base.key]?.message, states[base.key])
    guard let whole = needed ?? current.map({ TextState(of: $0, base: base.message) }),
      needed != nil || !whole.needsTranslator
    else { return [] }
    if let source = base.message.plainText, current?.isPlain ?? true {
      return [row(FormPath(), source: source, text: current?.plainText, state: whole)].compactMap(\.self)
    }
    let entry = ExchangeEntry(base: base, current: current, rules: locale.pluralRules)
    let forms = current?.forms ?? []
    let rows = entry.template.forms.compactMap { form -> (path: FormPath, source: String, own: Message.Form?)? in
      let source = entry.source(at: form.path)
      // A format such as `%#@count@` holds nothing to translate.
      let isFrame = form.path.steps.isEmpty && !entry.template.isPlain && !FormatString.hasLetters(source + form.text)
      return isFrame ? nil : (form.path, source, forms.first { $0.path == form.path })
    }
    let ownStates = rows.map { Self.state(of: $0.own, source: $0.source) }
    // Only the whole entry shows that it is a copy, or that a device never reads it.
    let isOverruled = whole.needsTranslator && !ownStates.contains(where: \.needsTranslator)
    return zip(rows, ownStates).compactMap { form, state in
      guard needed != nil || !state.needsTranslator else { return nil }
      return row(form.path, source: form.source, text: form.own?.text, state: isOverruled ? whole : state)
    }
  }

  private static func state(of form: Message.Form?, source: String) -> TextState {
    form.map { TextState(of: Message(text: $0.text, state: $0.state), base: Message(text: source)) } ?? .missing
  }
}
