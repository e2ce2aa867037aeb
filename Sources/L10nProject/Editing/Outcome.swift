import L10nKit

/// What a writing operation proposes, and what it has to say about it.
package struct Outcome: Sendable {
  package var changes: ChangeSet
  package var findings: [Finding]
  /// What was skipped and why, and steps that are left to the user.
  package var notices: [Phrase]

  package init(changes: ChangeSet = ChangeSet(), findings: [Finding] = [], notices: [Phrase] = []) {
    self.changes = changes
    self.findings = findings
    self.notices = notices
  }

  /// Adds what a later step proposes.
  package mutating func append(_ later: Outcome) {
    changes.append(later.changes)
    findings += later.findings
    notices += later.notices
  }
}
