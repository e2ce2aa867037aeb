import L10nKit
import L10nProject

enum MissingResourceRule: Rule {
  static let name: RuleName = .missingResource
  static let severity: Severity = .note
  static let commands: RuleCommands = .diff
  static var summary: Phrase { Phrase("A locale lacks an image, nib or other file of the base language.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users get the base language's file. `l10n stub LOCALE --resource NAME` copies it in for localizing.
      """)
  }

  static var passing: [RuleExample] { [["en.lproj/flag.png": "", "de.lproj/flag.png": ""]] }
  static var failing: [RuleExample] { [RuleExample.texts("Pond", "Teich").adding("en.lproj/flag.png", "")] }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    guard scope.selection.table == nil else { return [] }
    var reported: Set<[String]> = []
    return scope.bundles.flatMap { bundle in
      let holders = Dictionary(grouping: bundle.resources, by: \.name).mapValues { $0.map(\.locale) }
      let originals = bundle.resources.filter { $0.locale == bundle.baseLanguage && !SourceIndex.isSource($0.name) }
      return originals.flatMap { resource in
        (scope.locales ?? bundle.folderLocales).filter { locale in
          let names = holders[resource.name] ?? []
          return !names.includes(locale) && locale.parents(in: names).isEmpty
            && reported.insert([resource.path, locale.spelling]).inserted
        }.map { locale in
          let message = Phrase(
            "%@ has no %@ of its own, so users get this one", .locale(locale), .quoted(resource.name))
          return finding(message, at: Location(path: resource.path)).with(locale: locale)
        }
      }
    }
  }
}
