import Foundation
import TestSupport
import Testing

@testable import L10nKit

struct PropertyListTests {
  private static let everyType: String =
    PropertyList.xmlPrologue + """
      <dict>
      \t<key>z &amp; ü</key>
      \t<string> &lt;a&gt;\n🐟</string>
      \t<key>numbers</key>
      \t<array>
      \t\t<integer>-1099511627776</integer>
      \t\t<integer>4294967295</integer>
      \t\t<integer>18446744073709551615</integer>
      \t\t<real>0.1</real>
      \t\t<real>-infinity</real>
      \t\t<true/>
      \t\t<false/>
      \t</array>
      \t<key>date</key>
      \t<date>2020-02-29T01:02:03Z</date>
      \t<key>data</key>
      \t<data>AAECAwQFBgcICQoLDA0ODxD/</data>
      \t<key>empty</key>
      \t<array>
      \t\t<array/>
      \t\t<dict/>
      \t\t<string></string>
      \t</array>
      </dict>
      </plist>

      """

  private func read(_ data: Bytes) throws -> PropertyList { try ParsedPropertyList(path: "/a.plist", data: data).root }

  private func failure(_ data: Bytes) -> String {
    thrownError { try read(data) }?.description ?? ""
  }

  @Test func everyTypeSurvivesXMLAndBinary() throws {
    let list = try read(Bytes(Self.everyType))
    #expect(list.xmlData.string == Self.everyType)
    #expect(try read(list.binaryData).xmlData.string == Self.everyType)
  }

  @Test func foundationReadsOurBinaryAndWeReadItsOwn() throws {
    let list = try read(Bytes(Self.everyType))
    let object = try PropertyListSerialization.propertyList(from: Data(list.binaryData), format: nil)
    let data = try PropertyListSerialization.data(fromPropertyList: object, format: .binary, options: 0)
    let again = try read(Bytes(Array(data)))
    for key in ["z & ü", "date", "data", "empty"] { #expect(again[key]?.xmlData == list[key]?.xmlData) }
    #expect(again["numbers"]?.array?.first?.integer == -1 << 40)
  }

  @Test func aKeyedArchiveKeepsItsReferences() throws {
    let list = try read(Bytes("<dict><key>CF$UID</key><integer>0x10</integer></dict>"))
    #expect(list.binaryData[8] >> 4 == BinaryPropertyListType.uid.rawValue)
    #expect(try read(list.binaryData)["CF$UID"]?.integer == 16)
  }

  @Test func openStepValuesKnowTheirBytes() throws {
    let bytes = Bytes("// !$*UTF8*$!\n{ a /* x */ = ( b, \"c d\" /* y */, ); n = 46; d = <0a FF>; a2 = {}; }")
    let list = try read(bytes)
    let member = try #require(list.member("a"))
    #expect(bytes.string(in: member.range) == "a /* x */ = ( b, \"c d\" /* y */, );")
    #expect(member.value.array?.map { bytes.string(in: $0.range) } == ["b", "\"c d\""])
    #expect(member.value.strings == ["b", "c d"])
    #expect(list["n"]?.integer == 46)
    #expect(list["d"]?.xmlData.string.contains("<data>Cv8=</data>") == true)
  }

  @Test func octalEscapesAgreeWithFoundation() throws {
    let text = "a = \"" + (1...253).map { "\\" + String($0, radix: 8) }.joined() + "\";"
    let expected = try PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil) as? [String: String]
    #expect(
      try read(Bytes(text))["a"]?.string.map { Array($0.unicodeScalars) }
        == expected?["a"].map { Array($0.unicodeScalars) })
  }

  @Test(arguments: [
    ("{ a = b\n c = d; }", ":1:8: a semicolon is missing"), ("{ a = (b c); }", ":1:10: a comma"),
    ("{ a = \"b; }", ":1:7: this quote is never closed"), ("{ /* a", ":1:3: this comment is never closed"),
    ("{\n<<<<<<< HEAD\n}", ":2:1: the file holds merge-conflict"), ("{ a = <0>; }", "pairs of hex digits"),
    (String(repeating: "(", count: 500), "limit of 128 levels"), ("<plist/>", "exactly one value"),
    ("<dict><key>a</key></dict>", "the key \"a\" has no value"), ("<dict><true/></dict>", "a <key> is missing"),
    ("<dict>\n stray</dict>", ":2:2: the text \"stray\""), ("<string>a<b/></string>", "cannot hold the tag <b>"),
    ("<integer>1.5</integer>", "not a valid <integer>"), ("<set/>", "not a property list type"),
  ])
  func faultsAreNamed(text: String, expected: String) {
    #expect(failure(Bytes(text)).contains(expected))
  }

  /// A file of these objects, the first on top, with one-byte references.
  private func binary(_ objects: [[UInt8]], count: UInt64? = nil) -> Bytes {
    var data = Array("bplist00".utf8)
    var table: [UInt8] = []
    for object in objects {
      table += withUnsafeBytes(of: UInt32(data.count).bigEndian, Array.init)
      data += object
    }
    let fields: [UInt64] = [count ?? UInt64(objects.count), 0, UInt64(data.count)]
    data += table + [0, 0, 0, 0, 0, 0, 4, 1]
    for field in fields { data += withUnsafeBytes(of: field.bigEndian, Array.init) }
    return Bytes(data)
  }

  @Test func damagedBinaryFilesAreRefused() {
    let huge = [UInt8](repeating: 0xFF, count: 8)
    #expect(failure(binary([[0xA1, 1], [0xA1, 0]])).contains("contains itself"))
    #expect(failure(binary((1...200).map { [0xA1, $0] } + [[0x09]])).contains("limit of 128 levels"))
    for data in [
      binary([[0xA1, 7]]), binary([[0xAF, 0x13] + huge]), binary([[0x6F, 0x13] + huge]), binary([[0x09]], count: .max),
      binary([[0xD1, 1, 1], [0x09]]), binary([[0x13, 0]]), Bytes("bplist00"),
    ] {
      #expect(failure(data).contains("damaged or cut short"))
    }
  }

  @Test func sharedObjectsCannotExpandWithoutBound() {
    let megabyte = [0x5F, 0x12, 0, 0x10, 0, 0] + [UInt8](repeating: 0x61, count: 1 << 20)
    #expect(failure(binary((1...60).map { [0xA2, $0, $0] } + [megabyte])).contains("expands beyond the limit"))
  }

  @Test(arguments: [
    ("0001-01-01T00:00:00Z", -63_113_904_000.0), ("1899-01-01T00:00:00Z", -3_218_832_000), ("2001-01-01T00:00:01Z", 1),
    ("9999-12-31T23:59:59Z", 252_423_993_599),
  ])
  func datesFollowTheGregorianCalendarInEveryYear(text: String, seconds: Double) {
    #expect(PropertyListDate.seconds(from: text) == seconds)
    #expect(PropertyListDate.text(for: seconds + 0.5) == text)
  }
}
