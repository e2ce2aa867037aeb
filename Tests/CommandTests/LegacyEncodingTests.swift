import Foundation
import Testing

struct LegacyEncodingTests {
  private func table(_ text: [UInt8]) -> Data { Data(Array(#""a" = ""#.utf8) + text + Array("\";\n".utf8)) }

  private func app(_ text: [UInt8]) throws -> ScratchFolder {
    let app = try ScratchFolder([english: "\"a\" = \"A\";\n"])
    try app.write(table(text), to: german)
    return app
  }

  @Test(arguments: [
    ["fmt", "--encoding", "utf-8"], ["migrate"], ["convert", german, "--to", "json"], ["export", "de", "-o", "out"],
    ["set", "a", "für!", "--locale", "de"],
  ])
  func textInAnUnknownEncodingIsNeverConverted(command: [String]) throws {
    let app = try app([0x66, 0xFC, 0x72])
    let before = try app.snapshot()
    let result = try app.run([ScratchFolder.binary] + command)
    #expect(result.status == 2)
    #expect(result.errors.contains("l10n fmt --from ENCODING"))
    #expect(try app.snapshot() == before)
  }

  @Test func fixDoesNotGuess() throws {
    let app = try app([0x4F, 0xC9])
    let before = try app.snapshot()
    #expect(try app.l10n("check", "--fix").output.contains("l10n fmt --from ENCODING"))
    #expect(try app.snapshot() == before)
    #expect(try app.l10n("convert", german, "--to", "text").output.contains(#""O\xc9""#))
  }

  /// The second byte of 表 is a backslash, so that file does not even parse until it is decoded.
  @Test(
    arguments: [("macintosh", [0x4F, 0xC9], "O…"), ("shift_jis", [0x95, 0x5C], "表")] as [(String, [UInt8], String)])
  func aNamedEncodingConvertsOnlyWhatIsNotUnicode(name: String, bytes: [UInt8], text: String) throws {
    let app = try app(bytes)
    try app.write([english: "\"a\" = \"é\";\n"])
    try app.l10n("fmt", "--from", name)
    #expect(try [app.table(german), app.table(english)] == [["a": text], ["a": "é"]])
  }

  @Test func aMergeCopiesBytesOnlyBetweenFilesThatAreReadAlike() throws {
    let app = try ScratchFolder(["base": "\"a\" = \"x\";\n", "unicode": "\"a\" = \"x\";\n\"b\" = \"é\";\n"])
    let added = Data(Array("\"b\" = \"".utf8) + [0xE0] + Array("\";\n".utf8))
    try app.write(table([0x78]) + added, to: "ours")
    try app.write(table([0xCF]), to: "theirs")
    try app.l10n("merge", "base", "unicode", "theirs", status: 2)
    try app.l10n("merge", "base", "ours", "theirs")
    #expect(try app.snapshot()["ours"] == table([0xCF]) + added)
  }

  @Test func theStatusPageShowsNoMisreadLetter() throws {
    let app = try app(Array("Open".utf8) + [0xC9])
    try app.l10n("status", "--html", "status.html")
    let page = try app.text("status.html")
    #expect(page.contains("Open\u{FFFD}"))
    #expect(!page.contains("OpenÉ"))
  }
}
