import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct EditEntryTests {
  let files = [
    english: "\"a\" = \"A\";\n\"b\" = \"%@ B\";\n", "Base.lproj/Localizable.strings": "\"a\" = \"A\";\n",
    german: "// Head\r\n\ta  =  \"Alt\" ; // why\r\n",
  ]

  private func entry(_ key: Key, _ locale: LocaleName? = nil, form: String? = nil) -> EditEntry {
    var edit = EditEntry(key: key)
    (edit.locale, edit.form) = (locale, form)
    return edit
  }

  @Test func setChangesNoOtherByte() throws {
    let project = try Request(files)
    let after = try project.applying(SetText("Neu", for: entry("a", "German")).run(project).changes)
    #expect(try after.text(german) == files[german]?.replacing("Alt", with: "Neu"))
  }

  @Test func theBaseLanguageIncludesTheBaseFolder() throws {
    #expect(
      try SetText("Z", for: entry("a")).run(Request(files)).paths == [
        "Base.lproj/Localizable.strings", german, english,
      ])
  }

  @Test func aTextThatWouldCrashIsHeldBack() throws {
    let outcome = try SetText("%d", for: entry("b", "de")).run(Request(files))
    #expect(outcome.findings.map(\.rule) == [.formatMismatch])
    #expect(outcome.paths == [])
  }

  @Test func removeTakesEveryLocaleOrOne() throws {
    #expect(try Remove([entry("a")]).run(Request(files)).paths.count == 3)
    #expect(try Remove([entry("a", "de")]).run(Request(files)).paths == [german])
    #expect(failure { try Remove([entry("b", "de")]).run(Request(files)) } == #"there is no key "b" in de"#)
  }

  @Test func aKeyInTwoBundlesNeedsAChoice() throws {
    let project = try Request(["A/\(english)": #""a" = "1";"#, "B/\(english)": #""a" = "2";"#])
    #expect(failure { try entry("a").get(from: project) as Any }?.contains("--bundle") == true)
  }

  @Test func removeTakesNoMoreThanWasNamed() throws {
    let project = try ExchangeSamples.catalog(["de": ExchangeSamples.ducks, "en": ExchangeSamples.ducks])
    #expect(failure { try Remove([entry("k", "en")]).run(project) }?.contains("would go with it") == true)
    #expect(
      failure { try Remove([entry("k", "de", form: "other")]).run(project) }?.contains("cannot do without") == true)
    #expect(
      try project.forms(of: "k", in: "de", after: Remove([entry("k", "de", form: "one")]).run(project)).count == 1)
  }

  @Test func aVariablesFormIsAddressedByItsName() throws {
    let project = try Request([ExchangeSamples.pluralsName: ExchangeSamples.plurals])
    #expect(try entry("n", form: "v.one").get(from: project)?.forms.map(\.text) == ["%d duck"])
  }

  @Test func editingANewerCatalogWarns() throws {
    let project = try Request([ExchangeSamples.catalogName: CatalogSamples.text([:]).replacing("1.0", with: "2.0")])
    #expect(try SetText("x", for: entry("k")).run(project).findings.labels == ["catalog-version"])
  }

  @Test func aPluralIsAddressedByItsForm() throws {
    let example = RuleExample.plural(in: "de", ["one": "Eine", "other": "%d Enten"])
    let project = try Request(Dictionary(uniqueKeysWithValues: example.files.map { ($0.path, $0.text) }))
    #expect(failure { try SetText("x", for: entry("ducks", "de")).run(project) }?.contains("--form") == true)
    let added = try project.applying(SetText("Keine", for: entry("ducks", "de", form: "zero")).run(project).changes)
    #expect(try entry("ducks", "de", form: "zero").get(from: added)?.forms.map(\.text) == ["Keine"])
    let removed = try added.applying(Remove([entry("ducks", "de", form: "zero")]).run(added).changes)
    #expect(try removed.text("de.lproj/Localizable.stringsdict") == project.text("de.lproj/Localizable.stringsdict"))
  }
}
