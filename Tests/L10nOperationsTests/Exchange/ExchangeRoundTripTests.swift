import Foundation
import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct ExchangeRoundTripTests {
  private static let pieces = [
    "a", "ü", "e\u{301}", "鴨", "🦆", " ", "\n", "\r\n", "\t", "\"", "'", "\\", "\\n", ",", ";", "=", "-", "@", "<b>",
    "&",
    "]]>", "?", "|==|", ":dict/",
  ]

  /// A project with random keys, texts and states in English and Polish.
  private func project(seed: UInt64, isCatalog: Bool) throws -> Request {
    var random = SeededGenerator(seed: seed)
    let start = try Request(isCatalog ? [ExchangeSamples.catalogName: CatalogSamples.text([:])] : [english: ""])
    let table = try #require(start.layout.tables.first)
    var editor = start.makeEditor()
    for number in 0..<12 {
      let key = Key(random.text(from: Self.pieces, limit: 2) + "k\(number)" + random.text(from: Self.pieces, limit: 2))
      for (locale, categories) in [("en", ["one", "other"]), ("pl", ["one", "few", "other"])] {
        let paths = number % 3 == 0 ? categories.map { FormPath([.variant(.plural, $0)]) } : [FormPath()]
        let message = paths.reduce(Message(text: "")) { message, path in
          let state = locale == "en" ? .translated : random.pick([Message.State.translated, .needsReview, .new])
          let text = random.text(from: Self.pieces, limit: 5) + (path.steps.isEmpty ? "" : " %d")
          return message.setting(text: text, state: state, at: path)
        }
        let entry = Entry(key: key, message: message, location: Location(path: "/"))
        editor.apply(.add(entry, .sorted), to: table, locale: LocaleName(locale))
      }
    }
    return try start.applying(editor.outcome().changes)
  }

  @Test(arguments: [ExchangeFormat.xliff, .csv], [false, true])
  func exportThenImportChangesNothing(format: ExchangeFormat, isCatalog: Bool) throws {
    for seed in UInt64(1)...25 {
      let project = try project(seed: seed, isCatalog: isCatalog)
      let outcome = try project.importing(project.exporting("pl", as: format))
      #expect(try project.exportedUnits("pl").count > 12)
      #expect(outcome.paths + outcome.findings.labels == [], "seed \(seed)")
    }
  }

  private static let returnedByTranslators: [String] =
    ProcessInfo.processInfo.environment["L10N_CORPUS"].map { DiskFiles().tree(below: $0 + "/focusios-l10n").files }?
    .filter { $0.hasSuffix(".xliff") && !$0.contains("/templates/") } ?? []

  @Test(.enabled(if: !returnedByTranslators.isEmpty), arguments: returnedByTranslators)
  func xcodesXLIFFImportsAndExportsWithTheSameTexts(path: String) throws {
    func read(_ data: Bytes) throws -> [ExchangeFile] {
      try ExchangeFormat.read(path: path, data: data, languages: LanguageLabels(base: "en"))
    }
    func basePath(_ file: ExchangeFile) -> String {
      let original = file.original ?? ""
      return Path.parent(Path.parent(original)) + "/en.lproj/" + Path.stem(original) + ".strings"
    }
    func texts(_ files: [ExchangeFile]) -> Set<[String]> {
      Set(
        files.flatMap { file in
          file.units.compactMap { unit in unit.target?.resolved().map { [basePath(file), unit.id, $0] } }
        })
    }
    let data = try DiskFiles().read(path)
    let files = try read(data)
    let bases = try files.map { file in
      let entries = file.units.map { Entry(key: Key($0.id), message: Message(text: $0.source?.resolved() ?? "")) }
      return (basePath(file), try StringsTableFile(text: "").text(after: entries.map { .add($0, .sorted) }))
    }
    let project = try Request(Dictionary(uniqueKeysWithValues: bases))
    let outcome = try project.importing(data)
    #expect(outcome.findings.labels == [])
    let exported = try read(
      project.applying(outcome.changes).exporting(#require(files.first?.targetLanguage.map { LocaleName($0) })))
    #expect(texts(files).count > 100)
    #expect(texts(exported).symmetricDifference(texts(files)) == [])
  }
}
