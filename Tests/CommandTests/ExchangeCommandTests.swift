import Testing

struct ExchangeCommandTests {
  @Test(arguments: [
    ("xliff", "out/de.xliff"), ("csv", "out/de.csv"), ("xcloc", "out/de.xcloc/Localized Contents/de.xliff"),
  ])
  func anEditedExportComesBack(format: String, file: String) throws {
    let app = try ScratchFolder([
      english: #""a" = "Pond"; "b" = "Hi %@";"#, german: #""a" = "Teich"; "b" = "Hallo %@";"#,
    ])
    try app.l10n("export", "de", "--to", format, "-o", "out")
    try app.l10n("import", "out", "--check")
    try app.write([file: app.text(file).replacing("Teich", with: "See").replacing("Hallo %@", with: "Hallo %d")])
    #expect(try app.l10n("import", "out", status: 1).output.contains("[format-mismatch]"))
    #expect(try app.table(german) == ["a": "See", "b": "Hallo %@"])
  }

  @Test func anArgumentThatIsNotPassedIsHeldBack() throws {
    let app = try ScratchFolder([
      english: "a = A; b = B;", german: "a = X; b = Y;", "de.csv": "Key,de\na,20% mehr\nb,%@ %@\n",
    ])
    try app.l10n("import", "de.csv", status: 1)
    #expect(try app.table(german) == ["a": "20% mehr", "b": "Y"])
  }

  @Test func aSheetKeepsTheLineEndsOfTheBase() throws {
    let app = try ScratchFolder([
      english: #"a = "A\r\nB"; b = "A\nB";"#, "de.csv": "Key,de\r\na,\"X\r\nY\"\r\nb,\"X\r\nY\"\r\n", german: "",
    ])
    try app.l10n("import", "de.csv")
    #expect(try app.table(german) == ["a": "X\r\nY", "b": "X\nY"])
  }

  @Test func migratingAndCompilingGivesTheTablesBack() throws {
    let app = try ScratchFolder([english: #""a" = "Pond";"#, german: #""a" = "Teich";"#])
    try app.l10n("migrate")
    #expect(try app.contents() == ["Localizable.xcstrings"])
    try app.l10n("compile", "Localizable.xcstrings", "-o", "out")
    #expect(try app.table("out/" + german) == ["a": "Teich"])
  }

  @Test(arguments: ["-9", "-0", "-fz"])
  func aWorkbookIsUnpackedWhateverItsName(zipOptions: String) throws {
    let rows = WorkbookSamples.row("Key", "de") + WorkbookSamples.row("a", "Teich")
    let app = try ScratchFolder(WorkbookSamples.parts(sheets: ["name='Sheet'": rows]))
    try app.write([english: "a = Pond;", "xl/media/a.png": "picture"])
    _ = try app.run(["zip", "-qr", zipOptions, "de [final].xlsx", "xl"])
    try app.l10n("import", "de [final].xlsx")
    #expect(try app.table(german) == ["a": "Teich"])
  }

  @Test func aWorkbookOfOursComesBackWithEveryText() throws {
    let texts = ["a": "=1+1", "b": "00123", "c": "Two\nlines ", "d": "🦆 <&> _x0041_", "e": "'=a"]
    let app = try ScratchFolder([
      english: texts.keys.map { "\($0) = Pond;" }.joined(), german: texts.map { "\($0) = \"\($1)\";" }.joined(),
    ])
    try app.l10n("export", "de", "--to", "xlsx", "-o", "out")
    #expect(try app.run(["unzip", "-tq", "out/de.xlsx"]).status == 0)
    try app.write([german: ""])
    try app.l10n("import", "out/de.xlsx")
    #expect(try app.table(german) == texts)
  }
}
