import Testing

@testable import L10nKit

struct LocaleIdentifierTests {
  @Test(arguments: [
    ("fr_FR.UTF-8", "fr-FR"), ("de_DE@euro", "de-DE"), ("de_DE.ISO-8859-15@euro", "de-DE"), ("es-419", "es-419"),
    ("sr_RS@latin", "sr-Latn-RS"), ("sr_RS.UTF-8@latin", "sr-Latn-RS"), ("ZH-hant-tw", "zh-Hant-TW"), ("fra", "fr"),
    ("fre_FR", "fr-FR"), ("French", "fr"), ("Chinese", "zh-Hans"), ("pt-br", "pt-BR"), ("iw", "he"), ("tl", "fil"),
    ("sh-BA", "sr-Latn-BA"), ("C", "en"), ("POSIX", "en"), ("C.UTF-8", "en"), ("ca_ES@valencia", "ca-ES-valencia"),
    ("de-1996", "de-1996"), ("th-TH-u-ca-buddhist", "th-TH"), ("ja_JP@calendar=japanese", "ja-JP"), ("en-XA", "en-XA"),
  ])
  func readsEverySpelling(spelling: String, name: String) throws {
    let locale = try #require(LocaleIdentifier(spelling))
    #expect(locale.bcp47 == name)
    #expect(locale == LocaleIdentifier(name))
    #expect(locale.isKnown)
  }

  @Test(arguments: [
    "", "Base", "f", "f1", "fr-", "-fr", "fr--FR", "fr FR", "../fr", "pt-rBR", "fr-FR-CA", "dé", "fr-u",
  ])
  func refusesMalformedText(spelling: String) {
    #expect(LocaleIdentifier(spelling) == nil)
  }

  @Test(arguments: ["xx", "dee", "en-UK", "fr-ZZ", "zh-Hanz", "fr-France", "mul", "qqq", "und"])
  func tellsUnknownParts(spelling: String) {
    #expect(LocaleIdentifier(spelling)?.isKnown == false)
  }

  @Test(arguments: [
    ("de", ""), ("de-CH", "de"), ("es-MX", "es-419 es"), ("en-NZ", "en-AU en-GB en-001 en"), ("pt-AO", "pt-PT pt"),
    ("zh-TW", "zh-Hant"), ("zh-CN", "zh-Hans zh"), ("zh-MO", "zh-Hant-HK zh-Hant"), ("sr-Latn-RS", "sr-Latn"),
    ("sr-Cyrl", "sr"), ("nb-NO", "nb no"), ("ca-ES-valencia", "ca-ES ca"), ("ur-Aran", "ur"),
  ])
  func listsParents(name: String, parents: String) {
    #expect(LocaleIdentifier(name)?.parents.map(\.bcp47).joined(separator: " ") == parents)
  }

  @Test(arguments: [
    ("zh-CN", "zh-Hans", true), ("zh_TW", "zh-Hant", true), ("zh", "zh-Hans", true), ("zh-HK", "zh-Hant-HK", true),
    ("no", "nb", true), ("sr", "sr-Cyrl", true), ("pt_BR", "pt-br", true), ("zh-HK", "zh-Hant", false),
    ("zh-TW", "zh-Hans", false), ("fr", "fr-FR", false), ("pt", "pt-BR", false), ("nn", "nb", false),
    ("sr", "sr-Latn", false), ("ca", "ca-valencia", false),
  ])
  func comparesTranslations(left: String, right: String, isEquivalent: Bool) throws {
    let (first, second) = (try #require(LocaleIdentifier(left)), try #require(LocaleIdentifier(right)))
    #expect(first.isEquivalent(to: second) == isEquivalent)
    #expect(second.isEquivalent(to: first) == isEquivalent)
  }

  @Test(arguments: [
    ("jp", "ja"), ("dk", "da"), ("dee", "de"), ("en-UK", "en-GB"), ("pt-rBR", "pt-BR"), ("ptBR", "pt-BR"),
    ("zh-Hanz", "zh-Hans"), ("fr_FX.UTF-8", "fr-FR"), ("de-DR", "de-DE"), ("Hebrew", "he"), ("Frnech", "fr"),
    ("Deutsch", "de"), ("fr FR", "fr-FR"), ("", nil), ("qqqqqqqqqq", nil),
  ])
  func suggestsTheNearest(wrong: String, meant: String?) {
    #expect(LocaleIdentifier.nearest(to: wrong) == meant)
  }

  @Test func describesItself() throws {
    let french = try #require(LocaleIdentifier("fr_FR"))
    #expect(french.displayName(in: french) == "français (France)")
    #expect(french.displayName(in: .english) == "French (France)")
    #expect(french.currency == "EUR")
    let rightToLeft = ["ar", "he", "fa", "pa-PK", "ur-Aran", "dv", "pa", "en", "xx"].filter {
      LocaleIdentifier($0)?.isRightToLeft == true
    }
    #expect(rightToLeft == ["ar", "he", "fa", "pa-PK", "ur-Aran", "dv"])
  }

  @Test func everyRecordOfEveryTableIsFound() {
    let tables = [
      CLDR.languages, CLDR.regions, CLDR.likelySubtags, CLDR.parents, CLDR.pluralConditions,
      AppleLocaleData.legacyNames, AppleLocaleData.fullNames,
    ]
    for table in tables {
      #expect(table.keys.filter { !table.contains($0) || table.contains($0 + "~") } == [])
      #expect(!table.contains(""))
    }
  }
}
