import L10nExtraction
import L10nKit
import L10nProject

enum InterpolatedKeyRule: Rule {
  static let name: RuleName = .interpolatedKey
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A sentence is filled in before it is looked up.") }
  static var explanation: Phrase {
    Phrase(
      """
      Each value makes another key, and no table has them, so users see the text untranslated. Look up a format and \
      fill that in, or use `String(localized:)`, which does so by itself.
      """)
  }

  static var passing: [RuleExample] {
    [
      .code(#"NSLocalizedString("Pond \(size)", comment: "")"#, table: #""Pond 1" = "Small pond";"#),
      .code(#"NSLocalizedString("pond.\(size)", comment: "")"#, table: #""duck" = "Duck";"#),
    ]
  }

  static var failing: [RuleExample] {
    [.code(#"NSLocalizedString("\(count) ducks are left", comment: "")"#, table: #""duck" = "Duck";"#)]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    lookups(among: Set(scope.bundles.flatMap(\.sources)).flatMap(project.index.computedLookups(in:)), in: project).map {
      lookup in
      let text = (lookup.pattern ?? []).joined(separator: "…")
      var finding = finding(
        Phrase(
          "%@ is filled in before its lookup, so no table has it; look up a format, and fill that in", .quoted(text)),
        at: lookup.location)
      (finding.table, finding.text) = (lookup.table, text)
      return finding
    }
  }

  /// Those whose key has words and spaces, and fits no key of any table.
  static func lookups(among all: [ComputedLookup], in project: Project) -> [ComputedLookup] {
    let sentences = all.filter { lookup in
      guard lookup.isInterpolated, let pattern = lookup.pattern, pattern.count > 1 else { return false }
      let text = pattern.joined()
      return text.contains(byte: .space) && !Words(in: text).ordinary.isEmpty
    }
    guard !sentences.isEmpty else { return [] }
    var open = Set(sentences.compactMap(\.pattern))
    // A key with a specifier in the value's place was meant for this lookup, and is never asked for.
    var keys = project.tables.contents(of: project.layout.tables.filter { $0.kind == .code }).flatMap { contents in
      (contents.origin == .files ? [contents.base] : contents.translations.map(\.table)).flatMap(\.keys)
    }.filter { !$0.text.contains(byte: .percent) && !$0.text.contains("\\(") }
    // A key names only the first pattern that it fits, so it is asked again about the others.
    while !keys.isEmpty, !open.isEmpty {
      let patterns = Array(open)
      let matcher = KeyPatterns(patterns)
      let matches = keys.compactMap { key in matcher.firstMatch(key).map { (key: key, pattern: patterns[$0]) } }
      open.subtract(matches.map(\.pattern))
      keys = matches.map(\.key)
    }
    return sentences.filter { $0.pattern.map(open.contains) == true }.uniqued {
      "\($0.location.offset ?? 0) \($0.location.path)"
    }
  }
}
