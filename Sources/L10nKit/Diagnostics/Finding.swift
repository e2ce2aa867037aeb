package enum Severity: String, Sendable, CaseIterable {
  case error, warning, note
}

/// Something wrong or worth knowing in a project.
package struct Finding: Sendable {
  /// The one right way to mend a finding, which `check --fix` applies to the file at its location.
  package indirect enum Fix: Sendable {
    case splice([TextEdit])
    case edit(TableEdit)
    case reencode(TextEncoding)
    case addToProject
  }

  package var rule: RuleName
  package var severity: Severity
  package var message: Phrase
  package var location: Location?
  /// The locale as its folder or catalog spells it.
  package var locale: LocaleName?
  package var table: String?
  package var key: Key?
  /// The base text and the translation, for reporters that show them side by side.
  package var baseText: String?
  package var text: String?
  package var fix: Fix?

  package init(
    _ rule: RuleName, _ severity: Severity, _ message: Phrase, at location: Location?, key: Key? = nil, fix: Fix? = nil
  ) {
    self.rule = rule
    self.severity = severity
    self.message = message
    self.location = location
    self.key = key
    self.fix = fix
  }

  /// Whether the finding's file holds text that was not read, so that rewriting or converting it could lose some.
  package var blocksRewriting: Bool {
    rule == .syntax || rule == .unreadableFile || (rule == .ignoredTail && severity == .error)
  }
}

extension Entry {
  /// Whether the comment says `l10n:ignore` with the rule's name.
  package func ignores(_ rule: RuleName) -> Bool {
    guard let comment, comment.contains(byte: .colon) else { return false }
    return comment.split(separator: "l10n:ignore", omittingEmptySubsequences: false).dropFirst().contains { rest in
      rest.split { !$0.isLetter && $0 != "-" }.lazy.map { RuleName(rawValue: String($0)) }.prefix { $0 != nil }
        .contains(rule)
    }
  }
}

extension L10nError {
  package init(findings: [Finding]) {
    self.init(causes: findings.map { Cause($0.message, at: $0.location) })
  }

  /// The causes as findings, for commands that report a broken file and carry on.
  package func findings(_ rule: RuleName, _ severity: Severity) -> [Finding] {
    causes.map { Finding(rule, severity, $0.message, at: $0.location) }
  }
}
