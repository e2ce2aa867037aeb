import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// What translations are compared with.
struct BaseTextTests {
  @Test func baseNeedNotRepeatTheLanguagesOwnTable() throws {
    #expect(
      try Request([
        english: #"a = "A"; b = "B";"#, "Base.lproj/Localizable.strings": #"a = "A";"#, "a.swift": lookups("a", "b"),
      ]).troubles == [])
  }

  @Test func aTableMayStayUntranslated() throws {
    #expect(
      try Request([
        english: #"a = "A";"#, german: #"a = "Ä";"#, "en.lproj/Drafts.strings": #"d = "Draft";"#,
        "l10n.json": #"{"untranslatedTables": ["Drafts"]}"#,
      ]).troubles == [])
  }

  @Test func aSettingsTitleThatTheEnglishTableLeavesOutIsNotMissing() throws {
    let page = infoPlist(
      ["StringsTable": "Root"],
      then: "<key>PreferenceSpecifiers</key><array><dict><key>Title</key><string>48 kHz</string></dict></array>")
    let project = try Request([
      "Settings.bundle/Root.plist": page, "Settings.bundle/en.lproj/Root.strings": #"a = "A";"#,
      "Settings.bundle/de.lproj/Root.strings": #"a = "Ä";"#,
    ])
    #expect(try project.troubles == [])
  }

  @Test func aServicesPropertyListIsNoInfoPlist() throws {
    #expect(
      try Request([
        english: #"a = "A";"#, german: #"a = "Ä";"#, "Service-Info.plist": infoPlist(["API_KEY": "x"]),
        "de.lproj/InfoPlist.strings": #"NSCameraUsageDescription = "Fotos";"#,
      ]).troubles == [])
  }

  @Test func codeKeepsItsKeysInAStoryboardsCatalog() throws {
    let project = try Request([
      "Base.lproj/Main.storyboard": #"<document><label text="Pond" id="a-1"/></document>"#,
      "mul.lproj/Main.xcstrings": CatalogSamples.text(["Feed": [:], "a-1.hint": [:], "gone-2.text": [:]]),
      "a.swift": #"NSLocalizedString("Feed", tableName: "Main", comment: "")"#,
    ])
    let keys = try project.extracted(prune: true).catalogEntries("mul.lproj/Main.xcstrings").keys
    #expect(keys.sorted() == ["Feed", "a-1.hint", "a-1.text"])
  }

  @Test(arguments: [(["de"], 1), (["de", "fr", "it"], 0)])
  func aStoryboardThatManyLanguagesGoWithoutIsNotStubbed(locales: [String], created: Int) throws {
    var files = ["Base.lproj/Main.storyboard": #"<document><label text="Pond" id="a-1"/></document>"#]
    for locale in ["en"] + locales { files["\(locale).lproj/Localizable.strings"] = #"a = "A";"# }
    #expect(try Request(files).stubbing(all: true).paths.count == created)
    #expect(try Request(files).checked.count == created)
  }

  @Test func eachGuessGivesItsGrounds() throws {
    let output = try Initialize().run(Request([german: #""Feed it" = "Füttern";"#, "a.swift": lookups("Feed it")]))
    let decisions = output.bundles.flatMap(\.decisions).map {
      "\($0.guess.value) | \($0.guess.certainty) | \($0.guess.reason)"
    }
    #expect(
      decisions == [
        "the base language is en | likely | no file names a language",
        "sources that belong here: 1 | likely | no other bundle lies nearer",
        #"the code is the base of "Localizable" | sure | the base language has no plain entry"#,
      ])
  }

  @Test func aPreprocessedInfoPlistIsReadWithAllItsBranches() throws {
    let plist = """
      <plist><dict>
      #ifdef PRO
        <key>NSCameraUsageDescription</key><string>Photos of
      #1 ducks</string>
      #else
        <key>NSMicrophoneUsageDescription</key><string>Quacks</string>
      #endif
        <key>CFBundleVersion</key>
        #if DEBUG
        <string>1</string>
        #else
        <string>2</string>
        #endif
      </dict></plist>
      """
    let project = try Request(["Info.plist": plist, english: "a = A;", german: "a = B;"])
    #expect(try project.checked == ["missing-table de"])
    #expect(
      try project.applying(project.stubbing("de").changes).texts("de.lproj/InfoPlist.strings")
        == ["NSCameraUsageDescription": "Photos of\n#1 ducks", "NSMicrophoneUsageDescription": "Quacks"])
  }

  @Test func anEmptyBaseTextSaysNothingAboutArguments() throws {
    #expect(try Request([english: #""left-2" = "";"#, german: #""left-2" = "%@ übrig";"#]).checked == [])
  }

  @Test func aLabelThatSaysNotToLocalizeItIsNeverMissing() throws {
    let xib =
      #"<document><objects><label text="&lt;DNL&gt;" id="a"/><label text="&lt;None&gt;" id="b"/></objects></document>"#
    let project = try Request(["Base.lproj/Pond.xib": xib, "de.lproj/Pond.strings": ""])
    #expect(try project.checked == ["missing-key de b.text"])
  }

  @Test func aStaleKeyThatCodeLooksUpStillNeedsTranslating() throws {
    let catalog = """
      {"sourceLanguage": "en", "version": "1.0", "strings": {
        "Duck": {"localizations": {"de": {"stringUnit": {"state": "translated", "value": "Ente"}}}},
        "Goose": {"extractionState": "stale"}, "Pond": {"extractionState": "stale"}}}
      """
    let project = try Request(["Localizable.xcstrings": catalog, "a.swift": lookups("Duck", "Pond")])
    #expect(try Status().run(project).locales.map(\.tally.total) == [2])
  }

  @Test(arguments: ["{}", #"{"extractionState": "stale"}"#])
  func aDefaultValueInCodeIsTheBaseOfAKeyWithoutSourceText(entry: String) throws {
    let project = try Request([
      "Localizable.xcstrings": #"{"sourceLanguage": "en", "version": "1.0", "strings": {"duck.name": \#(entry)}}"#,
      "a.swift": #"NSLocalizedString("duck.name", value: "Duck", comment: "")"#,
    ])
    func text(after outcome: Outcome, in locale: LocaleName) throws -> String? {
      let after = project.applying(outcome.changes)
      let table = try #require(after.layout.tables.first?.catalog.flatMap { after.cache.table($0)[locale] })
      return table["duck.name"]?.message.plainText
    }
    #expect(try text(after: project.stubbing("de"), in: "de") == "Duck")
    #expect(try text(after: SetText("Duck", for: EditEntry(key: "duck.name")).run(project), in: "en") == "Duck")
  }

  @Test func migratingMarksNoKeyStaleThatCodeLooksUp() throws {
    let project = try Request([
      "en.lproj/Localizable.strings": "a = A; b = B; c = C;", "de.lproj/Localizable.strings": "d = D; e = E;",
      "a.swift": lookups("a", "b", "c", "d"),
    ])
    let after = project.applying(try Migrate.run(project, isForced: true).changes)
    let table = try #require(after.layout.tables.first?.catalog.flatMap { after.cache.table($0)["en"] })
    #expect(table.entries(with: .stale).map(\.key) == ["e"])
  }

  @Test func anIntentDefinitionInTheEnglishFolderIsItsTablesBase() throws {
    let project = try Request([
      "en.lproj/Intents.intentdefinition": #"{ INIntentTitle = "Feed the ducks"; INIntentTitleID = a1; }"#,
      "de.lproj/Intents.strings": "",
    ])
    #expect(try Status().run(project).locales.map(\.tally.total) == [1])
  }
}
