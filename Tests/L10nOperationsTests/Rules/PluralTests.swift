import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct PluralTests {
  private typealias Sample = CatalogSamples

  private static let oneDuck = Sample.varied("plural", ["one": "1 duck", "other": "%lld ducks"])

  private func shown(_ key: Key, _ count: Int, in language: String, of project: Request, on device: String? = nil)
    throws -> String?
  {
    var resolve = Resolve(.key(key), languages: [language])
    resolve.formatter = MessageFormatter(arguments: [FormatArgument(integer: count)], device: device)
    return try resolve.run(project).value
  }

  @Test(arguments: [("de", false), ("fr", true), ("pt-BR", true), ("pt-PT", false), ("is", true), ("hi", true)])
  func aHardCodedOneIsWrongWhereItServesOtherCounts(locale: String, isWrong: Bool) throws {
    let translation = Sample.varied("plural", ["one": "1 🦆", "other": "%lld 🦆"])
    let project = try ExchangeSamples.catalog(
      JSONValue(members: [.init("en", Self.oneDuck), .init(locale, translation)]))
    #expect(try project.checked == (isWrong ? ["plural-count \(locale) k"] : []))
    #expect(try project.applying(Fix().run(project).outcome.changes).checked == [])
  }

  @Test(arguments: [("ru", 21, "21 ducks"), ("fr", 0, "0 ducks"), ("de", 1, "1 duck")])
  func aStubKeepsTheCountRight(locale: String, count: Int, text: String) throws {
    let project = try ExchangeSamples.catalog(["en": Self.oneDuck])
    let stubbed = try project.applying(project.stubbing(LocaleName(locale)).changes)
    #expect(try shown("k", count, in: locale, of: stubbed) == text)
  }

  @Test(arguments: [false, true]) func aPlainTranslationOfAPluralIsShownOnlyBesideOtherPlurals(hasPlural: Bool) throws {
    let other: JSONValue =
      hasPlural ? ["localizations": ["de": Self.oneDuck, "en": Self.oneDuck]] : ["shouldTranslate": false]
    let strings: JSONValue = [
      "k": ["localizations": ["de": Sample.unit("Enten: %lld"), "en": Self.oneDuck]], "n": other,
    ]
    let project = try Request([ExchangeSamples.catalogName: Sample.text(strings)])
    #expect(try shown("k", 2, in: "de", of: project) == (hasPlural ? "Enten: 2" : "2 ducks"))
    #expect(try project.checked.isEmpty == hasPlural)
    #expect(try Status().run(project).locales.first { $0.name == "de" }?.tally.missing == (hasPlural ? 0 : 1))
  }

  @Test func aMissingValueTypeIsTakenFromTheForms() throws {
    let untyped = ExchangeSamples.plurals.replacing("<key>NSStringFormatValueTypeKey</key><string>d</string>", with: "")
    let project = try Request([ExchangeSamples.pluralsName: untyped])
    #expect(try project.checked == ["plural-structure en n"])
    #expect(try project.applying(Fix().run(project).outcome.changes).checked == [])
  }

  private func deviceRule() throws -> Request {
    let rule =
      "<key>k</key><dict><key>NSStringDeviceSpecificRuleType</key><dict><key>mac</key><string>Click</string></dict></dict>"
    return try Request([english: "k = Tap;", ExchangeSamples.pluralsName: infoPlist([:], then: rule)])
  }

  @Test func aDeviceRuleKeepsItsFallbackInAStub() throws {
    let project = try deviceRule()
    let stubbed = try project.applying(project.stubbing("de").changes)
    #expect(try stubbed.texts(german) == ["k": "Tap"])
    #expect(try ["mac", "iphone"].map { try shown("k", 0, in: "de", of: stubbed, on: $0) } == ["Click", "Tap"])
  }

  @Test func aDeviceRuleKeepsItsFallbackThroughATranslator() throws {
    let (project, id) = (try deviceRule(), "/k:dict/NSStringDeviceSpecificRuleType:dict/mac:dict/:string")
    #expect(try project.exportedUnits("de") == ["k: Tap", id + ": Click"])
    let outcome = try project.importing(("k", "Tap", "Tippen"), (id, "Click", "Klicken"))
    #expect(try project.forms(of: "k", in: "de", after: outcome) == ["device.mac=Klicken", "device.other=Tippen"])
    #expect(try project.applying(outcome.changes).texts(german) == ["k": "Tippen"])
  }

  @Test func aMergeOfTwoSoundCatalogsMustBuildToo() {
    func catalog(_ one: String, _ other: String) -> String {
      Sample.text(["k": ["localizations": ["en": Sample.varied("plural", ["one": one, "other": other])]]])
    }
    let cause = failure {
      try Merge.text(catalog("%d duck", "%d ducks"), catalog("Duck", "%d ducks"), catalog("%d duck", "Ducks"))
    }
    #expect(cause?.contains("no plural form prints the number") == true)
  }
}
