import L10nKit
import L10nProject

/// Judges a machine's answers for one table and locale. They have to pass all that `import` asks of a person's, and
/// may leave out nothing that a person might on purpose.
struct AnswerCheck: Sendable {
  enum Verdict {
    /// The entry's new message, or nil if it has that already.
    case sound(Message?)
    case heldBack(RuleName, Phrase)

    var isSound: Bool { if case .sound = self { true } else { false } }
  }

  private let rules: PluralRules
  let table: LocalizedTable
  private let locale: LocaleName
  private let calls: [Key: FormatCall]
  private let glossary: Glossary
  private let wrong: WrongTranslations

  init(table: LocalizedTable, locale: LocaleName, wrong: WrongTranslations, in project: Project) {
    self.wrong = wrong
    self.table = table
    self.locale = locale
    rules = locale.pluralRules
    calls = project.formatCalls(of: table)
    glossary = project.configuration.glossary
  }

  /// An entry goes in whole or not at all, so that its plural forms are from one hand.
  /// - Parameter others: The sound answers so far, with which it must not say the same for an opposite text.
  func verdict(on answer: [String], for gap: Gap, beside others: [Key: Message] = [:]) -> Verdict {
    var texts = gap.copies.map { ($0.path, $0.text) }
    for (form, given) in zip(gap.question.forms, answer) {
      let text = Entities.decoding(given, translating: form.text).withEdges(of: form.text)
      if let (rule, reason) = TextCheck(form, of: gap.base.message).fault(in: text) {
        return heldBack(gap, rule, reason)
      }
      texts.append((form.path, text))
    }
    let (message, findings) = importing(texts, into: gap)
    if let finding = findings.first(where: { $0.severity == .error }) {
      return .heldBack(finding.rule, finding.message)
    }
    if let doubt = findings.first, !inherits(doubt, gap) { return heldBack(gap, doubt.rule, doubt.message) }
    if let message,
      let fault = GlossaryRule.fault(in: message, base: gap.base.message, locale: locale, glossary: glossary),
      !gap.base.ignores(.glossary)
    {
      return heldBack(gap, .glossary, fault)
    }
    if let message, let (rule, reason) = wrong.fault(in: message, of: gap.base, locale: locale, beside: others) {
      return heldBack(gap, rule, reason)
    }
    return .sound(message)
  }

  private func importing(_ texts: [(FormPath, String)], into gap: Gap) -> (message: Message?, findings: [Finding]) {
    let returned = texts.map { path, text in
      var unit = ExchangeFile.Unit(id: gap.base.key.text, target: ExchangeText(text), state: .needsReview)
      unit.isDraft = true
      return ReturnedForm(path: path, unit: unit, mayHaveLostLetters: false)
    }
    var importer = EntryImporter(
      returned, base: gap.base, current: gap.isReplacedWhole ? nil : gap.entry.message, of: table, rules: rules,
      call: calls[gap.base.key])
    return (importer.message(), importer.findings)
  }

  /// Whether the base text would earn the same warning, so that no faithful answer could avoid it.
  private func inherits(_ doubt: Finding, _ gap: Gap) -> Bool {
    importing((gap.copies + gap.question.forms).map { ($0.path, $0.text) }, into: gap).findings.contains {
      $0.rule == doubt.rule
    }
  }

  private func heldBack(_ gap: Gap, _ rule: RuleName, _ reason: Phrase) -> Verdict {
    .heldBack(rule, Phrase("%@ is held back: %@", .quoted(gap.base.key.text), .phrase(reason)))
  }
}

extension String {
  /// The text with the spaces and line breaks that `model` starts and ends with, which machines tend to drop or add.
  fileprivate func withEdges(of model: String) -> String {
    let lead = model.utf8.prefix(while: \.isWhitespace)
    let trail = model.utf8.reversed().prefix(while: \.isWhitespace).reversed()
    return String(decoding: lead, as: UTF8.self) + trimmed + String(decoding: trail, as: UTF8.self)
  }
}
