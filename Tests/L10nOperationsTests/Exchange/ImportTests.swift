import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct ImportTests {
  private let project: Request
  private let catalog = ExchangeSamples.catalogName

  init() throws {
    project = try Request([
      english: #""a" = "Pond"; "b" = "Hi %@"; "c" = "two\nlines";"#, german: "\"a\"  =  \"Teich\"; // ok\n",
      ExchangeSamples.pluralsName: ExchangeSamples.plurals,
    ])
  }

  @Test func onlyTheTextThatDiffersChanges() throws {
    #expect(try project.importing(("a", "Pond", "Teich")).changes.isEmpty)
    #expect(
      try project.applying(project.importing(("a", "Pond", "See")).changes).text(german) == "\"a\"  =  \"See\"; // ok\n"
    )
  }

  @Test(arguments: [
    ("b", "Hi %@", "Hallo %d", "format-mismatch de b"), ("b", "Hello %@", "Hallo %@", "outdated de b"),
    ("b", "Hi %@", "Gr\u{FFFD}ezi %@", "encoding de b"), ("c", "two\nlines", "#NAME?", "encoding de c"),
    ("z", "Z", "Z!", "extra-key de z"), ("a", "Pond", "Meer", "duplicate-key de a"),
  ])
  func aBadUnitIsHeldBackAndTheRestGoesIn(id: String, source: String, target: String, label: String) throws {
    let outcome = try project.importing(("a", "Pond", "See"), (id, source, target))
    #expect(outcome.findings.labels == [label])
    #expect(try project.applying(outcome.changes).texts(german) == ["a": "See"])
  }

  @Test func aBadFormIsHeldBackAlone() throws {
    let outcome = try project.importing(
      ("/n:dict/v:dict/one:dict/:string", "%d duck", "%@ Ente"),
      ("/n:dict/v:dict/other:dict/:string", "%d ducks", "%d Enten"),
      into: ExchangeSamples.pluralsName)
    #expect(outcome.findings.labels == ["format-mismatch de n"])
    #expect(
      try project.forms(of: "n", in: "de", after: outcome) == ["=%#@v@", "substitutions.v.plural.other=%d Enten"])
  }

  @Test(arguments: [("", nil), (" ", nil), ("", "translated"), ("Pond", "new")] as [(String, String?)])
  func whatAToolFillsInErasesNothing(target: String, state: String?) throws {
    #expect(try project.importing(("a", "Pond", target), state: state).changes.isEmpty)
  }

  @Test func endlessFormsAreRefused() {
    let rows = (0...200).map { "a|==|width.\($0),x\n" }.joined()
    #expect(failure { try project.importing(Bytes("Key,de\n" + rows)) }?.hasSuffix("the limit of 200") == true)
  }

  @Test func aStateAloneIsAChange() throws {
    let marked = try project.applying(project.importing(("a", "Pond", "Teich"), state: "needs-review-l10n").changes)
    #expect(try marked.diffed("de").contains("untranslated de a"))
    #expect(try marked.importing(("a", "Pond", "Teich")).changes.isEmpty)
    let approved = try marked.applying(marked.importing(("a", "Pond", "Teich"), state: "final").changes)
    #expect(try approved.text(german) == project.text(german))
  }

  @Test func placeholdersAndEscapesGetTheirMeaning() throws {
    let outcome = try project.importing(
      ("b", #"Hi <x id="1"/>"#, #"<x id="1"/>, <mrk mtype="term">hallo</mrk>"#), ("c", #"two\nlines"#, #"zwei\nZeilen"#)
    )
    #expect(
      try project.applying(outcome.changes).texts(german) == ["a": "Teich", "b": "%@, hallo", "c": "zwei\nZeilen"])
  }

  @Test(arguments: [
    ("<x id='1'/> fed <x id='2'/>", "<x id='2'/> von <x id='1'/>", "%2$@ von %1$@"),
    ("<ph id='1'>%@</ph> fed <ph id='2'>%@</ph>", "<ph id='1'>%@</ph> gab <ph id='2'>%@</ph>", "%@ gab %@"),
    ("<g id='1'>%@</g> fed <g id='2'>%@</g>", "<g id='2'>%@</g> von <g id='1'>%@</g>", "%2$@ von %1$@"),
    ("%@ fed <mrk mid='a'>%@</mrk>", "<mrk mid='a'>%@</mrk> von %@", "%2$@ von %1$@"),
    ("%@ fed <g id='1'>%@</g>", "<g id='1'>%@ gab %@</g>", "%@ gab %@"),
  ])
  func codesInANewOrderGetNumbers(source: String, target: String, expected: String) throws {
    let project = try Request([english: #"k = "%@ fed %@";"#])
    #expect(try project.applying(project.importing(("k", source, target)).changes).texts(german) == ["k": expected])
  }

  @Test(arguments: [("de_DE", "de"), ("German", "de"), ("de-ch", "de-CH"), ("pt_br", "pt-BR")])
  func anySpellingFindsOrCreatesTheFolder(language: String, folder: String) throws {
    #expect(
      try project.importing(("a", "Pond", "x"), language: language).paths == ["\(folder).lproj/Localizable.strings"])
  }

  @Test(arguments: ["../q/" + english, "q/" + english, "en.lproj/Other.strings"])
  func aPathOnlyNamesATable(original: String) throws {
    let outcome = try project.importing(("a", "Pond", "See"), into: original)
    #expect(outcome.changes.isEmpty)
    #expect(outcome.findings.labels == ["missing-table de"])
  }

  @Test(arguments: [("../x", "is not a known locale"), ("en", "would change the base language")])
  func aDoubtfulLanguageIsRefused(language: String, cause: String) {
    #expect(failure { try project.importing(("a", "Pond", "See"), language: language) }?.contains(cause) == true)
  }

  @Test func aLanguageMayVaryWhereTheBaseDoesNotAndTheReverse() throws {
    let plain = try ExchangeSamples.catalog(["en": CatalogSamples.unit("%lld x")])
    let varied = try plain.importing(
      ("k|==|plural.one", "%lld x", "%lld y"), ("k|==|plural.other", "%lld x", "%lld z"), into: catalog)
    #expect(try plain.forms(of: "k", in: "de", after: varied) == ["plural.one=%lld y", "plural.other=%lld z"])
    let plural = try ExchangeSamples.catalog(["en": ExchangeSamples.ducks])
    let single = try plural.importing(("k", "%lld ducks", "%lld羽"), into: catalog, language: "ja")
    #expect(try plural.forms(of: "k", in: "ja", after: single) == ["=%lld羽"])
  }

  @Test func anOldPlainUnitDoesNotFlattenAPlural() throws {
    let project = try ExchangeSamples.catalog(["de": ExchangeSamples.ducks, "en": ExchangeSamples.ducks])
    let outcome = try project.importing(("k", "%lld ducks", "%lld Enten"), into: catalog)
    #expect(outcome.changes.isEmpty)
    #expect(outcome.findings.labels == ["outdated de k"])
  }

  @Test func aLanguageHasItsOwnNumberOfPhrases() throws {
    let project = try ExchangeSamples.catalog(["en": ["stringSet": ["state": "new", "values": JSONValue(["A", "B"])]]])
    let outcome = try project.importing(("k|==|stringSet.0", "A", "x"), into: catalog)
    #expect(try project.forms(of: "k", in: "de", after: outcome) == ["stringSet.0=x"])
  }

  @Test(arguments: [
    (#"<x id="2"/> bei <x id="1"/>"#, "%2$@ bei %1$@"), (#"<x id="1"/> bei <x id="2"/>"#, "%@ bei %@"),
    (#"<x id="1"/> <x id="2"/> <x id="1"/>"#, "%1$@ %2$@ %1$@"), (#"<x id="2"/> bei %@"#, "%2$@ bei %1$@"),
  ])
  func codesKeepTheirArguments(target: String, expected: String) throws {
    let project = try Request([english: #"k = "%@ fed %@";"#])
    for source in [#"<x id="1"/> fed <x id="2"/>"#, #"<x id="1" equiv-text="%@"/> fed <x id="2" equiv-text="%@"/>"#] {
      #expect(try project.forms(of: "k", in: "de", after: project.importing(("k", source, target))) == ["=" + expected])
    }
  }

  @Test func decomposedLettersChangeNoEqualText() throws {
    let project = try Request([english: "\"caf\u{E9}\" = \"Caf\u{E9}\";", german: "\"caf\u{E9}\" = \"Gr\u{FC}n\";"])
    let outcome = try project.importing(Bytes("Key,en,de\ncafe\u{301},Cafe\u{301},Gru\u{308}n"))
    #expect(outcome.paths + outcome.findings.labels == [])
  }

  @Test func anOddCellHoldsBackOnlyItsRow() throws {
    let outcome = try project.importing(Bytes("Key,de,State\nb,Hallo %@,maybe\na,See,done\nc,#SPILL!,"))
    #expect(outcome.findings.labels == ["encoding de c", "syntax de b"])
    #expect(try project.applying(outcome.changes).texts(german) == ["a": "See"])
  }

  @Test func theOptionPicksOneOfSeveralLanguages() throws {
    let outcome = try project.importing(Bytes("Key,fr,de\na,Mare,See"), locale: "de")
    #expect(try project.applying(outcome.changes).texts(german) == ["a": "See"])
    #expect(outcome.findings.labels == [])
  }
}
