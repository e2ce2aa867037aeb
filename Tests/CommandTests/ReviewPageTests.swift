import Foundation
import L10nKit
import Testing

/// The whole trip: from the tables to the page, through a reviewer's hands, and back.
@Suite(
  .enabled(if: ProcessInfo.processInfo.environment["L10N_BROWSER"] != nil, "`make test-browser` runs it"), .serialized)
struct ReviewPageTests {
  private static let selectAll = "print:document.activeElement.select() ?? ''"
  private let app: ScratchFolder

  init() throws {
    app = try ScratchFolder([
      english: #"a = Pond; b = "Hi %@"; c = Duck; d = "</script><img src=x onerror=boom()>";"#,
      "de.csv": "Key,de,State\na,Teich,draft\nb,Hey %@,draft\nc,Gans,draft\n",
      "en.lproj/Localizable.stringsdict": stringsDict(one: "%d duck", other: "%d ducks"),
    ])
    try app.l10n("import", "de.csv")
  }

  /// Writes the page, and gives what the steps print.
  private func review(_ steps: [String]) throws -> [String] {
    try app.l10n("status", "--html", "page.html")
    let run = try app.run(["python3", ScratchFolder.checkout + "/Tests/Browser/drive.py", "page.html"] + steps)
    #expect(run.status == 0, "\(run.errors)")
    return run.output.split(separator: "\n").map(String.init)
  }

  private var download: String { Path.name(app.root) + "-review.json" }

  @Test func decisionsByKeyboardSurviveAReloadAndAreImported() throws {
    let printed = try review([
      "key:j", "key:a", "key:e", Self.selectAll, "type:Hallo",
      "print:list.children[1].querySelector('.finding').textContent",
      "type: %@", "key:Enter", "key:r", "type:A goose", "key:Enter", "key:j", "key:e", "type:%d Ente", "key:Enter",
      "type:%d Enten", "key:Enter", "reload", "print:[...list.children].map(row => row.className).join()",
      "print:document.images.length", "download",
    ])
    #expect(printed == ["This placeholder is missing: %@", "approved,edited,rejected,missing,edited", "0"])
    try app.l10n("import", download)
    #expect(try app.table(german)["b"] == "Hallo %@")
    #expect(try app.text("de.lproj/Localizable.stringsdict").contains("%d Enten"))
    #expect(try app.text("l10n-rejections.json").contains("A goose"))
    #expect(try !app.text(german).contains("l10n:review"))
    try app.l10n("import", download, "--check")
  }

  @Test func aRowThatChangedMeanwhileIsHeldBack() throws {
    _ = try review(["key:j", "key:a", "key:a", "download"])
    try app.write([german: app.text(german).replacing("Teich", with: "See")])
    #expect(try app.l10n("import", download, status: 1).output.contains("changed meanwhile"))
    #expect(try app.table(german)["a"] == "See")
    #expect(try app.l10n("list", "b", "--locale", "de", "--format", "json").output.contains(#""translated""#))
  }
}
