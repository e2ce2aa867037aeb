import TestSupport
import Testing

@testable import L10nKit

struct CatalogReaderTests {
  private typealias Sample = CatalogSamples

  @Test func everyKeyIsInTheSourceTableAndSharesItsFields() throws {
    let file = Sample.file(
      Sample.text([
        "Brand": [
          "comment": " Name ", "extractionState": "manual", "future": [["x": 1]],
          "localizations": ["de": Sample.unit("Marke", "needs_review"), "fr": [:]], "shouldTranslate": false,
        ],
        "k": ["localizations": ["en": Sample.unit("Pond", "from_the_future")]],
      ]))
    #expect(file.findings.isEmpty)
    #expect(file.tables.keys.sorted() == ["de", "en"])
    #expect(file.tables["en"]?.entries.map(\.message.plainText) == ["Brand", "Pond"])
    #expect(file.tables["en"]?.entries.map(\.isImplicit) == [true, false])
    let german = try #require(file.tables["de"]?["Brand"])
    #expect(german.comment == "Name")
    #expect(german.lifecycle == .manual)
    #expect(!german.shouldTranslate)
    #expect(german.message.state == .needsReview)
    #expect(german.location?.position?.line == 13)
  }

  @Test func variantsSubstitutionsAndSetsAreRead() throws {
    var count = Sample.varied("plural", ["few": "F", "one": "%arg", "other": "O"])
    count[field: "argNum"] = 2
    count[field: "formatSpecifier"] = "d"
    var german = Sample.varied("device", ["other": "%#@n@", "mac": "M"])
    german[field: "substitutions"] = ["n": count]
    let french: JSONValue = ["stringSet": ["state": "new", "values": ["a", "b"]]]
    let file = Sample.file(Sample.text(["k": ["localizations": ["de": german, "fr": french]]]))
    let message = try #require(file.tables["de"]?["k"]?.message)
    #expect(
      message.spelledForms == [
        "device.mac=M", "device.other=%#@n@", "substitutions.n.plural.one=%arg", "substitutions.n.plural.few=F",
        "substitutions.n.plural.other=O",
      ])
    #expect(message.substitutions.first?.position == 2)
    #expect(message.substitutions.first?.specifier == "d")
    #expect(file.tables["fr"]?["k"]?.message.spelledForms == ["stringSet.0=a", "stringSet.1=b"])
  }

  @Test func theSourceLanguageMayComeLast() {
    let file = Sample.file(#"{"strings":{"a":{},"é":{},"e\u0301":{}},"sourceLanguage":"de"}"#)
    #expect(file.tables["de"]?.entries.count == 3)
  }

  @Test(arguments: [("1.3", false), ("1.4", true), ("1.10", true), ("2", true)])
  func aNewerVersionIsAWarning(version: String, warns: Bool) {
    let file = Sample.file(#"{"sourceLanguage":"en","strings":{"a":{}},"version":"\#(version)"}"#)
    #expect(file.findings.map(\.rule) == (warns ? [.catalogVersion] : []))
    #expect(file.tables["en"]?.entries.count == 1)
  }

  @Test(arguments: [
    ("[]", "1:1: expected an object"), (#"{"strings":{}}"#, #"1:1: the catalog has no "sourceLanguage""#),
    (#"{"strings":{"a":"b"}}"#, "1:17: expected an object"),
    (#"{"strings":{"a":{"comment":1}}}"#, "1:28: expected text"),
    (#"{"strings":{"a":{"localizations":{"de":{"stringUnit":{}}}}}}"#, #"1:41: this "stringUnit" has no "value""#),
    (#"{"strings":{"a":{"localizations":{"de":{"argNum":0}}}}}"#, #"1:50: "argNum" must"#),
    (#"{"strings":{},"strings":{}}"#, "1:15: the catalog has a second"),
  ])
  func aWrongShapeIsLocatedAndBlocksWriting(text: String, expected: String) {
    let error = thrownError { try Sample.file(text).data(applying: [:]) }
    #expect(error?.description.hasPrefix("/Localizable.xcstrings:" + expected) == true, "\(String(describing: error))")
  }

  @Test func theDeepestNestingIsRefusedWithoutOverflow() {
    let nested = String(repeating: #"{"variations":{"device":{"a":"#, count: 100)
    let file = Sample.file(#"{"strings":{"a":{"localizations":{"de":"# + nested)
    #expect(file.findings.map(\.message.key) == [Limits.tooDeep.key])
  }
}
