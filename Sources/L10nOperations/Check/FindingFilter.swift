import L10nKit
import L10nProject

/// The findings that `--rule`, `--locale` and `--errors-only` ask for.
package struct FindingFilter: Sendable {
  /// With none, every rule.
  package var rules: Set<RuleName> = []
  /// Any spellings. With none, every locale, and the findings that concern no locale.
  package var locales: [LocaleName] = []
  package var errorsOnly: Bool = false
  /// What the locales are compared with.
  private var baseLanguages: [LocaleName] = []

  package init() {}

  var isEmpty: Bool { rules.isEmpty && locales.isEmpty && !errorsOnly }

  func includes(_ finding: Finding) -> Bool {
    // A catalog or a base table that cannot be parsed hides what is wrong in every locale.
    let isShared = finding.blocksRewriting && finding.locale.map(baseLanguages.includes) ?? true
    return includes(
      rule: finding.rule, locale: isShared ? locales.first : finding.locale, isError: finding.severity == .error)
  }

  func includes(rule: RuleName?, locale: LocaleName?, isError: Bool) -> Bool {
    (isError || !errorsOnly) && (rules.isEmpty || rule.map(rules.contains) == true)
      && (locales.isEmpty || locale.map(locales.includes) == true)
  }

  /// Throws if the project lacks a locale, as a typo would otherwise pass every check.
  func resolvingLocales(in request: Request) throws -> FindingFilter {
    guard !locales.isEmpty else { return self }
    let scope = try request.scope(followingSources: true)
    var filter = self
    filter.baseLanguages = scope.bundles.map(\.baseLanguage).distinct + [.base]
    filter.locales = try locales.map { try request.existingLocale($0, in: scope, reportsFaults: true) }
    if scope.bundles.contains(where: { locales.includes($0.baseLanguage) }) { filter.locales.append(.base) }
    return filter
  }
}
