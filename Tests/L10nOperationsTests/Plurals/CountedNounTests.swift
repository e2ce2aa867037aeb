import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct CountedNounTests {
  private let call = #"String.localizedStringWithFormat(NSLocalizedString("n", comment: ""), count)"#
  private let polish = "pl.lproj/Localizable.strings"

  private func fixing(_ files: [String: String]) throws -> Request {
    let request = try Request(files)
    return try request.applying(
      PluralFix.outcome(for: Check().run(request).findings, in: request)?.changes ?? ChangeSet())
  }

  private func forms(of key: Key, in locale: LocaleName, of request: Request) throws -> [String] {
    let contents = try #require(request.tables.contents(of: request.scope().tables).first)
    return contents.localization(locale)?.table[key]?.message.plurals.first?.map { "\($0.name): \($0.message.summary)" }
      ?? []
  }

  @Test(arguments: [
    ("%lld ducks", "%lld duck"), ("%d Replies", "%d Reply"), ("Delete %d new boxes?", "Delete %d new box?"),
    ("There are %d geese", "There is %d goose"), ("%d ducks were fed", "%d duck was fed"),
    ("%d movies left", "%d movie left"),
    ("%d file(s) saved", "%d file saved"), ("%@ has %lu followers", "%@ has %lu follower"),
  ])
  func knowsTheSingular(text: String, singular: String) {
    #expect(CountedNoun(in: text)?.plural?.forms.first?.text == singular)
  }

  @Test(arguments: [
    "%d ducks swim", "%d leaves", "Delete these %d ducks?", "%d ducks and %d geese", "Feed %d ducks? They are hungry.",
    "%d ducks in the pond need food",
  ])
  func doesNotGuessTheSingular(text: String) throws {
    #expect(try #require(CountedNoun(in: text)).plural == nil)
  }

  @Test(arguments: [
    "%@ ducks", "%d%% less", "Page %d results", "%d is less", "%.1f hours", "%d kbps", "%d of us", "100% done tasks",
  ])
  func countsNothing(text: String) {
    #expect(CountedNoun(in: text) == nil)
  }

  @Test func aLaterNumberGetsAVariable() {
    let plural = CountedNoun(in: "Pond %d: %ld ducks")?.plural?.compiled
    #expect(plural?.forms.map(\.text) == ["%2$#@count@", "Pond %1$d: %2$ld duck", "Pond %1$d: %2$ld ducks"])
  }

  @Test func theFixKeepsEachTranslationForReview() throws {
    let fixed = try fixing([english: #"n = "%d ducks";"#, polish: #"n = "%d kaczek";"#, "Pond.swift": call])
    #expect(try forms(of: "n", in: "en", of: fixed) == ["one: %d duck", "other: %d ducks"])
    #expect(try forms(of: "n", in: "pl", of: fixed) == ["one", "few", "many", "other"].map { "\($0): %d kaczek" })
    #expect(try fixed.checked == ["untranslated pl n"])
  }

  @Test func aTableOutsideAnyLanguagesFolderGetsNoPluralFile() throws {
    let project = try Request(["Localizable.strings": #"n = "%d ducks";"#, "Pond.swift": call])
    #expect(try PluralFix.outcome(for: Check().run(project).findings, in: project) == nil)
  }

  @Test func theFixWritesACatalog() throws {
    let catalog = CatalogSamples.text([
      "%lld ducks": ["localizations": ["de": ["stringUnit": ["state": "translated", "value": "%lld Enten"]]]]
    ])
    let fixed = try fixing(["Localizable.xcstrings": catalog, "Pond.swift": #"Text("\(ducks.count) ducks")"#])
    #expect(try forms(of: "%lld ducks", in: "en", of: fixed) == ["one: %lld duck", "other: %lld ducks"])
    #expect(try fixed.checked == ["untranslated de %lld ducks"])
  }

  @Test func aNewPluralFileKeepsWhatTheBaseSupplied() throws {
    let plurals = RuleExample.plural(in: "de", ["other": "%d Enten"]).files[0]
    let fixed = try fixing([
      english: #"n = "%d geese";"#, polish: #"n = "%d gęsi";"#, plurals.path: plurals.text, "Pond.swift": call,
    ])
    #expect(try forms(of: "ducks", in: "pl", of: fixed).last == "other: %d ducks")
  }

  @Test func aTextThatCodeFillsInByItselfStays() throws {
    let code = #"NSLocalizedString("n", comment: "").replacingOccurrences(of: "%d", with: count)"#
    #expect(try fixing([english: #"n = "%d ducks";"#, "Pond.swift": code]).checked == ["missing-plural en n"])
  }

  @Test(arguments: [("%d ducks", "Kilka kaczek"), ("Pond %d: %d ducks", "Staw %d: kaczki")])
  func aTranslationThatLacksTheCountKeepsTheKeyAsItIs(base: String, text: String) throws {
    let fixed = try fixing([english: #"n = "\#(base)";"#, polish: #"n = "\#(text)";"#, "Pond.swift": call])
    #expect(try forms(of: "n", in: "pl", of: fixed) == [])
  }

  @Test(arguments: [
    ("return count == 1 ? one : CALL", false), ("if count > 1 { show(CALL) }", false),
    ("if count == 1 { return one }\nreturn CALL", false), ("guard count >= 2 else { return one }\nreturn CALL", false),
    ("switch count { case 1: return one\ndefault: return CALL }", false),
    ("if count > 0 { show(CALL) }", true), ("if page == 1 { reset() }\nreturn CALL", true),
  ])
  func aKeyThatCodeChoosesByItsCountStays(body: String, isFixed: Bool) throws {
    let code = "func label(count: Int) -> String {\n" + body.replacing("CALL", with: call) + "\n}"
    let fixed = try fixing([english: #"n = "%d ducks";"#, "Pond.swift": code])
    #expect(try forms(of: "n", in: "en", of: fixed).isEmpty != isFixed)
  }
}
