import L10nKit
import L10nProject

/// Chooses the entries of one table that go to translators, and turns them into units.
struct TableExporter: Sendable {
  /// By the format of the file that keeps their text.
  typealias Units = [TableFormat: [ExchangeFile.Unit]]

  private static let nothingToTranslate: String = "Nothing to translate here: keep each placeholder as it is."

  /// What all locales share of one entry.
  private struct Item: Sendable {
    let base: Entry
    /// Nil unless the entry is a plain text.
    let unit: ExchangeFile.Unit?
  }

  let contents: TableContents
  private let changes: BaseChanges?
  private let isUntranslatedOnly: Bool
  private let items: [Item]
  /// Keys such as `FEED_DUCKS` that stand in for their own text, which a translator could only guess at.
  private let placeholders: [Key]

  /// - Parameter changes: If given, only keys that are new or reworded go out.
  init(_ contents: TableContents, changes: BaseChanges?, isUntranslatedOnly: Bool) {
    self.contents = contents
    self.changes = changes
    self.isUntranslatedOnly = isUntranslatedOnly
    placeholders = contents.placeholders.map(\.key).filter { changes?.contains($0) != false }
    let withheld = Set(placeholders)
    items = contents.exchangeBase.entries.filter { changes?.contains($0.key) != false && !withheld.contains($0.key) }
      .map { base in
        let unit = base.message.plainText.map {
          ExchangeFile.Unit(id: base.key.text, source: ExchangeText($0), note: Self.note(for: $0, of: base))
        }
        return Item(base: base, unit: unit)
      }
  }

  var placeholderNotice: Phrase? {
    placeholders.first.map { first in
      Phrase(
        "left out the keys of %@ that have no base text yet, such as %@ (%lld in all)", .path(contents.table.basePath),
        .quoted(first.text), .number(placeholders.count))
    }
  }

  /// - Parameter showsCopies: Whether a copy of the base is a target with the state `new`, which only XLIFF tools heed.
  func units(for locale: LocaleName, states: TextStates, rejections: Rejections, showsCopies: Bool) throws -> Units {
    try contents.requireWhole(in: locale)
    let (translation, column) = (contents.localization(locale), states.of(contents, in: locale))
    let (own, isBase) = (translation?.table ?? Table(), contents.isBaseLanguage(locale))
    // A regional locale is asked for nothing that its parent has, but may still word it differently.
    let takesAll = isBase || contents.isVariantOfBase(locale) || !contents.parents(of: locale).isEmpty
    var (plain, units) = ([ExchangeFile.Unit](), Units())
    let plainFormat = contents.table.format(holding: Message(text: ""))
    for item in items {
      let (key, state) = (item.base.key, column[item.base.key])
      let isOutdated = translation.map { changes?.isOutdated(key, in: $0.locale) == true } ?? false
      guard !isUntranslatedOnly || isOutdated || (state != nil && state != .translated) else { continue }
      let current = own[key]
      let isKept = current.map { $0.shouldTranslate && $0.lifecycle != .stale && !$0.message.isStub } ?? false
      guard state != nil || isKept || (takesAll && item.base.needsTranslation) else { continue }
      try item.base.requireKnownEncoding()
      try current?.requireKnownEncoding()
      var message = state == .copy ? nil : current?.message
      // A translation of the old text would otherwise look finished.
      if isOutdated { message = message?.updatingForms { if $0.state.isDone { $0.state = .needsReview } } }
      if var unit = item.unit, message?.isPlain != false, message?.state != .new {
        (unit.target, unit.state) = (message?.plainText.map { ExchangeText($0) }, message?.state)
        if state == .copy, showsCopies, let text = current?.message.plainText {
          (unit.target, unit.state) = (ExchangeText(text), .new)
        }
        plain.append(unit)
        continue
      }
      let entry = ExchangeEntry(base: item.base, current: message, rules: locale.pluralRules)
      for (format, path, var unit) in self.units(of: entry) {
        if unit.target == nil,
          let rejection = rejections.rejection(of: key, in: contents.table, locale: locale, at: path)
        {
          unit.note = [unit.note, "(\(rejection.explanation))"].compactMap(\.self).joined(separator: " ")
        }
        if format == plainFormat { plain.append(unit) } else { units[format, default: []].append(unit) }
      }
    }
    units[plainFormat] = plain
    return units
  }

  private func units(of entry: ExchangeEntry) -> [(TableFormat, FormPath, ExchangeFile.Unit)] {
    let (key, forms) = (entry.base.key, entry.template.spelledForExchange.forms)
    let (isStub, entryFormat) = (entry.template.isStub, contents.table.format(holding: entry.template))
    return forms.map { form in
      let isFallback = form.path == .otherDevices && hasPlainEntry(for: key)
      let (format, path) = isFallback ? (TableFormat.strings, FormPath()) : (entryFormat, form.path)
      let (source, hasTarget) = (entry.exportedSource(at: form.path), !isStub && form.state != .new)
      let unit = ExchangeFile.Unit(
        id: UnitID.spelling(of: path, in: entry.template, key: key, format: format), source: ExchangeText(source),
        target: hasTarget ? ExchangeText(form.text) : nil, state: hasTarget ? form.state : nil,
        note: Self.note(for: source, of: entry.base))
      return (format, form.path, unit)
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
