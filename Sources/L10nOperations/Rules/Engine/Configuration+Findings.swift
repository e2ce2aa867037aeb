import L10nKit
import L10nProject

extension Configuration {
  private static let rulesOfNotes: Set<RuleName> = Set(Rules.all.filter { $0.severity == .note }.map { $0.name })

  /// The finding with the severity that the settings give it, or nil if they turn it off.
  ///
  /// A rule's side notes stay notes: `"plural-category": "error"` is about forms that users miss, and must not fail a
  /// build over the French `many`, which only millions reach.
  func applied(to finding: Finding) -> Finding? {
    guard let severity = severity(of: finding) else { return nil }
    return finding.severity == .note && !Self.rulesOfNotes.contains(finding.rule)
      ? finding : finding.with(severity: severity)
  }
}
