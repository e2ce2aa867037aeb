import L10nExtraction
import L10nKit
import L10nProject

enum NonLiteralKeyRule: Rule {
  static let name: RuleName = .nonLiteralKey
  static let severity: Severity = .note
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A lookup's key cannot be read from the source.") }
  static var explanation: Phrase {
    Phrase(
      """
      Its keys have to be added to the table by hand, and none that it could reach is ever pruned or called unused. \
      A function that only hands its argument to a lookup is fine: its callers are read instead.
      """)
  }

  static var passing: [RuleExample] {
    [
      .code(
        #"func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") }; tr("pond")"#,
        table: #""pond" = "Pond";"#)
    ]
  }
  static var failing: [RuleExample] {
    [.code(#"NSLocalizedString(pond.name, comment: "")"#, table: #""pond" = "Pond";"#)]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    let all = Set(scope.bundles.flatMap(\.sources)).flatMap { project.index.computedLookups(in: $0) }
    let reported = Set(InterpolatedKeyRule.lookups(among: all, in: project).compactMap(\.pattern))
    return findings(for: all.filter { !$0.isInterpolated || $0.pattern.map(reported.contains) != true })
  }

  /// The findings for the selected sources, other than those of bundles that commands skip.
  static func findings(in request: Request) -> [Finding] {
    let lookups = request.sources.flatMap { request.index.computedLookups(in: $0) }.filter { lookup in
      let (path, layout) = (lookup.location.path, request.layout)
      return request.selection.contains(path)
        && (request.selection.names(path)
          || layout.bundlesBySource[path]?.contains { layout.bundles[$0].exclusion == nil } != false)
    }
    return findings(for: lookups)
  }

  /// A lookup that chooses among several keys is in the list once for each, and gets one finding.
  static func findings(for lookups: [ComputedLookup]) -> [Finding] {
    lookups.uniqued { "\($0.location.offset ?? 0) \($0.location.path)" }.map { lookup in
      var finding = finding(Phrase("this key is not a literal, so it cannot be extracted"), at: lookup.location)
      finding.table = lookup.table
      return finding
    }
  }
}
