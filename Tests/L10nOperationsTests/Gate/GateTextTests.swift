import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// What the gate makes of the texts that users would see.
struct GateTextTests {
  private let french = "fr.lproj/Localizable.strings"
  private let files = [
    english: #""pond" = "Pond"; "hi" = "Hi %@"; "dead" = "Dead";"#,
    german: #""pond" = "Teich"; "hi" = "Hallo %@"; "dead" = "Tot";"#, "App.swift": lookups("pond", "hi"),
  ]

  @Test(arguments: [
    (#""hi" = "Hallo %@"; "dead" = "Tot";"#, #"users of de would see "pond" in place of "Teich""#),
    (#""pond" = ""; "hi" = "Hallo %@"; "dead" = "Tot";"#, #"users of de would see "" in place of "Teich""#),
    (#""pond" = "See"; "hi" = "Hallo %@"; "dead" = "Tot";"#, #"users of de would see "See" in place of "Teich""#),
  ])
  func aRawKeyABlankOrAnotherTextIsRefused(table: String, cause: String) throws {
    #expect(try Request(files).refusal(of: [german: table]) == cause)
  }

  @Test func aRawKeyDoesNotTakeThePlaceOfADefaultValue() throws {
    let project = try Request([
      english: "", german: "", "App.swift": #"NSLocalizedString("pond.screen.title", value: "Pond", comment: "")"#,
    ])
    #expect(
      project.refusal(of: [german: #""pond.screen.title" = "pond.screen.title";"#])
        == #"users of de would see "pond.screen.title" in place of "Pond""#)
  }

  @Test func orderCommentsAndKeysThatNothingUsesAreFree() throws {
    let edits = [english: #"/* Hi */ "hi" = "Hi %@"; "pond" = "Pond";"#, german: #""hi" = "Hallo %@"; pond = Teich;"#]
    #expect(try Request(files).refusal(of: edits) == nil)
  }

  @Test func aKeyThatCodeUsesGoesOnlyByName() throws {
    let project = try Request([english: #""Pond" = "Pond";"#, "App.swift": lookups("Pond")])
    var removal = project.proposing([english: ""])
    #expect(failure { try project.gated(removal) }?.hasSuffix(#""Pond" would be gone, and is used here"#) == true)
    removal.changes.intent.removedKeys = ["Pond"]
    #expect(try project.gated(removal).paths == [english])
  }

  @Test func aNewTableGetsStubsForTheKeysThatItWouldHide() throws {
    let project = try Request(files)
    var editor = project.makeEditor()
    let table = try #require(project.layout.tables.first)
    editor.apply(.add(Entry(key: "pond", message: Message(text: "Mare")), .sorted), to: table, locale: "fr")
    let after = try project.applying(project.gated(editor.outcome()).changes)
    #expect(try after.texts(french) == ["pond": "Mare", "hi": "Hi %@", "dead": "Dead"])
    #expect(try after.diffed("en", "fr") == ["untranslated fr dead", "untranslated fr hi"])
  }

  @Test func aRegionsStubsHoldItsParentsTexts() throws {
    let project = try Request(files)
    var proposal = project.proposing(["de-AT.lproj/Localizable.strings": #""pond" = "Lacke";"#])
    proposal.changes.intent.addedLanguages = ["de-AT"]
    let after = try project.applying(project.gated(proposal).changes)
    #expect(try after.texts("de-AT.lproj/Localizable.strings") == ["pond": "Lacke", "hi": "Hallo %@", "dead": "Tot"])
  }

  @Test(arguments: [
    ("feed", #""feed""#, true), ("feed", #""feed", value: "Feed""#, false), ("Feed", #""Feed""#, false),
  ])
  func aNewLookupGetsStubsUnlessItShowsItsText(key: String, arguments: String, isStubbed: Bool) throws {
    let project = try Request(files)
    let proposal = project.proposing([
      english: try project.text(english) + #" "\#(key)" = "Feed";"#,
      "App.swift": try project.text("App.swift") + "NSLocalizedString(\(arguments), comment: \"\")\n",
    ])
    let after = try project.applying(project.gated(proposal).changes)
    #expect(try after.texts(german)[Key(key)] == (isStubbed ? "Feed" : nil))
  }

  @Test func aTextThatBecomesAnIdentifierStaysWhereItHadNoTranslation() throws {
    let project = try Request([
      english: #""Feed ducks" = "Feed ducks";"#, german: "", "App.swift": lookups("Feed ducks"),
    ])
    let after = try project.applying(project.gated(Rename("Feed ducks", to: "feed.ducks").run(project)).changes)
    #expect(try after.texts(german) == ["feed.ducks": "Feed ducks"])
  }

  @Test func aBaseTextThatMakesATranslationCrashIsLeftOut() throws {
    let code = #"NSLocalizedString("hi", value: "Hi %d", comment: "")"# + "\n" + lookups("pond", "reed")
    let (project, leftOut) = try Request(files.merging(["App.swift": code]) { $1 }).gating(Extract().run)
    #expect(try project.texts(english) == ["pond": "Pond", "hi": "Hi %@", "dead": "Dead", "reed": "reed"])
    #expect(leftOut.count { $0.hasPrefix("a change was left out: the app may crash") } == 1)
  }

  @Test func aNewPluralOfTheBaseHidesNoPlainTranslation() throws {
    let project = try Request([
      english: #""k" = "%d ducks";"#, german: #""k" = "%d Enten";"#, "App.swift": lookups("k"),
    ])
    let rule = "NSStringFormatSpecTypeKey = NSStringPluralRuleType; NSStringFormatValueTypeKey = d;"
    let plural =
      #"k = { NSStringLocalizedFormatKey = "%#@n@"; n = { \#(rule) one = "%d duck"; other = "%d ducks"; }; };"#
    var proposal = project.proposing(["en.lproj/Localizable.stringsdict": plural])
    proposal.changes.intent.files = ["/p/en.lproj/Localizable.stringsdict"]
    let after = try project.applying(project.gated(proposal).changes)
    #expect(try after.text("de.lproj/Localizable.stringsdict").contains("<string>%d Enten</string>"))
  }

  @Test func aLanguageThatOnlyAPodShipsGetsItsStubsToo() throws {
    let code = lookups("Feed ducks")
    let project = try Request([
      english: #""Feed ducks" = "Feed ducks";"#, german: "", "App.swift": code,
      "Pond.podspec": "s.resources = '*.lproj'",
      "Pond.xcodeproj/project.pbxproj": pbxproj([("Pond", "framework", ["App.swift", english])]),
    ])
    let after = try project.gating(Rename("Feed ducks", to: "feed.ducks").run).project
    #expect(try after.texts(german) == ["feed.ducks": "Feed ducks"])
  }

  @Test func anOldFaultBlocksNoOtherEdit() throws {
    let project = try Request(files.merging([german: #""hi" = "Hallo %d";"#]) { $1 })
    #expect(project.refusal(of: [german: #""hi" = "Hallo %d"; "pond" = "Teich";"#]) == nil)
  }

  @Test func extractAsksForAReviewOfWhatItOutdates() throws {
    let code = #"NSLocalizedString("pond", value: "Lake", comment: "")"#
    let project = try Request(files.merging(["App.swift": code]) { $1 }).gating(Extract().run).project
    #expect(try project.diffed() == ["untranslated de pond"])
  }

  @Test func aTranslationsOldFaultDoesNotKeepItsKeyOutOfTheBase() throws {
    let project = try Request([
      english: "", german: #""Hi %@" = "Hallo %d";"#,
      "App.swift": #"String(format: NSLocalizedString("Hi %@", comment: ""), name)"#,
    ])
    #expect(project.refusal(of: [english: #""Hi %@" = "Hi %@";"#]) == nil)
  }

  @Test(arguments: [
    ("Feed the ducks", "ducks.feed", #"would see "ducks.feed" in place of "Feed the ducks"; add it first"#),
    ("Feed the ducks", "Feed the geese", #"would see "Feed the geese" in place of "Feed the ducks"; add it first"#),
    ("pond", "lake", #"would see "lake" in place of "Pond"; add it first"#),
    ("ducks.feed", "geese.feed", ""), ("Pond", "pond", ""),
  ])
  func aLookupDoesNotMoveToAKeyWithoutText(old: String, new: String, cause: String) throws {
    let project = try Request(files.merging(["App.swift": lookups("hi", old)]) { $1 })
    let refusal = project.refusal(of: ["App.swift": lookups("hi", new)])
    #expect(cause.isEmpty ? refusal == nil : refusal?.hasSuffix(cause) == true)
  }

  @Test func aLookupMovesWithItsConstant() throws {
    let code = ["Keys.swift": #"let feed = "Feed the ducks""#, "App.swift": #"NSLocalizedString(feed, comment: "")"#]
    let project = try Request(files.merging(code) { $1 })
    #expect(project.refusal(of: ["Keys.swift": #"let feed = "ducks.feed""#])?.hasSuffix("add it first") == true)
  }
}
