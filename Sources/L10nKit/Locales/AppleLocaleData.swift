/// Where Apple's choice of a localization goes beyond CLDR. The tests compare it with Apple's own matcher.
enum AppleLocaleData {
  /// The English names that `.lproj` folders had before language codes.
  static let legacyNames: SortedTable = SortedTable(
    """
    arabic:ar chinese:zh-Hans danish:da dutch:nl english:en finnish:fi french:fr german:de italian:it japanese:ja
    korean:ko norwegian:nb polish:pl portuguese:pt russian:ru spanish:es swedish:sv thai:th turkish:tr
    """)

  /// Names that are matched as a fuller one.
  static let fullNames: SortedTable = SortedTable(
    """
    no-NO:nb-NO yue-CN:yue-Hans-CN yue-HK:yue-Hant-HK zh-CN:zh-Hans-CN zh-HK:zh-Hant-HK zh-MO:zh-Hant-MO
    zh-SG:zh-Hans-SG zh-TW:zh-Hant-TW
    """)

  /// Spoken languages that fall back on the written standard of another.
  private static let borrowedParents: SortedTable = SortedTable(
    "ars:ar wuu:wuu-Hans wuu-Hans:zh-Hans wuu-Hant:zh-Hant yue:yue-Hant yue-Hans:zh-Hans yue-Hant:zh-Hant-HK")

  /// For each language, the regional parents and the regions that inherit from them.
  private static let regionalParents: [String: [(parent: String, regions: SortedTable)]] = [
    "en": [
      ("en-AU", SortedTable("CC CK CX NF NR NU NZ PG WS")),
      (
        "en-GB",
        SortedTable(
          """
          150 AG AI AU BB BD BM BN BS BW BZ DG DM FJ FK GD GG GH GI GM GY HK IE IM IN IO JE JM KE KI KN KY LC LK LS MO
          MS MT MU MV MW MY NA NG PK PN SB SC SD SG SH SL SS SZ TC TO TT TV TZ UG VC VG VU ZA ZM ZW
          """)
      ),
      ("en-150", SortedTable("AD AL BA BG BY CY FO GL GR HR IS LI LU MC MD ME MK RS RU VA")),
      (
        "en-001",
        SortedTable(
          """
          AF AM AO AR AW AX AZ BF BH BJ BL BO BQ BR CD CF CG CI CR CU CV DO DZ EC EG EH ET GA GF GN GP GQ GT HN HT IC
          IQ JO KG KH KM KW KZ LA LB LY MA MF ML MM MN MQ MR MZ NC NE NI NP OM PE PF PM PS QA RE SJ SM SN SO ST SV SY
          TD TF TG TH TJ TL TM TN UY UZ VE VN WF YE YT
          """)
      ),
    ],
    "es": [
      (
        "es-419",
        SortedTable("AG AI AW BB BL BM BQ BS CA CW DM FK GD GF GL GP GY HT KN KY LC MF MQ MS PM SR SX TC TT VC VG VI")
      )
    ],
  ]

  /// The name of a locale's parent, where that is not CLDR's.
  static func parent(of locale: LocaleIdentifier) -> String? {
    guard let region = locale.region, locale.script == nil else { return borrowedParents[locale.bcp47] }
    return regionalParents[locale.language]?.first { $0.regions.contains(region) }?.parent
  }

  /// How far a locale lies from its parent. Hong Kong's Chinese keeps Macao and Cantonese close to itself.
  static func distanceToParent(of locale: LocaleIdentifier) -> Int {
    locale.script == "Hant" && (locale.bcp47 == "zh-Hant-HK" || locale.bcp47 == "yue-Hant") ? 2 : 1
  }

  /// Whether a regional localization suits the language's other regions as well as its home region does.
  static func isWidelyUsed(_ locale: LocaleIdentifier) -> Bool { locale.language == "es" && locale.region == "MX" }
}
