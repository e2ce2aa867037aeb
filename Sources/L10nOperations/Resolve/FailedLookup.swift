import L10nKit
import L10nProject

/// What a user sees when no table that the lookup read has the key, and what to do about it.
struct FailedLookup {
  private let key: Key
  private let tableName: String
  private let table: LocalizedTable?
  private let answer: Resolve.Answer
  private let project: Project

  init(_ key: Key, table name: String, answer: Resolve.Answer, in project: Project) {
    self.key = key
    tableName = name
    let tables = project.layout.tables(of: answer.bundle) + project.usage.unwrittenTables(of: answer.bundle)
    table = project.layout.table(named: name, in: answer.bundle) ?? tables.first { $0.name == name }
    self.answer = answer
    self.project = project
  }

  /// The default value in code, or the text of the interface file or property list, which the app shows instead.
  var fallbackText: Message? {
    guard let table else { return nil }
    guard table.kind == .code else { return project.tables.contents(of: table).base[key]?.message }
    let texts = project.usage.uses(of: table).filter { $0.key == key }.compactMap {
      $0.hasExplicitValue ? $0.value : $0.fallback
    }
    return texts.first { !$0.isEmpty }.map { Message(text: $0) }
  }

  /// Whether the key needs no entry here: it is not for translating, or the base language keeps its text elsewhere.
  var isIntended: Bool {
    guard let contents = table.map(project.tables.contents(of:)), let entry = contents.base[key] else { return false }
    guard answer.resolution.faults.isEmpty, entry.isImplicit || !contents.written.table.contains(key) else {
      return false
    }
    return !entry.needsTranslation || contents.isBaseLanguage(locale)
  }

  var finding: Finding {
    let location = catalogEntry ?? lastTried?.path.map(Location.init(path:))
    var finding = Finding(.missingKey, .error, message, at: location, key: key)
    (finding.locale, finding.table) = (locale, tableName)
    return finding
  }

  /// Where the key is, if the lookup read a catalog that has it in other locales.
  private var catalogEntry: Location? {
    guard let location = table.flatMap({ project.tables.contents(of: $0).base[key]?.location }) else { return nil }
    return location.path == lastTried?.path && table?.sharesKeysAcrossLocales == true ? location : nil
  }

  private var lastTried: Attempt? {
    let read = answer.resolution.attempts.filter { $0.path != nil }
    return read.first { TableFormat(path: $0.name) == .strings } ?? read.first
  }

  private var locale: LocaleName {
    LocaleName(lastTried?.place.localization ?? answer.choice.localizations.first ?? "")
  }

  private var message: Phrase {
    let quoted = Phrase.Argument.quoted(key.text)
    guard let table,
      let holder = project.tables.contents(of: table).base[key]?.location?.path
        ?? project.tables.file(holding: key, in: table)
    else { return messageForUnknownKey }
    if lastTried?.place.role == .unlocalized {
      return Phrase(
        "this unlocalized table lacks %@ and hides %@, which has it; remove this copy", quoted, .path(holder))
    }
    let contents = project.tables.contents(of: table)
    guard contents.base.contains(key), !contents.isBaseLanguage(locale) else {
      return Phrase(
        "%@ is not in the table that these users get, only in %@; `l10n set` adds it to the base language", quoted,
        .path(holder))
    }
    guard catalogEntry == nil else {
      return Phrase(
        "%@ has no text in %@, and a device does not go on to %@, which has one; `l10n stub %@` adds it", quoted,
        .locale(locale), .locale(contents.baseLanguage), .locale(locale))
    }
    return Phrase(
      "%@ is missing here, and a device does not go on to %@, which has it; `l10n stub %@` adds it", quoted,
      .path(holder), .locale(locale))
  }

  private var messageForUnknownKey: Phrase {
    let quoted = Phrase.Argument.quoted(key.text)
    if let other = project.layout.tables(of: answer.bundle).first(where: {
      project.tables.file(holding: key, in: $0) != nil
    }) {
      return Phrase(
        "the table %@ has no key %@, but `--table %@` finds it", .text(tableName), quoted, .text(other.name))
    }
    if let table, project.usage.uses(of: table).contains(where: { $0.key == key }) {
      return Phrase("the code uses %@, but no table has it; `l10n extract` adds it", quoted)
    }
    let known = table.map { project.tables.contents(of: $0).base.entries.map(\.key.text) } ?? []
    guard Similarity.nearest(to: key.text, among: known) == nil else {
      return Phrase("no table has the key %@", quoted).suggesting(for: key.text, among: known)
    }
    return Phrase(
      "no table has the key %@; if that is text from a screen, `l10n find %@` looks for it", quoted,
      .text(key.text.escapingControls.shellQuoted))
  }
}
