import L10nExtraction
import L10nKit
import L10nProject

enum UndefinedKeyRule: Rule {
  static let name: RuleName = .undefinedKey
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("Code looks up a key that the base table lacks.") }
  static var explanation: Phrase {
    Phrase(
      """
      Every user sees the key itself or the call's default value, and no translator gets the text. `l10n extract` \
      adds it. The rule is silent where the code is the base, as in an app with no English table.
      """)
  }

  static var passing: [RuleExample] {
    [
      .code(#"NSLocalizedString("pond", comment: "")"#, table: #""pond" = "Pond";"#),
      .code(#"Text("\(pond.remaining) left")"#, table: #""%lld left" = "%lld left";"#),
    ]
  }
  static var failing: [RuleExample] {
    [
      .code(
        #"NSLocalizedString("pond", comment: ""); NSLocalizedString("dukc", comment: "")"#, table: #""pond" = "Pond";"#)
    ]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    let uses = project.usage.unplaceable.filter { $0.hasComputedTable && $0.hasLetters }
    guard !uses.isEmpty, scope.selection.table == nil else { return [] }
    let sources = Set(scope.bundles.flatMap(\.sources))
    return uses.filter { sources.contains($0.location.path) }
      .uniqued(by: \.key).map(finding(ofComputedTable:))
  }

  static func finding(ofComputedTable use: KeyUse) -> Finding {
    let message = Phrase(
      "%@ is in no table, and code computes which it reads; add the entry with `l10n set --table`",
      .quoted(use.key.text))
    return finding(message, at: use.location, key: use.key)
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard contents.origin == .files, !contents.isBaseBroken else { return [] }
    let table = contents.table
    var reported = Set((project.usage.misdirected[table.id] ?? []).map(\.key))
    return project.usage.uses(of: table).filter {
      !contents.base.contains($0.key) && $0.hasLetters && reported.insert($0.key).inserted
    }.map { use in
      let (key, path) = (Phrase.Argument.quoted(use.key.text), Phrase.Argument.path(table.basePath))
      let message: Phrase =
        if use.origin == .generated {
          Phrase("%@ is not in the table %@; generate this file again, or add the key", key, path)
        } else if use.hasComputedValue {
          Phrase("%@ is not in the table %@, so it is never translated; `l10n set` adds it", key, path)
        } else {
          Phrase("%@ is not in the table %@, so it is never translated; `l10n extract` adds it", key, path)
        }
      return finding(message, at: use.location, key: use.key)
    }
  }
}
