import L10nExtraction
import L10nKit

/// What `l10n.json` says. Every setting is optional and overrides a guess.
package struct Configuration: Sendable {
  package static let fileName: String = "l10n.json"

  /// Settings for the tables in one folder and below it.
  package struct BundleSettings: Sendable {
    package var folder: String
    /// The sources that look keys up here. With nil, the project file or the nearest folder decides.
    package var sources: [PathPattern]?
    package var base: LocaleName?
    /// Whether commands leave the bundle out. With nil, its place and its target decide.
    package var skip: Bool?
    /// Whether the code stands in for the base tables. With nil, the tables' sizes decide.
    package var codeIsBase: Bool?
  }

  /// Severities for some files or locales. A nil severity turns its rule off.
  package struct RuleSettings: Sendable {
    package var paths: [PathPattern]?
    package var locales: [LocaleIdentifier]?
    package var severities: [RuleName: Severity?] = [:]
  }

  package var base: LocaleName?
  package var exclude: [PathPattern] = []
  package var routines: [Routine] = []
  package var bundles: [BundleSettings] = []
  /// `rules`, then each of `overrides`. The last one that applies to a finding wins.
  package var rules: [RuleSettings] = []
  /// Files that may be written although their header says that they are generated.
  package var editable: [PathPattern] = []
  /// Whether SwiftUI literals enter `.strings` tables. With nil, each table's keys decide.
  package var swiftUI: Bool?
  package var editsProject: Bool = true
  /// The names of the tables that stay in the base language, lower-cased.
  package var untranslatedTables: Set<String> = []
  package var generate: GenerateSettings = GenerateSettings()
  package var glossary: Glossary = Glossary()
  package var hardCodedText: HardCodedTextSettings = HardCodedTextSettings()

  package init() {}

  /// The settings with each path as the tree spells it.
  func spelled(as tree: FileTree) -> Configuration {
    func spelled(_ patterns: [PathPattern]) -> [PathPattern] { patterns.map { $0.spelled(as: tree) } }
    var settings = self
    (settings.exclude, settings.editable) = (spelled(exclude), spelled(editable))
    for (index, bundle) in bundles.enumerated() {
      settings.bundles[index].folder = tree.spelling(of: bundle.folder)
      settings.bundles[index].sources = bundle.sources.map(spelled)
    }
    for index in rules.indices { settings.rules[index].paths = rules[index].paths.map(spelled) }
    return settings
  }

  /// The settings of the closest folder at or above `folder` that has any.
  package func settings(for folder: String) -> BundleSettings? {
    bundles.filter { Path.isInside(folder, $0.folder) }.max { $0.folder.utf8.count < $1.folder.utf8.count }
  }

  /// The severity that the settings give a finding, or nil if they turn it off.
  package func severity(of finding: Finding) -> Severity? {
    for settings in rules.reversed() {
      guard let severity = settings.severities[finding.rule] else { continue }
      if let paths = settings.paths, finding.location.map({ paths.match($0.path) }) != true { continue }
      if let locales = settings.locales,
        (finding.locale?.identifier).map({ locales.contains(where: $0.isEquivalent) }) != true
      {
        continue
      }
      // The note that `unused-key` is silenced is no unused key, and must not fail a check.
      return finding.rule == .unusedKey && finding.severity == .note ? severity.map { _ in .note } : severity
    }
    return finding.severity
  }
}
