import Foundation
import L10nKit
import Testing

struct StringCatalogTests {
  private static let text = """
    {"sourceLanguage": "en", "version": "1.0", "strings": {
      "Pond": {"future": [1], "comment": "Water", "localizations": {
        "pt-BR": {"stringUnit": {"state": "needs_review", "value": "Lago"}}}}}}
    """

  private func catalog() throws -> StringCatalog { try StringCatalog(data: Data(Self.text.utf8)) }

  @Test func keysLocalesTextsAndStatesAreRead() throws {
    let catalog = try catalog()
    #expect(catalog.keys == ["Pond"])
    #expect(catalog.locales == ["en", "pt-BR"])
    #expect(catalog.comment(forKey: "Pond") == "Water")
    #expect(["en", "pt_br", "de"].map { catalog.text(forKey: "Pond", locale: $0) } == ["Pond", "Lago", nil])
    #expect(catalog.state(forKey: "Pond", locale: "pt-BR") == .needsReview)
  }

  @Test func anEditIsASplice() throws {
    var catalog = try catalog()
    try catalog.setText("Lagoa", forKey: "Pond", locale: "pt_BR")
    let edited = Self.text.replacing("Lago", with: "Lagoa").replacing("needs_review", with: "translated")
    #expect(String(decoding: catalog.data, as: UTF8.self) == edited)
  }

  @Test func aNewCatalogGainsKeysLocalesAndForms() throws {
    var catalog = try StringCatalog(sourceLanguage: "en")
    try catalog.setText("%lld Enten", forKey: "%lld ducks", locale: "de", form: "plural.other")
    try catalog.setText("Eine Ente", forKey: "%lld ducks", locale: "de", form: "plural.one", state: .needsReview)
    try catalog.setTexts(["b": "B", "a": "A"], locale: "fr")
    let forms = try StringCatalog(data: catalog.data).forms(forKey: "%lld ducks", locale: "de")
    #expect(
      forms.map { "\($0.path) \($0.text) \($0.state)" } == [
        "plural.one Eine Ente needsReview", "plural.other %lld Enten translated",
      ])
    #expect(catalog.keys == ["%lld ducks", "a", "b"])
  }

  @Test func statesCommentsLocalesAndKeysAreChangedAndRemoved() throws {
    var catalog = try catalog()
    try catalog.setState(.translated, forKey: "Pond", locale: "pt-BR")
    try catalog.setComment("", forKey: "Pond")
    #expect(catalog.state(forKey: "Pond", locale: "pt-BR") == .translated)
    #expect(catalog.comment(forKey: "Pond") == nil)
    try catalog.remove(key: "Pond", locale: "pt-BR")
    #expect(catalog.locales == ["en"])
    try catalog.remove(key: "Pond")
    #expect(catalog.keys == [])
  }

  @Test(arguments: [
    ("de", "plural.other"), ("de", "plural.several"), ("de", "substitutions.n.plural.one"), ("no such", ""),
  ])
  func anEditThatXcodeWouldRefuseChangesNothing(locale: String, form: String) throws {
    var catalog = try catalog()
    #expect(throws: L10nError.self) { try catalog.setText("Teiche", forKey: "Pond", locale: locale, form: form) }
    #expect(catalog.data == Data(Self.text.utf8))
  }

  @Test func aFaultHasItsLine() {
    let broken = Data(Self.text.replacing("[1]", with: "[1").utf8)
    #expect(#expect(throws: L10nError.self) { try StringCatalog(data: broken) }?.line == 2)
  }
}
