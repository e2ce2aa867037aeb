import Testing

@testable import L10nOperations
@testable import L10nProject

/// What counts as the base, and what a locale may do without.
struct ComparisonTests {
  let xib = #"<document><label text="Pond" id="a"/><label text="Shore" id="b"/></document>"#
  let lookups = #"NSLocalizedString("Feed ducks", comment: ""); NSLocalizedString("Swim", comment: "")"#

  @Test func anInterfaceIsTheBaseOnlyWithoutABaseTable() throws {
    var files = ["Base.lproj/Main.xib": xib, "de.lproj/Main.strings": #""a.text" = "Teich";"#]
    #expect(try Request(files).diffed() == ["missing-key de b.text"])
    files["en.lproj/Main.strings"] = #""a.text" = "Pond";"#
    #expect(try Request(files).diffed() == [])
  }

  @Test func aVariantOfTheBaseShowsTheInterfacesOwnText() throws {
    #expect(
      try Request(["Base.lproj/Main.xib": xib, "en-GB.lproj/Main.strings": #""a.text" = "Mere";"#]).diffed() == [])
  }

  @Test(arguments: [[:], [english: ""]])
  func codeIsTheBaseWhereEnglishHasNoTable(base: [String: String]) throws {
    let project = try Request(
      base.merging(["a.swift": lookups, german: #""Swim" = "Schwimmen"; "Gone" = "Weg";"#]) { $1 })
    #expect(try project.diffed() == ["extra-key de Gone", "missing-key de Feed ducks"])
    #expect(try !project.checked.contains { $0.hasPrefix("undefined-key") })
    #expect(try project.applying(project.stubbing("de").changes).texts(german)["Feed ducks"] == "Feed ducks")
  }

  @Test func aKeyThatCodeUsesOrComputesIsNeverExtra() throws {
    let project = try Request([
      english: #""Feed ducks" = "Feed ducks"; "ago.one" = "A day";"#,
      german: #""Feed ducks" = "Füttern"; "Swim" = "Schwimmen"; "ago.one" = "Ein Tag"; "ago.two" = "Zwei"; "x" = "X";"#,
      "a.swift": lookups + #"; NSLocalizedString("ago.\(form)", comment: "")"#,
    ])
    #expect(try project.diffed() == ["extra-key de x"])
  }

  @Test func aRegionLeavesATableToItsParentAndALocaleMayHaveItsOwnNib() throws {
    let project = try Request([
      english: #""a" = "A";"#, "fr.lproj/Localizable.strings": #""a" = "À";"#, "fr_FR.lproj/flag.png": "",
      "Base.lproj/Main.xib": xib, "fr.lproj/Main.xib": xib,
    ])
    #expect(try project.diffed() == [])
    #expect(try project.stubbing(all: true).paths == [])
  }

  @Test func aRegionWaitsForATableThatItsParentLacks() throws {
    let project = try Request([
      "en.lproj/Shop.strings": #""a" = "A";"#, "fr.lproj/flag.png": "", "fr_FR.lproj/flag.png": "",
    ])
    #expect(try project.diffed() == ["missing-table fr"])
    #expect(try project.stubbing(all: true).paths == ["fr.lproj/Shop.strings"])
  }

  @Test func codeIsTheBaseOfANearlyEmptyTable() throws {
    let code = ["Hello", "Bye", "Open", "Save", "Close", "Quit"].map { #"NSLocalizedString("\#($0)", comment: "");"# }
    let project = try Request([
      english: #""Hello" = "Hello!";"#, german: #""Hello" = "Hallo";"#, "a.swift": code.joined(),
    ])
    #expect(try project.diffed().count == 5)
  }

  @Test func aBadEscapeInAKeyIsOneFinding() throws {
    let project = try Request([english: #""café" = "C";"#, german: #""caf\u00e9" = "K";"#])
    #expect(try project.diffed() == ["bad-escape de cafu00e9"])
  }

  @Test func aBaseThatIsNotThereIsRefused() throws {
    #expect(
      failure { try Request([english: "", german: ""]) { $0.base = "it" }.checked }?.contains("no locale") == true)
  }

  @Test func textWithoutLettersIsNeverMissing() throws {
    let project = try Request([
      english: #""%@: %d" = "%1$@: %2$d"; "" = ""; "dash" = "-"; "a" = "A";"#, german: #""a" = "Ä";"#,
    ])
    #expect(try project.diffed() == ["missing-key de dash"])
  }

  @Test func theAppsNameCountsOnlyIfSomeLocaleTranslatesIt() throws {
    var files = [
      "Info.plist": infoPlist([
        "CFBundleDisplayName": "Pond", "CFBundleName": "${NAME}", "NSCameraUsageDescription": "Ducks",
      ]),
      "de.lproj/InfoPlist.strings": #""NSCameraUsageDescription" = "Enten";"#,
    ]
    #expect(try Request(files).diffed() == [])
    files["fr.lproj/InfoPlist.strings"] = #""CFBundleDisplayName" = "Mare";"#
    #expect(
      try Request(files).diffed() == ["missing-key de CFBundleDisplayName", "missing-key fr NSCameraUsageDescription"])
  }

  @Test func whatNoLocaleTranslatesIsOptionalButForPermissions() throws {
    let types =
      "<key>CFBundleDocumentTypes</key><array><dict><key>CFBundleTypeName</key><string>Map</string></dict></array>"
    let project = try Request([
      "Info.plist": infoPlist(["NSCameraUsageDescription": "Ducks"], then: types),
      "de.lproj/InfoPlist.strings": "", "fr.lproj/InfoPlist.strings": "",
    ])
    #expect(try project.diffed("de") == ["missing-key de NSCameraUsageDescription"])
  }

  @Test func aCopyrightAloneStartsNoTable() throws {
    let project = try Request([
      "Info.plist": infoPlist(["NSHumanReadableCopyright": "© Pond"]), english: #""a" = "A";"#,
    ])
    #expect(try project.stubbing("de").paths == [german])
  }

  @Test func aNearMissReplacesBothFindingsUnlessItHasRivals() throws {
    let base = #""First Name" = "N"; "café" = "C";"#
    let project = try Request([english: base, german: "\"first name \" = \"V\"; \"cafe\u{301}\" = \"K\";"])
    #expect(try project.diffed().map { $0.prefix(13) } == ["near-miss-key", "near-miss-key"])
    let rivals = try Request([english: #""Name" = "N";"#, german: #""name" = "A"; "NAME" = "B";"#])
    #expect(try rivals.diffed() == ["extra-key de NAME", "extra-key de name", "missing-key de Name"])
  }

  @Test func aBrokenFileIsOneFindingAndOtherLocalesAreStillCompared() throws {
    let project = try Request([english: #""a" = "A";"#, german: #""a" = "Ä""#, "fr.lproj/Localizable.strings": ""])
    #expect(try project.diffed() == ["missing-key fr a", "syntax de"])
  }
}
