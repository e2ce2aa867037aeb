import Testing

struct ArgumentTests {
  @Test(arguments: [
    (["stbu"], "stub"), (["diff", "--tabel", "A"], "--table"), (["diff", "en", "dee"], "de"),
    (["check", "--format", "jsno"], "json"), (["check", "--table", "Localisable"], "Localizable"),
    (["rules", "missing-keys"], "missing-key"), (["get", "pnod"], "pond"),
  ])
  func aSlipGetsASuggestion(words: [String], suggestion: String) throws {
    let app = try ScratchFolder([english: #""pond" = "Pond";"#, german: #""pond" = "Teich";"#])
    let result = try app.run([ScratchFolder.binary] + words)
    #expect(result.status == (words[0] == "get" ? 1 : 2))
    #expect(result.errors.contains("did you mean \"\(suggestion)\""), "\(result.errors)")
  }

  @Test func everyCommandHasHelpWithAnExample() throws {
    let app = try ScratchFolder()
    let names = try app.l10n("--help").output.matches(of: /\n  ([a-z]+)  +[A-Z]/).map { String($0.1) }
    #expect(names.first == "check")
    #expect(names.contains("completions"))
    for name in names { #expect(try app.l10n(name, "--help").output.contains("Examples:\n  l10n \(name)")) }
  }

  @Test func aValueMayStartWithADash() throws {
    let app = try ScratchFolder([english: #""a" = "A";"#])
    try app.l10n("set", "a", "-5 °C")
    try app.l10n("set", "--", "b", "--all")
    #expect(try app.table(english) == ["a": "-5 °C", "b": "--all"])
  }

  @Test func aWrongNumberOfOperandsShowsTheUsage() throws {
    #expect(try ScratchFolder().l10n("set", "a", status: 2).errors.contains("l10n set KEY VALUE"))
  }

  @Test func anOptionWithTwoValuesIsRefusedUnlessItRepeats() throws {
    let app = try ScratchFolder([english: "a = A;", german: "a = B;", "fr.lproj/Localizable.strings": "a = C;"])
    #expect(try app.l10n("get", "a", "--table", "A", "--table", "B", status: 2).errors.contains("--table takes one"))
    try app.l10n("get", "a", "--locale", "de,fr", status: 2)
    try app.l10n("set", "a", "Z", "--locale", "de", "--locale", "fr", "--table", "Localizable", "--table=Localizable")
    #expect(try app.table(german) == ["a": "Z"])
    #expect(try app.table("fr.lproj/Localizable.strings") == ["a": "Z"])
  }

  @Test(arguments: [["status"], ["diff"], ["stub", "--dry-run"], ["export", "-o", "out", "--dry-run"], ["locale"]])
  func theOptionLocaleSaysWhatTheOperandSays(command: [String]) throws {
    let app = try ScratchFolder([english: "a = A; b = B;", german: "a = C;", "fr.lproj/Localizable.strings": ""])
    let byOperand = try app.run([ScratchFolder.binary] + command + ["de"])
    #expect(byOperand.status < 2)
    #expect(try app.run([ScratchFolder.binary] + command + ["--locale", "de"]).output == byOperand.output)
  }

  @Test func aDashIsStandardOutputAndNeverAFilesName() throws {
    let app = try ScratchFolder([english: "pond = Pond;", german: ""])
    #expect(try app.l10n("generate", "-o", "-").output.contains("enum L10n"))
    #expect(try app.l10n("status", "--html", "-").output.contains("</html>"))
    #expect(try app.l10n("extract", "-o", "-", status: 2).errors.contains("takes a folder"))
    #expect(!app.has("-"))
  }

  @Test func oneTranslationIsComparedWithTheBase() throws {
    let app = try ScratchFolder([english: "a = A; b = B;", german: "a = C;", "fr.lproj/Localizable.strings": "b = D;"])
    #expect(try app.findings("diff", "de") == ["missing-key de b"])
    #expect(try app.findings("diff", "en") == ["missing-key de b", "missing-key fr a"])
    #expect(try app.findings("diff", "de", "fr").contains("missing-key fr a"))
    #expect(try app.findings("diff", "fr", "--base", "de").contains("extra-key fr b"))
  }

  @Test func aRuleThatIsNamedRunsOrIsRefused() throws {
    let app = try ScratchFolder([
      english: "a = Pond; b = Reed;", german: "a = Pond;", "l10n.json": #"{"rules": {"missing-key": "off"}}"#,
    ])
    #expect(try app.l10n("check", "--rule", "same-as-base").output.contains("[same-as-base]"))
    #expect(try app.findings("check", "--rule", "missing-key") == ["missing-key de b"])
    #expect(try app.l10n("check", "--rule", "outdated", status: 2).errors.contains("--since"))
  }

  @Test(arguments: [["check"], ["diff"], ["status"], ["get", "a"], ["find", "a"], ["list"], ["approve"]])
  func aBrokenCatalogIsNamedAndNoLocaleIsCalledAbsent(command: [String]) throws {
    let app = try ScratchFolder(["Localizable.xcstrings": "{\n<<<<<<< ours\n"])
    let result = try app.run([ScratchFolder.binary] + command + ["--locale", "de"])
    #expect(result.status != 0)
    #expect((result.output + result.errors).contains("Localizable.xcstrings:2:1"))
  }

  @Test func theWorkingFolderCanBeNamed() throws {
    let app = try ScratchFolder(["App/\(english)": #""a" = "A";"#])
    #expect(try app.l10n("get", "a", "-C", "App").output == "A\n")
    #expect(try app.l10n("get", "a", "-C", "Gone", status: 2).errors.contains("no such folder"))
  }
}
