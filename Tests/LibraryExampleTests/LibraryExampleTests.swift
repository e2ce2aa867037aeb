import Foundation
import L10nKit
import Testing

/// Runs the examples of docs/library.md. This target is built without package access, so it sees the library as its
/// users do.
struct LibraryExampleTests {
  private static let files: [String: String] = [
    "de.lproj/Pond.strings": "/* A bird */\n\"duck\" = \"Ente\";\n\"old\" = \"Alt\";\n",
    "Pond.plist":
      "<plist><dict><key>name</key><string>Pond</string><key>depths</key><array><real>1</real></array></dict></plist>",
    "Localizable.xcstrings": """
    {"sourceLanguage": "en", "version": "1.0", "strings": {
      "Hello, %@!": {"localizations": {"de": {"stringUnit": {"state": "translated", "value": "Hallo, %@!"}}}},
      "%lld ducks": {"localizations": {"de": {"variations": {"plural": {
        "one": {"stringUnit": {"state": "translated", "value": "%lld Ente"}},
        "other": {"stringUnit": {"state": "translated", "value": "%lld Enten"}}}}}}}}}
    """,
  ]

  private func runExamples(resourcesFolder: URL, print: (Any) -> Void) throws {
    let stringsURL = resourcesFolder.appendingPathComponent("de.lproj/Pond.strings")
    let listURL = resourcesFolder.appendingPathComponent("Pond.plist")
    let catalogURL = resourcesFolder.appendingPathComponent("Localizable.xcstrings")

    // BEGIN
    var strings = try StringsFile(contentsOf: stringsURL)
    print(strings.entries.map(\.key))  // ["duck", "old"]
    print(strings.entries[0].comment ?? "")  // A bird

    strings["duck"] = "Erpel"
    strings["old"] = nil
    strings.setValue("Teich", forKey: "pond", comment: "The title")
    try strings.data.write(to: stringsURL)
    // END

    // BEGIN
    var list = try PropertyListFile(contentsOf: listURL)
    print(list["name"] == .string("Pond"))  // true

    list["depths"]?[0] = .real(2.5)
    try list.data.write(to: listURL)
    print(try PropertyListFile(data: list.data(as: .binary)).format)  // binary
    // END

    // BEGIN
    var catalog = try StringCatalog(contentsOf: catalogURL)
    print(catalog.locales)  // ["de", "en"]
    print(catalog.text(forKey: "%lld ducks", locale: "de", form: "plural.one") ?? "")  // %lld Ente

    try catalog.setText("Salut, %@ !", forKey: "Hello, %@!", locale: "fr", state: .needsReview)
    try catalog.data.write(to: catalogURL)
    // END

    // BEGIN
    let problem = TranslationProblem(text: "Hallo, %d!", base: "Hello, %@!")
    print(problem?.rule ?? "none")  // format-mismatch
    // END

    // BEGIN
    do {
      _ = try StringsFile(data: Data("a = b;\nc = ;".utf8))
    } catch let error as L10nError {
      print([error.line, error.column].compactMap(\.self))  // [2, 5]
    }
    // END

    // BEGIN
    let localizer = try Localizer(contentsOf: resourcesFolder, fallback: .key)
    let languages = ["ko", "de-AT", "en"]

    print(localizer.localizations(for: languages))  // ["de"]
    print(try localizer.string("Hello, %@!", arguments: ["Ann"], languages: languages))  // Hallo, Ann!
    print(try localizer.string("%lld ducks", arguments: [1], languages: languages))  // 1 Ente
    print(try localizer.string("%lld ducks", arguments: [3], languages: languages))  // 3 Enten
    // END
  }

  @Test func printWhatTheirCommentsSay() throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("l10n-\(UUID().uuidString)")
    try FileManager.default.createDirectory(
      at: folder.appendingPathComponent("de.lproj"), withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for (name, text) in Self.files { try Data(text.utf8).write(to: folder.appendingPathComponent(name)) }
    var printed: [String] = []
    try runExamples(resourcesFolder: folder) { printed.append("\($0)") }
    let lines = try examples().flatMap { $0.components(separatedBy: "\n") }
    #expect(printed == lines.compactMap { $0.components(separatedBy: "  // ").dropFirst().first })
  }

  @Test func areWhatThePagesShow() throws {
    #expect(try libraryBlocks(in: "docs/library.md") == examples())
  }

  /// The page's Swift blocks that import the library, without that line.
  private func libraryBlocks(in page: String) throws -> [String] {
    let url = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("../../" + page)
    return parts(of: try String(contentsOf: url, encoding: .utf8), from: "```swift\nimport L10nKit\n\n", to: "\n```")
  }

  /// The marked parts of `runExamples`.
  private func examples() throws -> [String] {
    let source = try String(contentsOfFile: #filePath, encoding: .utf8).replacing("\n    ", with: "\n")
    return parts(of: source, from: "\n// BEGIN\n", to: "\n// END")
  }

  private func parts(of text: String, from opening: String, to closing: String) -> [String] {
    text.components(separatedBy: opening).dropFirst().compactMap { $0.components(separatedBy: closing).first }
  }
}
