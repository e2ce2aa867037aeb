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

  /// The request to get the entry from: one without the code, if a table's own base has the key.
  package func narrowing(_ request: Request) -> Request {
    guard let quick = request.withoutCode, let tables = try? quick.scope().tables,
      case let chooser = TableChooser(among: tables, in: quick),
      let contents = try? chooser.table(holding: key, locale: locale)
    else { return request }
    return chooser.isSettled(on: contents, for: key) ? quick : request
  }

  /// The entry's forms, or the one asked for. Nil if the locale has none.
  package func get(from request: Request) throws -> (entry: Entry, forms: [Message.Form], contents: TableContents)? {
    let scope = try request.nonEmptyScope()
    let locale = try locale.map { try request.existingLocale($0, in: scope) }
    guard let contents = try TableChooser(among: scope.tables, in: request).table(holding: key, locale: locale) else {
      return nil
    }
    let table = locale.flatMap { contents.isBaseLanguage($0) ? nil : contents.translation($0)?.table ?? Table() }
    guard let entry = (table ?? contents.base)[key] else { return nil }
    let path = try form.map { try FormPath(abbreviation: $0, in: entry.message) }
    let forms = entry.message.forms.filter { $0.path.steps.starts(with: path?.steps ?? []) }
    return forms.isEmpty ? nil : (entry, forms, contents)
  }

  package func set(_ text: String, comment: String?, in request: Request) throws -> Outcome {
    var set = SetText(text, for: self)
    set.comment = comment
    return try set.run(request)
  }

  /// Queues the removal.
  /// - Returns: The table, if the base language loses the key.
  func remove(from request: Request, with editor: inout TableEditor) throws -> LocalizedTable? {
    let scope = try request.nonEmptyScope()
    guard let contents = try TableChooser(among: scope.tables, in: request).table(holding: key, locale: locale) else {
      throw absence(in: request)
    }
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
    return L10nError(TableChooser(among: tables.map(\.table), in: request).absence(of: key))
  }

  private func removal(from entry: Entry) throws -> TableEdit {
    guard let form else { return .remove(key) }
    guard let rest = try entry.message.removing(at: FormPath(abbreviation: form, in: entry.message)) else {
      return .remove(key)
    }
    if let fault = PluralStructure.fault(in: rest), PluralStructure.fault(in: entry.message) == nil {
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

  /// A command about one entry has failed if all it did was to skip.
  static func written(by editor: TableEditor) throws -> Outcome {
    let outcome = try editor.outcome()
    guard outcome.changes.isEmpty, let notice = outcome.notices.first else { return outcome }
    throw L10nError(Phrase("%@; give both --bundle and --table to change it anyway", .phrase(notice)))
  }
}
