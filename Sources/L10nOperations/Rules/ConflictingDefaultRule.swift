import L10nExtraction
import L10nKit
import L10nProject

enum ConflictingDefaultRule: Rule {
  static let name: RuleName = .conflictingDefault
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("Code gives one key two default values.") }
  static var explanation: Phrase {
    Phrase("A table holds one text for a key, so one of the two places shows the other's. Give each its own key.")
  }

  static var passing: [RuleExample] {
    [.code(#"String(localized: "open", defaultValue: "Open"); String(localized: "open")"#, table: #""open" = "Open";"#)]
  }
  static var failing: [RuleExample] {
    [
      .code(
        #"String(localized: "open", defaultValue: "Open"); String(localized: "open", defaultValue: "Opened")"#,
        table: #""open" = "Open";"#)
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    findings(for: project.usage.uses(of: contents.table))
  }

  /// - Parameter uses: The lookups of one table.
  static func findings(for uses: [KeyUse]) -> [Finding] {
    var (firsts, reported) = ([Key: KeyUse](), Set<Key>())
    return uses.compactMap { use in
      guard use.hasExplicitValue else { return nil }
      guard let first = firsts[use.key] else {
        firsts[use.key] = use
        return nil
      }
      guard !use.hasSameValue(as: first.value, isUncertain: first.isValueUncertain), reported.insert(use.key).inserted
      else { return nil }
      let message = Phrase(
        "%@ has the default %@ here, but %@ at %@:%lld; both places show one text", .quoted(use.key.text),
        .quoted(use.value), .quoted(first.value), .path(first.location.path),
        .number(first.location.position?.line ?? 1))
      return finding(message, about: use)
    }
  }
}
