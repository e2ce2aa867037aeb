import L10nKit
import L10nProject

/// Every finding in the selected bundles, old or new.
struct CheckRules: ProjectOperation {
  /// The only tables to look at, for a caller who knows that the others did not change.
  var tables: Set<LocalizedTable.ID>?
  /// For a check of what is new, the files that changed. What was skipped is worth a note only if it is among them.
  var changedPaths: Set<String>?
  /// Rules that run even if they are only `diff`'s, or turned off.
  var named: Set<RuleName> = []

  func run(_ request: Request) throws -> Report {
    func isWanted(_ table: LocalizedTable) -> Bool { tables?.contains(table.id) ?? true }
    if tables == nil { request.readAheadIfWhole() }
    var scope = try request.scope(followingSources: true)
    if tables == nil { try request.requireNamedBase(in: scope) }
    scope.tables = scope.tables.filter(isWanted)
    var report = RuleEngine(request.project, scope: scope, for: .check, named: named).run()
    // Nobody here will tidy a vendored bundle, but it ships, and can crash the app like any other.
    let vendored = scope.skipped.filter { $0.exclusion == .vendored }
    let theirs = vendored.flatMap(request.layout.tables(of:)) + scope.skippedTables.filter { $0.exclusion == .vendored }
    if !vendored.isEmpty || !theirs.isEmpty {
      let inner = Scope(selection: request.selection, bundles: vendored, tables: theirs.filter(isWanted))
      let errors = RuleEngine(request.project, scope: inner, for: .check).run().findings.filter {
        $0.severity == .error
      }
      report.findings = (report.findings + errors).sortedForReport()
      scope.skipped.removeAll { $0.exclusion == .vendored }
      scope.skippedTables.removeAll { $0.exclusion == .vendored }
    }
    if request.selection.bundle == nil, !request.selection.contains(request.root) {
      report.findings.removeAll { $0.location.map { !request.selection.contains($0.path) } ?? false }
    }
    if let changedPaths {
      func isChanged(_ table: LocalizedTable) -> Bool { table.files.contains { changedPaths.contains($0.path) } }
      scope.skipped.removeAll { !request.layout.tables(of: $0).contains(where: isChanged) }
      scope.skippedTables.removeAll { !isChanged($0) }
    }
    report.notices += scope.notices
    return report
  }
}
