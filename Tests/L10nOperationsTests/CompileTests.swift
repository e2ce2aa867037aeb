import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct CompileTests {
  /// The files that compiling gives, by their path below the output folder, as Apple's parser reads them.
  private func compile(_ strings: JSONValue) throws -> [String: [String: Any]] {
    let files = MemoryFiles(["/T.xcstrings": Bytes(CatalogSamples.text(strings))])
    let changes = try Compile.run(catalogs: ["/T.xcstrings"], into: "/out", files: files).changes.changes
    return Dictionary(
      uniqueKeysWithValues: changes.map { (Path.relative($0.path, to: "/out"), $0.new?.readByFoundation ?? [:]) })
  }

  @Test func plainUnitsShipWhateverTheirStateAndMissingOnesAreLeftOut() throws {
    let files = try compile([
      "a": ["localizations": ["de": CatalogSamples.unit("%(count)lld x", "new")]], "b": [:],
      "c": ["extractionState": "manual"],
    ])
    #expect(
      files as? [String: [String: String]] == ["de.lproj/T.strings": ["a": "%lld x"], "en.lproj/T.strings": ["c": "c"]])
  }

  @Test func aPluralIsTypedByItsFirstNumber() throws {
    let plural = CatalogSamples.varied("plural", ["one": "%@ has one", "other": "%@ has %u"])
    let files = try compile(["k": ["localizations": ["en": plural]]])
    let entry = try #require(files["en.lproj/T.stringsdict"]?["k"] as? [String: Any])
    #expect(entry["NSStringLocalizedFormatKey"] as? String == "%2$#@value@")
    #expect((entry["value"] as? [String: String])?["NSStringFormatValueTypeKey"] == "u")
    #expect((entry["value"] as? [String: String])?["other"] == "%1$@ has %2$u")
  }

  @Test func aDevicesOtherGoesToTheStringsFile() throws {
    let files = try compile([
      "k": ["localizations": ["en": CatalogSamples.varied("device", ["mac": "Click", "other": "Tap"])]]
    ])
    #expect(files["en.lproj/T.strings"] as? [String: String] == ["k": "Tap"])
    #expect(
      files["en.lproj/T.stringsdict"]?["k"] as? [String: [String: String]] == [
        "NSStringDeviceSpecificRuleType": ["mac": "Click"]
      ])
  }

  @Test func aLocaleCannotLeadOutOfTheFolder() {
    let cause = failure { try compile(["k": ["localizations": ["../de": CatalogSamples.unit("x")]]]) }
    #expect(cause?.hasSuffix(#""../de" cannot be the name of a locale"#) == true)
  }

  @Test(arguments: [("%@ has %lld", ["k": "k"]), ("Pond", [:]), ("%s", [:]), ("%2$@", [:])])
  func aManualKeyWithArgumentsStandsInForAMissingTranslation(source: String, added: [String: String]) throws {
    let files = try compile([
      "a": ["localizations": ["de": CatalogSamples.unit("A")]],
      "k": ["extractionState": "manual", "localizations": ["en": CatalogSamples.unit(source)]],
    ])
    #expect(files["de.lproj/T.strings"] as? [String: String] == added.merging(["a": "A"]) { $1 })
  }

  @Test func aNewSourceUnitIsLeftToTheCode() throws {
    let unit: JSONValue = ["en": CatalogSamples.unit("Text", "new")]
    let files = try compile([
      "a": ["localizations": unit], "b": ["extractionState": "migrated", "localizations": unit],
    ])
    #expect(files["en.lproj/T.strings"] as? [String: String] == ["b": "Text"])
  }

  @Test func aRetiredLanguageCodeIsReplacedUnlessItsSuccessorIsThere() throws {
    let unit = CatalogSamples.unit("x")
    let files = try compile(["a": ["localizations": ["iw": unit, "kmr-TR": unit, "nb": unit, "no": unit]]])
    #expect(files.keys.map(Path.parent).sorted() == ["en", "he", "ku-TR", "nb", "no"].map { $0 + ".lproj" })
  }
}
