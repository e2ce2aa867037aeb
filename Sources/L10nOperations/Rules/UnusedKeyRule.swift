import L10nKit
import L10nProject

enum UnusedKeyRule: Rule {
  static let name: RuleName = .unusedKey
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("The base table has a key that no code could use.") }
  static var explanation: Phrase {
    Phrase(
      """
      Translators work on text that nobody sees. A key counts as used if any literal, computed key, interface file, \
      property list or generated accessor could reach it, and the rule is silent for a table whose code is not in \
      the tree. For a key that comes from outside, as in a push notification, put `l10n:ignore unused-key` in its \
      comment, which `l10n extract --prune` respects too.
      """)
  }

  static var passing: [RuleExample] {
    [
      .code(#"NSLocalizedString("state.\(name)", comment: "")"#, table: #""state.on" = "On";"#),
      .code("label.text = L10n.Settings.darkMode", table: #""settings.dark_mode" = "Dark";"#),
    ]
  }
  static var failing: [RuleExample] {
    [.code(#"NSLocalizedString("pond", comment: "")"#, table: #""pond" = "Pond"; "lake" = "Lake";"#)]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    let (table, entries) = (contents.table, contents.written.table.entries)
    guard table.kind == .code, !project.sources.isEmpty, !contents.isBaseBroken else { return [] }
    let isLookedUp = project.reachability.looksUp(table)
    // Accessors that a build generates are not in the tree, so only their uses show that code reads the table.
    let hasSources = project.layout.bundles(of: table).contains { !$0.sources.isEmpty }
    guard isLookedUp || (hasSources && table.name == LocalizedTable.defaultName) else { return [] }
    let unused = KeyRetirement(for: table, in: project.reachability).retirable(among: entries)
    guard isLookedUp || 2 * unused.count <= entries.count else { return [] }
    return unused.map { entry in
      let key = Phrase.Argument.quoted(entry.key.text)
      let message =
        isLookedUp && entry.lifecycle != .manual && entry.lifecycle != .stale
        ? Phrase("no code uses %@; `l10n extract --prune` retires it", key)
        : Phrase("no code uses %@; `l10n remove` deletes it with its translations", key)
      return finding(message, about: entry).with(locale: contents.baseLanguage)
    }
  }
}
