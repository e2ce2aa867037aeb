import Foundation
import Testing

/// Keeps the manual true: its commands run, and its generated pages and links are current.
struct ManualTests {
  static let pages =
    ["README.md"]
    + ((try? FileManager.default.contentsOfDirectory(atPath: ScratchFolder.checkout + "/docs")) ?? [])
    .filter { $0.hasSuffix(".md") }.sorted().map { "docs/" + $0 }

  private func text(of page: String) throws -> String {
    try String(contentsOfFile: ScratchFolder.checkout + "/" + page, encoding: .utf8)
  }

  private func blocks(_ type: String, in page: String) throws -> [[Substring]] {
    try text(of: page).components(separatedBy: "```\(type)\n").dropFirst().map { rest in
      rest.split(separator: "\n").prefix { $0 != "```" }
    }
  }

  /// Each `console` block runs on a fresh copy of the example, and prints at least the lines that it shows. A command
  /// has to succeed, unless the page shows what it found.
  @Test(arguments: pages)
  func documentedCommandsPrintWhatIsShown(page: String) throws {
    let tools = URL(fileURLWithPath: ScratchFolder.binary).deletingLastPathComponent().path
    let environment = ["PATH": tools + ":" + (ProcessInfo.processInfo.environment["PATH"] ?? "")]
    for block in try blocks("console", in: page) {
      let app = try ScratchFolder.example()
      try app.commitAll()
      var output = ""
      let lines = block.filter { $0 != "..." }
      for (line, next) in zip(lines, lines.dropFirst() + ["$ "]) {
        if line.hasPrefix("$ ") {
          let result = try app.run(["/bin/sh", "-c", String(line.dropFirst(2))], environment: environment)
          output = result.output + result.errors
          let showsOutput = !next.hasPrefix("$ ")
          #expect(result.status <= (showsOutput ? 1 : 0), "\(line)\n\(output)")
        } else {
          #expect(output.contains(line), "\(line)\nis not in\n\(output)")
        }
      }
    }
  }

  /// The tests of each page would pass if there were no pages, or if the blocks were marked in another way.
  @Test func theManualIsFound() throws {
    #expect(Self.pages.contains("docs/commands.md"))
    #expect(try !blocks("console", in: "README.md").isEmpty)
  }

  @Test func theSampleConfigurationIsValid() throws {
    let sample = try #require(blocks("json", in: "docs/configuration.md").first)
    try ScratchFolder([
      "l10n.json": sample.joined(separator: "\n"), "App/Resources/" + english: "", "Legacy/" + english: "",
    ]).l10n("check")
  }

  @Test func theRulePageIsCurrent() throws {
    #expect(try ScratchFolder().l10n("rules", "--format", "markdown").output == text(of: "docs/rules.md"))
  }

  @Test func theCommandPageIsCurrent() throws {
    #expect(try ScratchFolder().l10n("completions", "markdown").output == text(of: "docs/commands.md"))
  }

  @Test(arguments: pages)
  func linksLeadSomewhere(page: String) throws {
    let folder = URL(fileURLWithPath: ScratchFolder.checkout + "/" + page).deletingLastPathComponent().path
    let broken = try text(of: page).matches(of: /\]\(([\w.\/-]+\.(?:md|png|sh|swift))[#)]/).map(\.1)
      .filter { !FileManager.default.fileExists(atPath: folder + "/" + $0) }
    #expect(broken == [])
  }
}
