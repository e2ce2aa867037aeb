import Testing

@testable import L10nKit

struct TextEncodingTests {
  @Test(arguments: [
    TextEncoding.Scheme.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian,
  ])
  func markedTextIsRecognizedAndRestored(scheme: TextEncoding.Scheme) throws {
    let encoding = TextEncoding(scheme, hasByteOrderMark: true)
    let data = try #require(encoding.encode(Bytes("\"a\" = \"für 🐟 池\";")))
    let source = try SourceText(path: "/a", decoding: data)
    #expect(source.encoding == encoding)
    #expect(source.bytes.string == "\"a\" = \"für 🐟 池\";")
    #expect(try source.data(applying: []) == data)
  }

  @Test func utf16IsRecognizedWithoutAMark() throws {
    let source = try SourceText(path: "/a", decoding: Bytes([0, 0x61, 0, 0x3D, 0xD8, 0x3D, 0xDC, 0x1F, 0, 0x3B]))
    #expect(source.encoding == TextEncoding(.utf16BigEndian, hasByteOrderMark: false))
    #expect(source.bytes.string == "a=🐟;")
  }

  @Test func everyByteOfALegacyFileSurvives() throws {
    let data = Bytes(Array(1...255))
    let source = try SourceText(path: "/a", decoding: data)
    #expect(source.encoding.scheme == .windows1252)
    #expect(source.bytes.string.contains("€"))
    #expect(try source.data(applying: []) == data)
  }

  @Test func anUnpairedSurrogateSurvives() throws {
    let data = Bytes([0xFF, 0xFE, 0x3D, 0xD8, 0x61, 0])
    #expect(try SourceText(path: "/a", decoding: data).data(applying: []) == data)
  }

  @Test func anAddedByteDoesNotChangeTheEncoding() {
    let data: [UInt8] = [0x61, 0, 0x3B, 0]
    #expect(TextEncoding(of: Bytes(data + [0x0A])) == TextEncoding(.utf16LittleEndian, hasByteOrderMark: false))
  }

  @Test func halfACodeUnitIsRefused() {
    #expect(throws: L10nError.self) { try SourceText(path: "/a", decoding: Bytes([0xFF, 0xFE, 0x61])) }
  }

  @Test func unmarkedUTF16GetsAMarkWhereItWouldBeMisread() throws {
    let data = try #require(TextEncoding(.utf16BigEndian, hasByteOrderMark: false).encode(Bytes("池\0")))
    #expect(try SourceText(path: "/a", decoding: data).bytes == Bytes("池\0"))
  }

  @Test func aStrayZeroByteIsNoSignOfUTF16() {
    #expect(TextEncoding(of: Bytes("// a\0\n")) == .utf8)
    #expect(TextEncoding(of: Bytes("<?xml?>" + String(repeating: "a\0", count: 40))) == .utf8)
  }
}
