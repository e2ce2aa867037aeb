import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// What takes several languages or texts to tell. Each rule's own examples cover single texts.
struct WrongTranslationsTests {
  private func project(_ tables: [String: [String]]) throws -> Request {
    let files = tables.map { locale, texts in
      ("\(locale).lproj/Localizable.strings", texts.enumerated().map { "k\($0) = \"\($1)\";\n" }.joined())
    }
    return try Request(Dictionary(uniqueKeysWithValues: files))
  }

  private func fault(in text: String, for base: String, in locale: LocaleName, beside: [Key: Message] = [:]) throws
    -> RuleName?
  {
    let request = try project(["en": [base, "Hide the nest"]])
    let contents = try #require(request.tables.contents(of: request.scope().tables).first)
    return WrongTranslations(in: contents, of: request.project)
      .fault(in: Message(text: text), of: contents.base.entry(at: 0), locale: locale, beside: beside)?.rule
  }

  @Test func theLanguageThatKnowsTheWordsOwnsTheText() throws {
    let shared = "Nous ne les voyons pas"
    let request = try project([
      "en": ["We cannot see them", "The ducks"], "fr": [shared, "Les canards"], "de": [shared, "Die Enten"],
    ])
    #expect(try request.checked == ["wrong-language de k0"])
  }

  @Test func englishThatLanguagesShareIsNeithersText() throws {
    let old = "You previously denied access to calendars, so go change settings"
    let request = try project(["en": ["Full access is required"], "da": [old], "it": [old]])
    #expect(try request.checked == ["earlier-text da k0", "earlier-text it k0"])
  }

  @Test func whatThreeUnrelatedLanguagesShareCameFromTheBase() throws {
    let old = ["Examples: plastic, paper, glass"]
    let request = try project(["en": ["Packaging"], "da": old, "hu": old, "it": old])
    #expect(try request.checked == ["da", "hu", "it"].map { "earlier-text \($0) k0" })
  }

  @Test func whatManyLanguagesDoIsMeant() throws {
    let tables = [
      "en": ["Japanese", "At 30"], "de": ["日本語", "Bei 50"], "fr": ["日本語", "À 50"], "it": ["日本語", "A 50"],
    ]
    #expect(try project(tables).checked == [])
  }

  @Test func aTextHasOneFinding() throws {
    let request = try project(["en": ["3 days", "4 days"], "de": ["4 Tage", "4 Tage"]])
    #expect(try request.checked == ["changed-number de k0"])
  }

  @Test func aFileInAnotherScriptIsOneFinding() throws {
    let request = try project(["en": Array(repeating: "Pond", count: 30), "de": Array(repeating: "Пруд", count: 30)])
    #expect(try request.checked == ["wrong-script de k0"])
  }

  @Test func serbianMayMixItsScripts() throws {
    let tables = ["en": ["Pond", "Duck", "Feed the ducks"], "sr": ["Рибњак", "Патка", "Nahrani sve patke"]]
    #expect(try project(tables).checked == [])
  }

  @Test func aRomanizedLanguageIsOneFinding() throws {
    let kazakh = Array(repeating: "Jalpy şolu qoljetımdı emes", count: 12) + Array(repeating: "Toğan", count: 60)
    #expect(try project(["en": Array(repeating: "Pond", count: 72), "kk": kazakh]).checked == ["wrong-script kk k0"])
  }

  @Test(arguments: [("Yes", "No"), ("You can swim", "You can’t swim"), ("1 hour", "2 hours"), ("Pin", "Unpin")])
  func contrastsCannotShareATranslation(one: String, other: String) throws {
    #expect(try project(["en": [one, other], "de": ["Gleich", "Gleich"]]).checked == ["shared-translation de k1"])
  }

  @Test(arguments: [
    ("de", "%d duck is swimming", "wrong-language"), ("de", "%d GÃ¤nschen", "garbled-text"),
    ("ja", "%d duck is swimming", nil),
  ])
  func everyFormThatShowsIsRead(locale: String, one: String, rule: String?) throws {
    func forms(_ one: String, _ other: String) -> String {
      let units = [("one", one), ("other", other)].map {
        #""\#($0)": {"stringUnit": {"state": "translated", "value": "\#($1)"}}"#
      }
      return #"{"variations": {"plural": {\#(units.joined(separator: ", "))}}}"#
    }
    let request = try Request([
      "Localizable.xcstrings": """
      {"sourceLanguage": "en", "version": "1.0", "strings": {"k": {"localizations": {
        "en": \(forms("%d duck is swimming", "%d ducks are swimming")), "\(locale)": \(forms(one, locale == "de" ? "%d Enten" : "%d羽"))}}}}
      """
    ])
    #expect(try request.checked.filter { !$0.hasPrefix("plural") } == (rule.map { ["\($0) \(locale) k"] } ?? []))
  }

  @Test func aCommentSilencesAFinding() throws {
    let request = try Request([english: #"a = "3 days";"#, german: #"/* l10n:ignore changed-number */ a = "4 Tage";"#])
    #expect(try request.checked == [])
  }

  @Test func judgesAProposal() throws {
    #expect(try fault(in: "每天喂鸭子", for: "Feed the ducks", in: "ru") == .wrongScript)
    #expect(try fault(in: "Feed the ducks", for: "Feed the ducks", in: "de") == .copiedText)
    #expect(try fault(in: "Mallard", for: "Mallard", in: "ru") == nil)
    #expect(try fault(in: "[Feed the ducks]", for: "Feed the ducks", in: "ru") == nil)
    #expect(
      try fault(in: "Nest", for: "Show the nest", in: "de", beside: ["k1": Message(text: "Nest")]) == .sharedTranslation
    )
  }
}
