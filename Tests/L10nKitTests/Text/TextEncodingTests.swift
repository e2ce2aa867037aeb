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

  @Test(
    arguments: [
      ("macintosh", [0xC9, 0xD2, 0x88, 0xC6, 0xF0], "…“à∆\u{F8FF}"), ("Windows-1251", [0xCF, 0xF0], "Пр"),
      ("Shift_JIS", [0x95, 0x5C, 0x5C, 0x6E], "表\\n"), ("windows-1255", [0xF9], "ש"), ("utf-8", [0xFF], nil),
      ("nonsense", [0x61], nil), ("", [0x61], nil), ("ascii//IGNORE", [0x61], nil),
    ] as [(String, [UInt8], String?)])
  func aNamedEncodingDecodes(name: String, data: [UInt8], text: String?) {
    #expect(Charset(name)?.decode(Bytes(data))?.string == text)
  }

  @Test(arguments: [("ISO-8859-2", "ż", false), ("nonsense", "¿", true), ("UTF-8", "¿", true), ("ascii", "¿", true)])
  func xmlIsReadAsItDeclares(name: String, text: String, isUnknown: Bool) throws {
    let data = Bytes(Array("<?xml version='1.0' encoding = '\(name)'?><a>".utf8) + [0xBF] + Array("</a>".utf8))
    let source = try SourceText(path: "/a", decoding: data)
    #expect(try XMLTree(source).root.text == text)
    #expect(source.hasUnknownEncoding == isUnknown)
    #expect(try source.data(applying: []) == data)
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func aLineIsFoundFromAnyOfItsBytes(end: String) {
    let source = SourceText(path: "/a", bytes: Bytes(["ab", "", "cd"].joined(separator: end)))
    let offsets = [0, 2, 2 + end.utf8.count, source.bytes.count - 1, source.bytes.count]
    #expect(offsets.map { source.bytes.string(in: source.lineRange(at: $0)) } == ["ab", "ab", "", "cd", "cd"])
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
