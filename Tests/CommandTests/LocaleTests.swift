import Testing

struct LocaleTests {
  @Test func describesALocale() throws {
    let french = try ScratchFolder().json(["locale", "fra-fr"])
    let fields = ["identifier", "displayName", "currency", "direction"].map { french[$0] as? String }
    #expect(fields == ["fr_FR", "français (France)", "EUR", "ltr"])
    #expect(french["pluralCategories"] as? [String] == ["one", "many", "other"])
  }

  @Test func saysWhereTheSettingCameFrom() throws {
    let folder = try ScratchFolder()
    let output = try folder.l10n("locale", environment: ["LC_MESSAGES": "he_IL.UTF-8"]).output
    for part in ["he_IL", "LC_MESSAGES", "right to left", "ILS"] { #expect(output.contains(part)) }
    #expect(try folder.l10n("locale", environment: ["LANG": "xx_YY"]).output.contains("so English applies"))
    #expect(try folder.l10n("locale", "jp", status: 2).errors.contains(#"did you mean "ja""#))
  }

  @Test(arguments: ["pt_BR", "pt-br", "PT-BR", "por_BR.UTF-8"])
  func everyCommandFindsAFolderUnderAnySpelling(spelling: String) throws {
    let table = "pt-BR.lproj/Localizable.strings"
    let app = try ScratchFolder([english: #""a" = "Pond"; "b" = "Duck";"#, table: #""a" = "Lago";"#])
    try app.l10n("stub", spelling)
    try app.l10n("set", "b", "Pato", "--locale", spelling)
    #expect(try app.l10n("get", "b", "--locale", spelling).output == "Pato\n")
    #expect(try app.l10n("resolve", "b", "--languages", spelling).output.contains("Pato"))
    try app.l10n("diff", "English", spelling)
    try app.l10n("status", spelling, "--min", "100")
    try app.l10n("export", spelling, "-o", "out")
    try app.l10n("remove", "a", "--locale", spelling)
    #expect(try app.snapshot().keys.sorted() == [english, "out/pt-BR.xliff", table])
    #expect(try app.table(table) == ["b": "Pato"])
  }

  @Test func aRegionStartsFromItsParent() throws {
    let app = try ScratchFolder([
      english: #""a" = "Pond"; "b" = "Duck";"#, "German.lproj/Localizable.strings": #""a" = "Teich";"#,
    ])
    try app.l10n("stub", "de_ch")
    #expect(try app.table("de-CH.lproj/Localizable.strings") == ["a": "Teich", "b": "Duck"])
  }

  @Test(arguments: ["accents", "long", "rtl"])
  func aPseudoLanguageFormatsAndPassesTheChecks(style: String) throws {
    let app = try ScratchFolder([english: #""a" = "Feed <b>%1$lld</b> ducks at [the pond](https://example.com) %2$@";"#]
    )
    try app.l10n("stub", "en-XA", "--pseudo", style)
    let text = try #require(
      app.json(["resolve", "a", "--languages", "en-XA", "--arg", "3", "--arg", "now"])["value"] as? String)
    for part in ["<b>3</b>", "](https://example.com)", "now"] { #expect(text.contains(part)) }
    #expect(text != "Feed <b>3</b> ducks at [the pond](https://example.com) now")
    #expect(try app.findings("check").filter { !$0.hasPrefix("untranslated") } == [])
    try app.l10n("stub", "en-XA", "--pseudo", style, "--check")
    try app.l10n("status", "--min", "100")
  }
}
