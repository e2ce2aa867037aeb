import L10nKit
import L10nProject

/// `get`, `set` and `remove`: one entry, or one form of it.
package struct EditEntry: Sendable {
  package let key: Key
  /// Any spelling. With nil, `get` and `set` mean the base language and `remove` every locale.
  package var locale: LocaleName?
  /// The form's path as the user wrote it: `plural.one`, or as little of its end as tells it from the others.
  package var form: String?

  package init(key: Key) {
    self.key = key
  }

  /// The entry's forms, or the one asked for. Nil if the locale has none.
  package func get(from request: Request) throws -> (entry: Entry, forms: [Message.Form], contents: TableContents)? {
    let scope = try request.nonEmptyScope()
    let locale = try locale.map { try request.existingLocale($0, in: scope) }
    let holders = try holders(in: scope, of: request)
    guard !holders.isEmpty else { return nil }
    let contents = try only(holders)
    let table = locale.flatMap { contents.isBaseLanguage($0) ? nil : contents.translation($0)?.table ?? Table() }
    guard let entry = (table ?? contents.base)[key] else { return nil }
    let path = try form.map { try FormPath(abbreviation: $0, in: entry.message) }
    let forms = entry.message.forms.filter { $0.path.steps.starts(with: path?.steps ?? []) }
    return forms.isEmpty ? nil : (entry, forms, contents)
  }

  package func set(_ text: String, comment: String?, in request: Request) throws -> Outcome {
    let scope = try request.nonEmptyScope()
    let holders = try holders(in: scope, of: request)
    let contents = try only(holders.isEmpty ? tablesForNewKey(in: scope, of: request) : holders)
    let locale = try locale.map { try request.possibleLocale($0, in: scope) } ?? contents.baseLanguage
    let (existing, base) = (contents.localization(locale)?.table[key], contents.base[key])
    guard base != nil || contents.isBaseLanguage(locale) || !contents.table.sharesKeysAcrossLocales else {
      throw absence(in: request)
    }
    let message = try message(setting: text, in: existing?.message, base: base?.message, locale: locale)
    var entry = Entry(key: key, message: message, comment: comment ?? base?.comment, location: existing?.location)
    // Xcode would drop a key from its catalog that it does not find in code.
    if base == nil, !request.usage.keys(of: contents.table).contains(key) { entry.lifecycle = .manual }
    var editor = request.makeEditor()
    let edits: [TableEdit] =
      existing == nil
      ? [.add(entry, .sorted)] : [.setMessage(key, message)] + [comment].compactMap { $0.map { .setComment(key, $0) } }
    editor.apply(edits, to: contents.table, locale: locale)
    var outcome = request.updatingBuildProjects(for: try Self.written(by: editor))
    if let base, !contents.isBaseLanguage(locale), contents.table.kind == .code {
      if let finding = TranslationCheck.finding(for: entry, base: base) { outcome.findings.append(finding) }
    }
    return outcome
  }

  /// Queues the removal.
  /// - Returns: The table, if the base language loses the key.
  func remove(from request: Request, with editor: inout TableEditor) throws -> LocalizedTable? {
    let scope = try request.nonEmptyScope()
    let holders = try holders(in: scope, of: request)
    guard !holders.isEmpty else { throw absence(in: request) }
    let contents = try only(holders)
    let named =
      try locale.map { try request.existingLocale($0, in: scope) } ?? (form == nil ? nil : contents.baseLanguage)
    let localizations =
      named.map { [contents.localization($0)].compactMap(\.self) } ?? [contents.written] + contents.translations
    guard localizations.contains(where: { $0.table.contains(key) }) else { throw absence(in: request) }
    for localization in localizations {
      guard let entry = localization.table[key] else { continue }
      let edit = try removal(from: entry)
      if named != nil, case .remove = edit { try requireOthersStay(without: localization, of: contents) }
      editor.apply(edit, to: contents.table, locale: localization.locale)
    }
    return form == nil && named.map(contents.isBaseLanguage) ?? true ? contents.table : nil
  }

  package func absence(in request: Request) -> L10nError {
    let tables = request.tables.contents(of: (try? request.scope().tables) ?? [])
    if tables.contains(where: { $0.base.contains(key) }) {
      let place = Phrase.Argument.locale(locale ?? tables.first?.baseLanguage ?? .base)
      return L10nError(
        form.map { Phrase("%@ has no form %@ in %@", .quoted(key.text), .quoted($0), place) }
          ?? Phrase("there is no key %@ in %@", .quoted(key.text), place))
    }
    let known = tables.lazy.flatMap(\.base.entries).map(\.key.text)
    return L10nError(Phrase("there is no key %@", .quoted(key.text)).suggesting(for: key.text, among: known))
  }

  private func removal(from entry: Entry) throws -> TableEdit {
    guard let form else { return .remove(key) }
    guard let rest = try entry.message.removing(at: FormPath(abbreviation: form, in: entry.message)) else {
      return .remove(key)
    }
    if let fault = PluralStructureRule.fault(in: rest), PluralStructureRule.fault(in: entry.message) == nil {
      throw L10nError(
        Phrase("%@ cannot do without this form: %@", .quoted(key.text), .phrase(fault)), at: entry.location)
    }
    return .setMessage(key, rest)
  }

  /// In a file that holds every locale, the base language's entry is the key itself.
  private func requireOthersStay(without localization: TableContents.Localization, of contents: TableContents) throws {
    guard localization.files.contains(where: { $0.sourceLocale == localization.locale }),
      contents.translations.contains(where: { $0.locale != localization.locale && $0.table.contains(key) })
    else { return }
    throw L10nError(
      Phrase(
        "the translations of %@ would go with it; to remove them too, leave out --locale and --form", .quoted(key.text)),
      at: localization.table[key]?.location)
  }

  private func message(setting text: String, in existing: Message?, base: Message?, locale: LocaleName) throws
    -> Message
  {
    guard let form else {
      guard let existing, existing.plainText == nil else { return Message(text: text) }
      let paths = existing.forms.map(\.path.description).filter { !$0.isEmpty }.joined(separator: ", ")
      throw L10nError(Phrase("%@ has several forms; choose one with --form: %@", .quoted(key.text), .text(paths)))
    }
    let categories = locale.pluralRules.categories
    let start = existing ?? base?.stub(for: categories) ?? Message(text: text)
    return start.setting(text: text, state: .translated, at: try FormPath(abbreviation: form, in: start))
  }

  /// The tables that have the key in any locale. A file that was not read whole might, so it is an error.
  private func holders(in scope: Scope, of request: Request) throws -> [TableContents] {
    let all = request.tables.contents(of: scope.tables)
    let holders = all.filter { $0.base.contains(key) || $0.translations.contains { $0.table.contains(key) } }
    for contents in holders.isEmpty ? all : holders {
      for file in contents.localization(locale ?? contents.baseLanguage)?.files ?? [] { try file.requireWhole() }
    }
    return holders
  }

  private func tablesForNewKey(in scope: Scope, of request: Request) -> [TableContents] {
    let standard = scope.tables.filter { $0.name == LocalizedTable.defaultName }
    return request.tables.contents(of: standard.isEmpty ? scope.tables : standard)
  }

  /// The one table that is meant. As in a lookup, that is `Localizable` unless another is named.
  private func only(_ candidates: [TableContents]) throws -> TableContents {
    let standard = candidates.filter { $0.table.name == LocalizedTable.defaultName }
    let remaining = standard.isEmpty ? candidates : standard
    guard let first = remaining.first else {
      throw L10nError(Phrase("there is no table to hold %@", .quoted(key.text)))
    }
    guard let second = remaining.dropFirst().first else { return first }
    throw L10nError(
      Phrase(
        "%@ could be in the table %@ or in %@; choose with --bundle and --table", .quoted(key.text),
        .path(first.table.basePath), .path(second.table.basePath)))
  }

  /// A command about one entry has failed if all it did was to skip.
  static func written(by editor: TableEditor) throws -> Outcome {
    let outcome = try editor.outcome()
    guard outcome.changes.isEmpty, let notice = outcome.notices.first else { return outcome }
    throw L10nError(Phrase("%@; give both --bundle and --table to change it anyway", .phrase(notice)))
  }
}
