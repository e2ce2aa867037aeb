import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Seeded property tests of whole operations, on small projects with awkward text.
struct IdempotenceTests {
  private static let pieces: [String] = [
    "a", "B", " ", "\"", "\\", "\n", "\t", "*/", "/*", "//", ";", "<", "&", "--", "é", "e\u{301}", "🐟", "%@", "%d", "%",
  ]

  private func randomProject(_ chance: inout SeededGenerator) throws -> Request {
    func literal(_ text: String) -> String { OpenStepEscapes.quoted(text) }
    let keys = (0..<4).map { _ in "k" + chance.text(from: Self.pieces, limit: 3) }
    let calls = (0..<4).map { _ in
      let value = chance.pick(["", "value: \(literal(chance.text(from: Self.pieces, limit: 4))), "])
      let comment = literal(chance.text(from: Self.pieces, limit: 4))
      return "_ = NSLocalizedString(\(literal(chance.pick(keys))), \(value)comment: \(comment))\n"
    }
    var files = ["App.swift": calls.joined()]
    if Bool.random(using: &chance) {
      for path in [english, german] {
        files[path] = keys.filter { _ in Bool.random(using: &chance) }.map { key in
          chance.pick(["", "\n", "/* old */\n", "// Part\n"]) + "\(literal(key)) = \"text\";\n"
        }.joined()
      }
    } else {
      files["Localizable.xcstrings"] = #"{"sourceLanguage": "en", "strings": {"gone": {}}, "version": "1.0"}"#
    }
    return try Request(files)
  }

  @Test func extractStubAndFmtChangeNothingTheSecondTime() throws {
    var chance = SeededGenerator(seed: 6)
    var changedFiles = 0
    for _ in 0..<100 {
      var project = try randomProject(&chance)
      var extract = Extract()
      extract.prunes = Bool.random(using: &chance)
      let style = TableStyle(sorts: Bool.random(using: &chance))
      let steps: [(Request) throws -> Outcome] = [
        extract.run, { try $0.stubbing("de", "ru") }, { try Reformat.run($0, style: style) },
      ]
      for step in steps {
        let changes = try step(project).changes
        changedFiles += changes.changes.count
        project = project.applying(changes)
        let again = try step(project).changes.unifiedDiff(relativeTo: "/p")
        #expect(again == "", "\((try? project.text("App.swift")) ?? "")")
      }
    }
    #expect(changedFiles > 200)
  }

  @Test func aTableThatOnlyStubsStartedLeavesOutWhatTheOthersDo() throws {
    let project = try Request([
      "App/en.lproj/Localizable.strings": #""app.title" = "Pond";"#,
      "App/de.lproj/Localizable.strings": #""app.title" = "Teich";"#,
      "App/a.swift": #"NSLocalizedString("app.title", comment: "")"#,
      "Widget/de.lproj/Localizable.strings": #""widget.title" = "Teich";"#,
      "Widget/b.swift":
        #"import SwiftUI; NSLocalizedString("widget.title", value: "Pond", comment: ""); Text("Refresh")"#,
    ])
    #expect(try project.stubbing("de").changes.isEmpty)
  }
}
