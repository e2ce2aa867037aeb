import Testing

struct PhraseLocalizerTests {
  private let austria = ["LANG": "de_AT.UTF-8"]

  @Test func aCopyOfTheBinarySpeaksGerman() throws {
    let folder = try ScratchFolder()
    try folder.run(["cp", ScratchFolder.binary, "l10n"])
    func help(_ environment: [String: String]) throws -> String {
      try folder.run([folder.path("l10n"), "--help"], environment: environment).output
    }
    #expect(try help(austria).contains("Für jeden Tag:"))
    #expect(try help(["LANG": "sw_KE", "LANGUAGE": "sw:de"]) == help(austria))
    for other in ["sw_KE.UTF-8", "nonsense"] { #expect(try help(["LANG": other]).contains("Every day:")) }
  }

  @Test func markersRuleNamesAndJSONStayEnglish() throws {
    let app = try ScratchFolder([english: #""a" = "a"; "b" = "B";"#, german: #""b" = "Be";"#])
    let text = try app.l10n("diff", "en", "de", status: 1, environment: austria).output
    #expect(text.contains(#"warning: in de fehlt "a""#) && text.hasSuffix("[missing-key]\n"))
    let json = try app.l10n("diff", "en", "de", "--format", "json", status: 1, environment: austria).output
    #expect(json.contains("de lacks"))
  }

  @Test(arguments: [("en", 1, "1 value that"), ("en", 2, "2 values that"), ("de", 1, "1 Wert "), ("de", 2, "2 Werte ")])
  func countsHaveTheirPluralForms(language: String, count: Int, words: String) throws {
    let app = try ScratchFolder([english: (0...count).map { #""k" = "v\#($0)";"# }.joined()])
    #expect(try app.l10n("migrate", environment: ["LANG": language]).errors.contains(words))
  }
}
