import L10nExtraction
import L10nKit
import L10nProject

enum UnformattedTextRule: Rule {
  static let name: RuleName = .unformattedText
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A text is shown with its specifiers or its grammar agreement raw.") }
  static var explanation: Phrase {
    Phrase(
      """
      Code hands the text to a view and nothing formats it, so users read `%%@`. Pass its arguments. Only `Text` and \
      `AttributedString(localized:)` resolve `^[text](inflect: true)`, and a plain `String` shows it as it is written.
      """)
  }

  static var passing: [RuleExample] {
    [
      .code(#"label.text = String(format: NSLocalizedString("k", comment: ""), name)"#, table: #""k" = "Hello, %@";"#),
      .code(#"label.text = NSLocalizedString("k", comment: "")"#, table: #""k" = "20% off";"#),
      .code(#"AttributedString(localized: "k")"#, table: #""k" = "^[2 duck](inflect: true)";"#),
    ]
  }

  static var failing: [RuleExample] {
    [
      .code(#"label.text = NSLocalizedString("k", comment: "")"#, table: #""k" = "Hello, %@";"#),
      .code(#"String(localized: "k")"#, table: #""k" = "^[2 duck](inflect: true)";"#),
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    let base = contents.base
    let lookups = CallFindings.lookups(of: contents, in: project) { use in
      guard use.call.treatment == .shown || use.call.result == .plain, use.origin != .generated else { return false }
      let traits = base.index(of: use.key).map(base.traits(at:))
      return traits.map { !$0.isDisjoint(with: use.call.treatment == .shown ? [.percent, .caret] : .caret) } ?? true
    }
    return lookups.compactMap { use, message in
      (rawSpecifier(in: message, of: use) ?? rawAgreement(in: message, of: use)).map { finding($0, about: use) }
    }
  }

  private static func rawSpecifier(in message: Message, of use: KeyUse) -> Phrase? {
    guard use.call.treatment == .shown, !use.isFormatted, use.specifiers.isEmpty else { return nil }
    // A help text may explain what `%s` or `%Y` stands for.
    let read = ArgumentReads(message).reads.first {
      !$0.isDoubtful && ($0.type == .object || $0.isVariable || $0.spelling.hasSuffix("d"))
    }
    return read.map {
      Phrase(
        "users see the %@ of %@, as nothing formats the text; pass its arguments", .text($0.spelling),
        .quoted($0.isVariable ? message.summary : $0.text))
    }
  }

  private static func rawAgreement(in message: Message, of use: KeyUse) -> Phrase? {
    guard use.call.result == .plain, message.hasText(where: { $0.contains("^[") && $0.contains("](inflect") }) else {
      return nil
    }
    return Phrase(
      "users see the signs of grammar agreement in %@, as a plain String does not resolve it; use AttributedString(localized:), or plural forms",
      .quoted(message.summary))
  }
}
