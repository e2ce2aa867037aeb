import L10nKit
import L10nProject

/// `check --fix`: mends what has one right answer, round after round, since one mend can uncover the next.
package enum Fix {
  /// Far more rounds than any chain of mends needs. It only guards against two that undo each other.
  private static let mostRounds: Int = 12

  /// - Returns: The changes, and the report on the project as they leave it.
  package static func run(_ original: Request) throws -> (outcome: Outcome, report: Report) {
    var (request, outcome) = (original, Outcome())
    var report = try Check.run(request)
    var skipped: Set<String> = []
    // This comes first, as a file that ships may have more to mend.
    if let edits = original.buildProjectEdits, case let forgotten = report.findings.compactMap(\.pathToAddToProject),
      !forgotten.isEmpty
    {
      outcome = edits.following(ChangeSet(), adding: forgotten)
      request = original.applying(outcome.changes)
      report = try Check.run(request)
    }
    for _ in 0..<mostRounds {
      let changes = try mend(report.findings, in: request, skipped: &skipped)
      guard !changes.isEmpty else { break }
      outcome.changes.append(changes)
      request = request.applying(changes)
      report = try Check.run(request)
    }
    outcome.notices += Phrase.skippedGenerated(skipped.sorted())
    return (outcome, report)
  }

  private static func mend(_ findings: [Finding], in request: Request, skipped: inout Set<String>) throws -> ChangeSet {
    let byPath = Dictionary(grouping: findings.filter { $0.fix != nil }) { $0.location?.path ?? "" }
    var changes = ChangeSet()
    for table in try request.scope(followingSources: true).tables {
      for reference in table.files {
        guard let findings = byPath[reference.path] else { continue }
        let file = request.cache.table(reference)
        guard let mended = try data(of: file, mending: findings) else { continue }
        if request.writePolicy.protects(file) {
          skipped.insert(reference.path)
        } else {
          changes.replace(reference.path, old: try request.files.read(reference.path), new: mended)
        }
      }
    }
    return changes
  }

  /// One kind of mend a round, as each kind moves the offsets that the others were worked out from.
  private static func data(of file: any TableFile, mending findings: [Finding]) throws -> Bytes? {
    guard !file.findings.contains(where: { $0.rule == .syntax }) else { return nil }
    var splices: [TextEdit] = []
    var edits: [String: [TableEdit]] = [:]
    for finding in findings {
      switch finding.fix {
      case .reencode(let encoding):
        return try TableStyle(encoding: encoding).data(of: file.source.bytes, from: file.source)
      case .splice(let more): splices += more
      case .edit(let edit): edits[(finding.locale ?? .base).spelling, default: []].append(edit)
      case .addToProject, nil: continue
      }
    }
    if !splices.isEmpty { return try file.source.data(applying: splices) }
    guard !edits.isEmpty, !file.findings.contains(where: \.blocksRewriting) else { return nil }
    return try file.data(applying: edits)
  }
}

extension Finding {
  fileprivate var pathToAddToProject: String? {
    if case .addToProject = fix { location?.path } else { nil }
  }
}
