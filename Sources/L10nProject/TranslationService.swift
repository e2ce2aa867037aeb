import L10nKit

/// Services that keep the translations elsewhere and overwrite the files with their own.
package enum TranslationService {
  private static let settingsNames: [String] = [
    "crowdin.yml", "crowdin.yaml", ".crowdin.yml", ".tx/config", ".phrase.yml", ".phraseapp.yml", "lokalise.yml",
    ".lokalise.yml", "localazy.json", ".weblate", "smartling.yml", "poeditor.yml", ".tolgeerc", "simplelocalize.yml",
  ]

  package static func settingsFile(in project: Project) -> String? {
    settingsNames.map { Path.join(project.root, $0) }.first(where: project.files.exists)
  }
}
