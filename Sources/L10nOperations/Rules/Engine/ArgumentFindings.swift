import L10nKit
import L10nProject

/// Words the verdicts of `ArgumentCheck`, and gives each to its rule: `format-mismatch`, `format-syntax` or
/// `format-unused`. A text has at most one verdict, so one cause never makes two findings.
enum ArgumentFindings {
  static func finding(for translation: Entry, base: Entry, by check: ArgumentCheck) -> Finding? {
    // An empty form lacks its arguments too, and `empty-value` reports it.
    guard let verdict = check.verdict(on: translation.message), verdict.isCertain || !verdict.text.isBlank else {
      return nil
    }
    var baseText = base.message.summary
    if case .wrongType(let position, _, let passed) = verdict.fault, !baseText.contains(passed) {
      baseText = check.baseText(at: position) ?? baseText
    }
    var finding = finding(for: verdict, about: translation, comparedWith: baseText)
    finding.baseText = baseText
    finding.fix = check.repairing(translation.message).map { .edit(.setMessage(translation.key, $0)) }
    return finding
  }

  /// The faults that the base's texts have in themselves.
  static func findings(inBaseOf contents: TableContents, in project: Project) -> [Finding] {
    guard contents.table.kind == .code else { return [] }
    let trustsKey = contents.table.isSyncedByXcode
    let suspects = contents.base.entries.filter { entry in
      entry.lifecycle != .stale
        && (entry.message.mayHaveFormatDefect
          || (trustsKey && !entry.isImplicit && entry.key.text.contains(byte: .percent)))
    }
    let formatted = suspects.isEmpty ? [] : project.usage.formattedKeys(of: contents.table)
    return suspects.compactMap { entry in
      func check(_ message: Message) -> ArgumentCheck {
        var entry = entry
        entry.message = message
        return ArgumentCheck(base: entry, isFormatted: formatted.contains(entry.key))
      }
      let own = check(entry.message)
      guard let verdict = own.verdictOnBase(trustsKey: trustsKey) else { return nil }
      var finding = finding(for: verdict, about: entry, comparedWith: entry.key.text).with(
        locale: contents.baseLanguage)
      if !entry.isImplicit, contents.written.table.contains(entry.key), case let repaired = own.repairedBase,
        check(repaired).verdictOnBase(trustsKey: trustsKey) == nil
      {
        finding.fix = .edit(.setMessage(entry.key, repaired))
      }
      return finding
    }
  }

  private static func finding(for verdict: ArgumentCheck.Verdict, about entry: Entry, comparedWith base: String)
    -> Finding
  {
    let rule: RuleName =
      switch verdict.fault {
      case .unused: .formatUnused
      case .defect where !verdict.isCertain: .formatSyntax
      default: .formatMismatch
      }
    let message = message(for: verdict, base: .quoted(base))
    var finding = Finding(rule, verdict.isCertain ? .error : .warning, message, at: entry.location, key: entry.key)
    finding.text = verdict.text
    return finding
  }

  private static func message(for verdict: ArgumentCheck.Verdict, base: Phrase.Argument) -> Phrase {
    let text = Phrase.Argument.quoted(verdict.text)
    switch verdict.fault {
    case .wrongType(let position, let read, let passed):
      return Phrase(
        """
        the app may crash or print garbage: %@ reads argument %lld as %@, but %@ passes %@; use the base's \
        specifiers, and number them to change their order
        """, text, .number(position), .text(read), base, .text(passed))
    case .wrongWidth(let position, let read, let passed):
      return Phrase(
        "a large or negative number may print wrongly: %@ reads argument %lld as %@, but %@ passes %@; use the same",
        text, .number(position), .text(read), base, .text(passed))
    case .notPassed(let position, let read):
      return Phrase(
        """
        the app may crash or print garbage: %@ reads argument %lld as %@, which %@ does not pass; remove it, or \
        write %%%% for a percent sign
        """, text, .number(position), .text(read), base)
    case .skipped(let position, let passed):
      return Phrase(
        "the app may print the wrong argument: %@ skips argument %lld, the %@ of %@; use every position up to the last",
        text, .number(position), .text(passed), base)
    case .unused(_, let passed) where Bytes(verdict.text).offset(of: "％") != nil:
      return Phrase(
        "%@ has a full-width percent sign, which prints as it is, for the %@ of %@", text, .text(passed), base)
    case .unused(_, let passed):
      return Phrase("%@ leaves out the %@ of %@, so users never see that value; add it", text, .text(passed), base)
    case .twoTypes(let position, let first, let second):
      return Phrase(
        "the app may crash or print garbage: %@ reads argument %lld both as %@ and as %@; give each its own position",
        text, .number(position), .text(first), .text(second))
    case .defect(let defect):
      return message(for: defect, in: text)
    }
  }

  private static func message(for defect: FormatDefect, in text: Phrase.Argument) -> Phrase {
    let spelling = Phrase.Argument.quoted(defect.spelling)
    return switch defect.kind {
    case .strayPercent where defect.shiftsArguments:
      Phrase(
        "the app may lose an argument or print garbage: the formatter takes the %@ of %@ for a specifier; write %%%% for a percent sign",
        spelling, text)
    case .strayPercent:
      Phrase(
        "users do not see the %@ of %@ as written, since the formatter drops its percent sign; write %%%% for one, or remove it",
        spelling, text)
    case .escapedSpecifier:
      Phrase("users see a specifier and not the number, as %@ has %@; write it with one percent sign", text, spelling)
    case .unknownSyntax:
      Phrase(
        "the formatter does not know the %@ of %@, so users see it raw and lose the value; use a plain specifier",
        spelling, text)
    case .unreadableName:
      FormatDefect.unreadableName(defect.spelling)
    }
  }
}

extension Usage {
  /// The keys whose text code is seen to hand to a formatter.
  func formattedKeys(of table: LocalizedTable) -> Set<Key> {
    let uses = uses(of: table)
    let formatted = uses.filter(\.isFormatted)
    // SwiftGen gives "100% sure" an accessor with an argument, so apps look such a key up in another way.
    let bypassed =
      formatted.contains { $0.origin == .generated }
      ? Set(uses.lazy.filter { $0.origin != .generated && !$0.isFormatted }.map(\.key)) : []
    return Set(formatted.lazy.filter { $0.origin != .generated || !bypassed.contains($0.key) }.map(\.key))
  }
}
