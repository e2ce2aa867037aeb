import Foundation

/// A String Catalog (`.xcstrings`) to read and edit. Every byte that an edit does not concern is kept, unknown fields
/// too, and what is new gets Xcode's layout and order.
///
///     var catalog = try StringCatalog(contentsOf: url)
///     try catalog.setText("Teich", forKey: "Pond", locale: "de")
///     try catalog.setText("%lld Enten", forKey: "%lld ducks", locale: "de", form: "plural.other")
///     try catalog.data.write(to: url)
///
/// Each edit is checked and spliced in at once, which takes time in proportion to the file. `setTexts` makes many in
/// that time. An edit that throws changes nothing.
public struct StringCatalog: Sendable {
  /// How far along a text is.
  public enum State: CaseIterable, Sendable {
    case translated, new, needsReview, machineTranslated, stale
  }

  /// One text of an entry, which has several if it varies by plural, device or width.
  public struct Form: Hashable, Sendable {
    /// Where the text lies, as in Xcode's exports: `plural.one`, `device.mac` or `substitutions.NAME.plural.one`.
    /// The entry's own text has the empty path.
    public let path: String
    public let text: String
    public let state: State
  }

  private var file: CatalogFile
  private var bytes: Bytes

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
    bytes = data
    file = CatalogFile(path: path, data: data, locale: "")
    try file.requireWhole()
    try file.source.requireKnownEncoding()
  }

  /// The file with its edits.
  public var data: Data { Data(bytes) }
  /// The language that the others are translated from.
  public var sourceLanguage: String { file.sourceLanguage ?? "en" }
  /// The keys in the order of the file.
  public var keys: [String] { file.tables[sourceLanguage]?.keys.map(\.text) ?? [] }
  /// The source language and each locale that has a text, sorted.
  public var locales: [String] { file.tables.keys.sorted() }

  /// The note for translators.
  public func comment(forKey key: String) -> String? { file.tables[sourceLanguage]?[Key(key)]?.comment }

  /// All texts of a key in a locale. Where the source language has none, the key is its text.
  public func forms(forKey key: String, locale: String) -> [Form] {
    let forms = file.tables[spelling(of: locale)]?[Key(key)]?.message.forms ?? []
    return forms.map { Form(path: $0.path.description, text: $0.text, state: State($0.state)) }
  }

  /// - Parameter form: The `path` of a form, for an entry that varies.
  public func text(forKey key: String, locale: String, form: String = "") -> String? {
    forms(forKey: key, locale: locale).first { $0.path == form }?.text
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
    let locale = file.tables[name] != nil ? name : try LocaleIdentifier(known: locale).bcp47
    var edits: [String: [TableEdit]] = [:]
    for (key, text) in texts.map({ (Key($0), $1) }) {
      if file.tables[sourceLanguage]?.contains(key) != true {
        var entry = Entry(key: key, message: Message(text: key.text))
        entry.lifecycle = .manual
        edits[sourceLanguage, default: []].append(.add(entry, .sorted))
      }
      let (message, path) = try message(of: key, in: locale, toSet: form)
      edits[locale, default: []].append(.setMessage(key, message.setting(text: text, state: state.stored, at: path)))
    }
    try apply(edits)
  }

  /// Sets the state of all texts of a key in a locale, if it has any.
  public mutating func setState(_ state: State, forKey key: String, locale: String) throws {
    guard let message = file.tables[spelling(of: locale)]?[Key(key)]?.message else { return }
    try apply([spelling(of: locale): [.setMessage(Key(key), message.updatingForms { $0.state = state.stored })]])
  }

  /// Sets the note for translators of a key that the catalog has. An empty one removes it.
  public mutating func setComment(_ comment: String, forKey key: String) throws {
    try apply([sourceLanguage: [.setComment(Key(key), comment)]])
  }

  /// Removes a key's translation into one locale. With no locale, or the source language, it removes the whole key.
  public mutating func remove(key: String, locale: String? = nil) throws {
    try apply([locale.map(spelling(of:)) ?? sourceLanguage: [.remove(Key(key))]])
  }

  private mutating func apply(_ edits: [String: [TableEdit]]) throws {
    self = try StringCatalog(file.data(applying: edits), path: file.source.path)
  }

  /// The catalog's own name for a locale, such as `pt-BR` for `pt_BR`.
  private func spelling(of locale: String) -> String {
    guard file.tables[locale] == nil, let identifier = LocaleIdentifier(locale) else { return locale }
    return locales.first { LocaleIdentifier($0) == identifier } ?? locale
  }

  /// The message in which to set a form. A translation's first use of a substitution takes it from the source language,
  /// which says what it counts.
  private func message(of key: Key, in locale: String, toSet form: String) throws -> (Message, FormPath) {
    let own = file.tables[locale]?[key].flatMap { $0.isImplicit ? nil : $0.message }
    let base = file.tables[sourceLanguage]?[key]?.message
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
