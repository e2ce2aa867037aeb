import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct SetEntriesTests {
  private let files = [
    english: "hi = \"Hi %@\";\npond = Pond;\nreed = Reed;\n", german: "pond = Teich;\n",
    "fr.lproj/Localizable.strings": "pond = Mare;\n",
    "Shop.xcstrings": CatalogSamples.text(["Buy": [:], "%@ fed %lld ducks": [:]]),
  ]

  private func setting(
    _ rows: JSONValue..., in project: Request? = nil, configure: (inout SetEntries) -> Void = { _ in }
  ) throws -> Outcome {
    var job = SetEntries(try EntryRow.read(path: "/p/e.json", data: Bytes(JSONValue(rows).text())))
    configure(&job)
    return try job.run(project ?? Request(files))
  }

  private func listing(_ key: String, after outcome: Outcome, in project: Request? = nil) throws -> [String] {
    var list = ListEntries()
    list.pattern = key
    return try list.run((project ?? Request(files)).applying(outcome.changes)).entries.compactMap { entry in
      entry.text.map { "\(entry.locale) \($0) \(entry.state)" }
    }
  }

  @Test func aTranslationMayStandBeforeItsNewKey() throws {
    let outcome = try setting(
      ["key": "Sell", "locale": "de", "text": "Verkaufen", "state": "review"],
      ["key": "Sell", "locale": "en", "text": "Sell now", "table": "Shop", "comment": "A button"])
    #expect(outcome.paths == ["Shop.xcstrings"])
    #expect(try listing("Sell", after: outcome) == ["en Sell now translated", "de Verkaufen review"])
    #expect(try Request(files).applying(outcome.changes).text("Shop.xcstrings").contains("A button"))
  }

  @Test(
    arguments: [
      (["key": "hi", "locale": "de", "text": "Hallo %d"], "%d"),
      (["key": "pnod", "locale": "de", "text": "Weiher"], "did you mean \"pond\""),
      (["key": "pnod", "locale": "en", "base": "Pond", "text": "Lake"], "no key"),
      (["key": "pond", "locale": "de", "base": "Lake", "text": "See"], "the base now says"),
      (["key": "pond", "locale": "de", "was": "Weiher", "text": "See"], "changed meanwhile"),
      (["key": "pond", "locale": "de", "was": nil, "text": "See"], "changed meanwhile"),
      (["key": "pond", "locale": "de", "text": ""], "blank"),
      (["key": "pond", "locale": "de", "text": 5], "has to be text"),
      (["key": "pond", "locale": "de", "value": "See"], "no field"),
      (["key": "pond", "locale": "de", "text": "See", "state": "done"], "no state"),
      (["key": "pond", "locale": "de", "text": "See", "table": "Shpo"], "no table"),
      (["key": "pond", "locale": "de", "text": "See", "bundle": "../x"], "no bundle"),
      (["key": "pond", "locale": "de", "text": "See", "form": "plural.some"], "no form"),
      (["key": "pond", "locale": "../x", "text": "See"], "locale"),
      (["key": "hi", "locale": "de", "state": "translated"], "no text"),
      (["key": "reed", "locale": "de", "text": "Rohr"], "already"),
      (["key": "pond", "text": "See"], "needs the field"),
      ("pond", "needs the field"),
    ] as [(JSONValue, String)])
  func oneBadRowIsNamedAndKeepsAllOut(row: JSONValue, cause: String) throws {
    let outcome = try setting(["key": "reed", "locale": "de", "text": "Schilf"], row)
    #expect(outcome.paths == [])
    #expect(outcome.findings.map(\.severity) == [.error])
    #expect(outcome.findings.first?.message.description.contains(cause) == true, "\(outcome.findings.map(\.message))")
  }

  @Test func anImportTakesTheGoodRows() throws {
    let outcome = try setting(
      ["key": "reed", "locale": "de", "text": "Schilf"], ["key": "x", "locale": "de", "text": "X"]
    ) {
      $0.isAllOrNothing = false
    }
    #expect(outcome.paths == [german])
    #expect(outcome.findings.count == 1)
  }

  @Test func aNewBaseTextOutdatesWhatTheBatchLeavesAlone() throws {
    let outcome = try setting(
      ["key": "pond", "locale": "en", "base": "Pond", "text": "Lake"],
      ["key": "pond", "locale": "de", "base": "Pond", "text": "See"],
      ["key": "pond", "locale": "fr", "base": "Pond", "text": "Mare", "state": "translated"])
    #expect(try listing("pond", after: outcome) == ["en Lake translated", "de See translated", "fr Mare review"])
    #expect(
      try setting(["key": "pond", "locale": "en", "text": "Pond."]) { $0.options.keepsStates = true }.paths == [english]
    )
  }

  @Test func anAgentsTextAwaitsReviewUnlessItSaysOtherwise() throws {
    let outcome = try setting(
      ["key": "reed", "locale": "de", "text": "Schilf", "state": "missing"],
      ["key": "reed", "locale": "fr", "text": "Roseau", "state": "translated"]
    ) { $0.options.awaitsReview = true }
    #expect(try listing("reed", after: outcome) == ["en Reed translated", "de Schilf review", "fr Roseau translated"])
  }

  @Test func aStateAloneKeepsTheText() throws {
    let outcome = try setting(["key": "pond", "locale": "de", "state": "review"])
    #expect(try listing("pond", after: outcome).contains("de Teich review"))
  }

  @Test func aStubStaysOneUntilItIsConfirmed() throws {
    let project = try Request(files).applying(Request(files).stubbing("de").changes)
    #expect(try setting(["key": "reed", "locale": "de", "text": "Reed", "state": "stub"], in: project).paths == [])
    let outcome = try setting(["key": "reed", "locale": "de", "text": "Reed", "state": "review"], in: project)
    #expect(try listing("reed", after: outcome, in: project).contains("de Reed review"))
  }

  @Test(arguments: ["en", "pl"])
  func aNewVariableGetsItsTypeFromTheKey(locale: String) throws {
    let (key, name): (JSONValue, JSONValue) = ("%@ fed %lld ducks", JSONValue(locale))
    let outcome = try setting(
      ["key": key, "locale": name, "text": "%1$@: %2$#@n@"],
      ["key": key, "locale": name, "form": "substitutions.n.plural.other", "text": "many"])
    let catalog = CatalogSamples.file(try Request(files).applying(outcome.changes).text("Shop.xcstrings"))
    let variable = try #require(catalog.tables[locale]?["%@ fed %lld ducks"]?.message.substitutions.first)
    #expect(variable.specifier == "lld")
    #expect(variable.position == 2)
  }

  @Test func aPluralNeedsItsFormNamed() throws {
    let project = try ExchangeSamples.catalog(["en": ExchangeSamples.ducks])
    let outcome = try setting(["key": "k", "locale": "de", "text": "%lld Enten"], in: project)
    #expect(outcome.findings.first?.message.description.contains("plural.one, plural.other") == true)
  }

  @Test func aGeneratedTableRefusesItsRows() throws {
    let project = try Request([english: "a = A;", german: "// Generated. Do not edit.\n\na = B;"])
    #expect(try setting(["key": "a", "locale": "de", "text": "C"], in: project).findings.map(\.severity) == [.error])
  }

  @Test(arguments: [
    ("pond", "de", "See", false), ("hi", "de", "Hallo %@", false), ("pond", "en", "Lake", false),
    ("pond", "de", "5%d", true),
    ("hi", "en", "Hi", true), ("pond", "sv", "Damm", true), ("nest", "en", "Nest", true), ("Buy", "en", "Order", true),
  ])
  func theCodeIsReadOnlyWhereItCouldMatter(key: String, locale: String, text: String, isRead: Bool) throws {
    let project = try Request(files.merging(["a.swift": #"NSLocalizedString("hi", comment: "")"#]) { $1 })
    let job = SetEntries([EntryRow(key: Key(key), locale: LocaleName(locale), text: text)])
    #expect(try job.runNarrowed(project).request.usage.all.isEmpty != isRead)
  }

  @Test(arguments: [#"{"version": 2, "entries": []}"#, #"{"strings": []}"#, "[{]"])
  func otherJSONIsRefusedWithItsPlace(text: String) {
    #expect(failure { try EntryRow.read(path: "/e.json", data: Bytes(text)) }?.hasPrefix("/e.json:1:") == true)
  }
}
