import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// The byte C9 is an ellipsis in Mac OS Roman and É in Windows-1252, so no command may copy it as either.
struct UnknownEncodingTests {
  /// The text with that byte for each `~`.
  private func legacy(_ text: String) -> Bytes { Bytes(text.utf8.map { $0 == UInt8(ascii: "~") ? 0xC9 : $0 }) }

  private func project(_ files: [String: String]) throws -> Request {
    let data = Dictionary(uniqueKeysWithValues: files.map { ("/p/" + $0, legacy($1)) })
    return try Request(Selection(workingFolder: "/p"), files: MemoryFiles(data))
  }

  @Test(arguments: [
    [english: #"a = A; b = "Open~"; c = "Close~";"#], [english: "a = A;\n\n/* Open~ */\nb = B;"],
    [english: "a = A; b = B;", german: #"a = A; b = "Auf~";"#],
  ])
  func aStubLeavesMisreadTextOut(files: [String: String]) throws {
    let project = try project(files)
    let outcome = try project.stubbing("de-AT")
    #expect(try project.applying(outcome.changes).texts("de-AT.lproj/Localizable.strings") == ["a": "A"])
    #expect(outcome.findings.map { $0.message.description.contains("fmt --from") } == [true])
  }

  @Test func anImportLeavesAMisreadCommentOut() throws {
    let project = try project([english: "a = A;\n\n/* Open~ */\nb = B;"])
    let outcome = try project.importing(("b", "B", "X"))
    #expect(try project.applying(outcome.changes).text(german) == "\"b\" = \"X\";\n")
  }

  @Test func aCatalogIsNeitherCompiledNorMerged() {
    let (old, new) = (CatalogSamples.text([:]), CatalogSamples.text(["Open~": ["extractionState": "manual"]]))
    let files = MemoryFiles(["/T.xcstrings": legacy(new)])
    #expect(
      failure { try Compile.run(catalogs: ["/T.xcstrings"], into: "/out", files: files) }?.contains("not valid UTF-8")
        == true)
    #expect(failure { try Merge.run(Bytes(old), legacy(new), legacy(new)) }?.contains("not valid UTF-8") == true)
  }

  @Test func aStrayByteBehindAByteOrderMarkIsNotMerged() {
    let (base, theirs) = (legacy("\u{FEFF}a = A;\n"), legacy("\u{FEFF}a = A;\nb = \"Open~\";\n"))
    #expect(failure { try Merge.run(base, base, theirs) }?.contains("not valid UTF-8") == true)
  }
}
