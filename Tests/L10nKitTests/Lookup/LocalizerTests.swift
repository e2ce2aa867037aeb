import Foundation
import TestSupport
import Testing

@testable import L10nKit

struct LocalizerTests {
  private static let tables: [String: String] = [
    "en.lproj/Localizable.strings": #""a" = "en-a"; "b" = "en-b"; "c" = "en-c"; "done" = "100% done";"#,
    "fr.lproj/Localizable.strings": #""a" = "fr-a"; "b" = "fr-b"; "n" = "plain";"#,
    "fr_FR.lproj/Localizable.strings": #""a" = "FR-a";"#,
    "en.lproj/Localizable.stringsdict": """
    <plist><dict><key>n</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@v@</string><key>v</key><dict>
    <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
    <key>NSStringFormatValueTypeKey</key><string>d</string>
    <key>one</key><string>a duck</string><key>other</key><string>%d ducks</string></dict></dict></dict></plist>
    """,
    "de.lproj/Localizable.strings": #""a" = "de-a";; "b" = "de-b";"#,
    "it.lproj/Localizable.strings": #""a" = "it-a" "b" = "it-b";"#,
  ]

  private static let catalog: String = """
    {"sourceLanguage": "de", "version": "1.0", "strings": {"Teich": {},
      "Ente": {"localizations": {"ru": {"stringUnit": {"state": "translated", "value": "Утка"}}}},
      "%lld Enten": {"localizations": {"ru": {"variations": {"plural": {
        "few": {"stringUnit": {"state": "translated", "value": "%lld утки"}},
        "other": {"stringUnit": {"state": "translated", "value": "%lld уток"}}}}}}}}}
    """

  @Test(arguments: [(Localizer.Fallback.file, ["FR-a", "b", "c", "d"]), (.key, ["FR-a", "fr-b", "en-c", "d"])])
  func fallsBack(fallback: Localizer.Fallback, texts: [String]) throws {
    let localizer = try Localizer(tables: Self.tables, fallback: fallback)
    #expect(try ["a", "b", "c", "d"].map { try localizer.string($0, languages: ["fr-FR"]) } == texts)
  }

  @Test func locatesPluralsApartFromStrings() throws {
    #expect(try Localizer(tables: Self.tables).string("n", arguments: [0], languages: ["fr"]) == "0 ducks")
    #expect(
      try Localizer(tables: Self.tables, fallback: .key).string("n", arguments: [0], languages: ["fr"]) == "plain")
  }

  @Test func formatsOnlyWhenAsked() throws {
    let localizer = try Localizer(tables: Self.tables)
    #expect(try localizer.string("done", languages: []) == "100% done")
    #expect(try localizer.string("Hi %@", table: "../None", arguments: ["Ann"], languages: ["en"]) == "Hi Ann")
    #expect(throws: L10nError.self) { try localizer.string("n", languages: ["en"]) }
  }

  @Test func reportsBrokenTables() throws {
    let localizer = try Localizer(tables: Self.tables)
    #expect(try localizer.string("a", languages: ["de"]) == "de-a")
    for (key, language) in [("b", "de"), ("a", "it")] {
      let error = thrownError { try localizer.string(key, languages: [language]) }
      #expect(error?.description.hasPrefix("\(language).lproj/Localizable.strings:1:") == true)
    }
    #expect(throws: L10nError.self) { try Localizer(tables: ["Localizable.xcstrings": "{"]) }
    #expect(throws: L10nError.self) { try Localizer(contentsOf: URL(fileURLWithPath: "/no/such/folder")) }
  }

  @Test func readsCatalogs() throws {
    let localizer = try Localizer(tables: ["Localizable.xcstrings": Self.catalog])
    #expect(localizer.localizations(for: ["ja"]) == ["de"])
    #expect(try localizer.string("Ente", languages: ["uk", "ru-RU"]) == "Утка")
    #expect(try localizer.string("%lld Enten", arguments: [23], languages: ["ru"]) == "23 утки")
    #expect(try localizer.string("%lld Enten", arguments: [23], languages: ["de"]) == "23 Enten")
  }

  @Test(arguments: [("", ""), ("Contents/", "Contents/Resources/")])
  func locatesResourcesOfBuiltBundles(top: String, resources: String) throws {
    let folder = try ScratchFolder()
    let files = [
      "fr_FR.lproj/a.png", "fr.lproj/b@2x.png", "German.lproj/c.nib/objects.nib", "Base.lproj/d.png", "e.png",
      "fr.lproj/a.png", "German.lproj/b.png", "fr.lproj/d.png", "fr_FR.lproj/e.png",
    ]
    for name in files { try folder.write([resources + name: ""]) }
    try folder.write([top + "Info.plist": "{ CFBundleDevelopmentRegion = de; CFBundleLocalizations = (ja); }"])
    let localizer = try Localizer(contentsOf: URL(fileURLWithPath: folder.root))
    let found = ["a.png", "b.png", "c.nib", "d.png", "e.png", "f.png", "../Info.plist"].map { name in
      localizer.url(forResource: name, languages: ["fr-FR"])?.path.dropFirst(folder.root.count + resources.count + 1)
    }
    #expect(
      found == ["fr_FR.lproj/a.png", "fr.lproj/b@2x.png", "German.lproj/c.nib", "Base.lproj/d.png", "e.png", nil, nil])
    #expect(localizer.localizations(for: ["ko"]) == ["German"])
    #expect(localizer.localizations(for: ["ja", "fr"]) == ["ja"])
  }

  @Test func servesManyThreads() throws {
    let localizer = try Localizer(tables: Self.tables)
    let languages = (0..<300).map { ["en", "fr", "fr_FR"][$0 % 3] }
    let texts = languages.parallelMap { try? localizer.string("a", languages: [$0]) }
    #expect(texts == (0..<300).map { ["en-a", "fr-a", "FR-a"][$0 % 3] })
  }
}
