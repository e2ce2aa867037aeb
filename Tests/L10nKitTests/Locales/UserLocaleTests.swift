import Testing

@testable import L10nKit

struct UserLocaleTests {
  @Test(arguments: [
    ([:], "en", "en"), (["LANG": "fr_FR.UTF-8"], "fr-FR", "fr-FR"), (["LANG": "C.UTF-8"], "en", "en"),
    (["LANG": "fr_FR", "LC_MESSAGES": "ja_JP"], "ja-JP", "ja-JP"), (["LANG": "de_DE", "LC_ALL": ""], "de-DE", "de-DE"),
    (["LC_MESSAGES": "ja_JP", "LC_ALL": "pt_BR"], "pt-BR", "pt-BR"), (["LANG": "de", "LC_ALL": "?"], "en", "en"),
    (["LANG": "it_IT", "LANGUAGE": "it::xx:de:it_IT"], "it-IT", "it de it-IT"), (["LANGUAGE": "de:fr"], "de", "de fr"),
    (["LC_ALL": "C", "LANGUAGE": "de"], "en", "en"), (["LANG": "C.UTF-8", "LANGUAGE": "de"], "en", "de en"),
  ])
  func followsTheEnvironment(environment: [String: String], identifier: String, languages: String) {
    let user = UserLocale(environment: environment, system: nil)
    #expect(user.identifier.bcp47 == identifier)
    #expect(user.languages.joined(separator: " ") == languages)
  }

  @Test func namesWhereTheSettingCameFrom() {
    #expect(UserLocale(environment: ["LANG": "de"], system: nil).origin == .variable("LANG"))
    #expect(UserLocale(environment: ["LANG": "xx"], system: nil).origin == .invalid(variable: "LANG", value: "xx"))
    #expect(UserLocale(environment: [:], system: nil).origin == .unset)
  }

  @Test func usesTheSystemOnlyWhenNothingIsSet() {
    let system = UserLocale.SystemPreferences(languages: ["de-DE", "en-GB"], region: "CH")
    let user = UserLocale(environment: [:], system: system)
    #expect(user.identifier.bcp47 == "de-CH")
    #expect(user.languages == ["de-DE", "en-GB"])
    #expect(user.origin == .systemPreferences)
    #expect(UserLocale(environment: ["LANG": "fr"], system: system).languages == ["fr"])
  }
}
