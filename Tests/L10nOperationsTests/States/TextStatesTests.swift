import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct TextStatesTests {
  private static let sentences = ["Feed the ducks every day", "The pond is closed", "Count the eggs again"]

  private func table(_ texts: [String]) -> String {
    texts.enumerated().map { "k\($0) = \"\($1)\";\n" }.joined()
  }

  private func project(_ base: [String], _ translations: [String: [String]], more: [String: String] = [:]) throws
    -> Request
  {
    var files = more
    files[english] = table(base)
    for (locale, texts) in translations { files["\(locale).lproj/Localizable.strings"] = table(texts) }
    return try Request(files)
  }

  private func states(in locale: LocaleName, of request: Request, table: String = "Localizable") throws -> [TextState?]
  {
    let scope = try request.scope()
    let contents = try #require(request.tables.contents(of: scope.tables).first { $0.table.name == table })
    let column = TextStates(of: scope, in: request).of(contents, in: locale)
    return contents.base.keys.map { column[$0] }
  }

  @Test func whatADeviceDropsAfterAStraySignIsMissing() throws {
    let request = try Request([english: "a = Pond; b = Duck;", german: "a = Teich;; b = Ente;"])
    #expect(try states(in: "de", of: request) == [.translated, .missing])
  }

  @Test(arguments: [("Acknowledgements", nil), ("Sounds", TextState.missing)])
  func nobodyIsAskedForTheLicencesOfASettingsBundle(name: String, state: TextState?) throws {
    let page = [
      "Settings.bundle/en.lproj/\(name).strings": "a = Duck;",
      "Settings.bundle/Root.plist": "{ StringsTable = \(name); PreferenceSpecifiers = ({ Title = a; }); }",
    ]
    let request = try project(
      ["Pond"], ["de": ["Teich"]], more: page)
    #expect(try states(in: "de", of: request, table: name) == [state])
  }

  private func approving(_ keys: [Key], in request: Request) throws -> Request {
    var approve = Approve()
    approve.keys = keys
    return try request.applying(approve.run(request).changes)
  }

  private func catalog(_ text: String, as translation: String? = nil, in locale: String, state: String) throws
    -> Request
  {
    try Request([
      "Localizable.xcstrings": """
      {"sourceLanguage": "en", "version": "1.0", "strings": {
        "\(text)": {"localizations": {"\(locale)": {"stringUnit": {"state": "\(state)", "value": "\(translation ?? text)"}}}}}}
      """
    ])
  }

  @Test func eachTextHasOneState() throws {
    let request = try project(
      ["Pond", "Duck", "Feed the ducks", "Sample #bc-ignore!", "Reed"], ["de": ["Teich", "", "Feed the ducks"]])
    #expect(try states(in: "de", of: request) == [.translated, .missing, .copy, nil, .missing])
    #expect(try states(in: "de", of: request.applying(request.stubbing("de").changes)).last == .stub)
    #expect(try states(in: "fr", of: request) == [.missing, .missing, .missing, nil, .missing])
  }

  @Test(arguments: [
    "OK", "URL", "QuackPay Pro", "iCloud", "https://example.com/the/duck/pond", "duck@example.com", "%lld km",
    "yyyy MM dd",
    "feed_the_ducks", "Command-Option-F", "duck,ducks,goose,geese", "Русский", "H.264", "{{ duck }}",
    "Lorem ipsum dolor sit amet",
  ])
  func namesAndAddressesAreNoCopies(text: String) throws {
    #expect(try states(in: "ja", of: project([text], ["ja": [text]])) == [.translated])
  }

  @Test func aShortTextIsACopyInAnotherScript() throws {
    let request = try project(["Cancel"], ["de": ["Abbrechen"], "ja": ["Cancel"], "it": ["Annulla"]])
    #expect(try states(in: "ja", of: request) == [.copy])
  }

  @Test func aLanguageThatCopiesMuchGoesByTheMajority() throws {
    let (base, own) = (Self.sentences + ["Settings"], ["Eins", "Zwei", "Drei"])
    let request = try project(
      base, ["eu": base, "de": own + ["Optionen"], "fr": own + ["Réglages"], "nl": own + ["Settings"]])
    #expect(try states(in: "eu", of: request).last == .copy)
  }

  @Test func approvingAllLeavesACopyWhoseBaseChanged() throws {
    let request = try catalog(
      "Feed the ducks every morning", as: "Feed the ducks every day", in: "de", state: "needs_review")
    #expect(try states(in: "de", of: approving([], in: request)) == [.review])
    #expect(try states(in: "de", of: approving(["Feed the ducks every morning"], in: request)) == [.translated])
  }

  @Test func aShortTextIsACopyAmongCopiedSentences() throws {
    let base = Self.sentences + ["Status"]
    let request = try project(base, ["eu": base, "de": ["Füttern", "Geschlossen", "Zählen", "Status"]])
    #expect(try states(in: "de", of: request).last == .translated)
    #expect(try states(in: "eu", of: project(base, ["eu": base])).last == .copy)
  }

  @Test func aSmallTableGoesByTheMainOne() throws {
    let shop = ["en.lproj/Shop.strings": "a = Buy;", "eu.lproj/Shop.strings": "a = Buy;"]
    let request = try project(Self.sentences, ["eu": Self.sentences], more: shop)
    #expect(try states(in: "eu", of: request, table: "Shop") == [.copy])
  }

  @Test func aWordThatOtherLanguagesKeepIsAName() throws {
    let request = try project(["Bluetooth"], ["de": ["Bluetooth"], "fr": ["Bluetooth"], "ru": ["Bluetooth"]])
    #expect(try states(in: "ru", of: request) == [.translated])
  }

  @Test func aTermOfTheGlossaryIsNoCopy() throws {
    let glossary = ["l10n.json": #"{"glossary": {"keep": ["duck of the day"]}}"#]
    let request = try project(["duck of the day"], ["ja": ["duck of the day"]], more: glossary)
    #expect(try states(in: "ja", of: request) == [.translated])
  }

  @Test func serbianInLatinLettersSharesWords() throws {
    #expect(try states(in: "sr", of: project(["Pond", "Video"], ["sr": ["Jezero", "Video"]])).last == .translated)
    #expect(try states(in: "sr", of: project(["Pond", "Video"], ["sr": ["Језеро", "Video"]])).last == .copy)
  }

  @Test func copiesAreOneFindingForALanguage() throws {
    let request = try project(Self.sentences, ["de": Self.sentences, "fr": Self.sentences, "en-GB": Self.sentences])
    #expect(try request.checked == ["copied-text de", "copied-text fr"])
  }

  @Test func onlyANamedCopyIsApproved() throws {
    let request = try project(Self.sentences, ["de": Self.sentences])
    #expect(try states(in: "de", of: approving([], in: request)) == [.copy, .copy, .copy])
    #expect(try states(in: "de", of: approving(["k1"], in: request)) == [.copy, .translated, .copy])
  }

  @Test func anApprovalLapsesWithItsText() throws {
    let approved = try approving(["k0"], in: project([Self.sentences[0]], ["de": [Self.sentences[0]]]))
    let file = [ApprovedCopies.fileName: try approved.text(ApprovedCopies.fileName)]
    #expect(try states(in: "de", of: project([Self.sentences[1]], ["de": [Self.sentences[1]]], more: file)) == [.copy])
  }

  @Test func aCopiedSentenceIsNoReview() throws {
    let request = try catalog(Self.sentences[0], in: "de", state: "needs_review")
    #expect(try states(in: "de", of: approving([], in: request)) == [.copy])
  }

  @Test func approvingAProposedNameAcceptsIt() throws {
    let request = try catalog("Mallard", in: "ja", state: "needs_review")
    #expect(try states(in: "ja", of: request) == [.review])
    #expect(try states(in: "ja", of: approving([], in: request)) == [.translated])
  }

  @Test(arguments: ["{", "[]", #"{"version": 2, "copies": []}"#, #"{"version": 1, "copies": [{"text": "a"}]}"#])
  func brokenApprovalsAreReportedAndKept(text: String) throws {
    let request = try project(["Pond"], ["de": ["Teich"]], more: [ApprovedCopies.fileName: text])
    #expect(try request.checked == ["copied-text"])
    #expect(failure { try approving(["k0"], in: request) }?.contains(ApprovedCopies.fileName) == true)
  }

  @Test func aTargetWithoutATableCounts() throws {
    let targets = pbxproj([
      ("Pond", "application", ["App/App.swift", "App/" + english, "App/" + german]),
      ("Glance", "app-extension", ["Glance/Glance.swift"]),
    ])
    let request = try Request([
      "Pond.xcodeproj/project.pbxproj": targets, "App/" + english: "Pond = Pond;", "App/" + german: "Pond = Teich;",
      "App/App.swift": #"String(localized: "Pond"); label.text = "Your longest streak""#,
      "Glance/Glance.swift": #"String(localized: "Ducks today")"#,
    ])
    let status = try Status().run(request)
    #expect(status.locales.map(\.tally.percent) == [50])
    #expect(status.hardCodedCount == 1)
  }

  @Test func aWithheldLanguageIsOneFinding() throws {
    var files = [
      "Pond.xcodeproj/project.pbxproj": pbxproj([("Pond", "application", [english, german])]),
      english: "a = Pond; b = Duck;", german: "a = Teich; b = Ente;",
    ]
    for language in ["ca", "el", "fi"] { files["\(language).lproj/Localizable.strings"] = #"a = "";"# }
    #expect(try Request(files).checked == ["not-in-project ca", "not-in-project el", "not-in-project fi"])
    #expect(try Request(files).diffed("fi") == ["empty-value fi a", "missing-key fi b"])
  }
}
