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
    let listing = try app.l10n("--help").output.split(separator: "\n\n").first { $0.hasPrefix("Commands:") }
    let names = try #require(listing).split(separator: "\n").filter { $0.hasPrefix("  ") && !$0.hasPrefix("   ") }
      .compactMap { $0.split(separator: " ").first.map(String.init) }
    #expect(names.contains("stub"))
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

  @Test func theWorkingFolderCanBeNamed() throws {
    let app = try ScratchFolder(["App/\(english)": #""a" = "A";"#])
    #expect(try app.l10n("get", "a", "-C", "App").output == "A\n")
    #expect(try app.l10n("get", "a", "-C", "Gone", status: 2).errors.contains("no such folder"))
  }
}
