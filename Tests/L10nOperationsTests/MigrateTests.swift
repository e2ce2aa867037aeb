import Testing

@testable import L10nOperations
@testable import L10nProject

struct MigrateTests {
  private func migrate(_ files: [String: String], isForced: Bool = false) throws -> (
    project: Request, notices: [String]
  ) {
    let project = try Request(files)
    let outcome = try Migrate.run(project, isForced: isForced)
    return (project.applying(outcome.changes), outcome.notices.map { $0.english(relativeTo: "/p") })
  }

  @Test func commentsPluralsAndLocalesMoveIntoOneCatalog() throws {
    let (project, notices) = try migrate([
      english: #"/* Title */ "a" = "Pond";"#, german: #""a" = "Teich"; "old" = "Alt";"#,
      ExchangeSamples.pluralsName: ExchangeSamples.plurals,
    ])
    let expected = CatalogSamples.text([
      "a": [
        "comment": "Title", "extractionState": "migrated",
        "localizations": ["de": CatalogSamples.unit("Teich"), "en": CatalogSamples.unit("Pond")],
      ],
      "n": [
        "extractionState": "migrated",
        "localizations": ["en": CatalogSamples.varied("plural", ["one": "%d duck", "other": "%d ducks"])],
      ],
      "old": ["extractionState": "stale", "localizations": ["de": CatalogSamples.unit("Alt")]],
    ])
    #expect(project.tree.files == ["/p/Localizable.xcstrings"])
    #expect(notices == [])
    #expect(try project.text("Localizable.xcstrings") == expected)
  }

  @Test func aStubStaysUntranslated() throws {
    let start = try Request([english: #""a" = "Pond";"#])
    let stubbed = try start.applying(start.stubbing("de").changes)
    #expect(try stubbed.applying(Migrate.run(stubbed).changes).diffed() == ["untranslated de a"])
  }

  @Test func whatACatalogHasNoRoomForIsMentioned() throws {
    let notices = try migrate(
      [
        english: #"/* A */ "a" = "Pond";"#, german: "\"a\" = \"See\";\n/* B */\n\"a\" = \"Teich\";",
        "fr.lproj/Localizable.strings": "",
      ], isForced: true
    ).notices
    #expect(notices.count == 3)
    #expect(notices.allSatisfy { $0.hasPrefix("Localizable: left out") })
  }

  @Test func commentsAreDroppedOnlyIfGitHasThem() throws {
    let app = try ScratchFolder([english: "a = A;\n\n// Birds\n\nb = B;\n"])
    func cause() -> String? {
      failure { try Migrate.run(Request(Selection(workingFolder: app.root), files: DiskFiles())) }
    }
    #expect(cause()?.contains("git does not have them") == true)
    try app.commitAll()
    #expect(cause() == nil)
    try app.write([english: "a = A;\n\n// Ducks\n\nb = B;\n"])
    #expect(cause()?.contains("git does not have them") == true)
  }

  @Test func notesForTranslatorsBecomeComments() throws {
    let project = try migrate([english: "a = A;", "qqq.lproj/Localizable.strings": "a = Title;"]).project
    let entry = try #require(project.catalogEntries()["a"])
    #expect(entry.contains(#""comment":"Title""#))
    #expect(!entry.contains("qqq"))
  }

  @Test(arguments: ["Settings.bundle/en.lproj/Root.strings", "Plain.strings"])
  func aTableThatCannotBeACatalogStays(name: String) throws {
    let (project, notices) = try migrate([english: #""a" = "A";"#, name: #""a" = "A";"#])
    #expect(project.tree.files.contains("/p/" + name))
    #expect(notices.count == 1)
  }

  @Test func aFileThatWasReadInPartStopsEverything() {
    let cause = failure {
      try migrate([english: #""a" = "A";"#, "de.lproj/Other.strings": #""a" = "x";; "b" = "y";"#])
    }
    #expect(cause?.hasPrefix("/p/de.lproj/Other.strings:1:11") == true)
  }

}
