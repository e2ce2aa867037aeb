import Testing

@testable import L10nKit

struct LocaleMatcherTests {
  private func choose(_ languages: String, _ available: String) -> String {
    let lists = [languages, available].map { $0.split(separator: " ").map(String.init) }
    return LocaleMatcher.localizations(preferring: lists[0], among: lists[1]).joined(separator: " ")
  }

  @Test(arguments: [
    ("de-CH", "Base de de-CH en", "de-CH de"), ("ko sv", "de en", ""), ("?? de", "de en", "de"),
    ("it-IT en", "en it-CH", "it-CH"), ("it", "it-CH it-IT", "it-IT"), ("es-CO", "es es-419", "es-419 es"),
    ("zh-TW", "zh-Hans", ""), ("zh-HK", "zh_CN zh_HK zh_TW", "zh_HK zh_TW"),
    ("zh-MO", "zh-Hant zh-HK", "zh-HK zh-Hant"),
    ("en-IE", "en en-AU en-GB", "en-GB en"), ("nn", "da nb", "nb"), ("he-IL", "iw", "iw"), ("sr-Latn", "sr", ""),
    ("pt-PT en", "en pt-BR", "en"), ("pt-PT", "en pt-BR", "pt-BR"), ("fr-CH fr-CA", "fr-CA fr-FR", "fr-CA"),
    ("yue-HK", "zh-Hans zh-Hant", "zh-Hant"), ("pt_BR.UTF-8", "pt-br", "pt-br"),
  ])
  func choosesAsADeviceDoes(languages: String, available: String, chosen: String) {
    #expect(choose(languages, available) == chosen)
  }

  @Test func ordersSpellingsClassically() {
    #expect(choose("fr_FR", "French fr fr_FR fra fra_FR fre fre_FR") == "fr_FR fre_FR fra_FR fr fre fra French")
    #expect(choose("French", "French fr") == "fr French")
  }

  @Test func namesThePreferenceThatDecided() {
    #expect(LocaleMatcher.match(preferring: ["ko", "??", "de", "en"], among: ["de", "en"])?.preference == 2)
  }
}
