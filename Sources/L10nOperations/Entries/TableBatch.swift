import L10nKit
import L10nProject

/// The rows for one table, and the edits that they come to.
struct TableBatch {
  private struct Slot: Hashable {
    let locale: LocaleName
    let key: Key
  }

  let contents: TableContents
  private let options: SetEntries.Options
  /// In the order of the rows.
  private var slots: [Slot] = []
  private var rows: [Slot: [EntryRow]] = [:]
  private let oldBase: Table
  /// The base as the batch makes it.
  private var base: Table
  private var reworded: [Key] = []
  private var written: Set<Slot> = []

  private(set) var edits: [LocaleName: [TableEdit]] = [:]
  /// The translations, which go through the checks of `import`.
  private(set) var imports: [ImportedTable] = []
  private(set) var findings: [Finding] = []
  /// How many translations a new base text outdates.
  private(set) var outdatedCount: Int = 0
  /// Translations that equal their base text, and that a row calls translated.
  private(set) var confirmedCopies: [(locale: LocaleName, key: Key)] = []

  init(_ contents: TableContents, options: SetEntries.Options) {
    self.contents = contents
    self.options = options
    oldBase = contents.exchangeBase
    base = oldBase
  }

  mutating func add(_ row: EntryRow, in locale: LocaleName) {
    let slot = Slot(locale: locale, key: row.key)
    if rows[slot] == nil { slots.append(slot) }
    rows[slot, default: []].append(row)
  }

  /// The base language goes first, as the translations are judged against its new texts.
  mutating func plan(in request: Request) throws {
    let baseLanguage = contents.baseLanguage
    let comments = newComments()
    for slot in slots where slot.locale == baseLanguage { try planSlot(slot, comment: comments[slot], in: request) }
    for slot in slots where slot.locale != baseLanguage { try planSlot(slot, comment: comments[slot], in: request) }
    for (slot, comment) in comments.sorted(by: { $0.key.key < $1.key.key })
    where contents.localization(slot.locale)?.table.contains(slot.key) == true {
      edits[slot.locale, default: []].append(.setComment(slot.key, comment))
    }
    // A link such as `en-GB.lproj -> en.lproj` gets the new text too.
    let basePaths = reworded.isEmpty ? [] : contents.written.files.map { request.files.realPath($0.source.path) }
    let links = contents.translations.filter { translation in
      !basePaths.isEmpty && contents.table.catalog == nil
        && translation.files.contains { basePaths.contains(request.files.realPath($0.source.path)) }
    }
    for key in reworded {
      guard let message = base[key]?.message else { continue }
      for (locale, entry) in contents.translations(outdatedBy: message, of: key)
      where !written.contains(Slot(locale: locale, key: key)) && !links.contains(where: { $0.locale == locale }) {
        outdatedCount += 1
        if !options.keepsStates { edits[locale, default: []].append(entry.markingForReview) }
      }
    }
  }

  private mutating func planSlot(_ slot: Slot, comment: String?, in request: Request) throws {
    let isBase = slot.locale == contents.baseLanguage
    let existing = contents.localization(slot.locale)?.table[slot.key]
    // Where the code is the base, only `set KEY TEXT` means to write down what the code says already.
    let current = (isBase && !options.isFromCommandLine ? oldBase[slot.key] : existing)?.message
    let comparison = RowComparison(
      current: current,
      bases: [oldBase, base].compactMap { $0[slot.key] }.map {
        ExchangeEntry(base: $0, current: current, rules: slot.locale.pluralRules)
      }, isBaseLanguage: isBase, options: options)
    var changes: [FormChange] = []
    for row in rows[slot] ?? [] { try refusing(row) { _ in changes += try comparison.changes(by: row) } }
    if !isBase, rows[slot]?.contains(where: { $0.verdict == .translated }) == true,
      let source = base[slot.key]?.message,
      changes.reduce(comparison.shape, { $0.setting(text: $1.form.text, at: $1.form.path) }).isCopy(of: source)
    {
      confirmedCopies.append((slot.locale, slot.key))
    }
    guard let first = changes.first?.row else { return }
    written.insert(slot)
    try refusing(first) { try $0.plan(changes, to: comparison.shape, in: slot, comment: comment, of: request) }
  }

  /// A translator's file can hold neither a base text nor a new variable, so only the others go the way of `import`.
  private mutating func plan(
    _ changes: [FormChange], to shape: Message, in slot: Slot, comment: String?, of request: Request
  ) throws {
    try requireEditable(shape, in: slot.locale, of: request)
    let isBase = slot.locale == contents.baseLanguage
    guard
      isBase || options.isFromCommandLine || !base.contains(slot.key) || shape.gainsVariable(by: changes.map(\.form))
    else { return queueImport(of: changes, in: slot) }
    let existing = contents.localization(slot.locale)?.table[slot.key]
    let message = try message(making: changes, in: shape, of: slot)
    var entry = Entry(
      key: slot.key, message: message, comment: comment ?? base[slot.key]?.comment, location: existing?.location)
    if isBase {
      takeAsBase(&entry, in: request)
    } else if let finding = check(entry, in: request), let first = changes.first?.row {
      findings.append(first.refusal(finding.rule, finding.message).with(severity: finding.severity))
    }
    edits[slot.locale, default: []].append(existing == nil ? .add(entry, .sorted) : .setMessage(slot.key, message))
  }

  private mutating func takeAsBase(_ entry: inout Entry, in request: Request) {
    guard var old = base[entry.key] else {
      // Xcode would drop a key from its catalog that it does not find in code.
      if contents.table.isSyncedByXcode, !request.usage.keys(of: contents.table).contains(entry.key) {
        entry.lifecycle = .manual
      }
      base.put(entry)
      return
    }
    (old.message, old.isImplicit) = (entry.message, false)
    base.put(old)
    reworded.append(entry.key)
  }

  private mutating func queueImport(of changes: [FormChange], in slot: Slot) {
    let index = imports.firstIndex { $0.locale == slot.locale } ?? imports.count
    if index == imports.count {
      imports.append(
        ImportedTable(contents: contents, base: base, locale: slot.locale, location: changes.first?.row.location))
    }
    imports[index].forms[slot.key] = changes.map(\.returned)
  }

  private func message(making changes: [FormChange], in shape: Message, of slot: Slot) throws -> Message {
    var texts: [FormPath: String] = [:]
    for change in changes {
      guard let earlier = texts.updateValue(change.form.text, forKey: change.form.path),
        !earlier.hasSameBytes(as: change.form.text)
      else { continue }
      throw RowComparison.Refusal(
        rule: .duplicateKey,
        cause: Phrase(
          "%@ is held back: it was already translated above, as %@", .quoted(change.row.name), .quoted(earlier)))
    }
    var start = shape
    if let only = changes.first?.form, changes.count == 1, only.path.steps.isEmpty,
      FormatString(only.text).variables().isEmpty
    {
      start = Message(text: "")
    }
    // A plural cannot do without `other`, so the first form of a new key stands in for it.
    if start.plainText == "", let first = changes.first?.form { start = Message(text: first.text, state: first.state) }
    let message = changes.reduce(start) { $0.setting(text: $1.form.text, state: $1.form.state, at: $1.form.path) }
    return message.completingVariables(
      since: shape, models: [slot.key.text, oldBase[slot.key]?.message.summary].compactMap(\.self),
      state: slot.locale == contents.baseLanguage ? .translated : .new)
  }

  /// What `import` would say of the translation.
  private func check(_ entry: Entry, in request: Request) -> Finding? {
    guard let base = base[entry.key], contents.table.kind == .code else { return nil }
    let hasSpecifiers = [entry, base].contains { $0.message.hasText { $0.contains(byte: .percent) } }
    let call = hasSpecifiers ? request.project.formatCalls(of: contents.table)[entry.key] : nil
    guard var finding = TranslationCheck.finding(for: entry, base: base, call: call) else { return nil }
    guard finding.severity == .error || ArgumentCheck(base: base, call: call).readsUnpassedArgument(entry.message)
    else {
      return finding
    }
    finding.message = Phrase("%@ is held back: %@", .quoted(entry.key.text), .phrase(finding.message))
    return finding.with(severity: .error)
  }

  private func requireEditable(_ message: Message, in locale: LocaleName, of request: Request) throws {
    let format = contents.table.format(holding: message)
    let files = (contents.localization(locale)?.files ?? []).filter { TableFormat(path: $0.source.path) == format }
    guard let skipped = Phrase.skippedGenerated(files.filter(request.writePolicy.protects).map(\.source.path)).first
    else { return }
    throw L10nError(Phrase("%@; give both --bundle and --table to change it anyway", .phrase(skipped)))
  }

  /// A listed comment is the base entry's. Only `set --comment` gives a translation one of its own.
  private mutating func newComments() -> [Slot: String] {
    var comments: [Slot: String] = [:]
    for slot in slots {
      let isOwn = options.isFromCommandLine && !contents.table.sharesKeysAcrossLocales
      let (target, old) = (isOwn ? slot : Slot(locale: contents.baseLanguage, key: slot.key), oldBase[slot.key])
      for row in rows[slot] ?? [] {
        guard let comment = row.comment, isOwn || (comment != old?.note ?? "" && comment != old?.comment) else {
          continue
        }
        let name = Phrase.Argument.quoted(slot.key.text)
        if !isOwn, let old, !contents.table.sharesKeysAcrossLocales,
          !old.message.isPlain || !contents.written.table.contains(old.key)
        {
          findings.append(
            row.refusal(.missingKey, Phrase("no table of the base language can hold a comment for %@", name)))
        } else if let other = comments.updateValue(comment, forKey: target), other != comment {
          findings.append(
            row.refusal(.duplicateKey, Phrase("another entry gives %@ the comment %@", name, .quoted(other))))
        }
      }
    }
    return comments
  }

  /// What `work` throws becomes a finding. A command line that names no form or a wrong one fails instead.
  private mutating func refusing(_ row: EntryRow, _ work: (inout Self) throws -> Void) throws {
    do {
      try work(&self)
    } catch let refusal as RowComparison.Refusal {
      findings.append(row.refusal(refusal.rule, refusal.cause))
    } catch let error as L10nError where !options.isFromCommandLine {
      findings += error.causes.map { row.refusal(.pluralStructure, $0.message) }
    }
  }
}
