extension ArgumentCheck.Verdict {
  /// The verdict under its rule: `format-mismatch`, `format-syntax` or `format-unused`.
  package func finding(about entry: Entry, comparedWith base: String) -> Finding {
    let rule: RuleName =
      switch fault {
      case .unused: .formatUnused
      case .defect where !isCertain: .formatSyntax
      default: .formatMismatch
      }
    let message = message(base: .quoted(base))
    var finding = Finding(rule, isCertain ? .error : .warning, message, at: entry.location, key: entry.key)
    finding.text = text
    return finding
  }

  package func message(base: Phrase.Argument) -> Phrase {
    let text = Phrase.Argument.quoted(self.text)
    switch fault {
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
    case .unused(_, let passed) where Bytes(self.text).offset(of: "％") != nil:
      return Phrase(
        "%@ has a full-width percent sign, which prints as it is, for the %@ of %@", text, .text(passed), base)
    case .unused(_, let passed):
      return Phrase("%@ leaves out the %@ of %@, so users never see that value; add it", text, .text(passed), base)
    case .twoTypes(let position, let first, let second):
      return Phrase(
        "the app may crash or print garbage: %@ reads argument %lld both as %@ and as %@; give each its own position",
        text, .number(position), .text(first), .text(second))
    case .defect(let defect):
      return Self.message(for: defect, in: text)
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
