import L10nExtraction
import L10nKit
import L10nProject

/// One kind of finding: what it means, examples that run as tests, and the check itself.
///
/// A rule implements whichever checks suit it. One whose findings come from a parser implements none.
package protocol Rule: Sendable {
  static var name: RuleName { get }
  /// The severity of its usual finding.
  static var severity: Severity { get }
  static var summary: Phrase { get }
  /// What the app's user would see, and how to mend it.
  static var explanation: Phrase { get }
  static var commands: RuleCommands { get }
  static var passing: [RuleExample] { get }
  static var failing: [RuleExample] { get }

  static func check(_ scope: Scope, in project: Project) -> [Finding]
  /// Findings get the table's name, and unless they state one, no locale.
  static func check(_ contents: TableContents, in project: Project) -> [Finding]
  /// Runs only when the check is given a revision.
  static func check(_ contents: TableContents, changes: BaseChanges) -> [Finding]
  /// Findings get the table's name and the locale.
  static func check(_ review: TranslationReview) -> [Finding]
}

extension Rule {
  package static var commands: RuleCommands { [.check, .diff] }

  package static func check(_ scope: Scope, in project: Project) -> [Finding] { [] }
  package static func check(_ contents: TableContents, in project: Project) -> [Finding] { [] }
  package static func check(_ contents: TableContents, changes: BaseChanges) -> [Finding] { [] }
  package static func check(_ review: TranslationReview) -> [Finding] { [] }

  package static func finding(_ message: Phrase, at location: Location?, key: Key? = nil, fix: Finding.Fix? = nil)
    -> Finding
  {
    Finding(name, severity, message, at: location, key: key, fix: fix)
  }

  package static func finding(_ message: Phrase, about use: KeyUse) -> Finding {
    var finding = finding(message, at: use.location, key: use.key)
    finding.table = use.table
    return finding
  }

  /// A finding at an entry, with its text and its base's for showing side by side.
  package static func finding(_ message: Phrase, about entry: Entry, base: Entry? = nil, fix: Finding.Fix? = nil)
    -> Finding
  {
    var finding = finding(message, at: entry.location, key: entry.key, fix: fix)
    finding.text = entry.message.summary
    finding.baseText = base?.message.summary
    return finding
  }
}

/// The commands that run a rule.
package struct RuleCommands: OptionSet, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  package static let check: RuleCommands = RuleCommands(rawValue: 1)
  package static let diff: RuleCommands = RuleCommands(rawValue: 2)
}

extension Finding {
  package func with(severity: Severity) -> Finding {
    var finding = self
    finding.severity = severity
    return finding
  }

  package func with(locale: LocaleName?) -> Finding {
    var finding = self
    finding.locale = locale
    return finding
  }
}
