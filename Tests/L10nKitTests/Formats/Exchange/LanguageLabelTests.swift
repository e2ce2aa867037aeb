import Testing

@testable import L10nKit

struct LanguageLabelTests {
  private func labels(_ path: String, stated: LocaleName? = nil) -> LanguageLabels {
    LanguageLabels(base: "en", existing: ["de", "nb", "mk", "pt-BR"], stated: stated, path: path)
  }

  /// Each language with its first text, `?` where none is named, and `doubt` for what is reported.
  private func describe(_ files: [ExchangeFile]) -> [String] {
    files.filter { $0.fault?.severity != .note }.map {
      $0.fault != nil ? "doubt" : "\($0.targetLanguage ?? "?")=\($0.units.first?.target?.resolved() ?? "")"
    }
  }

  @Test(arguments: [
    ("No,Key,de\n1,k,x", ["de=x"]), ("Key,de,No.\nk,x,1", ["de=x"]), ("key,de,no\nk,x,1", ["de=x"]),
    ("id,key,en,de\n5f3a,k,e,x", ["de=x"]), ("Key,en,de,no\nk,e,x,y", ["de=x", "nb=y"]),
    ("Key,en,de,OS\nk,e,x,iOS", ["doubt", "de=x"]), ("Key,de,Mac\nk,x,yes", ["doubt", "de=x"]),
    ("Key,de,To-Do\nk,x,yes", ["doubt", "de=x"]), ("Key,en,de,id\nk,e,x,y", ["doubt", "de=x"]),
    ("Key,Value,OS\nk,x,iOS", ["?=x"]), ("Key,EN,DE,IT\nk,e,x,y", ["de=x", "it=y"]),
    ("Key,en,de,IT\nk,e,x,y", ["doubt", "de=x"]), ("Key,en_US,id-ID\nk,e,x", ["id-ID=x"]),
    ("Key,English (en),German (de),Thai (th)\nk,e,x,y", ["de=x", "th=y"]),
    ("Key,fr - Français\nk,x", ["fr=x"]), ("Key,Portuguese (Brazil)\nk,x", ["pt-BR=x"]),
    ("Key,de,Reviewer (de)\nk,x,Ann", ["de=x"]), ("Key,Translation (new)\nk,x", ["?=x"]),
    ("Key,Translation (id)\nk,x", ["id=x"]), ("Key,fr,HR\nk,x,Ann", ["doubt", "fr=x"]),
    ("Key,de,ts\nk,x,1700", ["de=x"]),
  ])
  func aHeadingIsALanguageOnlyIfItCanBeNothingElse(text: String, expected: [String]) throws {
    let files = try ExchangeFormat.read(path: "/a.csv", data: Bytes(text), languages: labels("/a.csv"))
    #expect(describe(files).map { $0.replacing("no=", with: "nb=") } == expected)
  }

  @Test func everyColumnThatIsNotReadIsNamed() throws {
    let data = Bytes("No,Key,de,Polski,Empty\n1,k,x,y,")
    let notes = try ExchangeFormat.read(path: "/a", data: data, languages: labels("/a")).compactMap(\.fault)
    #expect(notes.map { $0.message.description.split(separator: "\"")[1] } == ["No", "Polski"])
  }

  @Test func theFilesNameOrTheOptionSettlesADoubt() throws {
    let data = Bytes("Key,en,id\nk,e,x")
    #expect(try describe(ExchangeFormat.read(path: "/a", data: data, languages: labels("/id.csv"))) == ["id=x"])
    #expect(
      try describe(ExchangeFormat.read(path: "/a", data: data, languages: labels("/a", stated: "id"))) == ["id=x"])
  }

  @Test(arguments: [
    ("/de.xlsx", "Mac", "?=x"), ("/de.xlsx", "IT", "?=x"), ("/de.xlsx", "pt_BR", "doubt"),
    ("/texts.xlsx", "Mac", "doubt"), ("/texts.xlsx", "it", "it=x"), ("/texts.xlsx", "Sheet1", "?=x"),
  ])
  func theFilesNameComesBeforeASheets(path: String, name: String, expected: String) throws {
    var parts = WorkbookSamples.parts(sheets: [
      "name='N'": WorkbookSamples.row("Key", "Translation") + WorkbookSamples.row("k", "x")
    ])
    parts["xl/workbook.xml"]?.replace("'N'", with: "'\(name)'")
    let files = try WorkbookReader.files(path: path, parts: parts.mapValues { Bytes($0) }, languages: labels(path))
    #expect(describe(files) == [expected])
  }

  @Test(arguments: [
    ("/de.csv", "de"), ("/id.csv", "id"), ("/pt_br.csv", "pt-BR"), ("/new.csv", nil), ("/mac.csv", nil),
  ])
  func aFilesNameMayBeAWordToo(path: String, expected: String?) {
    #expect(labels(path).ofFile?.spelling == expected)
  }
}
