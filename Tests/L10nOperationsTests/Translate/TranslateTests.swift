import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct TranslateTests {
  private let ducks = CatalogSamples.varied("plural", ["one": "A duck", "other": "%lld ducks"])

  @Test func missingEmptyAndStubEntriesAreSentOnce() throws {
    let stubbed = try Request([english: "a = Pond; b = Duck; c = Egg;", german: #"a = Teich; b = "";"#])
    let project = try stubbed.applying(stubbed.stubbing("de").changes)
    var changes = ChangeSet()
    try changes.write(Bytes("a = Pond; b = Duck; c = Egg; d = Nest;"), to: "/p/" + english, over: project.files)
    let run = try project.applying(changes).translating("de")
    #expect(try run.project.texts(german) == ["a": "Teich", "b": "«Duck»", "c": "«Egg»", "d": "«Nest»"])
    #expect(try run.project.text(german).ranges(of: "l10n:review").count == 3)
    #expect(try run.project.translating("de").sent == [])
  }

  @Test func equalTextsShareARequestUnlessTheirCommentsDiffer() throws {
    let run = try Request([
      english: "a = Open;\n/* A state */\nb = Open;", "en.lproj/Menu.strings": "c = Open;",
    ]).translating("de")
    #expect(run.batches.flatMap(\.units).map(\.comment) == [nil, "A state"])
    #expect(try run.project.texts("de.lproj/Menu.strings") == ["c": "«Open»"])
  }

  @Test func onlyAnAgreedTranslationOfTheSameTextIsReused() throws {
    let files = [
      "en.lproj/Old.strings": #"a = Pond; b = Open; c = Open; d = "Sign in"; e = "Sign out"; f = "Hi %@";"#,
      "de.lproj/Old.strings": #"a = Teich; b = Offen; c = Auf; d = Anmelden; e = "Sign out"; f = "Hallo %d";"#,
      english: #"a = Pond; b = Open; e = "Sign out"; f = "Hi %@";"#,
    ]
    let run = try Request(files) { $0.table = "Localizable" }.translating("de")
    #expect(run.sent == ["Open", "Sign out", "Hi %@"])
    #expect(try run.project.texts(german)["a"] == "Teich")
    #expect(run.batches.first?.examples.contains(Example(text: "Sign in", translation: "Anmelden")) == true)
  }

  @Test func aTextThatAwaitsReviewMayBeOutdatedAndServesNoOtherKey() throws {
    let first = try Request([english: "a = Lake;"]).translating("de").project.text(german)
    let run = try Request([english: "a = Pond; b = Pond;", german: first]).translating("de")
    #expect(run.batches.flatMap(\.units).map(\.key) == ["b"])
  }

  @Test func aChangedBaseTextIsTranslatedAgainOnce() throws {
    let earlier = [english: "a = Pause; b = Stop; c = Pond;", german: "a = Halt; b = Stopp; c = Teich;"]
    let project = try Request([english: "a = Wait; b = End; c = Pond;", german: "a = Halt; b = Ende; c = Teich;"])
    #expect(try project.translating().sent == [])
    let run = try project.translating(since: earlier)
    #expect(try run.project.texts(german) == ["a": "«Wait»", "b": "Ende", "c": "Teich"])
    #expect(try run.project.translating(since: earlier).sent == [])
  }

  @Test func aTranslationThatXcodeFlaggedAsOutdatedIsReplaced() throws {
    let earlier = catalogWithOneKey(["en": CatalogSamples.unit("Pause"), "de": CatalogSamples.unit("Halt")])
    let now = catalogWithOneKey(["en": CatalogSamples.unit("Wait"), "de": CatalogSamples.unit("Halt", "needs_review")])
    #expect(try Request(now).translating(since: earlier).project.forms(of: "k", in: "de") == ["=«Wait»"])
  }

  @Test func aPluralGoesTogetherWithTheFormsAndCountsOfItsLanguage() throws {
    let run = try Request(catalogWithOneKey(["en": ducks])).translating("ru", mostTexts: 1)
    #expect(run.batches.map { $0.units.map(\.counts) } == [[[1, 21, 31], [2, 3, 4], [0, 5, 6], []]])
    // The form for 1 also serves 21, so it has to print the number.
    #expect(try run.project.forms(of: "k", in: "ru").first == "plural.one=«%lld ducks»")
  }

  @Test func aCountAmongOtherNumbersBecomesAPluralOutsideACatalogToo() throws {
    let run = try Request([english: #"k = "Fed %1$d of %2$d ducks";"#]).translating("pl")
    #expect(run.outcome.findings.isEmpty)
    #expect(try run.project.text("pl.lproj/Localizable.stringsdict").contains("«%2$d ducks»"))
    #expect(try run.project.text("pl.lproj/Localizable.stringsdict").contains("«Fed %1$d of %2$#@count@»"))
  }

  @Test func aTextThatRSwiftReadsStaysPlain() throws {
    let run = try Request([english: #"ducks = "%d ducks";"#, "a.swift": "R.string.localizable.ducks(n)"]).translating(
      "pl")
    #expect(run.outcome.paths == ["pl.lproj/Localizable.strings"])
  }

  @Test func aPersonsFormsStayWhenAPluralIsCompleted() throws {
    let polish = CatalogSamples.varied("plural", ["one": "Kaczka", "other": "%lld kaczki"])
    #expect(
      try Request(catalogWithOneKey(["en": ducks, "pl": polish])).translating().project.forms(of: "k", in: "pl") == [
        "plural.one=Kaczka", "plural.few=«%lld ducks»", "plural.many=«%lld ducks»", "plural.other=%lld kaczki",
      ])
  }

  @Test func aPersonsPlainTextIsNotTradedForAPlural() throws {
    let project = try Request(catalogWithOneKey(["en": ducks, "de": CatalogSamples.unit("Enten: %lld")]))
    let forms = try project.translating().project.forms(of: "k", in: "de")
    #expect(forms == ["plural.one=«A duck»", "plural.other=Enten: %lld"])
  }

  @Test func aTypedTextThatACatalogStillCallsNewStays() throws {
    let files = catalogWithOneKey(["en": CatalogSamples.unit("Pond"), "de": CatalogSamples.unit("Teich", "new")])
    #expect(try Request(files).translating("de").outcome.paths == [])
  }

  @Test func whatHasNoWordsIsCopiedAndAnIdentifierLeftOut() throws {
    let run = try Request([english: #"pair = "%@: %@"; FEED_DUCKS = FEED_DUCKS; a = Pond;"#]).translating("de")
    #expect(run.sent == ["Pond"])
    #expect(try run.project.text(german).contains(#""%@: %@"; /* l10n:review"#))
  }

  @Test func aPromptIsSentWithItsBuildSettingsWrittenOut() throws {
    let plist = infoPlist(["CFBundleIdentifier": "a.b", "NSCameraUsageDescription": "$(PRODUCT_NAME) sees ducks."])
    let run = try Request(["Pond/Info.plist": plist, "Pond/" + english: ""]).translating("de")
    #expect(
      try run.project.texts("Pond/de.lproj/InfoPlist.strings") == ["NSCameraUsageDescription": "«Pond sees ducks.»"])
  }

  @Test func aGeneratedFileIsNotPaidFor() throws {
    let files = [english: "a = Pond; b = Duck;", german: "/* Generated by a tool. Do not edit. */\n\na = \"\";"]
    #expect(try Request(files).translating("de").sent == [])
  }

  @Test func aLocaleForWhichNothingCameIsNotCreated() throws {
    let run = try Request([english: "a = Pond;"]).translating("de", "fr") { $1.target == "de" ? "Teich" : nil }
    #expect(run.outcome.paths == [german])
  }

  @Test func aNewLocaleJoinsTheXcodeProject() throws {
    let project = try Request([
      english: "a = Pond;", "Pond.xcodeproj/project.pbxproj": pbxproj([("Pond", "application", [english])]),
    ])
    let file = "Pond.xcodeproj/project.pbxproj"
    #expect(
      try project.translating("de").project.text(file) == project.applying(project.stubbing("de").changes).text(file))
  }

  @Test func sinceKeepsToWhatIsNewOrChanged() throws {
    let project = try Request([english: "a = Pond; b = Duck;", german: ""])
    #expect(try project.translating(since: [english: "a = Pond;"]).sent == ["Duck"])
  }

  @Test func aCopyOfTheBaseIsReplaced() throws {
    let table = #"a = "Feed the ducks every morning";"#
    let run = try Request([english: table, german: table]).translating { _, _ in "Füttere die Enten jeden Morgen" }
    #expect(try run.project.texts(german) == ["a": "Füttere die Enten jeden Morgen"])
  }

  @Test func aWrongTranslationIsAskedForAgainAndThenHeldBack() throws {
    let run = try Request([english: #"a = "Feed for 3 days";"#]).translating("de") { _, _ in "4 Tage lang füttern" }
    let batch = try #require(run.batches.first)
    #expect(batch.secondTry(after: batch.answers(from: ["t1": "4 Tage lang füttern"]))?.textCount == 1)
    #expect(run.outcome.findings.map(\.severity) == [.error])
    #expect(try run.project.texts(german) == ["a": "Feed for 3 days"])
  }

  @Test func aTextThatCountsANounGetsEveryForm() throws {
    let project = try Request(catalogWithOneKey(["en": CatalogSamples.unit("%lld ducks left")]))
    #expect(
      try project.translating("pl").project.forms(of: "k", in: "pl") == [
        "plural.one=«%lld ducks left»", "plural.few=«%lld ducks left»", "plural.many=«%lld ducks left»",
        "plural.other=«%lld ducks left»",
      ])
    let tagged = try project.translating("de") { unit, batch in
      let text = TaggedText(unit, in: batch)
      return text.restoring("«\(text.xml)»") ?? ""
    }
    #expect(
      try tagged.project.forms(of: "k", in: "de") == ["plural.one=«%lld duck left»", "plural.other=«%lld ducks left»"])
  }

  @Test(arguments: [
    ("Bread & seeds", "Brot &amp; K&#246;rner", "Brot & Körner"),
    ("Bread &amp; seeds", "Brot &amp; Mais", "Brot &amp; Mais"),
    ("Seeds", "K&ouml;rner", "Seeds"),
  ])
  func entitiesThatAMachineAddsAreNotWritten(base: String, answer: String, expected: String) throws {
    let run = try Request([english: "a = \"\(base)\";"]).translating("de") { _, _ in answer }
    #expect(try run.project.texts(german) == ["a": expected])
  }

  @Test func aWordThatALanguageSharesIsNotReplacedByItsPlural() throws {
    let copied = #"s = "Feed the ducks now"; t = "Count all the eggs";"#
    let run = try Request([
      english: "one = Visible; many = Visible; a = Pond; b = Pond;" + copied,
      "ca.lproj/Localizable.strings": "one = Visible; many = Visibles; a = Pond; b = Estany;" + copied,
    ]).translating("ca")
    #expect(run.sent.contains("Visible") && !run.sent.contains("Pond"))
  }
}
