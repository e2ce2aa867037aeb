/// Compares locales with the base, which the project's selection names.
package enum Diff {
  /// - Parameter locales: Any spellings. With none, every locale is compared.
  package static func run(_ project: Project, locales: [String]) throws -> Report {
    var scope = try project.nonEmptyScope()
    if let base = project.selection.base { try requireBase(base, in: scope, of: project) }
    if !locales.isEmpty {
      scope.locales = LocaleNames.distinct(try locales.map { try project.existingLocale($0, in: scope) })
    }
    var report = RuleEngine(project, scope: scope, for: .diff).run()
    report.notices = scope.notices
    return report
  }

  /// A base needs no folder of its own, as `Base.lproj` or the code may stand for it, but one of them has to.
  private static func requireBase(_ base: String, in scope: Scope, of project: Project) throws {
    let isThere = scope.tables.contains { table in
      let inCatalog = table.catalog.map { Array(project.file($0).tables.keys) } ?? []
      return LocaleNames.findBase(base, among: table.files.compactMap(\.locale) + inCatalog) != nil
    }
    guard !isThere else { return }
    var selection = project.selection
    selection.base = nil
    let natural = try project.reselecting(selection)
    _ = try natural.existingLocale(base, in: natural.scope())
  }
}
