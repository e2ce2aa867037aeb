import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct ExtractCatalogTests {
  private let translated: JSONValue = ["localizations": ["de": CatalogSamples.unit("x")]]

  private func project(_ strings: JSONValue, _ code: String) throws -> Request {
    try Request(["Localizable.xcstrings": CatalogSamples.text(strings), "a.swift": code])
  }

  @Test func newKeysLookAsXcodeWritesThem() throws {
    let code = #"Text("Pond", comment: "C"); Text(""); String(localized: "k", defaultValue: "V"); Text("\(1) of \(2)")"#
    #expect(
      try project([:], code).extracted().catalogEntries() == [
        "": "{}", "Pond": #"{"comment":"C"}"#,
        "k":
          #"{"extractionState":"extracted_with_value","localizations":{"en":{"stringUnit":{"state":"new","value":"V"}}}}"#,
        "%lld of %lld": #"{"localizations":{"en":{"stringUnit":{"state":"new","value":"%1$lld of %2$lld"}}}}"#,
      ])
  }

  @Test func vanishedKeysGoStaleOrAreDeleted() throws {
    let before = try project(["Hand": ["extractionState": "manual"], "Plain": [:], "Was": translated], lookups("k"))
    let synced = try before.extracted().catalogEntries()
    #expect(synced["Plain"] == "{}" && synced["Was"]?.contains("stale") == true)
    #expect(try before.extracted(prune: true).catalogEntries().keys.sorted() == ["Hand", "Was", "k"])
  }

  @Test func aStaleKeyThatReturnsIsLiveAgain() throws {
    #expect(try project(["k": ["extractionState": "stale"]], lookups("k")).extracted().catalogEntries() == ["k": "{}"])
  }

  @Test func aKeyThatXcodeCannotSeeIsManual() throws {
    let code = #"func tr(_ k: String) -> String { NSLocalizedString(k, comment: "") }; tr("a"); tr("b"); Text("b")"#
    #expect(try project([:], code).extracted().catalogEntries() == ["a": #"{"extractionState":"manual"}"#, "b": "{}"])
  }

  @Test func anUnknownTypeMeansTheKeyThatExists() throws {
    let outcome = try project(["%lld left": [:]], #"Text("\(store.remaining()) left")"#).extracting(prune: true)
    #expect(outcome.paths == [] && outcome.findings.isEmpty)
  }

  @Test func aNewTableBesideACatalogIsOne() throws {
    let result = try project([:], #"Text("a", tableName: "Shop"); Text("•", tableName: "Shop")"#).extracted()
    #expect(try result.catalogEntries("Shop.xcstrings") == ["a": "{}", "•": "{}"])
  }

  @Test func anInterfaceCatalogFollowsItsObjects() throws {
    let name = "mul.lproj/Main.xcstrings"
    let project = try Request([
      "Base.lproj/Main.xib": #"<document><label text="Pond" id="a"/></document>"#,
      name: CatalogSamples.text(["a.other": translated, "b.text": translated]),
    ])
    let entries = try project.extracted().catalogEntries(name)
    #expect(entries.mapValues { $0.contains("stale") } == ["a.other": false, "a.text": false, "b.text": true])
  }

  @Test func aLetterlessKeyThatXcodeCannotSeeStaysOut() throws {
    let code = #"func tr(_ k: String) -> String { NSLocalizedString(k, comment: "") }; tr(", "); Text(" ")"#
    #expect(try project([:], code).extracted().catalogEntries() == [" ": "{}"])
  }
}
