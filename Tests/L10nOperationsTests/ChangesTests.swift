import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct ChangesTests {
  private let tables = [english: "pause = Pause; pond = Pond; gap = Gap;", german: "pause = Anhalten; pond = Teich;"]

  private func changes(from old: Request, to new: Request) throws -> TextChanges {
    let earlier = EarlierFiles(files: old.files, changedPaths: Set(old.tree.files + new.tree.files))
    return try Changes(since: History(of: new, since: earlier)).run(new)
  }

  private func changes(after edits: [String: String]) throws -> TextChanges {
    try changes(from: Request(tables), to: Request(tables.merging(edits) { $1 }))
  }

  private func rows(_ changes: TextChanges) -> [String] {
    changes.texts.map {
      "\($0.locale) \($0.key.text)\($0.form.steps.isEmpty ? "" : " \($0.form)"): \($0.old ?? "-") > \($0.new ?? "-")"
    }
  }

  @Test func theBaseComesFirstAndLinesDoNotCount() throws {
    let changes = try changes(after: [
      english: "pause = Stop; pond = Pond; new = New;", german: "// Ponds\npond = Weiher;\n\"pause\" = \"Anhalten\";",
    ])
    #expect(
      rows(changes) == ["en pause: Pause > Stop", "en new: - > New", "en gap: Gap > -", "de pond: Teich > Weiher"])
    #expect(changes.texts.last?.base == "Pond")
  }

  @Test func onlyWhatTheChangeLeavesIsStillToTranslate() throws {
    let open = try changes(after: [english: "pause = Stop; pond = Pond; gap = Gap; new = New;"]).open
    #expect(open.map(\.key) == ["pause", "new"])
    #expect(open.map(\.outdated) == [["de"], []])
    #expect(open.map(\.missing) == [[], ["de"]])
  }

  @Test func aRemovedKeyIsToldOnce() throws {
    let changes = try changes(after: [english: "pause = Pause; gap = Gap;", german: "pause = Anhalten;"])
    #expect(rows(changes) == ["en pond: Pond > -"])
  }

  @Test func stubsAndAnotherFormatChangeNoText() throws {
    let before = try Request(tables)
    #expect(try rows(changes(from: before, to: before.applying(before.stubbing("de", "fr").changes))) == [])
    #expect(try rows(changes(from: before, to: before.applying(Migrate.run(before).changes))) == [])
  }

  @Test func aPluralIsToldByForm() throws {
    func project(_ other: String) throws -> Request {
      let plural = CatalogSamples.varied("plural", ["one": "%lld Ente", "other": other])
      return try Request([
        "Localizable.xcstrings": CatalogSamples.text(["%lld ducks": ["localizations": ["de": plural]]])
      ])
    }
    let changes = try changes(from: project("%lld Ente"), to: project("%lld Enten"))
    #expect(rows(changes) == ["de %lld ducks plural.other: %lld Ente > %lld Enten"])
  }

  @Test func aDefaultValueInCodeIsABaseText() throws {
    func project(_ value: String) throws -> Request {
      try Request([german: "k = Teich;", "a.swift": #"NSLocalizedString("k", value: "\#(value)", comment: "")"#])
    }
    #expect(try rows(changes(from: project("Pond"), to: project("Lake"))) == ["en k: Pond > Lake"])
  }

  @Test func aBrokenFileIsAFaultAndNoRemoval() throws {
    let changes = try changes(after: [german: "pause = \"Anhalten;"])
    #expect(rows(changes) == [])
    #expect(changes.faults.map(\.rule) == [.syntax])
  }
}
