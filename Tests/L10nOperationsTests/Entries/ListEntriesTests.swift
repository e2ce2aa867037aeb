import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct ListEntriesTests {
  private let files = [
    english: "/* A greeting */\nhi = \"Hi %@\";\n\"pond.title\" = Pond;\n\"pond.size\" = Size;\n\"1\" = \"1\";\n",
    german: "\"pond.title\" = Teich;\n", "a.swift": "\nNSLocalizedString(\"hi\", comment: \"\")",
  ]

  private func rows(of project: Request, _ configure: (inout ListEntries) -> Void = { _ in }) throws -> [String] {
    var list = ListEntries()
    configure(&list)
    return try list.run(project).entries.map {
      [$0.key.text, $0.form.description, $0.locale.spelling, $0.state.rawValue].filter { !$0.isEmpty }.joined(
        separator: " ")
    }
  }

  @Test func anEntryComesWithItsContext() throws {
    var list = ListEntries()
    (list.locales, list.limit) = (["de"], 1)
    let page = try list.run(Request(files))
    let entry = try #require(page.entries.first)
    #expect(page.total == 3)
    #expect([entry.base, entry.comment, entry.text] == ["Hi %@", "A greeting", nil])
    #expect(entry.locations.map(\.position?.line) == [2])
  }

  @Test func withNoLocaleTheBaseComesBeforeEachTranslation() throws {
    #expect(
      try rows(of: Request(files)) { $0.pattern = "TITLE" } == ["pond.title en translated", "pond.title de translated"])
  }

  @Test(arguments: [("pond.*", 2), ("*.size", 1), ("p*t*e", 1), ("ond*", 0), ("hi*hi", 0), ("?", 0), ("*", 3)])
  func aPatternWithAStarIsTheWholeKey(pattern: String, count: Int) throws {
    #expect(try rows(of: Request(files)) { ($0.pattern, $0.locales) = (pattern, ["de"]) }.count == count)
  }

  @Test func pagesFollowEachOther() throws {
    let project = try Request(files)
    #expect(try rows(of: project) { $0.limit = 2 } + rows(of: project) { $0.offset = 2 } == rows(of: project))
  }

  @Test func eachFormThatTheLanguageNeedsHasARow() throws {
    let polish = CatalogSamples.varied("plural", ["one": "%lld kaczka", "other": "%lld kaczki"])
    let project = try ExchangeSamples.catalog(["en": ExchangeSamples.ducks, "pl": polish])
    #expect(
      try rows(of: project) { ($0.locales, $0.states) = (["pl"], [.missing]) } == [
        "k plural.few pl missing", "k plural.many pl missing",
      ])
    #expect(try rows(of: project) { $0.locales = ["ja"] } == ["k plural.other ja missing"])
  }

  @Test func aFormatWithoutWordsHasNoRow() throws {
    let project = try Request([ExchangeSamples.pluralsName: ExchangeSamples.plurals])
    #expect(try rows(of: project) { $0.locales = ["ja"] } == ["n substitutions.v.plural.other ja missing"])
  }
}
