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

  /// Findings may be very many, and are sorted, filtered and merged. Behind one reference, each moves cheaply.
  private final class Details: @unchecked Sendable {
    var message: Phrase
    var location: Location?
    var locale: LocaleName?
    var table: String?
    var key: Key?
    var baseText: String?
    var text: String?
    var fix: Fix?

    init(_ message: Phrase, at location: Location?, key: Key?, fix: Fix?) {
      (self.message, self.location, self.key, self.fix) = (message, location, key, fix)
    }

    func copy() -> Details {
      let copy = Details(message, at: location, key: key, fix: fix)
      (copy.locale, copy.table, copy.baseText, copy.text) = (locale, table, baseText, text)
      return copy
    }
  }

  package var rule: RuleName
  package var severity: Severity
  private var details: Details

  package init(
    _ rule: RuleName, _ severity: Severity, _ message: Phrase, at location: Location?, key: Key? = nil, fix: Fix? = nil
  ) {
    self.rule = rule
    self.severity = severity
    details = Details(message, at: location, key: key, fix: fix)
  }

  package var message: Phrase {
    get { details.message }
    set { ownDetails().message = newValue }
  }

  package var location: Location? {
    get { details.location }
    set { ownDetails().location = newValue }
  }

  /// The locale as its folder or catalog spells it.
  package var locale: LocaleName? {
    get { details.locale }
    set { ownDetails().locale = newValue }
  }

  package var table: String? {
    get { details.table }
    set { ownDetails().table = newValue }
  }

  package var key: Key? {
    get { details.key }
    set { ownDetails().key = newValue }
  }

  /// The base text, for reporters that show it beside the translation.
  package var baseText: String? {
    get { details.baseText }
    set { ownDetails().baseText = newValue }
  }

  package var text: String? {
    get { details.text }
    set { ownDetails().text = newValue }
  }

  package var fix: Fix? {
    get { details.fix }
    set { ownDetails().fix = newValue }
  }

  private mutating func ownDetails() -> Details {
    if !isKnownUniquelyReferenced(&details) { details = details.copy() }
    return details
  }

  /// Whether the finding's file holds text that was not read, so that rewriting or converting it could lose some.
  package var blocksRewriting: Bool {
    rule == .syntax || rule == .unreadableFile || (rule == .ignoredTail && severity == .error)
  }
}

extension Entry {
  /// Whether the comment says `l10n:ignore` with the rule's name.
  package func ignores(_ rule: RuleName) -> Bool {
    guard let comment, comment.contains("l10n:ignore") else { return false }
    return comment.split(separator: "l10n:ignore", omittingEmptySubsequences: false).dropFirst().contains { rest in
      rest.split { !$0.isLetter && $0 != "-" }.lazy.map { RuleName(rawValue: String($0)) }.prefix { $0 != nil }
        .contains(rule)
    }
  }
}

extension Table {
  /// Whether the comment of the key's entry says `l10n:ignore` with the rule's name.
  package func ignores(_ rule: RuleName, for key: Key) -> Bool {
    guard anyTraits.contains(.comment), let index = index(of: key) else { return false }
    return comment(at: index, contains: SourceComment.directive) && entry(at: index).ignores(rule)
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
