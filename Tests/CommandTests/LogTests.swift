import Foundation
import L10nKit
import Testing

/// What `check` prints when its output is no terminal.
struct LogTests {
  private static let locales = ["da", "de", "es", "fi", "fr", "it", "ja", "nl"]

  private func table(_ keys: some Sequence<Int>) -> String { keys.map { "k\($0) = \"Text \($0) %@\";\n" }.joined() }

  /// Forty keys in English, and in each other locale those that `keys` gives.
  private func project(_ keys: (String) -> Range<Int>) throws -> ScratchFolder {
    let app = try ScratchFolder([english: table(0..<40)])
    for locale in Self.locales {
      try app.write(["\(locale).lproj/Localizable.strings": table(keys(locale)).replacing("Text", with: locale)])
    }
    return app
  }

  private func lines(_ run: ScratchFolder.Run) -> [Substring] { run.output.split(separator: "\n") }

  @Test func aKeyThatManyLocalesLackIsOneLine() throws {
    let log = try lines(project { _ in 1..<40 }.l10n("check"))
    #expect(log.map { $0.contains("(and 7 more like it in de, es, fi, fr, it, ja, nl)") } == [true])
  }

  @Test func aLocaleThatLacksManyKeysIsOneLine() throws {
    let log = try lines(project { $0 == "fi" ? 0..<1 : 0..<40 }.l10n("check"))
    #expect(log.map { $0.contains("(and 38 more like it in fi)") } == [true])
  }

  @Test(arguments: ["text", "xcode", "github"])
  func theLastLineOfARuleNamesTheCommandForTheRest(format: String) throws {
    let run = try project { _ in 0..<1 }.l10n("check", "--format", format)
    #expect(lines(run).count == 6)
    #expect(lines(run).last?.contains("117 more of this kind; `l10n check --rule missing-key --verbose`") == true)
    #expect(run.errors.contains("0 errors, 312 warnings"))
  }

  @Test func verboseAndFormatsForProgramsStayWhole() throws {
    let app = try project { _ in 0..<1 }
    #expect(try lines(app.l10n("check", "--rule", "missing-key", "--verbose")).count == 312)
    #expect(try app.findings("check").count == 312)
    #expect(try app.l10n("check", "--format", "sarif").output.ranges(of: "ruleId").count == 312)
    #expect(try app.l10n("check", "--format", "junit").output.ranges(of: "<testcase").count == 312)
  }

  @Test func errorsComeFirstAndAreNeverFolded() throws {
    let app = try project { _ in 1..<40 }
    try app.write(["nl.lproj/Localizable.strings": table(1..<40).replacing("%@", with: "%d")])
    let log = try lines(app.l10n("check", status: 1))
    #expect(log.map { $0.contains(": error: ") } == Array(repeating: true, count: 39) + [false])
  }

  @Test func filtersNarrowTheFindingsAndTheStatus() throws {
    let app = try project { _ in 1..<40 }
    try app.write([german: table(1..<40).replacing("1 %@", with: "1 %d")])
    #expect(try app.findings("check", "--locale", "fr,ja") == ["missing-key fr k0", "missing-key ja k0"])
    #expect(try app.findings("check", "--errors-only").count == 4)
    try app.l10n("check", "--rule", "missing-key")
    try app.l10n("check", "--rule", "missing-keys", status: 2)
    try app.l10n("check", "--locale", "sv", status: 2)
  }

  @Test func fixIsOfferedWithTheNumberThatItMends() throws {
    let app = try ScratchFolder([
      english: #"a = "%d in %@"; b = "%d%% done"; c = "%@, %@: %d";"#,
      german: #"a = "In %@: %d"; b = "%d% fertig"; c = "%d: %@, %@";"#,
    ])
    #expect(try app.l10n("check", status: 1).errors.contains("Next: l10n check --fix (mends 2)"))
    #expect(try !app.l10n("check", "--fix", status: 1).errors.contains("--fix"))
    #expect(try app.table(german) == ["a": "In %2$@: %1$d", "b": "%d%% fertig", "c": "%d: %@, %@"])
  }

  @Test func aFindingInACatalogNamesItsLocaleOnce() throws {
    let strings: JSONValue = ["Hi %@": ["localizations": ["de": CatalogSamples.unit("Hallo %d")]], "Bye": [:]]
    let log = try lines(ScratchFolder(["Localizable.xcstrings": CatalogSamples.text(strings)]).l10n("check", status: 1))
    #expect(log.first?.contains("error: de: the app may crash") == true)
    #expect(log.last?.contains("warning: de lacks") == true)
  }

  @Test func theNextCommandKeepsToTheFolderAndToWhatIsNew() throws {
    let app = try ScratchFolder(["my app/" + english: "a = A; b = B;", "my app/" + german: "a = X;"])
    try app.commitAll()
    try app.write(["my app/" + english: "a = A; b = B; c = C;"])
    try app.git("add", "-A")
    #expect(try app.l10n("check", "-C", "my app").errors.hasSuffix("Next: l10n stub de -C 'my app'\n"))
    #expect(try app.l10n("check", "--staged").errors.hasSuffix("Next: l10n stub --all --since HEAD\n"))
  }

  @Test func theBaselineIsHonouredUnlessDeclined() throws {
    let app = try ScratchFolder(["ios/" + english: #"k = "Hi %@";"#, "ios/" + german: #"k = "Hallo %d";"#])
    try app.git("init", "-q")
    try app.l10n("check", "--write-baseline")
    #expect(try app.l10n("check", in: "ios").errors.contains("excuses 1 finding,"))
    try app.git("add", "-A")
    try app.l10n("check", "--staged")
    try app.l10n("check", "--no-baseline", status: 1)
  }
}
