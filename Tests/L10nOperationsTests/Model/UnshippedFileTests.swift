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

  @Test(
    arguments: ["fastlane/screenshots/en-US/title.strings", "Notes/words.strings", "Vendor/Kit/de.lproj/Kit.strings"])
  func aStrayTableDoesNotTakeTheTextsOfAnAppWithoutOne(stray: String) throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", ["App/a.swift"])]),
      "App/a.swift": lookups("Pond"), stray: #""Swim" = "Swim";"#,
    ])
    #expect(try project.extracting().localizedPaths == ["App/" + english])
  }

  @Test func statusSaysWhyAFileCountsAsMissing() throws {
    let shop = "de.lproj/Shop.strings"
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", [english, german, "en.lproj/Shop.strings"])]),
      english: "a = Pond;", german: "a = Teich;", "en.lproj/Shop.strings": "b = Lake;", shop: "b = See;",
    ])
    let progress = try Status().run(project)
    #expect(progress.locales.map(\.tally.missing) == [1])
    #expect(progress.notices.contains { $0.description.contains(shop) })
  }

  @Test(arguments: [([english], Severity.warning), ([english, german], .error)])
  func aFaultIsAnErrorOnlyInAFileThatShips(shipped: [String], severity: Severity) throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", shipped)]),
      english: #"a = "%lld ducks";"#, german: #"a = "%@ Enten";"#,
    ])
    #expect(try Check().run(project).findings.filter { $0.rule == .formatMismatch }.map(\.severity) == [severity])
  }

  @Test func aFoldersResourcesHoldItsTableAlsoWhereItHasAnInfoPlistTable() throws {
    let project = try Request([
      "App/Sources/a.swift": lookups("pond"), "App/en.lproj/InfoPlist.strings": "CFBundleName = Pond;",
      "App/Resources/" + english: "pond = Pond;",
    ])
    #expect(project.usage.unwrittenTables.isEmpty)
  }

  @Test func aLeftoverFolderDoesNotTakeTheLanguageBesideItAlong() throws {
    let project = try Request([
      english: "a = A;", "nb.lproj/Localizable.strings": "a = B;", "no.lproj/Localizable.strings": "",
    ])
    #expect(failure { try RemoveLocale(["no"]).run(project) }?.contains("both would go") == true)
    #expect(try RemoveLocale(["no", "nb"]).run(project).changes.removedPaths.count == 2)
  }

  @Test func aLeftoverFolderDoesNotNameACatalogsLanguage() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", ["Localizable.xcstrings"])]),
      "Localizable.xcstrings": CatalogSamples.text(["Pond": ["localizations": ["nb": CatalogSamples.unit("Dam")]]]),
      "no.lproj/Localizable.strings": "",
    ])
    #expect(try Status().run(project).locales.map(\.name) == ["nb"])
  }

  @Test func statusNamesATableWithoutAnyTranslation() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([
        ("App", "application", ["App/" + english, "App/" + german]), ("Pump", "tool", ["Pump/" + english]),
      ]),
      "App/" + english: "a = Pond;", "App/" + german: "a = Teich;", "Pump/" + english: "b = Lake;",
    ])
    #expect(try Status().run(project).notices.contains { $0.description.contains("Pump/") })
  }

  @Test func theCaptionsOfScreenshotsAreNoTableOfAnAppWithoutAProject() throws {
    let project = try Request(["App/a.swift": lookups("Pond"), "fastlane/shots/en-US/title.strings": "a = b;"])
    #expect(try project.extracting().localizedPaths == ["App/" + english])
  }

  @Test func anInterfaceFileThatDoesNotShipGetsNoTable() throws {
    let xib = #"<document><objects><menuItem title="Quit" id="a-b-c"/></objects></document>"#
    let project = try PondApp.request(with: ["App/Base.lproj/Menu.xib": xib])
    #expect(try project.stubbing("fr").localizedPaths == ["App/fr.lproj/Localizable.strings"])
  }

  @Test func oldEnglishTextsOfAnInterfaceAreNeitherItsBaseNorShipped() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", ["Base.lproj/Menu.xib"])]),
      "Base.lproj/Menu.xib": #"<document><objects><menuItem title="Quit" id="a"/></objects></document>"#,
      "en.lproj/Menu.strings": #""a.title" = "Leave";"#,
    ])
    #expect(try project.translating("fr").sent == ["Quit"])
    #expect(try Fix().run(project).outcome.changes.isEmpty)
  }

  @Test func statusGivesNoCreditForWhatUsersDoNotGet() throws {
    let listed = [
      english: "a = Pond;", german: "a = Teich;", "en.lproj/Help.strings": "b = Duck;", "Errors.strings": "c = Dry;",
      "a.swift": #"NSLocalizedString("c", tableName: "Errors", comment: "")"#,
    ]
    let others = [
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", listed.keys.sorted())]),
      "de.lproj/Help.strings": "b = Ente;",
    ]
    let status = try Status().run(Request(listed.merging(others) { $1 }))
    #expect(status.locales.map(\.tally.percent) == [50])
    #expect(status.notices.contains { $0.description.contains("Errors.strings") })
  }

  private func app(withUnlistedBulgarian greeting: String) throws -> Request {
    let listed = [english: #"hi = "Hello, %@";"#, "en.lproj/Help.strings": "a = Pond;", "a.swift": ""]
    let others = [
      "P.xcodeproj/project.pbxproj": pbxproj([("App", "application", listed.keys.sorted())]),
      "bg.lproj/Localizable.strings": #"hi = "\#(greeting)";"#, "bg.lproj/Help.strings": #"a = "Езеро";"#,
    ]
    return try Request(listed.merging(others) { $1 })
  }

  @Test func aLanguageThatDoesNotShipIsNotCountedAsOffered() throws {
    #expect(try Status().run(app(withUnlistedBulgarian: "Здравей, %@")).locales.map(\.isStray) == [true])
  }

  @Test(arguments: [("Здравей, %@", true), ("Здравей, %s", false)])
  func aFixShipsANewLanguageWholeOrNotAtAll(greeting: String, ships: Bool) throws {
    #expect(try Fix().run(app(withUnlistedBulgarian: greeting)).outcome.changes.isEmpty != ships)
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

  @Test func aBrokenFileOfAWithheldLanguageStopsNoOtherWork() throws {
    let french = "App/fr.lproj/Localizable.strings"
    let project = try PondApp.request(with: [
      "crowdin.yml": "", "App/" + german: #""Pond" = "Teich";"#, french: #""Pond" = "Mare"; "Pump" "Pompe";"#,
    ])
    #expect(try project.stubbing(all: true).paths == ["App/" + german])
    let notices = try Reformat(style: TableStyle()).run(project).notices
    #expect(notices.count { $0.english(relativeTo: "/p").hasPrefix("skipped " + french) } == 1)
    #expect(try Rename("Pond", to: "pond").run(project).paths == ["App/a.swift", "App/" + german, "App/" + english])
    #expect(failure { try project.stubbing("fr") } != nil)
    #expect(try ListEntries().run(project).entries.map(\.locale).uniqued() == ["en", "de"])
    #expect(try Export([], as: .csv, to: "/p/out").run(project).paths.contains("out/de.csv"))
    #expect(failure { try Export(["fr"], as: .csv, to: "/p/out").run(project) } != nil)
  }

  @Test func aLanguageThatOnlyThePodspecShipsIsChecked() throws {
    let project = try PondApp.request(with: [
      "crowdin.yml": "", "Pond.podspec": "Pod::Spec.new do |s|\n  s.resources = 'App/*.lproj/*'\nend",
      "App/fr.lproj/Localizable.strings": #""Pump" = "Pompe";"#,
    ])
    #expect(try project.checked.filter { !$0.hasPrefix("unused") } == ["missing-key fr Pond"])
  }

  @Test func aWithheldLanguageIsFilledOnlyByName() throws {
    let french = "App/fr.lproj/Localizable.strings"
    let project = try PondApp.request(with: [
      "crowdin.yml": "", "App/" + german: #""Pond" = "Teich";"#, french: #""Pond" = "Mare";"#,
    ])
    let outcome = try project.stubbing(all: true)
    #expect(outcome.paths == ["App/" + german])
    #expect(outcome.notices.contains { $0.description.hasPrefix("skipped fr, which the project leaves out") })
    #expect(try project.stubbing("fr").paths == [french])
    var translate = Translate()
    translate.all = true
    #expect(try Set(translate.run(project).entries(askingFor: ["de", "fr"]).map(\.locale)) == ["de"])
    translate.locales = ["fr"]
    #expect(try Set(translate.run(project).entries(askingFor: ["de", "fr"]).map(\.locale)) == ["de", "fr"])
  }

  @Test func anotherSpellingOfAShippedLocaleIsNotToBeAdded() throws {
    let project = try PondApp.request(with: ["crowdin.yml": "", "App/German.lproj/Localizable.strings": "Pond = See;"])
    let findings = try Check().run(project).findings.filter { $0.rule == .notInProject }
    #expect(findings.map { $0.message.description.hasSuffix("has taken its place; delete it") } == [true])
  }

  @Test func anAppsOwnPodReadsTheAppsTableAndNotABundleBesideIt() throws {
    let project = try PondApp.request(with: [
      "Pond.podspec": "Pod::Spec.new do |s|\n  s.source_files = 'Pod/*.swift'\nend", "Pod/b.swift": lookups("Pump"),
      "App/Picker.bundle/en.lproj/Picker.strings": "Pick = Pick;",
    ])
    #expect(try project.extracting().paths.filter { $0.contains("Picker") } == [])
    #expect(try project.checked == [])
    #expect(try Rename("Pump", to: "pump").run(project).paths.contains("Pod/b.swift"))
  }

  @Test func aFileThatOnlyOneOfTwoTargetsShipsIsPartOfTheirTable() throws {
    let shared = ["Kit/Texts/" + german, "Kit/Texts/fr.lproj/Localizable.strings", "Kit/a.swift"]
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([
        ("A", "framework", shared), ("B", "framework", shared + ["Kit/" + english]),
      ]),
      "Kit/" + english: "Pond = Pond;", shared[0]: "Pond = Teich;", shared[1]: "Pond = Mare;", shared[2]: "",
    ])
    #expect(project.layout.tables.map(\.targetNames) == [["A", "B"]])
    #expect(try project.stubbing(all: true).paths == [])
  }

  @Test func anExampleWithoutATableIsAskedForNoLanguage() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([
        ("Kit", "framework", ["Kit/" + english, "Kit/" + german]), ("KitDemo", "application", ["Demo/a.swift"]),
      ]), "Kit/" + english: "Pond = Pond;", "Kit/" + german: "Pond = Teich;", "Demo/a.swift": lookups("Try it"),
    ])
    #expect(try Status().run(project).locales.map(\.tally.total) == [1])
    #expect(try project.stubbing("fr").localizedPaths == ["Kit/fr.lproj/Localizable.strings"])
  }

  @Test(arguments: [(#"tableName: "Camera", "#, Severity.error), ("", .warning)])
  func aPlainCopyCertainlyHidesOnlyATableThatCodeReads(table: String, severity: Severity) throws {
    let project = try Request([
      english: "", "Camera.strings": "Snap = Snap;", "de.lproj/Camera.strings": "Snap = Klick;",
      "a.swift": #"NSLocalizedString("Snap", \#(table)comment: "")"#,
    ])
    #expect(try Check().run(project).findings.filter { $0.rule == .shadowedResource }.map(\.severity) == [severity])
  }

  @Test(arguments: [("Duck Kit", "Duck Kit ; pinned"), ("C# Kit", #""C# Kit""#)])
  func aSubmodulesPathMayBeQuotedOrHaveAComment(folder: String, spelling: String) throws {
    let project = try PondApp.request(with: [".gitmodules": "[submodule \"kit\"]\n\tpath = \(spelling)\n"])
    #expect(project.layout.exclusion(ofFolder: "/p/" + folder) == .vendored)
  }

  @Test func aFirstTableGoesWhereTuistTakesResourcesFrom() throws {
    let project = try Request([
      "Project.swift": """
      import ProjectDescription
      let project = Project(name: "P", targets: [
        .target(name: "Pond", product: .app, bundleId: "p", sources: ["App/Sources/**"], resources: ["App/Resources/**"])])
      """, "App/Sources/a.swift": lookups("Pond"), "App/Resources/duck.txt": "",
    ])
    #expect(try project.extracting().paths == ["App/Resources/" + english])
  }
}
