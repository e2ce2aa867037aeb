/// Runs every rule over the selected bundles.
package enum Check {
  package static func run(_ project: Project) throws -> Report {
    var scope = try project.scope(followingSources: true)
    var report = RuleEngine(project, scope: scope, for: .check).run()
    // Nobody here will tidy a vendored bundle, but it ships, and can crash the app like any other.
    let vendored = scope.skipped.filter { $0.exclusion == .vendored }
    if !vendored.isEmpty {
      let inner = Scope(bundles: vendored, tables: vendored.flatMap(project.layout.tables(of:)))
      let errors = RuleEngine(project, scope: inner, for: .check).run().findings.filter { $0.severity == .error }
      report.findings = (report.findings + errors).sortedForReport()
      scope.skipped.removeAll { $0.exclusion == .vendored }
    }
    if project.selection.bundle == nil, !project.selection.contains(project.root) {
      report.findings.removeAll { $0.location.map { !project.selection.contains($0.path) } ?? false }
    }
    report.notices = scope.notices
    return report
  }
}
