import L10nKit
import L10nProject

/// Compares locales with the base, which the project's selection names.
package enum Diff {
  /// - Parameter locales: Any spellings. With none, every locale is compared.
  package static func run(_ project: Project, locales: [String]) throws -> Report {
    var scope = try project.nonEmptyScope()
    try project.requireNamedBase(in: scope)
    if !locales.isEmpty {
      scope.locales = LocaleNames.distinct(try locales.map { try project.existingLocale($0, in: scope) })
    }
    var report = RuleEngine(project, scope: scope, for: .diff).run()
    report.notices += scope.notices
    return report
  }
}
