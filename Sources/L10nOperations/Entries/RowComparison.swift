import L10nKit

/// What one row changes in one form.
struct FormChange {
  let form: Message.Form
  let row: EntryRow

  /// The same as a translator's file would have it.
  var returned: ReturnedForm {
    var unit = ExchangeFile.Unit(
      id: row.name, target: ExchangeText(form.text), state: form.state, location: row.location)
    unit.isVerbatim = true
    if row.verdict == .rejected { unit.rejection = row.reason ?? "" }
    return ReturnedForm(path: form.path, unit: unit, mayHaveLostLetters: false)
  }
}

/// Holds rows against one key in one locale, and finds what they change. A row that says what is there changes
/// nothing and is never refused, so a whole list can go back in.
struct RowComparison {
  struct Refusal: Error {
    let rule: RuleName
    let cause: Phrase
  }

  let current: Message?
  /// The base entry as it was and as the batch makes it. A row may quote either.
  let bases: [ExchangeEntry]
  let isBaseLanguage: Bool
  let options: SetEntries.Options

  /// The forms that the locale has, or needs.
  var shape: Message {
    (isBaseLanguage || options.isFromCommandLine ? current : nil) ?? bases.last?.template ?? current
      ?? Message(text: "")
  }

  func changes(by row: EntryRow) throws -> [FormChange] {
    try paths(of: row).compactMap { path in
      let old = current?.forms.first { $0.path == path }
      guard let text = row.text ?? old?.text else {
        guard let verdict = row.verdict, verdict != .open else { return nil }
        throw Refusal(rule: .missingKey, cause: Phrase("%@ has no text whose state could be set", .quoted(row.name)))
      }
      let same = old?.text.hasSameBytes(as: text) == true ? old : nil
      guard let state = state(by: row, keeping: same) else { return nil }
      try requireUpToDate(row, at: path, replacing: old)
      if same == nil, text.isBlank, !options.isFromCommandLine, bases.last?.source(at: path).isBlank != true {
        throw Refusal(
          rule: .emptyValue, cause: Phrase("users would see a blank for %@; give a text, or null", .quoted(row.name)))
      }
      return FormChange(form: Message.Form(path: path, text: text, state: state), row: row)
    }
  }

  private func paths(of row: EntryRow) throws -> [FormPath] {
    if let form = row.form { return [try FormPath(abbreviation: form, in: shape)] }
    guard let text = row.text else { return current?.forms.map(\.path) ?? [FormPath()] }
    let paths = shape.forms.map(\.path)
    let isFrame = paths.contains(FormPath()) && !FormatString(text).variables().isEmpty
    guard !shape.isPlain, !isFrame, current != nil || !options.isFromCommandLine else { return [FormPath()] }
    let names = paths.map(\.description).filter { !$0.isEmpty }.joined(separator: ", ")
    throw L10nError(Phrase("%@ has several forms; choose one with --form: %@", .quoted(row.key.text), .text(names)))
  }

  /// The form's new state, or nil if the row changes nothing.
  /// - Parameter same: The form as it is, if the row leaves its text alone.
  private func state(by row: EntryRow, keeping same: Message.Form?) -> Message.State? {
    let usual: Message.State = options.awaitsReview && !isBaseLanguage ? .needsReview : .translated
    guard let same else {
      return row.verdict == .translated ? .translated : row.verdict == .review ? .needsReview : usual
    }
    let isStub = same.state == .new && !isBaseLanguage
    switch row.verdict {
    case .open: return nil
    case .rejected: return isBaseLanguage ? nil : same.state
    case .review: return same.state.isDone || same.state == .new ? .needsReview : nil
    case .translated: return isStub || (!same.state.isDone && same.state != .new) ? .translated : nil
    case nil:
      // Whoever sends the base text as the translation of a stub or a copy means it.
      let isCopy = !isBaseLanguage && bases.last?.source(at: same.path).hasSameBytes(as: same.text) == true
      return row.text != nil && (isStub || (isCopy && options.awaitsReview && same.state.isDone)) ? usual : nil
    }
  }

  private func requireUpToDate(_ row: EntryRow, at path: FormPath, replacing old: Message.Form?) throws {
    let (name, source) = (Phrase.Argument.quoted(row.name), bases.first?.source(at: path))
    if let base = row.base, row.form != nil || row.text != nil || shape.isPlain, let source,
      !bases.contains(where: { $0.sourceSpellings(at: path).contains(where: base.hasSameBytes) })
    {
      throw Refusal(
        rule: .outdated,
        cause: Phrase("%@ is held back: it is for %@, but the base now says %@", name, .quoted(base), .quoted(source)))
    }
    guard let was = row.was else { return }
    let isOpen = old.map { $0.state == .new || $0.text.isBlank || $0.text == source } ?? true
    guard !(was.map { old?.text.hasSameBytes(as: $0) == true } ?? isOpen) else { return }
    throw Refusal(
      rule: .outdated,
      cause: Phrase("%@ is held back: its text has changed meanwhile, to %@", name, .quoted(old?.text ?? "")))
  }
}
