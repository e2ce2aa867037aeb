import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct UnusedTests {
  private let tables = [
    english: #""pond.title" = "Pond"; "pond.depth" = "Depth"; "lake.name" = "Lake";"#,
    german: #""pond.title" = "Teich"; "pond.depth" = "Tiefe"; "lake.name" = "See"; "gone" = "Weg";"#,
  ]

  private func project(_ code: String, _ others: [String: String] = [:]) throws -> Request {
    try Request(tables.merging(others) { $1 }.merging(["a.swift": code]) { $1 }).generated()
  }

  @Test(arguments: [
    ("let a = L10n.Pond.title", ["pond.depth", "lake.name"]),
    ("let a = L10n.Pond\n  .title  // L10n.Lake.name", ["pond.depth", "lake.name"]),
    ("typealias P = L10n.Pond\nlet a = P.depth", ["pond.title", "lake.name"]),
    ("extension L10n.Pond { static var both: String { title + depth } }", ["lake.name"]),
    (#"let a = L10n.Pond.title; let key = "lake.name""#, ["pond.depth"]),
    ("import SwiftUI\nlet a = Text(LocalizedStringKey(L10n.Pond.title))", ["pond.depth", "lake.name"]),
    (#"let a = L10n.Lake.name + NSLocalizedString("pond.\(part)", comment: "")"#, ["pond.title?", "pond.depth?"]),
    (#"let a = L10n.Lake.name + NSLocalizedString(row.key, comment: "")"#, ["pond.title?", "pond.depth?"]),
  ])
  func anAccessorCountsOnlyWhereItIsCalled(code: String, unused: [String]) throws {
    #expect(try project(code).unused == unused)
  }

  @Test func anAccessorThatABuildGeneratesCountsToo() throws {
    let code = "let a = R.string.localizable.pondTitle() + L10n.Lake.name"
    #expect(try Request(tables.merging(["a.swift": code]) { $1 }).unused == ["pond.depth"])
  }

  @Test(arguments: [("menu.json", #"["lake.name"]"#), ("page.html", "<h2>#{lake.name}</h2>")])
  func aKeyInADataFileIsDoubtful(name: String, text: String) throws {
    #expect(try project("L10n.Pond.title", [name: text]).unused == ["pond.depth", "lake.name?"])
  }

  @Test func doubtIsOneNoteInCheck() throws {
    let findings = try Check().run(project(#"NSLocalizedString(row.key, comment: "")"#)).findings
    #expect(findings.filter { $0.rule == .unusedKey }.map(\.severity) == [.note])
  }

  @Test(arguments: [(false, ["lake.name", "pond.title"]), (true, ["pond.title"])])
  func removalTakesEveryLocaleAndTheAccessors(includingDoubtful: Bool, kept: [String]) throws {
    let before = try project(#"L10n.Pond.title + NSLocalizedString("lake.\(part)", comment: "")"#)
    let outcome = try Unused().removal(of: Unused().run(before), includingDoubtful: includingDoubtful, in: before)
    let after = before.applying(outcome.changes)
    #expect(try after.keys() == kept)
    #expect(try after.keys(german) == ["gone"] + kept)
    #expect(try !after.text("L10n.swift").contains("depth"))
  }

  @Test func removeRefusesAllIfOneKeyIsInUse() throws {
    let (project, keys) = (
      try project("\nL10n.Pond.title"), [EditEntry(key: "lake.name"), EditEntry(key: "pond.title")]
    )
    #expect(failure { try Remove(keys).run(project) }?.hasPrefix("/p/a.swift:2:") == true)
    #expect(try project.applying(Remove(keys, isForced: true).run(project).changes).keys() == ["pond.depth"])
  }

  @Test func extraKeysGoFromTranslationsAlone() throws {
    let before = try project("L10n.Pond.title")
    let outcome = try RemoveExtra().run(before)
    #expect(outcome.paths == [german])
    #expect(try before.applying(outcome.changes).keys(german) == ["lake.name", "pond.depth", "pond.title"])
  }

  @Test func renameRewritesCallsAndRegenerates() throws {
    let after = try project("typealias P = L10n.Pond\nlet a = L10n.Pond.title + P.title").renamed(
      "pond.title", to: "pond.long_name")
    #expect(try after.text("a.swift") == "typealias P = L10n.Pond\nlet a = L10n.Pond.longName + P.longName")
    #expect(try after.text("L10n.swift").contains("var longName"))
  }

  @Test func renameRefusesACallThatItCannotRewrite() throws {
    let project = try project("extension L10n.Pond { static var big: String { title } }")
    #expect(failure { try project.renamed("pond.title", to: "pond.name") }?.contains("cannot be rewritten") == true)
  }

  @Test func aRoutineThatIsAlsoATypeLeavesNoDoubt() throws {
    let code = #"struct Words {}; let all: [Words] = [Words("pond.title"), Words("lake.name")]; let one: Words"#
    let files = tables.merging(["a.swift": code, "l10n.json": #"{"routines": ["Words(key)"]}"#]) { $1 }
    #expect(try Request(files).unused == ["pond.depth"])
  }
}
