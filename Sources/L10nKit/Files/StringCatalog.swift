import Foundation

/// A String Catalog (`.xcstrings`) to read and edit. Every byte that an edit does not concern is kept, unknown fields
/// too, and what is new gets Xcode's layout and order.
///
///     var catalog = try StringCatalog(contentsOf: url)
///     try catalog.setText("Teich", forKey: "Pond", locale: "de")
///     try catalog.setText("%lld Enten", forKey: "%lld ducks", locale: "de", form: "plural.other")
///     try catalog.data.write(to: url)
///
/// An edit is checked at once, in time that does not grow with the file, and one that throws changes nothing. `data`
/// splices them all in.
public struct StringCatalog: Sendable {
  /// How far along a text is.
  public enum State: CaseIterable, Sendable {
    case translated, new, needsReview, machineTranslated, stale
  }

  /// Who keeps a key up to date: the catalog's `extractionState`.
  public enum ExtractionState: CaseIterable, Sendable {
    /// Xcode found the key in code, which a catalog says by naming no state.
    case extracted
    /// The same, with a text that differs from the key.
    case extractedWithValue
    /// Xcode leaves the key alone. A state that a later Xcode adds reads as this.
    case manual
    /// Xcode no longer finds the key in code.
    case stale
    /// It came from a `.strings` or `.stringsdict` file.
    case migrated
  }

  /// One text of an entry, which has several if it varies by plural, device or width.
  public struct Form: Hashable, Sendable {
    /// Where the text lies, as in Xcode's exports: `plural.one`, `device.mac` or `substitutions.NAME.plural.one`.
    /// The entry's own text has the empty path.
    public let path: String
    public let text: String
    public let state: State
  }

  private var draft: CatalogDraft

  /// An empty catalog.
  /// - Throws: `L10nError` if there is no such language.
  public init(sourceLanguage: String) throws {
    let language = try LocaleIdentifier(known: sourceLanguage).bcp47
    try self.init(CatalogFile.empty(path: "", locale: language, encoding: .utf8).source.bytes, path: "")
  }

  /// - Throws: `L10nError` with the place and cause of the fault.
  public init(data: Data) throws {
    try self.init(Bytes(data: data), path: "")
  }

  /// - Throws: `L10nError` if the file cannot be read, or with the place and cause of its fault.
  public init(contentsOf url: URL) throws {
    try self.init(Bytes(contentsOf: url), path: url.path)
  }

  private init(_ data: Bytes, path: String) throws {
    draft = try CatalogDraft(data, path: path)
  }

  /// The file with its edits.
  public var data: Data { Data(draft.data) }
  /// The language that the others are translated from.
  public var sourceLanguage: String { draft.sourceLanguage }
  /// The keys in the order of the file.
  public var keys: [String] { draft.keys.map(\.text) }
  /// The source language and each locale that has a text, sorted.
  public var locales: [String] { draft.locales.sorted() }

  /// The note for translators.
  public func comment(forKey key: String) -> String? { draft[Key(key), sourceLanguage]?.comment }

  /// Nil if the catalog lacks the key.
  public func extractionState(forKey key: String) -> ExtractionState? {
    draft[Key(key), sourceLanguage].map { ExtractionState($0.lifecycle) }
  }

  /// Whether each locale should have a text for the key. It should not if the key is marked "Don't Translate" or is
  /// stale, or if there is not a letter to translate, as in `%lld`.
  public func shouldTranslate(key: String) -> Bool { draft[Key(key), sourceLanguage]?.needsTranslation ?? false }

  /// What is wrong with the texts of a key in a locale, when they are set against those of the source language.
  /// - Returns: nil if nothing is, or if the locale has no text for the key.
  public func problem(forKey key: String, locale: String) -> TranslationProblem? {
    let locale = spelling(of: locale)
    guard let base = draft[Key(key), sourceLanguage], let entry = draft[Key(key), locale], !entry.isImplicit else {
      return nil
    }
    return TranslationProblem(in: entry, base: base, locale: LocaleName(locale))
  }

  /// All texts of a key in a locale. Where the source language has none, the key is its text.
  public func forms(forKey key: String, locale: String) -> [Form] {
    let forms = draft[Key(key), spelling(of: locale)]?.message.forms ?? []
    return forms.map { Form(path: $0.path.description, text: $0.text, state: State($0.state)) }
  }

  /// - Parameter form: The `path` of a form, for an entry that varies.
  public func text(forKey key: String, locale: String, form: String = "") -> String? {
    if form.isEmpty, let text = draft[Key(key), spelling(of: locale)]?.message.plainText { return text }
    return forms(forKey: key, locale: locale).first { $0.path == form }?.text
  }

  /// - Parameter form: The `path` of a form, for an entry that varies.
  public func state(forKey key: String, locale: String, form: String = "") -> State? {
    forms(forKey: key, locale: locale).first { $0.path == form }?.state
  }

  /// Sets a text and its state, and adds the key, locale or form if it is new.
  /// - Parameter form: The `path` of a form, which an entry that varies needs.
  /// - Throws: `L10nError` if there is no such locale or form, or Xcode would refuse the result.
  public mutating func setText(
    _ text: String, forKey key: String, locale: String, form: String = "", state: State = .translated
  ) throws {
    try setTexts([key: text], locale: locale, form: form, state: state)
  }

  /// Does what `setText` does, for many keys at once.
  public mutating func setTexts(
    _ texts: [String: String], locale: String, form: String = "", state: State = .translated
  ) throws {
    let name = spelling(of: locale)
    let locale = draft.has(locale: name) ? name : try LocaleIdentifier(known: locale).bcp47
    let edits = try texts.map { name, text in
      let key = Key(name)
      var edits: [String: [TableEdit]] = [:]
      if draft[key, sourceLanguage] == nil {
        var entry = Entry(key: key, message: Message(text: name))
        entry.lifecycle = .manual
        edits[sourceLanguage] = [.add(entry, .sorted)]
      }
      let (message, path) = try message(of: key, in: locale, toSet: form)
      edits[locale, default: []].append(.setMessage(key, message.setting(text: text, state: state.stored, at: path)))
      return (key: key, edits: edits)
    }
    try draft.apply(edits)
  }

  /// Sets the state of all texts of a key in a locale, if it has any.
  public mutating func setState(_ state: State, forKey key: String, locale: String) throws {
    guard let message = draft[Key(key), spelling(of: locale)]?.message else { return }
    try apply(.setMessage(Key(key), message.updatingForms { $0.state = state.stored }), in: spelling(of: locale))
  }

  /// Sets the note for translators of a key that the catalog has. An empty one removes it.
  public mutating func setComment(_ comment: String, forKey key: String) throws {
    try apply(.setComment(Key(key), comment), in: sourceLanguage)
  }

  /// Removes a key's translation into one locale. With no locale, or the source language, it removes the whole key.
  public mutating func remove(key: String, locale: String? = nil) throws {
    try apply(.remove(Key(key)), in: locale.map(spelling(of:)) ?? sourceLanguage)
  }

  private mutating func apply(_ edit: TableEdit, in locale: String) throws {
    try draft.apply([(edit.key, [locale: [edit]])])
  }

  /// The catalog's own name for a locale, such as `pt-BR` for `pt_BR`.
  private func spelling(of locale: String) -> String {
    guard !draft.has(locale: locale), let identifier = LocaleIdentifier(locale) else { return locale }
    return locales.first { LocaleName($0).identifier == identifier } ?? locale
  }

  /// The message in which to set a form. A translation's first use of a substitution takes it from the source language,
  /// which says what it counts.
  private func message(of key: Key, in locale: String, toSet form: String) throws -> (Message, FormPath) {
    let own = draft[key, locale].flatMap { $0.isImplicit ? nil : $0.message }
    let base = draft[key, sourceLanguage]?.message
    let rules = LocaleName(locale).pluralRules
    let message = own ?? (base?.substitutions.isEmpty == false ? base?.stub(for: rules) : nil) ?? Message(text: "")
    if let path = FormPath(spelling: form), path.steps.allSatisfy(\.isValid) {
      switch (path.steps.first, message.content) {
      case (.substitution(let name), _) where message.part(at: .substitution(name)) == nil: break
      case (nil, .variants), (nil, .alternatives): break
      default: return (message, path)
      }
    }
    let forms = message.forms.map(\.path.description).joined(separator: ", ")
    throw L10nError(Phrase("%@ has no form %@; it has: %@", .quoted(key.text), .quoted(form), .text(forms)))
  }
}

extension StringCatalog.State {
  fileprivate init(_ state: Message.State) {
    self = Self.allCases.first { $0.stored == state } ?? .new
  }

  fileprivate var stored: Message.State {
    switch self {
    case .translated: .translated
    case .new: .new
    case .needsReview: .needsReview
    case .machineTranslated: .machineTranslated
    case .stale: .stale
    }
  }
}

extension StringCatalog.ExtractionState {
  fileprivate init(_ lifecycle: Entry.Lifecycle) {
    self =
      switch lifecycle {
      case .extracted: .extracted
      case .extractedWithValue: .extractedWithValue
      case .manual: .manual
      case .stale: .stale
      case .migrated: .migrated
      }
  }
}
