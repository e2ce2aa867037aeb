import Foundation
import Testing

struct CheckChangesTests {
  private static let base = "\"old\" = \"Old %@\";\n\"k\" = \"Hi %@\";\n"
  private static let debt = "\"old\" = \"Alt %d\";\n\"k\" = \"Hallo %@\";\n"
  private static let worse = "\"old\" = \"Alt %d\";\n\"k\" = \"Hallo %d\";\n"

  /// A committed project with one old error.
  private func indebted(in folder: String = "", adding others: [String: String] = [:]) throws -> ScratchFolder {
    let app = try ScratchFolder([folder + english: Self.base, folder + german: Self.debt].merging(others) { $1 })
    try app.commitAll()
    return app
  }

  private func staged(_ app: ScratchFolder, in folder: String = ".") throws -> [String] {
    try app.git("add", "-A", in: folder)
    return try app.findings("check", "--staged", in: folder)
  }

  @Test(arguments: [[:], ["View.swift": "let a = 1"], ["l10n.json": "{}"], ["README.md": "text"]])
  func onlyNewFindingsAreReported(others: [String: String]) throws {
    let app = try indebted()
    try app.write(others.merging([german: "// moved\n" + Self.debt]) { $1 })
    #expect(try staged(app).filter { $0.hasPrefix("format") } == [])
    try app.write([german: Self.worse])
    #expect(try staged(app).filter { $0.hasPrefix("format") } == ["format-mismatch de k"])
    try app.l10n("check", "--staged", status: 1)
  }

  @Test func theIndexCountsAndNotTheDisk() throws {
    let app = try indebted()
    try app.write([german: Self.worse])
    #expect(try app.findings("check", "--staged") == [])
    try app.git("add", "-A")
    try app.write([german: Self.debt])
    #expect(try app.findings("check", "--staged") == ["format-mismatch de k"])
    #expect(try app.findings("check", "--since", "HEAD") == [])
  }

  @Test func stagedTextGoesThroughGitsFilters() throws {
    let app = try ScratchFolder([english: Self.base, german: Self.debt, ".gitattributes": "*.strings filter=coded\n"])
    try app.git("init", "-q")
    try app.git("config", "filter.coded.clean", "base64")
    try app.git("config", "filter.coded.smudge", "base64 -d")
    try app.commitAll()
    try app.write([german: Self.worse])
    try app.git("add", "-A")
    try app.write([german: Self.debt])
    #expect(try app.findings("check", "--staged") == ["format-mismatch de k"])
  }

  @Test func aStubForAnOldGapIsNotNew() throws {
    let app = try indebted(adding: [german: "\"k\" = \"Hallo %@\";", "en.lproj/Shop.strings": "buy = Buy;"])
    try app.l10n("stub", "de")
    #expect(try staged(app) == [])
  }

  @Test func aSkippedBundleIsMentionedOnlyIfItChanged() throws {
    let settings = #"{"bundles": [{"path": "Old", "skip": true}]}"#
    let app = try indebted(in: "App/", adding: ["Old/" + english: Self.base, "l10n.json": settings])
    #expect(try app.l10n("check", "--staged").errors == "")
    try app.write(["Old/" + english: Self.debt])
    #expect(try app.l10n("check", "--since", "HEAD").errors.contains("skipped Old"))
  }

  @Test func aChangeToTheBaseBreaksAnUntouchedTranslation() throws {
    let app = try indebted()
    try app.write([english: "\"old\" = \"Old %@\";\n\"k\" = \"Hi %d\";\n"])
    #expect(try staged(app) == ["format-mismatch de k", "outdated de k"])
  }

  @Test func beforeTheFirstCommitEverythingIsNew() throws {
    let app = try ScratchFolder([english: Self.base, german: Self.debt])
    try app.git("init", "-q")
    #expect(try staged(app) == ["format-mismatch de old"])
  }

  @Test(arguments: [("ios", "app", "."), ("ios", "app", "app"), ("ios/de.lproj", "ios/de-AT.lproj", "ios")])
  func aDebtMovesWithItsFile(old: String, new: String, folder: String) throws {
    let app = try indebted(in: "ios/")
    try app.git("mv", old, new)
    #expect(try staged(app, in: folder) == [])
    #expect(try app.findings("check", "--since", "HEAD", in: folder) == [])
  }

  @Test(arguments: ["", ";;"])
  func aFaultyLineMayGetAnotherValue(end: String) throws {
    let app = try indebted(adding: [german: "\"old\" = \"Alt %@\"\(end)\n\"k\" = \"Hallo %@\";\nz = z;\n"])
    try app.write([german: app.text(german).replacing("Alt", with: "Älter")])
    #expect(try staged(app) == [])
    try app.write([german: "\"old\" = \"Alt %@\";\n\"k\" = \"Hallo %@\"\(end)\nz = z;\n"])
    #expect(try staged(app).count == 1)
  }

  @Test func aDebtFollowsItsKeyButDoesNotPassToAnother() throws {
    let app = try indebted()
    try app.l10n("rename", "old", "new")
    #expect(try staged(app) == [])
    try app.write([english: Self.base, german: "\"old\" = \"Alt %@\";\n\"k\" = \"Hallo %d\";\n"])
    #expect(try staged(app) == ["format-mismatch de k"])
  }

  @Test(arguments: [".", "app"])
  func aDebtMovesWhereGitSeesNoRename(folder: String) throws {
    let app = try indebted(in: "ios/", adding: ["app/en.lproj/Other.strings": "a = b;"])
    try app.run(["mv", "ios", "app/Kit"])
    #expect(try app.findings("check", "--since", "HEAD", in: folder) == [])
    try app.write(["app/Kit/" + german: Self.worse])
    #expect(try app.findings("check", "--since", "HEAD", in: folder) == ["format-mismatch de k"])
  }

  @Test func theFormThatChangedIsQuoted() throws {
    let base = "en.lproj/Localizable.stringsdict"
    let app = try ScratchFolder([
      base: stringsDict(one: "%d a"), "de.lproj/Localizable.stringsdict": stringsDict(one: "%d x", other: "%d y"),
    ])
    try app.commitAll()
    try app.write([base: stringsDict(one: "%d c")])
    let output = try app.l10n("check", "--since", "HEAD").output
    #expect(output.contains(#"from "%d a" to "%d c", but its translation is still "%d x""#))
  }

  @Test func aDebtSurvivesTheMoveToACatalog() throws {
    let app = try indebted()
    try app.l10n("migrate")
    #expect(try staged(app) == [])
  }

  @Test func aProjectInASubfolderOfAWorktree() throws {
    let app = try indebted(in: "ios/", adding: [".gitignore": "other/"])
    try app.git("worktree", "add", "-q", "other")
    try app.write(["other/ios/" + german: Self.worse])
    #expect(try staged(app, in: "other/ios") == ["format-mismatch de k"])
    #expect(try app.findings("check", "--staged") == [])
  }

  @Test func aTableBehindALinkIsComparedToo() throws {
    let app = try ScratchFolder([english: Self.base, "kept/de.txt": Self.debt, "de.lproj/.keep": ""])
    try app.link(german, to: "../kept/de.txt")
    try app.commitAll()
    try app.write(["kept/de.txt": Self.worse])
    #expect(try staged(app) == ["format-mismatch de k"])
  }

  @Test func aSecondSyntaxErrorIsNotExcusedByTheFirst() throws {
    let app = try indebted(adding: [german: "\"old\" = \"Alt %@\"\n\"k\" = \"Hallo %@\";\n"])
    try app.write([german: "\"a\" = \"b\"\n" + app.text(german)])
    try app.git("add", "-A")
    let lines = try app.l10n("check", "--staged", status: 1).output.split(separator: "\n")
    #expect(lines.filter { $0.hasSuffix("[syntax]") }.map { $0.hasPrefix(german + ":1:") } == [true])
  }

  @Test(arguments: ["{}", "{ broken"])
  func stricterSettingsDoNotMakeOldFindingsNew(before: String) throws {
    let app = try indebted(adding: [german: "\"k\" = \"Hallo %@\";", "l10n.json": before])
    try app.write(["l10n.json": #"{"rules": {"missing-key": "error"}}"#])
    #expect(try staged(app) == [])
  }

  @Test func aPathThatIsNewCanBeNamed() throws {
    let app = try indebted()
    try app.write(["fr.lproj/Localizable.strings": "\"old\" = \"Vieux %@\";\n\"k\" = \"Salut %d\";"])
    try app.git("add", "-A")
    #expect(try app.findings("check", "--staged", "fr.lproj") == ["format-mismatch fr k"])
  }

  @Test func sinceFindsOutdatedTranslationsAndUntrackedFiles() throws {
    let app = try ScratchFolder([english: "a = One; b = Two; c = Six;", german: "a = Eins; b = Zwei; c = Sechs;"])
    try app.commitAll()
    try app.write([
      english: "a = Uno; b = Three;\n/* l10n:ignore outdated */\nc = six;", german: "a = Eins; b = Drei; c = Sechs;",
    ])
    #expect(try staged(app) == ["outdated de a"])
    #expect(try app.findings("check", "--since", "HEAD") == ["outdated de a"])
    try app.write(["fr.lproj/Localizable.strings": "a = Un; b = Trois;"])
    #expect(try app.findings("check", "--since", "HEAD") == ["missing-key fr c", "outdated de a"])
  }

  @Test func theNumberOfGitProcessesIsFixed() throws {
    let counts = try [1, 12].map { tables in
      let names = (0..<tables).flatMap { ["en.lproj/T\($0).strings", "de.lproj/T\($0).strings"] }
      let app = try ScratchFolder(Dictionary(uniqueKeysWithValues: names.map { ($0, Self.base) }))
      try app.commitAll()
      for name in names where name.hasPrefix("de") { try app.write([name: Self.worse]) }
      try app.git("add", "-A")
      try app.l10n("check", "--staged", status: 1, environment: ["GIT_TRACE": app.path(".git/trace")])
      return try app.text(".git/trace").components(separatedBy: "built-in: git").count - 1
    }
    #expect(counts == [4, 4])
  }

  @Test func misuseIsExplained() throws {
    let app = try ScratchFolder([english: Self.base])
    #expect(try app.l10n("check", "--staged", status: 2).errors.contains("not in a git repository"))
    try app.commitAll()
    #expect(try app.l10n("check", "--staged", "--fix", status: 2).errors.contains("cannot be combined"))
    #expect(try app.l10n("check", "--since", "nowhere", status: 2).errors.contains("no revision"))
  }
}
