import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct ExportTests {
  @Test func aNewLocaleGetsItsOwnPluralForms() throws {
    #expect(
      try Request([ExchangeSamples.pluralsName: ExchangeSamples.plurals]).exportedUnits("ja") == [
        "/n:dict/NSStringLocalizedFormatKey:dict/:string: %#@v@", "/n:dict/v:dict/other:dict/:string: %d ducks",
      ])
    #expect(
      try ExchangeSamples.catalog(["en": ExchangeSamples.ducks]).exportedUnits("pl") == [
        "k|==|plural.one: %lld duck", "k|==|plural.few: %lld ducks", "k|==|plural.many: %lld ducks",
        "k|==|plural.other: %lld ducks",
      ])
  }

  @Test func aStubHasNoTargetAndIsWhatIsLeft() throws {
    let start = try Request([english: #""a" = "A"; "b" = "B";"#, german: #""a" = "x";"#])
    let project = try start.applying(start.stubbing("de").changes)
    #expect(try project.exportedUnits("de") == ["a: A -> x", "b: B"])
    #expect(try project.exportedUnits("de", untranslated: true) == ["b: B"])
  }

  @Test func notesAndStatesTravelAndWhatNeedsNoTranslationStays() throws {
    let strings: JSONValue = [
      "Brand": ["shouldTranslate": false],
      "Swim": ["comment": "A verb", "localizations": ["de": CatalogSamples.unit("Schwimm", "needs_review")]],
    ]
    let text = try Request([ExchangeSamples.catalogName: CatalogSamples.text(strings)]).exporting("de").string
    #expect(text.contains(#"<target state="needs-review-l10n">Schwimm</target>"#))
    #expect(text.contains("<note>A verb</note>"))
    #expect(!text.contains("Brand"))
  }

  @Test func aVariableThatOnlyTheTranslationHasTranslatesTheBasesPlural() throws {
    var node = CatalogSamples.unit("%#@count@")
    var variable = CatalogSamples.varied("plural", ["one": "%arg Ente", "other": "%arg Enten"])
    variable[field: "argNum"] = JSONValue(1)
    node[field: "substitutions"] = ["count": variable]
    let units = try ExchangeSamples.catalog(["de": node, "en": ExchangeSamples.ducks]).exportedUnits("de")
    #expect(units.contains("k|==|substitutions.count.plural.one: %lld duck -> %1$lld Ente"))
  }

  @Test func anXclocHoldsItsDescriptionAndTheBaseFiles() throws {
    let export = Export(["pt_br"], as: .xcloc, to: "/p/out")
    #expect(
      try export.run(Request([english: #""a" = "A";"#])).paths == [
        "out/pt-BR.xcloc/Localized Contents/pt-BR.xliff", "out/pt-BR.xcloc/Source Contents/\(english)",
        "out/pt-BR.xcloc/contents.json",
      ])
  }

  @Test func aTableThatWasReadInPartIsNotExported() throws {
    let project = try Request([english: #""a" = "A";"#, german: #""a" = "x""#])
    #expect(failure { try project.exporting("de") }?.hasPrefix("/p/\(german):1:") == true)
  }

  @Test func aCopyOfTheBaseGoesOutUntranslated() throws {
    let table = #"a = "Feed the ducks every morning";"#
    let project = try Request([english: table, german: table])
    #expect(try project.exportedUnits("de", untranslated: true) == ["a: Feed the ducks every morning"])
    let whole = try project.exporting("de")
    #expect(whole.string.contains(#"<target state="new">Feed"#))
    #expect(try project.importing(whole).changes.isEmpty)
  }
}
