import Foundation
import Testing

struct ResolveTests {
  private let tables = [
    english: #""a" = "en-a"; "b" = "en-b"; "hi" = "Hi %@, %lld";"#, german: #""a" = "de-a"; "hi" = "%2$lld für %1$@";"#,
  ]

  @Test func namesTheFileAndText() throws {
    let answer = try ScratchFolder(tables).json(["resolve", "a", "--languages", "ko,de_AT"])
    #expect(answer["languages"] as? [String] == ["ko", "de_AT"])
    #expect(answer["localizations"] as? [String] == ["de"])
    #expect(answer["file"] as? String == german)
    #expect(answer["value"] as? String == "de-a")
  }

  @Test func takesTheLanguagesFromTheEnvironment() throws {
    let run = try ScratchFolder(tables).l10n("resolve", "a", environment: ["LANG": "it_IT", "LANGUAGE": "it:de"])
    #expect(run.output.contains("de-a"))
  }

  @Test func saysHowToMendARawKey() throws {
    let app = try ScratchFolder(tables)
    let run = try app.l10n("resolve", "b", "--languages", "de", "--explain", status: 1)
    for part in ["a device looks no further", english, "`l10n stub de`"] { #expect(run.output.contains(part)) }
    #expect(try app.json(["resolve", "b", "--languages", "de"])["value"] as? String == "b")
    #expect(try app.l10n("resolve", "b", "--languages", "de", "--fallback", "key").output.contains("en-b"))
    #expect(try app.l10n("resolve", "Hi", status: 1).output.contains(#"did you mean "hi""#))
  }

  @Test func namesTheLocalesOfACatalog() throws {
    let app = try ScratchFolder(tables)
    try app.l10n("migrate")
    let output = try app.l10n("resolve", "b", "--languages", "de", status: 1).output
    #expect(output.contains("has no text in de, and a device does not go on to en"))
    #expect(output.contains(try Regex(#"Localizable\.xcstrings:\d+"#)))
  }

  @Test func findsTheTableAndBundleThatHaveTheKey() throws {
    let app = try ScratchFolder(tables)
    try app.write(["de.lproj/Shop.strings": #""buy" = "Kaufen";"#, "Widget/" + german: #""a" = "w"; "w" = "Widget";"#])
    let values = try ["a", "buy", "w"].map { try app.json(["resolve", $0, "--languages", "de"])["value"] as? String }
    #expect(values == ["de-a", "Kaufen", "Widget"])
    let run = try app.l10n("resolve", "buy", "--table", "Localizable", status: 1)
    #expect(run.output.contains("`--table Shop` finds it"))
  }

  @Test func showsTheDefaultValueInCode() throws {
    let app = try ScratchFolder(tables)
    try app.write(["a.swift": #"NSLocalizedString("b", value: "Bee", comment: "")"#])
    #expect(try app.json(["resolve", "b", "--languages", "de"])["value"] as? String == "Bee")
  }

  @Test func formatsArguments() throws {
    let app = try ScratchFolder(tables)
    #expect(
      try app.l10n("resolve", "hi", "--languages", "de", "--arg", "Ann", "--arg", "-3").output.contains("-3 für Ann"))
    #expect(try app.l10n("resolve", "hi", "--arg", "Ann", "--arg", "x", status: 2).errors.contains("needs an integer"))
    #expect(try app.l10n("resolve", "hi", "--arg", "Ann", status: 2).errors.contains("argument 2"))
  }

  @Test func listsPlacesInTheClassicOrder() throws {
    let order = ["fr_FR", "fre_FR", "fra_FR", "fr", "fre", "fra", "French", "English"]
    let app = try ScratchFolder(Dictionary(uniqueKeysWithValues: order.map { ("\($0).lproj/other.png", "") }))
    let tried =
      try app.json(["resolve", "--resource", "flag.png", "--languages", "fr-FR"])["tried"] as? [[String: Any]]
    #expect(tried?.compactMap { $0["localization"] as? String } == order)
    try app.l10n("resolve", "--resource", "flag.png", status: 1)
  }

  @Test(arguments: [("Pond.app/", "Pond.app/"), ("Pond.bundle/Contents/", "Pond.bundle/Contents/Resources/")])
  func readsBuiltBundles(top: String, resources: String) throws {
    let app = try ScratchFolder([
      ".gitignore": "Pond.*", top + "Info.plist": "{ CFBundleDevelopmentRegion = fr; }",
      resources + german: #""a" = "de-a";"#, resources + "fr.lproj/Localizable.strings": #""a" = "fr-a";"#,
      resources + "Base.lproj/Main.nib/objects.nib": "", top + "PlugIns/Share.appex/" + german: #""a" = "share";"#,
    ])
    try app.commitAll()
    let name = String(top.prefix { $0 != "/" })
    for place in [["--bundle", name], ["-C", name]] {
      #expect(try app.json(["resolve", "a", "--languages", "de"] + place)["value"] as? String == "de-a")
      #expect(try app.json(["resolve", "a", "--languages", "ja"] + place)["value"] as? String == "fr-a")
      let nib = try app.json(["resolve", "--resource", "Main.nib"] + place)["file"] as? String
      #expect(nib?.hasSuffix("Base.lproj/Main.nib") == true)
    }
  }

  @Test func saysWhenAFolderDoesNotShip() throws {
    let app = try ScratchFolder.example()
    try app.write(["LocalizeMe/it.lproj/Localizable.strings": #""welcome" = "Benvenuti";"#])
    let run = try app.l10n("resolve", "welcome", "--languages", "it")
    #expect(run.output.contains("Welcome aboard"))
    #expect(run.output.contains("it.lproj exists, but does not ship"))
    #expect(run.output.contains("`l10n check --fix LocalizeMe/it.lproj`"))
    try app.run([ScratchFolder.binary, "check", "--fix", "LocalizeMe/it.lproj"])
    #expect(try app.l10n("resolve", "welcome", "--languages", "it").output.contains("Benvenuti"))
  }

  @Test(arguments: [["--languages", "en-UK"], ["--languages", ","], ["a", "--resource", "b"], ["--arg", "1"]])
  func refusesWrongArguments(arguments: [String]) throws {
    #expect(try ScratchFolder(tables).run([ScratchFolder.binary, "resolve"] + arguments).status == 2)
  }

  @Test(arguments: [
    ("// Generated using SwiftGen\n", "fallback: String", "fallback", #"tr("k", fallback: "Pond")"#),
    ("", "fallback: String", "fallback", #"tr("k", fallback: "Pond")"#),
    ("", #"fallback: String = "Pond""#, "fallback", #"tr("k")"#), ("", "_ n: Int", #""Pond""#, #"tr("k", 1)"#),
  ])
  func aMissingKeyShowsTheFallbackOfItsWrapper(header: String, parameter: String, value: String, call: String) throws {
    let code = """
      \(header)let text = \(call)
      func tr(_ key: String, \(parameter)) -> String { Bundle.main.localizedString(forKey: key, value: \(value), table: nil) }
      """
    let app = try ScratchFolder([english: "k = Lake; b = B;", german: "b = X;", "Strings.swift": code])
    #expect(try app.json(["resolve", "k", "--languages", "de"])["value"] as? String == "Pond")
  }

  @Test func textFromAScreenIsSentToFind() throws {
    let run = try ScratchFolder([english: "k = Lake;"]).l10n("resolve", "12 Enten", status: 1)
    #expect((run.output + run.errors).contains("`l10n find '12 Enten'`"))
  }
}
