import Testing

@testable import L10nKit

struct CatalogValidatorTests {
  private typealias Sample = CatalogSamples

  private static let ducks = Sample.varied("plural", ["one": "A duck", "other": "%lld ducks"])
  private static let variable: JSONValue = [
    "stringUnit": ["value": "%#@n@"],
    "substitutions": [
      "n": ["formatSpecifier": "lld", "variations": ["plural": ["other": Sample.unit("%arg ducks, %2$.1f kg")]]]
    ],
  ]

  private func catalog(_ localizations: JSONValue) -> CatalogFile {
    Sample.file(Sample.text(["k": ["localizations": localizations]]))
  }

  @Test(
    arguments: [
      (Sample.varied("plural", ["one": "Duck", "other": "Ducks"]), "no plural form prints the number"),
      (Sample.varied("plural", ["other": "%'d or % d or %*d"]), "no plural form prints the number"),
      (Sample.varied("plural", ["other": "%lld ducks, %.1f kg"]), "numbers of two types"),
      (Sample.varied("plural", ["other": "%lld and %#@n@"]), "uses a variable"),
      (["variations": ["device": ["mac": Sample.unit("x"), "other": ducks]]], "other devices varies further"),
      (["variations": ["plural": ["other": Sample.varied("device", ["mac": "%d"])]]], "varies further"),
      (["variations": ["device": ["mac": variable]]], "substitutions of its own"),
    ] as [(JSONValue, String)])
  func whatXcodeRefusesIsAnError(node: JSONValue, cause: String) {
    let findings = catalog(["de": node]).findings
    #expect(findings.map(\.severity) == [.error])
    #expect(findings.first?.locale == "de")
    #expect(findings.first?.message.description.contains(cause) == true)
  }

  @Test(
    arguments: [
      ducks, variable, Sample.varied("plural", ["other": "%lld of %lld"]),
      ["variations": ["device": ["mac": ducks, "other": Sample.unit("Ducks")]]],
    ] as [JSONValue])
  func whatXcodeBuildsPasses(node: JSONValue) {
    #expect(catalog(["en": node]).report == [])
  }

  @Test(arguments: [("%lld ducks", 0), ("Ducks", 1), ("%lld ducks, %f kg", 1)])
  func aPluralMayTakeItsNumberFromTheSource(source: String, errors: Int) {
    let file = catalog(["en": Sample.unit(source), "ja": Sample.varied("plural", ["other": "鴨"])])
    #expect(file.findings.count == errors)
  }

  @Test func noEditAddsAnErrorButAnOldOneBlocksNoOther() throws {
    let numberless = Message(text: "").setting(text: "Ducks", at: FormPath([.variant(.plural, "other")]))
    let file = catalog(["de": Sample.varied("plural", ["other": "Enten"])])
    #expect(failure { try file.data(applying: ["fr": [.set("k", "Canards")]]) } == nil)
    #expect(
      failure { try file.data(applying: ["fr": [.setMessage("k", numberless)]]) }?.contains("not build in fr") == true)
  }

  @Test func aMissingVersionHasItsFix() throws {
    let file = Sample.file(#"{"sourceLanguage": "en", "strings": {}}"#)
    guard case .splice(let edits) = try #require(file.findings.first?.fix) else { throw L10nError(Phrase("no splice")) }
    #expect(Sample.file(try file.source.data(applying: edits).string).report == [])
  }

  @Test(arguments: [#"{"a": {}}, "b": {"localizations": {}}"#, #"{"a": {"b": {"localizations": {}}}}"#])
  func anEntryOutsideStringsIsLost(strings: String) {
    let file = Sample.file(#"{"sourceLanguage": "en", "version": "1.0", "strings": \#(strings)}"#)
    #expect(file.findings.labels == ["ignored-tail b"])
  }
}
