import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// What commands make of files that the project does not ship, or lists and lacks.
struct UnshippedFileTests {
  @Test func noTableIsStartedBesideOneThatIsListedAndAbsent() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", ["App/a.swift", "App/Texts/" + english])]),
      "App/a.swift": lookups("Pond"),
    ])
    let outcome = try project.extracting()
    #expect(outcome.paths == [])
    #expect(outcome.notices.contains { $0.description.contains("is not there") })
    #expect(project.usage.unwrittenTables.isEmpty)
  }

  @Test func anInterfaceFileThatDoesNotShipGetsNoTable() throws {
    let xib = #"<document><objects><menuItem title="Quit" id="a-b-c"/></objects></document>"#
    let project = try PondApp.request(with: ["App/Base.lproj/Menu.xib": xib])
    #expect(try project.stubbing("fr").localizedPaths == ["App/fr.lproj/Localizable.strings"])
  }

  @Test func aLanguageThatDoesNotShipGetsNoFurtherTable() throws {
    let listed = PondApp.files.keys.sorted() + ["App/en.lproj/Help.strings"]
    let files = [
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", listed)]),
      "App/en.lproj/Help.strings": #""Swim" = "Swim";"#,
      "App/fr.lproj/Localizable.strings": #""Pond" = "Mare"; "Pump" = "Pompe";"#,
    ]
    #expect(
      try Request(PondApp.files.merging(files) { $1 }).stubbing(all: true).localizedPaths == [
        "App/de.lproj/Help.strings"
      ])
  }

  @Test func aLeftoverTableIsOneFindingAndGainsNoLanguage() throws {
    let project = try PondApp.request(with: [
      "App/a.swift": lookups("Pond", "Pump"), "App/en.lproj/Old.strings": #""a" = "A"; "b" = "B";"#,
      "App/fr.lproj/Old.strings": #""c" = "C";"#,
    ])
    #expect(try project.checked == ["not-in-project"])
    #expect(try project.stubbing(all: true).paths == [])
  }

  @Test func aCatalogThatReplacedTheListedFilesIsStillChecked() throws {
    let units: JSONValue = ["en": CatalogSamples.unit("Hi %@"), "de": CatalogSamples.unit("Hallo %d")]
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", ["App/" + english])]),
      "App/Localizable.xcstrings": CatalogSamples.text(["hi": ["localizations": units]]),
    ])
    #expect(try project.checked == ["format-mismatch de hi", "not-in-project"])
  }
}
