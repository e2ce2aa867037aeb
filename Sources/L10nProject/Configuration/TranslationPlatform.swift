import L10nKit

/// Services that keep the translations elsewhere and overwrite the files with their own.
package enum TranslationPlatform {
  private static let settingsNames: [String] = [
    "crowdin.yml", "crowdin.yaml", ".crowdin.yml", ".tx/config", ".phrase.yml", ".phraseapp.yml", "lokalise.yml",
    ".lokalise.yml", "localazy.json", ".weblate", "smartling.yml", "poeditor.yml", ".tolgeerc", "simplelocalize.yml",
  ]

  package static func settingsFile(in root: String, files: any FileSource) -> String? {
    settingsNames.map { Path.join(root, $0) }.first(where: files.exists)
  }
}
