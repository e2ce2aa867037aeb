import L10nKit
import L10nProject

/// Chooses the entries of one table that go to translators, and turns them into units.
struct TableExporter: Sendable {
  private static let nothingToTranslate: String = "Nothing to translate here: keep each placeholder as it is."

  let contents: TableContents
  private let changes: BaseChanges?
  private let isUntranslatedOnly: Bool
  private let entries: [Entry]
  /// Keys such as `FEED_DUCKS` that stand in for their own text, which a translator could only guess at.
  private let placeholders: [Key]

  /// - Parameter changes: If given, only keys that are new or reworded go out.
  init(_ contents: TableContents, changes: BaseChanges?, isUntranslatedOnly: Bool) {
    self.contents = contents
    self.changes = changes
    self.isUntranslatedOnly = isUntranslatedOnly
    placeholders = contents.placeholders.map(\.key).filter { changes?.contains($0) != false }
    let withheld = Set(placeholders)
    entries = contents.exchangeBase.entries.filter { changes?.contains($0.key) != false && !withheld.contains($0.key) }
  }

  var placeholderNotice: Phrase? {
    placeholders.first.map { first in
      Phrase(
        "left out the keys of %@ that have no base text yet, such as %@ (%lld in all)", .path(contents.table.basePath),
        .quoted(first.text), .number(placeholders.count))
    }
  }

  /// The units by the format of the file that keeps their text.
  func units(for locale: LocaleName) throws -> [TableFormat: [ExchangeFile.Unit]] {
    try contents.requireWhole(in: locale)
    let (translation, rules) = (contents.localization(locale), locale.pluralRules)
    var units: [TableFormat: [ExchangeFile.Unit]] = [:]
    for base in entries {
      let current = translation?.table[base.key]
      let isKept = current.map { $0.shouldTranslate && $0.lifecycle != .stale && !$0.message.isStub } ?? false
      guard base.needsTranslation || (isKept && !isUntranslatedOnly) else { continue }
      try base.requireKnownEncoding()
      try current?.requireKnownEncoding()
      var message = current?.message
      // A translation of the old text would otherwise look finished.
      if let translation, changes?.isOutdated(base.key, in: translation.locale) == true {
        message = message?.updatingForms { if $0.state.isDone { $0.state = .needsReview } }
      }
      for (format, unit) in self.units(of: ExchangeEntry(base: base, current: message, rules: rules)) {
        units[format, default: []].append(unit)
      }
    }
    return units
  }

  private func units(of entry: ExchangeEntry) -> [(TableFormat, ExchangeFile.Unit)] {
    let (key, forms) = (entry.base.key, entry.template.spelledForExchange.forms)
    let isLeft = forms.contains { !$0.state.isDone || ($0.text.isEmpty && !entry.source(at: $0.path).isEmpty) }
    guard isLeft || !isUntranslatedOnly else { return [] }
    let (isStub, entryFormat) = (entry.template.isStub, contents.table.format(holding: entry.template))
    return forms.map { form in
      let isFallback = form.path == .otherDevices && hasPlainEntry(for: key)
      let (format, path) = isFallback ? (TableFormat.strings, FormPath()) : (entryFormat, form.path)
      let (source, hasTarget) = (entry.exportedSource(at: form.path), !isStub && form.state != .new)
      let unit = ExchangeFile.Unit(
        id: UnitID.spelling(of: path, in: entry.template, key: key, format: format), source: ExchangeText(source),
        target: hasTarget ? ExchangeText(form.text) : nil, state: hasTarget ? form.state : nil,
        note: Self.note(for: source, of: entry.base))
      return (format, unit)
    }
  }

  private func hasPlainEntry(for key: Key) -> Bool {
    contents.written.files.contains { file in
      TableFormat(path: file.source.path) == .strings && file.tables.values.contains { $0.contains(key) }
    }
  }

  /// Translators who get `%#@ducks@` with no word of explanation translate the variable's name.
  private static func note(for source: String, of base: Entry) -> String? {
    guard source.contains(byte: .percent), !FormatString(source).hasLetters else { return base.note }
    return [nothingToTranslate, base.note].compactMap(\.self).joined(separator: " ")
  }
}
