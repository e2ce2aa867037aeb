import L10nKit
import L10nProject

/// Puts the returned forms of one key into its translation, and holds back those that would harm the app.
struct EntryImporter {
  private let entry: ExchangeEntry
  private let forms: [ReturnedForm]
  /// Only the texts that code looks up reach a formatter.
  private let isForCode: Bool
  private let call: FormatCall?
  private(set) var findings: [Finding] = []

  /// - Parameter call: Nil unless code is seen to hand the text to a formatter.
  init(
    _ forms: [ReturnedForm], base: Entry, current: Message?, of table: LocalizedTable, rules: PluralRules,
    call: FormatCall?
  ) {
    var entry = ExchangeEntry(base: base, current: current, rules: rules)
    var plurals = ServicePlurals(of: entry, rules: rules)
    let spelled = plurals.spellingOut(forms)
    let (shown, hidden) = table.catalog == nil ? Self.shown(among: spelled, of: entry.template) : (spelled, [])
    self.forms = shown
    findings = plurals.findings + hidden
    entry.makeRoom(for: self.forms.map(\.path))
    self.entry = entry
    self.call = call
    isForCode = table.kind == .code
  }

  /// Xcode also exports the `.strings` entry that a `.stringsdict` overrides. The app shows it only on a device that
  /// a device rule does not name.
  private static func shown(among forms: [ReturnedForm], of template: Message) -> ([ReturnedForm], hidden: [Finding]) {
    func isPlain(_ form: ReturnedForm) -> Bool {
      form.path.steps.isEmpty && !form.unit.isVerbatim && !UnitID.isInStringsDict(form.unit.name)
        // A text that names a variable is the format key, under whatever id.
        && form.unit.target?.resolved().map { FormatString($0).variables().isEmpty } != false
    }
    let (plain, varied) = (forms.filter(isPlain), forms.filter { !isPlain($0) })
    guard !varied.isEmpty || template.plainText == nil else { return (forms, []) }
    let paths = template.forms.map(\.path).filter { !$0.steps.isEmpty }
    // A language such as Japanese has one form, which is then the whole text.
    let place = paths.count == 1 && template.isBarePlural ? paths[0] : .otherDevices
    if paths.contains(place), !varied.contains(where: { $0.path == place }) {
      return (
        varied + plain.map { ReturnedForm(path: place, unit: $0.unit, mayHaveLostLetters: $0.mayHaveLostLetters) }, []
      )
    }
    let hidden = plain.map(\.unit).filter { unit in
      let text = unit.target?.resolved()
      return text?.isBlank != true && text != unit.source?.resolved()
    }
    let reason = Phrase("the entry has several forms, and one text cannot stand for them")
    return (varied, hidden.map { $0.heldBack(.pluralStructure, varied.isEmpty ? .error : .note, because: reason) })
  }

  /// The translation with every sound change, or nil if there is none.
  mutating func message() -> Message? {
    var changes = changes()
    if !changes.isEmpty, fault(in: applying(changes.map(\.form))) != nil {
      // A rejection changes no text, so it brings no fault.
      var sound = changes.filter { $0.form.state == .new }
      for change in changes where change.form.state != .new {
        guard let fault = fault(in: applying(sound.map(\.form) + [change.form])) else {
          sound.append(change)
          continue
        }
        report(
          fault.rule, Phrase("%@ is held back: %@", .quoted(change.origin.unit.name), .phrase(fault.message)),
          about: change.origin)
      }
      changes = sound
    }
    guard let first = changes.first, case let message = applying(changes.map(\.form)) else { return nil }
    guard !changes.allSatisfy({ $0.form.state == .new }) else { return message }
    guard !message.isStub else { return nil }
    if let doubt = finding(for: message) { report(doubt.rule, doubt.message, about: first.origin, severity: .warning) }
    return message
  }

  private mutating func changes() -> [(form: Message.Form, origin: ReturnedForm)] {
    var changes: [(form: Message.Form, origin: ReturnedForm)] = []
    for returned in forms {
      let name = Phrase.Argument.quoted(returned.unit.name)
      switch returned.verdict(for: entry) {
      case .unchanged: break
      case _ where !entry.hasRoom(at: returned.path):
        report(
          .outdated, Phrase("%@ is held back: the entry has no such form now; export it again", name), about: returned)
      case .heldBack(let rule, let message): report(rule, message, about: returned)
      case .change(let form):
        guard let earlier = changes.first(where: { $0.form.path == form.path })?.form.text else {
          changes.append((form, returned))
          continue
        }
        guard !earlier.hasSameBytes(as: form.text) else { continue }
        let message = Phrase("%@ is held back: it was already translated above, as %@", name, .quoted(earlier))
        report(.duplicateKey, message, about: returned)
      }
    }
    return changes
  }

  /// The template with `changes`. A plural form that nobody gave is left out, as `other` serves better than a stub.
  private func applying(_ changes: [Message.Form]) -> Message {
    let current = entry.template.plainText == nil && entry.current?.plainText != nil ? [] : entry.current?.forms ?? []
    var message = entry.template
    if case .alternatives = message.content, message.isStub {
      // A language has phrases of its own, and need not have as many as the base.
      return changes.reduce(Message(.alternatives([]))) { $0.setting(text: $1.text, state: $1.state, at: $1.path) }
    }
    for form in entry.template.forms where form.state == .new {
      if let own = current.first(where: { $0.path == form.path }) {
        message = message.setting(text: own.text, state: own.state, at: own.path)
      } else if form.text.isEmpty {
        message = message.setting(text: "", at: form.path)
      } else if form.path != form.path.withOtherPlural {
        message = message.removing(at: form.path) ?? message
      }
    }
    return changes.reduce(message) { $0.setting(text: $1.text, state: $1.state, at: $1.path) }
  }

  /// What `check` would say about the message. An error means a crash or wrong text.
  private func finding(for message: Message) -> Finding? {
    guard isForCode else { return nil }
    return TranslationCheck.finding(
      for: Entry(key: entry.base.key, message: message), base: entry.base, call: call)
  }

  /// `check` only warns of an argument that is not passed where it sees no formatter, but that is no reason to let
  /// a new one in.
  private func fault(in message: Message) -> Finding? {
    guard let finding = self.finding(for: message) else { return nil }
    let check = ArgumentCheck(base: entry.base, call: call)
    return finding.severity == .error || check.readsUnpassedArgument(message) ? finding : nil
  }

  private mutating func report(
    _ rule: RuleName, _ message: Phrase, about form: ReturnedForm, severity: Severity = .error
  ) {
    findings.append(Finding(rule, severity, message, at: form.unit.location, key: entry.base.key))
  }
}
