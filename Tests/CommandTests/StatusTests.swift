import Foundation
import Testing

struct StatusTests {
  private static let catalog = """
    {"sourceLanguage": "en", "version": "1.0", "strings": {"%@": {}, "Logo": {"shouldTranslate": false},
      "Old": {"extractionState": "stale", "localizations": {"de": {"stringUnit": {"state": "translated", "value": "Alt"}}}},
      "Buy now": {"localizations": {"de": {"stringUnit": {"state": "needs_review", "value": "Kaufen"}}}},
      "Pay": {"localizations": {"de": {"stringUnit": {"state": "new", "value": "Pay"}}}}}}
    """
  private let files = [
    english: #""a" = "Pond"; "b" = "Feed %lld ducks"; "c" = "Swim"; "d" = "</script><!-- x"; "e" = "Dive";"#,
    german: #""a" = "Teich"; "b" = "%@ Enten füttern"; "c" = ""; "E" = "Tauchen"; "z" = "übrig";"#,
    "de-AT.lproj/flag.png": "", "Shop.xcstrings": catalog,
  ]

  private func counts(of locale: String, in app: ScratchFolder) throws -> [Int?] {
    let row = try #require(app.json(["status"])["locales"] as? [[String: Any]]).first {
      $0["locale"] as? String == locale
    }
    return ["total", "translated", "review", "missing"].map { row?[$0] as? Int }
  }

  @Test func countsWhatDiffReports() throws {
    let app = try ScratchFolder(files)
    #expect(try counts(of: "de", in: app) == [7, 2, 1, 4])
    let gaps = ["missing-key", "near-miss-key", "empty-value", "untranslated"]
    #expect(try app.findings("diff", "en", "de").count { gaps.contains(where: $0.hasPrefix) } == 5)
    #expect(try counts(of: "de-AT", in: app) == [0, 0, 0, 0])
    try app.l10n("stub", "de")
    #expect(try counts(of: "de", in: app) == [7, 2, 1, 4])
  }

  @Test func countsTheWordsLeft() throws {
    let app = try ScratchFolder([
      english: #""a" = "Pond"; "b" = "Feed <b>%lld</b> ducks";"#, german: #""a" = "Teich";"#,
    ])
    #expect(try (app.json(["status"])["locales"] as? [[String: Any]])?.first?["wordsLeft"] as? Int == 2)
  }

  @Test func anEmptyTextMayBeMeant() throws {
    let app = try ScratchFolder([english: #""a" = "The";"#, german: #"/* l10n:ignore empty-value */ "a" = "";"#])
    try app.l10n("status", "--min", "100")
  }

  @Test func gatesARelease() throws {
    let app = try ScratchFolder(files)
    try app.l10n("status")
    try app.l10n("status", "--min", "28.5")
    #expect(try app.l10n("status", "--min", "29%", status: 1).output.hasSuffix("Below 29%: de\n"))
    try app.l10n("status", "de-AT", "--min", "100")
    for wrong in ["101", "nan", "most"] { try app.l10n("status", "--min", wrong, status: 2) }
  }

  @Test func aLanguageOfASmallSideBundleIsSetApart() throws {
    let app = try ScratchFolder([
      "App/" + english: "a = A; b = B; c = C;", "App/" + german: "a = X; b = Y; c = Z;", "Share/" + english: "s = S;",
      "Share/" + german: "s = T;", "Share/ja.lproj/Localizable.strings": "s = U;",
    ])
    #expect(try counts(of: "ja", in: app) == [4, 1, 0, 3])
    #expect(try app.l10n("status", "--min", "100").output.contains("--min leaves them out"))
    try app.l10n("status", "ja", "--min", "100", status: 1)
  }

  @Test func givesNoCreditForABrokenFile() throws {
    let app = try ScratchFolder([english: #""a" = "A"; "b" = "B";"#, german: #""a" = "x"; "b" = "y""#])
    #expect(try counts(of: "de", in: app) == [2, 0, 0, 2])
    #expect(try app.l10n("status", status: 1).output.contains("[syntax]"))
  }

  @Test func writesOnePageWithTextsAndFindings() throws {
    let app = try ScratchFolder(files)
    try app.l10n("status", "--html", "out/status.html")
    let page = try app.text("out/status.html")
    #expect(!page.contains("<!--") && !page.contains("src=") && !page.contains("href="))
    let script = try #require(page.components(separatedBy: #"id="data">"#).last)
    let json = script.components(separatedBy: "</script>")[0]
    let data = try #require(JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any])
    let part = try #require(((data["locales"] as? [[String: Any]])?.first?["tables"] as? [[String: Any]])?.first)
    #expect(part["states"] as? String == "ttmmm")
    #expect((part["texts"] as? [Any])?.first as? String == "Teich")
    #expect((part["findings"] as? [String: [[String]]])?["1"]?.first?.first == "error")
  }
}
