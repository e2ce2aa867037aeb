import Foundation
import Testing

struct LegacyEncodingTests {
  private func app(_ locale: String, text: [UInt8]) throws -> ScratchFolder {
    let app = try ScratchFolder([english: #""a" = "A";"#])
    try app.write(Data(Array(#""a" = ""#.utf8) + text + Array(#"";"#.utf8)), to: locale + ".lproj/Localizable.strings")
    return app
  }

  @Test(
    arguments: [
      ("ru", [0xC4, 0xE0]), ("ja", [0x82, 0xCD, 0x82, 0xA2]), ("pl", [0x6D, 0x61, 0xB3, 0x79]),
      ("de", [0x66, 0x9F, 0x72]), ("de", [0x4C, 0x9A, 0x73]),
    ] as [(String, [UInt8])])
  func anUnknownEncodingIsNeverConverted(locale: String, text: [UInt8]) throws {
    let app = try app(locale, text: text)
    let before = try app.snapshot()
    #expect(try app.l10n("check", "--fix").output.contains("iconv"))
    try app.l10n("fmt", "--encoding", "utf-8", status: 2)
    try app.l10n("migrate", status: 2)
    #expect(try app.snapshot() == before)
  }

  @Test func windows1252IsLostOnADeviceUntilItIsMended() throws {
    let app = try app("de", text: [0x66, 0xFC, 0x72])
    #expect(try app.l10n("resolve", "a", "--languages", "de", status: 1).output.contains("not UTF-8"))
    try app.l10n("check", "--fix")
    #expect(try app.table(german) == ["a": "für"])
  }
}
