import L10nKit
import L10nProject

/// Compares locales with the base, which the project's selection names.
package struct Diff: ProjectOperation {
  /// Any spellings. With none, every locale is compared.
  package var locales: [LocaleName]

  package init(locales: [LocaleName] = []) {
    self.locales = locales
  }

  package func run(_ request: Request) throws -> Report {
    var scope = try request.nonEmptyScope()
    try request.requireNamedBase(in: scope)
    if !locales.isEmpty {
      scope.locales = try locales.map { try request.existingLocale($0, in: scope, reportsFaults: true) }.distinct
    }
    var report = RuleEngine(request.project, scope: scope, for: .diff).run()
    report.notices += scope.notices
    return report
  }
}
