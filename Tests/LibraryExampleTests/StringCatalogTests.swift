import Foundation
import L10nKit
import Testing

struct StringCatalogTests {
  private static let text = """
    {"sourceLanguage": "en", "version": "1.0", "strings": {
      "Pond": {"future": [1], "comment": "Water", "localizations": {
        "pt-BR": {"stringUnit": {"state": "needs_review", "value": "Lago"}}}}}}
    """

  private static let repeating = text.replacing("\"strings\": {", with: "\"strings\": {\n  \"Pond\": {},")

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
    #expect { try StringCatalog(data: broken) } throws: { ($0 as? L10nError)?.line == 2 }
  }

  @Test func aKeySaysWhetherItIsToBeTranslated() throws {
    let text = """
      {"sourceLanguage": "en", "version": "1.0", "strings": {
        "Pond": {}, "%lld": {}, "Name": {"shouldTranslate": false}, "Old": {"extractionState": "stale"},
        "Own": {"extractionState": "manual"}}}
      """
    let catalog = try StringCatalog(data: Data(text.utf8))
    #expect((catalog.keys + ["absent"]).filter(catalog.shouldTranslate) == ["Pond", "Own"])
    #expect(["Pond", "Old", "Own", "absent"].map(catalog.extractionState) == [.extracted, .stale, .manual, nil])
  }

  @Test(arguments: [
    ("Hallo, %@!", nil), ("Hallo, %d!", "format-mismatch true"), ("Hallo!", "format-unused false"),
    ("%#@n@", "plural-structure true"),
  ])
  func aTranslationIsCheckedAgainstItsBase(text: String, expected: String?) throws {
    var catalog = try catalog()
    #expect(catalog.problem(forKey: "Pond", locale: "de") == nil)
    try catalog.setText(text, forKey: "Hello, %@!", locale: "de")
    let problems = [
      catalog.problem(forKey: "Hello, %@!", locale: "de"), TranslationProblem(text: text, base: "Hi, %@!"),
    ]
    #expect(problems.map { $0.map { "\($0.rule) \($0.isError)" } } == [expected, expected])
  }

  @Test(arguments: [Self.text, Self.text.replacing("\n", with: "\r\n"), Self.repeating, nil])
  func editsInARowEqualEditsWithASaveAfterEach(text: String?) throws {
    var kept = try text.map { try StringCatalog(data: Data($0.utf8)) } ?? StringCatalog(sourceLanguage: "en")
    var saved = kept
    let edits: [(inout StringCatalog) throws -> Void] = [
      { try $0.setText("Teich", forKey: "Pond", locale: "de") }, { try $0.setText("A", forKey: "a\"", locale: "fr") },
      { try $0.setComment("Note", forKey: "a\"") }, { try $0.setText("Zoo", forKey: "Zoo", locale: "ja") },
      { try $0.setState(.needsReview, forKey: "Pond", locale: "de") }, { try $0.remove(key: "Zoo") },
      { try $0.remove(key: "Pond", locale: "pt-BR") }, { try $0.setTexts(["b": "B", "Pond": "Étang"], locale: "fr") },
      { try $0.remove(key: "Pond") },
    ]
    for edit in edits {
      try edit(&kept)
      try edit(&saved)
      saved = try StringCatalog(data: saved.data)
      #expect(String(decoding: kept.data, as: UTF8.self) == String(decoding: saved.data, as: UTF8.self))
      #expect(kept.keys == saved.keys)
      #expect(kept.locales == saved.locales)
    }
  }

  @Test func aSmallBatchIsAllOrNothing() throws {
    var catalog = try StringCatalog(sourceLanguage: "en")
    try catalog.setTexts(Dictionary(uniqueKeysWithValues: (1...40).map { ("k\($0)", "Text") }), locale: "de")
    let before = catalog.data
    #expect(throws: L10nError.self) {
      try catalog.setTexts(["k1": "%lld Enten", "k2": "Enten"], locale: "fr", form: "plural.other")
    }
    #expect(catalog.data == before)
  }
}
