import L10nKit
import L10nProject

/// `l10n set`: adds keys, and sets texts, forms, comments and states in any number of locales and tables.
package struct SetEntries: ProjectOperation, Sendable {
  package struct Options: Sendable {
    /// Whether a new translation awaits review unless its row says otherwise.
    package var awaitsReview: Bool = false
    /// Whether the translations of a changed base text stay as they are, as after mending a typo.
    package var keepsStates: Bool = false
    /// Whether the rows are the operands of `set KEY TEXT`, which are taken at their word: a text may be empty, and a
    /// translation may have a key that the base lacks.
    package var isFromCommandLine: Bool = false
  }

  private let rows: [EntryRow]
  package var options: Options = Options()
  /// Whether one bad row keeps all others out.
  package var isAllOrNothing: Bool = true

  package init(_ rows: [EntryRow]) {
    self.rows = rows
  }

  /// Runs without reading the code, if that cannot make a difference.
  /// - Returns: The outcome, and the request that it is of.
  package func runNarrowed(_ request: Request) throws -> (request: Request, outcome: Outcome) {
    guard let quick = request.withoutCode, let sorter = try? RowSorter(rows, options: options, in: quick),
      sorter.refusals.isEmpty, !sorter.needsCode
    else { return (request, try run(request)) }
    return (quick, try outcome(of: sorter, in: quick))
  }

  /// Each bad row is an error among the findings.
  package func run(_ request: Request) throws -> Outcome {
    try outcome(of: RowSorter(rows, options: options, in: request), in: request)
  }

  private func outcome(of sorter: RowSorter, in request: Request) throws -> Outcome {
    var batches = sorter.batches
    for index in batches.indices { try batches[index].plan(in: request) }
    let imports = batches.flatMap(\.imports)
    let imported = imports.parallelMap { $0.edits(in: request.project) }
    let findings = (sorter.refusals + batches.flatMap(\.findings) + imported.flatMap(\.findings)).sortedForReport()
    guard !isAllOrNothing || !findings.contains(where: { $0.severity == .error }) else {
      return Outcome(findings: findings)
    }
    var editor = request.makeEditor()
    for batch in batches {
      for (locale, edits) in batch.edits { editor.apply(edits, to: batch.contents.table, locale: locale) }
    }
    for (table, result) in zip(imports, imported) {
      editor.apply(result.edits, to: table.contents.table, locale: table.locale)
    }
    var outcome = try editor.outcome()
    outcome.findings += findings
    try Rejections.update(&outcome, after: imports, in: request)
    let copies = batches.flatMap { batch in batch.confirmedCopies.map { (batch.contents.table, $0.locale, $0.key) } }
    if !copies.isEmpty {
      let edited = outcome.changes.isEmpty ? request : request.applying(outcome.changes)
      outcome.changes.append(try edited.acceptingCopies(among: copies))
    }
    if case let count = batches.reduce(0, { $0 + $1.outdatedCount }), count > 0, !options.keepsStates {
      outcome.notices.append(.outdating(count))
    }
    return request.updatingBuildProjects(for: outcome)
  }
}

extension Phrase {
  static func outdating(_ count: Int) -> Phrase {
    Phrase("the new text outdates %@", .phrase(Phrase("%lld translations", .number(count))))
  }
}
