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
      Translators work on text that nobody sees. A key counts as used if any literal, computed key, accessor, \
      other file or dependency could reach it. The rule is silent for a table whose code is not in the tree, and \
      gives one note for a table where any key could be asked for. For a key that comes from outside, as in a push \
      notification, put `l10n:ignore unused-key` in its comment, which `l10n extract --prune` respects too.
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
    guard let unused = Unused.keys(of: contents, in: project) else { return [] }
    let isLookedUp = !unused.isEmpty && project.evidence[contents.table].isLookedUp
    let findings = unused.filter { $0.doubt == nil }.map { unused in
      let (entry, key) = (unused.entry, Phrase.Argument.quoted(unused.entry.key.text))
      let message =
        if unused.hasAccessor {
          Phrase("no code calls the accessor of %@; `l10n unused --remove` deletes both", key)
        } else if isLookedUp && entry.lifecycle != .manual && entry.lifecycle != .stale {
          Phrase("no code uses %@; `l10n extract --prune` retires it", key)
        } else {
          Phrase("no code uses %@; `l10n remove` deletes it with its translations", key)
        }
      return finding(message, about: entry).with(locale: contents.baseLanguage)
    }
    return findings + note(on: unused, of: contents.table)
  }

  /// A key that something points to in particular is most likely in use, and needs no word.
  private static func note(on unused: [UnusedKey], of table: LocalizedTable) -> [Finding] {
    let doubts = unused.compactMap(\.doubt).filter { Purpose.unbounded.contains($0.kind) || $0.kind == .publicAccessor }
    guard let doubt = doubts.first else { return [] }
    let message = Phrase(
      "keys that nothing names (%lld) are not reported, since %@; `l10n unused` lists them", .number(doubts.count),
      .phrase(doubt.reason))
    return [finding(message, at: Location(path: table.basePath)).with(severity: .note)]
  }
}
