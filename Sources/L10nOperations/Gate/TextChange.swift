import L10nKit
import L10nProject

/// Compares the texts of one table before and after a change, as the users of each language see them.
struct TextChange: Sendable {
  private typealias View = VisibleTable.View
  private typealias Shown = (entry: Entry, layer: VisibleTable.Layer)

  private let gate: Gate
  private let table: LocalizedTable
  private let old: VisibleTable
  private let new: VisibleTable
  private let oldBase: View
  private let newBase: View
  private let lookups: TableLookups
  /// Nil if no source changes.
  private let laterLookups: TableLookups?
  private let newKeys: [Key: Key]
  private let oldKeys: [Key: Key]
  /// A new base text concerns every language, as it may need other arguments.
  private var changedInBase: [Key] = []

  static func harms(in tables: [BundleChange.TableChange], of gate: Gate) -> [Harm] {
    let changesCode = gate.changes.changes.contains { SourceIndex.isSource($0.path) }
    let changes = tables.parallelMap { TextChange($0, in: gate, changesCode: changesCode) }
    let jobs = changes.flatMap { change in change.languages.map { (change, $0) } }
    return jobs.parallelMap { $0.harms(for: $1) }.flatMap(\.self)
  }

  private init(_ change: BundleChange.TableChange, in gate: Gate, changesCode: Bool) {
    self.gate = gate
    table = change.new.table
    old = VisibleTable(change.old, cache: gate.before.cache)
    new = VisibleTable(change.new, cache: gate.after.cache)
    (oldBase, newBase) = (old.view(for: old.base), new.view(for: new.base))
    lookups = TableLookups(of: change.old.table, in: gate.before)
    laterLookups = changesCode ? TableLookups(of: change.new.table, in: gate.after) : nil
    newKeys = gate.intent.renames[table.id] ?? [:]
    oldKeys = gate.oldKeys(in: table)
    changedInBase = keys(differingBetween: oldBase, and: newBase)
  }

  private var languages: [LocaleName] {
    let removed = Array(gate.intent.removedLanguages)
    return [new.base] + (new.translations + old.translations).distinct.filter { !removed.includes($0) }
  }

  private func keys(differingBetween earlier: View, and later: View) -> [Key] {
    [(earlier.plain, later.plain), (earlier.varied, later.varied)].flatMap { one, other -> [Key] in
      if one?.path == other?.path, one?.locale == other?.locale, one.flatMap({ gate.changes[$0.path] }) == nil {
        return []
      }
      return (other?.table ?? Table()).keys(differingFrom: one?.table ?? Table())
    }
  }

  private func harms(for language: LocaleName) -> [Harm] {
    let (earlier, later) = (old.view(for: language), new.view(for: language))
    let own = language == new.base ? [] : keys(differingBetween: earlier, and: later)
    return (own + changedInBase).map { newKeys[$0] ?? $0 }.uniqued().compactMap { key in
      let was = earlier.entry(for: oldKeys[key] ?? key).flatMap { $0.entry.isImplicit ? nil : $0 }
      guard let now = later.entry(for: key), !now.entry.isImplicit else {
        return harm(ofLacking: key, was: was, for: language)
      }
      // Languages that fall back on the base share its verdict.
      if language != new.base, isBase(now), was.map(isBase) != false { return nil }
      return harm(ofShowing: now, was: was, for: language) ?? newError(in: now, was: was, for: language)
    }
  }

  private func isBase(_ shown: Shown) -> Bool { shown.layer.locale.isBase(new.base) }

  private func isNamed(_ shown: Shown) -> Bool {
    let key = shown.entry.key
    return [key, oldKeys[key] ?? key].contains {
      gate.intent.names($0, in: shown.layer.path, locale: shown.layer.locale)
    }
  }

  /// A key that stays in the base may be asked for in ways that no reading of the code shows.
  private func isLive(_ key: Key) -> Bool {
    let base = newBase.entry(for: key)?.entry
    if base?.needsTranslation == true, table.kind == .code, !gate.before.sources.isEmpty { return true }
    return lookups.location(of: oldKeys[key] ?? key) != nil
  }

  // MARK: - Keys without a text

  private func harm(ofLacking key: Key, was: Shown?, for language: LocaleName) -> Harm? {
    guard !gate.intent.removedKeys.contains(key) else { return nil }
    let base = newBase.entry(for: key)?.entry
    // Even where the key is its own text, an accessor may go with it.
    let isGone = base == nil && (was != nil || oldBase.entry(for: key) != nil)
    if isGone, table.kind == .code, language == new.base, let location = lookups.location(of: key) {
      let message = Phrase("%@ would be gone, and is used here", .quoted(key.text))
      return Harm(.undefinedKey, message, at: location, table: table, key: key)
    }
    guard let was else { return base.flatMap { harm(ofNewLookupOf: $0, for: language) } }
    let hadOwn = was.layer.locale.isSame(as: language) || language == new.base
    let expected = isBase(was) || was.entry.message.isStub ? base ?? was.entry : was.entry
    guard !expected.message.isBlank, hadOwn || base?.shouldTranslate != false, isLive(key),
      case let shown = lookups.defaultText(of: oldKeys[key] ?? key, renamedTo: key),
      !(shown.map(expected.message.reads(as:)) ?? isBase(was))
    else { return nil }
    return gap(showing: shown ?? key.text, for: expected, key: key, language: language, isStubbed: !hadOwn)
  }

  /// Code that asks for a new key in place of a literal or of a key that was its own text.
  private func harm(ofNewLookupOf base: Entry, for language: LocaleName) -> Harm? {
    guard let laterLookups, base.shouldTranslate, table.kind == .code, !base.message.reads(as: base.key.text) else {
      return nil
    }
    let shown: String?
    if let oldKey = oldKeys[base.key] {
      // Where users saw the old key raw, that is an old fault.
      guard
        lookups.defaultText(of: oldKey).map({ oldBase.entry(for: oldKey)?.entry.message.reads(as: $0) ?? true }) == true
      else { return nil }
      shown = lookups.defaultText(of: oldKey, renamedTo: base.key)
    } else {
      guard oldBase.entry(for: base.key) == nil, lookups.location(of: base.key) == nil else { return nil }
      shown = laterLookups.defaultText(of: base.key)
    }
    guard let shown, shown == base.key.text else { return nil }
    return gap(showing: shown, for: base, key: base.key, language: language, isStubbed: true)
  }

  /// - Parameter isStubbed: Whether the entry may be copied. A stub is no stand-in for a translation that goes.
  private func gap(showing shown: String, for entry: Entry, key: Key, language: LocaleName, isStubbed: Bool) -> Harm {
    let message = Self.message(shown, inPlaceOf: entry.message.summary, for: language)
    let location = lookups.location(of: key) ?? entry.location
    var harm = Harm(.missingKey, message, at: location, table: table, locale: language, key: isStubbed ? nil : key)
    if isStubbed, !entry.hasUnknownEncoding {
      harm.remedy = .stub(
        Entry(key: key, message: entry.message.stub(for: language.pluralRules), comment: entry.comment))
    }
    return harm
  }

  // MARK: - Keys with another text

  private func harm(ofShowing now: Shown, was: Shown?, for language: LocaleName) -> Harm? {
    let (key, message) = (now.entry.key, now.entry.message)
    guard let was else { return harm(ofStarting: now, for: language) }
    guard !message.behaves(like: was.entry.message), !was.entry.message.isBlank, !was.entry.hasUnknownEncoding
    else { return nil }
    // A plural that was asked for in one language hides the plain translation of each that has no plurals.
    let isHidden =
      language != new.base && was.layer.locale.isSame(as: language) && !now.layer.locale.isSame(as: language)
    guard isHidden || !isNamed(now) else { return nil }
    if !message.isBlank, language != new.base {
      // What only stood in for the language's own text may give way to it, or to a copy with the forms that it needs.
      let isOwn = now.layer.locale.isSame(as: language) && !was.layer.locale.isSame(as: language)
      if isBase(was) || was.entry.message.isStub || (isOwn && !message.isStub) { return nil }
      if message.isStub, oldBase.entry(for: was.entry.key)?.entry.message.hasSameText(as: was.entry.message) == true {
        return nil
      }
      if !message.isPlain, was.entry.message.hasText(where: { text in message.hasText { $0 == text } }) { return nil }
    }
    guard !message.isBlank || isLive(key) else { return nil }
    var harm = Harm(
      message.isBlank ? .emptyValue : .conflictingDefault,
      Self.message(message.summary, inPlaceOf: was.entry.message.summary, for: language), at: was.entry.location,
      table: table, locale: language, key: key)
    if isHidden, let plural = now.entry.plural(for: language, saying: was.entry.message) {
      harm.remedy = .stub(Entry(key: key, message: plural))
    }
    return harm
  }

  /// An entry that only repeats its key would take the place of the default value in code.
  private func harm(ofStarting now: Shown, for language: LocaleName) -> Harm? {
    let key = now.entry.key
    guard table.kind == .code, now.entry.message.plainText == key.text, key.isCompoundIdentifier, !isNamed(now),
      let shown = lookups.defaultText(of: key), shown != key.text
    else { return nil }
    return Harm(
      .conflictingDefault, Self.message(key.text, inPlaceOf: shown, for: language), at: lookups.location(of: key),
      table: table, locale: language, key: key)
  }

  private static func message(_ shown: String, inPlaceOf earlier: String, for language: LocaleName) -> Phrase {
    Phrase("users of %@ would see %@ in place of %@", .locale(language), .quoted(shown), .quoted(earlier))
  }

  /// A translation that would crash the app, by its own change or by its base's. A stub only repeats its model's fault.
  private func newError(in now: Shown, was: Shown?, for language: LocaleName) -> Harm? {
    let key = now.entry.key
    guard table.kind == .code else { return nil }
    guard language != new.base else {
      guard let was, now.entry.message.mayTakeArguments, !now.entry.message.behaves(like: was.entry.message),
        let error = (laterLookups ?? lookups).error(inBase: now.entry), lookups.error(inBase: was.entry) == nil
      else { return nil }
      return Harm(error, table: table, locale: language, key: key)
    }
    guard let base = newBase.entry(for: key)?.entry,
      base.lifecycle != .stale, base.message.mayTakeArguments || now.entry.message.mayTakeArguments,
      !now.entry.message.repeatsSpecifiers(of: base.message), let error = error(in: now, base: base)
    else { return nil }
    let isSame = was?.entry.message.behaves(like: now.entry.message) == true
    // Writing down the text that the code already had makes no fault new.
    let isFromCode = base.isImplicit || lookups.defaultText(of: key).map(base.message.reads(as:)) == true
    if let was, let earlier = oldBase.entry(for: was.entry.key)?.entry ?? (isFromCode ? base : nil),
      self.error(in: was, base: earlier) != nil
    {
      return nil
    }
    return Harm(error, table: table, locale: isSame ? new.base : language, key: key)
  }

  private func error(in shown: Shown, base: Entry) -> Finding? {
    let locale = shown.layer.locale
    func error(call: FormatCall?) -> Finding? {
      TranslationCheck.finding(for: shown.entry, base: base, call: call, locale: locale)
        .flatMap { gate.before.configuration.applied(to: $0.with(locale: locale)) }
        .flatMap { $0.severity == .error && !shown.entry.ignores($0.rule) && !base.ignores($0.rule) ? $0 : nil }
    }
    // The code is read only for a text that may be at fault.
    return (error(call: nil) ?? error(call: FormatCall())) == nil ? nil : error(call: lookups.formatCall(of: base.key))
  }
}

extension Entry {
  /// This plural with one plain text in every form, if that reads the arguments as the forms would.
  fileprivate func plural(for language: LocaleName, saying plain: Message) -> Message? {
    guard let text = plain.plainText, !text.contains(byte: .numberSign), message.isBarePlural else { return nil }
    let own = message.stub(for: language.pluralRules).updatingForms { form in
      if !form.path.steps.isEmpty { (form.text, form.state) = (text, .needsReview) }
    }
    return ArgumentCheck(base: self).verdict(on: own) == nil ? own : nil
  }
}

extension Message {
  fileprivate var isBlank: Bool { plainText?.isBlank == true }

  fileprivate var mayTakeArguments: Bool { plainText?.contains(byte: .percent) != false }

  /// Whether users cannot tell the message from a text. Tables number the specifiers that code leaves plain.
  func reads(as text: String) -> Bool {
    guard let own = plainText else { return false }
    return own.hasSameBytes(as: text) || FormatString(own).withPositions == FormatString(text).withPositions
  }
}
