import Foundation
import L10nKit
import Testing

/// This target is built without package access, so it sees the library as its users do.
struct LibraryExampleTests {
  private static let catalog: String = """
    {"sourceLanguage": "en", "version": "1.0", "strings": {
      "Hello, %@!": {"localizations": {"de": {"stringUnit": {"state": "translated", "value": "Hallo, %@!"}}}},
      "%lld ducks": {"localizations": {"de": {"variations": {"plural": {
        "one": {"stringUnit": {"state": "translated", "value": "%lld Ente"}},
        "other": {"stringUnit": {"state": "translated", "value": "%lld Enten"}}}}}}}}}
    """

  private func runExample(resourcesFolder: URL, print: (Any) -> Void) throws {
    // BEGIN
    let localizer = try Localizer(contentsOf: resourcesFolder, fallback: .key)
    let languages = ["ko", "de-AT", "en"]

    print(localizer.localizations(for: languages))  // ["de"]
    print(try localizer.string("Hello, %@!", arguments: ["Ann"], languages: languages))  // Hallo, Ann!
    print(try localizer.string("%lld ducks", arguments: [1], languages: languages))  // 1 Ente
    print(try localizer.string("%lld ducks", arguments: [3], languages: languages))  // 3 Enten
    // END
  }

  @Test func printsWhatItsCommentsSay() throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("l10n-\(UUID().uuidString)")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try Data(Self.catalog.utf8).write(to: folder.appendingPathComponent("Localizable.xcstrings"))
    var printed: [String] = []
    try runExample(resourcesFolder: folder) { printed.append("\($0)") }
    #expect(printed == (try example()).compactMap { $0.components(separatedBy: "  // ").dropFirst().first })
  }

  @Test func isWhatThePagesShow() throws {
    let block = "import L10nKit\n\n" + (try example()).joined(separator: "\n") + "\n```"
    #expect(try page("docs/library.md").contains(block))
    let readme = (try? page("README.md")) ?? ""
    #expect(readme.components(separatedBy: block).count == readme.components(separatedBy: "import L10nKit").count)
  }

  private func page(_ name: String) throws -> String {
    let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    return try String(contentsOf: folder.appendingPathComponent("../../" + name), encoding: .utf8)
  }

  /// The lines of `runExample`.
  private func example() throws -> [String] {
    let lines = try String(contentsOfFile: #filePath, encoding: .utf8).components(separatedBy: "\n")
    return lines.map { String($0.dropFirst(4)) }.drop { $0 != "// BEGIN" }.dropFirst().prefix { $0 != "// END" }
  }
}
