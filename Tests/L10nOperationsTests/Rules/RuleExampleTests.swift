import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Runs the examples that each rule carries, also as people on other systems would save them.
struct RuleExampleTests {
  enum Saving: CaseIterable {
    case plain, crlf, utf16, afterMultibyteText
  }

  @Test func everyRuleNameHasOneRule() {
    #expect(Rules.all.map { $0.name.rawValue }.sorted() == RuleName.allCases.map(\.rawValue).sorted())
  }

  static let names = Rules.all.map { $0.name }

  @Test(arguments: names, Saving.allCases)
  func examplesPassAndFail(name: RuleName, saving: Saving) throws {
    let rule = try Rules.named(name.rawValue)
    #expect(!rule.passing.isEmpty)
    for example in rule.passing {
      #expect(try findings(of: rule, in: example, saving).map(\.message.description) == [], "\(example.files)")
    }
    let found = try rule.failing.map { try findings(of: rule, in: $0, saving) }
    #expect(found.map(\.count) == rule.failing.map { _ in 1 })
    // No file in memory is unreadable, so `FileSafetyTests` fails that rule.
    #expect(found.first?.first?.severity == (name == .unreadableFile ? nil : rule.severity))
  }

  private func findings(of rule: any Rule.Type, in example: RuleExample, _ saving: Saving) throws -> [Finding] {
    let now = try project(of: example.files, saving)
    guard example.earlier.isEmpty else {
      var check = Check()
      check.findsOutdated = true
      check.earlier = EarlierFiles(
        files: try project(of: example.earlier, saving).files, changedPaths: Set(now.tree.files))
      return try check.run(now).findings
    }
    let report = try rule.commands.contains(.check) ? Check().run(now) : Diff().run(now)
    return report.findings.filter { $0.rule == rule.name }
  }

  private func project(of files: [RuleExample.File], _ saving: Saving) throws -> Request {
    let contents = try files.map { file -> (String, Bytes) in
      var (text, encoding) = (file.text, file.encoding)
      let isStrings = file.path.hasSuffix(".strings") && encoding == .utf8
      if saving == .crlf { text = text.replacing("\n", with: "\r\n") }
      if saving == .utf16, isStrings { encoding = TextEncoding(.utf16LittleEndian, hasByteOrderMark: true) }
      if saving == .afterMultibyteText, isStrings || SourceIndex.isSource(file.path) { text = "// 🦆 ü\n\n" + text }
      return ("/p/" + file.path, try #require(encoding.encode(Bytes(text))))
    }
    return try Request(Selection(workingFolder: "/p"), files: MemoryFiles(Dictionary(contents) { $1 }))
  }
}
