import Testing

/// `list`, `set --entries` and `remove --all`, on the example app.
struct EntriesCommandTests {
  private let app: ScratchFolder

  init() throws {
    app = try ScratchFolder.example()
    try app.commitAll()
  }

  private func shell(_ script: String) throws -> ScratchFolder.Run {
    try app.run(["/bin/sh", "-c", script, ScratchFolder.binary])
  }

  @Test func aWholeListGoesBackInAndChangesNothing() throws {
    try app.l10n("stub", "pl")
    try app.commitAll()
    let result = try shell(#""$0" list --format json | "$0" set --entries -"#)
    #expect(result.output == "Nothing to change.\n", "\(result.errors)")
  }

  @Test func aBadEntryIsNamedByItsLine() throws {
    let result = try shell(#"printf '[\n{"key": "welcom", "locale": "de", "text": "Hi"}]' | "$0" set --entries -"#)
    #expect(result.status == 1)
    #expect(result.output.hasPrefix("<stdin>:2:1: error: "))
  }

  @Test func aLanguageLeavesNoTrace() throws {
    try app.l10n("stub", "sv", "en-XA")
    #expect(try app.git("status", "--porcelain").contains("project.pbxproj"))
    try app.l10n("remove", "--locale", "sv,en-XA", "--all")
    #expect(try app.git("status", "--porcelain") == "")
    #expect(!app.has("LocalizeMe/sv.lproj"))
  }

  @Test func aLanguageTakesItsResourcesAndItsDeclarationAlong() throws {
    let declared = "<key>CFBundleLocalizations</key><array><string>en</string><string>de</string></array>"
    let app = try ScratchFolder([
      english: "a = A;", german: "a = B;", "de.lproj/flag.png": "", "Info.plist": infoPlist([:], then: declared),
    ])
    try app.l10n("remove", "--locale", "de", "--all")
    #expect(!app.has("de.lproj"))
    #expect(try !app.l10n("convert", "Info.plist", "--to", "json").output.contains("\"de\""))
  }

  @Test func theBaseLanguageStays() throws {
    #expect(try app.l10n("remove", "--locale", "en", "--all", status: 2).errors.contains("base language"))
  }
}
