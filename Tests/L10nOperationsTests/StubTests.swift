import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct StubTests {
  let base = "/* Verb */\n\"feed\" = \"Feed\";\n\n\"dive\" = \"Dive\";\n\n\"swim\" = \"Swim\";\n"

  private func stubbed(_ files: [String: String], _ locale: String = "de") throws -> Request {
    let project = try Request(files)
    return try project.applying(project.stubbing(LocaleName(locale)).changes)
  }

  @Test func stubsFollowTheBasesOrderWithItsComments() throws {
    let project = try stubbed([english: base, german: "\"dive\" = \"Tauchen\";\n"])
    let lines = try project.text(german).split(separator: "\n").map { $0.prefix { $0 != ";" } }
    #expect(lines == ["/* Verb */", #""feed" = "Feed""#, #""dive" = "Tauchen""#, #""swim" = "Swim""#])
    #expect(try project.diffed() == ["untranslated de feed", "untranslated de swim"])
    #expect(try project.stubbing("de").paths == [])
  }

  @Test func aStubFollowsTheBaseUntilItsTextIsChanged() throws {
    let edited = try stubbed([english: base]).text(german).replacing(#"= "Feed""#, with: #"= "Füttern""#)
    let reworded = base.replacing("Feed", with: "Nourish").replacing("Swim", with: "Paddle")
    #expect(
      try Request([english: reworded, german: edited]).diffed() == ["untranslated de dive", "untranslated de swim"])
    #expect(
      try stubbed([english: reworded, german: edited]).texts(german) == [
        "feed": "Füttern", "dive": "Dive", "swim": "Paddle",
      ])
  }

  /// A mark as the first release writes it. It has to keep its meaning.
  @Test func aStoredMarkIsStillRead() throws {
    let stored = #""k" = "United widget"; /* l10n:stub 4bdde03e */"#
    #expect(try Request([english: #""k" = "Widget";"#, german: stored]).diffed() == ["untranslated de k"])
  }

  @Test func aRegionStartsFromItsParent() throws {
    let project = try stubbed([english: base, german: #""feed" = "Füttern";"#], "de_ch")
    #expect(
      try project.texts("de-CH.lproj/Localizable.strings") == ["feed": "Füttern", "dive": "Dive", "swim": "Swim"])
  }

  /// A `.strings` file with the one stub would hide the whole of the parent's.
  @Test func aRegionThatHasOnlyPluralsLeavesNewKeysToItsParent() throws {
    let plural = try #require(RuleExample.plural(in: "de", [:]).files.first)
    let files = [
      english: base, german: #""feed" = "Füttern"; "dive" = "Tauchen";"#, plural.path: plural.text,
      "de-AT.lproj/Localizable.stringsdict": plural.text, "de.lproj/Localizable.stringsdict": plural.text,
    ]
    #expect(try Request(files).diffed().filter { $0.hasPrefix("missing") } == ["missing-key de swim"])
    #expect(try Request(files).stubbing("de-AT").paths == [])
  }

  @Test(arguments: [("ru", ["one", "few", "many", "other"]), ("ja", ["other"])])
  func aPluralGetsTheFormsOfItsLanguage(locale: String, forms: [String]) throws {
    let plural = try #require(RuleExample.plural(in: "de", [:]).files.first)
    let project = try stubbed([plural.path: plural.text], locale)
    let written = try project.text("\(locale).lproj/Localizable.stringsdict").matches(of: /<key>([a-z]{3,})<\/key>/)
    #expect(written.map { String($0.1) } == ["ducks"] + forms)
  }

  @Test func aPlainTextThatTheBasesPluralOverridesSeedsTheForms() throws {
    let plural = try #require(RuleExample.plural(in: "de", [:]).files.first)
    let files = [plural.path: plural.text, german: #""ducks" = "%d Enten";"#]
    #expect(try Request(files).diffed() == ["missing-key de ducks"])
    #expect(try stubbed(files).texts("de.lproj/Localizable.stringsdict") == ["ducks": "%d Enten"])
    #expect(try stubbed(files).stubbing("de").paths == [])
    #expect(try stubbed(files).diffed("de", "German") == ["untranslated de ducks"])
  }

  @Test func withNoBaseToStartFromItSaysSo() throws {
    #expect(try Request([german: base]).stubbing("fr").notices.first?.description.contains("--base") == true)
    #expect(try Request([german: base]) { $0.base = "de" }.stubbing("fr").paths == ["fr.lproj/Localizable.strings"])
  }

  @Test(arguments: [("Swim", "Swim", true), ("Schwimmen", "Nager", false)])
  func aCatalogsStubFollowsTheBaseOnlyIfNobodyTypedInIt(de: String, fr: String, follows: Bool) throws {
    func unit(_ state: String, _ text: String) -> String {
      #"{"stringUnit": {"state": "\#(state)", "value": "\#(text)"}}"#
    }
    let catalog = """
      {"sourceLanguage": "en", "version": "1.0", "strings": {"k": {"localizations": {
        "de": \(unit("new", de)), "en": \(unit("translated", "Paddle")), "fr": \(unit("new", fr))}}}}
      """
    let after = try stubbed(["Localizable.xcstrings": catalog]).text("Localizable.xcstrings")
    #expect(after == (follows ? catalog.replacing(de, with: "Paddle", maxReplacements: 1) : catalog))
  }

  @Test func aRefreshedStubGetsTheNewComment() throws {
    let stub = try stubbed([english: "/* Old */\n\"a\" = \"A\";"]).text(german)
    #expect(
      try stubbed([english: "/* New */\n\"a\" = \"B\";", german: stub]).text(german).hasPrefix(
        "/* New */\n\"a\" = \"B\";"))
  }

  @Test func aNewFileIsUTF16OnlyIfTheBaseIs() throws {
    let wide = try #require(TextEncoding(.utf16LittleEndian, hasByteOrderMark: true).encode(Bytes(base)))
    let project = try Request(Selection(workingFolder: "/p"), files: MemoryFiles(["/p/" + english: wide]))
    #expect(try project.stubbing("de").changes["/p/" + german]?.new?.starts(with: [0xFF, 0xFE]) == true)
    #expect(try stubbed([english: base]).text(german).hasPrefix("/* Verb */"))
  }

  @Test func aGeneratedFileIsSkippedAndSaidToBe() throws {
    let files = [english: base, german: "/* Generated by a script. Do not edit. */\n\n\"feed\" = \"Füttern\";\n"]
    let outcome = try Request(files).stubbing("de")
    #expect(outcome.paths == [])
    #expect(outcome.notices.first?.description.contains("generated") == true)
    #expect(
      try Request(files.merging(["l10n.json": #"{"editable": ["de.lproj"]}"#]) { $1 }).stubbing("de").paths == [german])
  }

  @Test func noNewPathDiffersFromAnOldOneOnlyInCase() throws {
    let project = try Request([
      "en.lproj/Shop.strings": base, "pt-br.lproj/shop.strings": "", "en.lproj/Pond.strings": base,
    ])
    #expect(try project.stubbing("pt-BR").paths == ["pt-br.lproj/Pond.strings", "pt-br.lproj/shop.strings"])
  }

  @Test func aFileThatWasReadInPartStopsEverything() throws {
    let project = try Request([
      english: base, german: #""feed" = "F";; "dive" = "T";"#, "fr.lproj/Localizable.strings": "",
    ])
    #expect(failure { try project.stubbing(all: true) }?.contains("de.lproj/Localizable.strings:1:14") == true)
  }

  @Test func aResourceIsCopiedAndAPlainOneBecomesTheBases() throws {
    let project = try Request([english: base, "en.lproj/flag.png": "flag", "map.png": "map"])
    let after = try project.applying(project.stubbing("de", resources: ["flag.png", "map.png"]).changes)
    #expect(
      try ["de.lproj/flag.png", "de.lproj/map.png", "en.lproj/map.png"].map(after.text) == ["flag", "map", "map"])
    #expect(!after.files.exists("/p/map.png"))
  }

  @Test func aTranslationServiceIsMentioned() throws {
    let notices = try Request([english: base, "crowdin.yml": ""]).stubbing("de").notices
    #expect(notices.map(\.description).joined().contains("crowdin.yml"))
  }

  @Test(arguments: [("en", "is the base language"), ("gernam", "not a known locale"), ("Base", "is no language")])
  func refuses(locale: String, reason: String) {
    #expect(failure { try Request([english: base]).stubbing(LocaleName(locale)) }?.contains(reason) == true)
  }
}
