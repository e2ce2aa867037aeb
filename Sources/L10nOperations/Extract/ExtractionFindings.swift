import L10nExtraction
import L10nKit
import L10nProject

/// What `extract` has to say about the lookups that it read.
struct ExtractionFindings {
  private let request: Request

  init(_ request: Request) {
    self.request = request
  }

  static func badTableName(of use: KeyUse) -> Finding {
    TableNameRule.finding(
      Phrase("%@ cannot be a table's name, so this key is left out", .quoted(use.table)), about: use)
  }

  static func unknownValue(of use: KeyUse) -> Finding {
    let message = Phrase(
      "%@ is left out: its default value is not a literal, and an entry would make the app show the key instead; spell the value out, or add the entry with `l10n set`",
      .quoted(use.key.text))
    return UndefinedKeyRule.finding(message, at: use.location, key: use.key).with(severity: .warning)
  }

  /// - Parameter tables: The lookups of each table.
  func about(_ tables: [[KeyUse]], others: [Finding] = []) -> [Finding] {
    let selection = request.selection
    let ofUses = tables.flatMap { ConflictingDefaultRule.findings(for: $0) + GuessedSpecifierRule.findings(for: $0) }
    let unplaceable = request.usage.unplaceable.filter { selection.contains($0.location.path) }.map {
      $0.hasComputedTable ? UndefinedKeyRule.finding(ofComputedTable: $0) : Self.badTableName(of: $0)
    }
    let unread = request.index.failures.filter { selection.contains($0.key) }.values.flatMap {
      $0.findings(.unreadableFile, .warning)
    }
    let all: [Finding] =
      ofUses + others + NonLiteralKeyRule.findings(in: request) + unplaceable
      + unread + request.layout.definitions.findings
    // A source that several targets build feeds several tables.
    return all.uniqued { "\($0.rule.rawValue) \($0.location?.offset ?? 0) \($0.location?.path ?? "")" }
      .filter { finding in finding.location.map { !request.index.ignores(finding.rule, at: $0) } ?? true }
      .compactMap(request.configuration.applied).sortedForReport()
  }
}
