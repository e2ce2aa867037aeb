import Foundation
import L10nKit
import Testing

struct PropertyListFileTests {
  private static let xml = """
    <plist version="1.0">
    <dict>
      <!-- kept -->
      <key>name</key> <string>Pond</string>
      <key>ducks</key>
      <array>
        <dict><key>age</key><integer>0x2</integer><key>tame</key><true/></dict> <!-- Max -->
        <string>Moritz</string>
      </array>
    </dict>
    </plist>
    """

  private static let everyType: PropertyListFile.Value = .dictionary([
    "string": .string("<ü & 🦆>\r\n"), "integer": .integer(.min), "large": .unsignedInteger(.max), "real": .real(0.1),
    "boolean": .boolean(false), "date": .date(Date(timeIntervalSinceReferenceDate: -63_114_076_800)),
    "data": .data(Data([0, 255])), "array": .array([.array([]), .dictionary([:])]),
  ])

  @Test func aNestedEditChangesOnlyItsValue() throws {
    var list = try PropertyListFile(data: Data(Self.xml.utf8))
    #expect(list.data == Data(Self.xml.utf8))
    list["ducks"]?[0]?["tame"] = .boolean(false)
    list["ducks"]?[1] = nil
    let edited = Self.xml.replacing("<true/>", with: "<false/>").replacing("\n    <string>Moritz</string>", with: "")
    #expect(String(decoding: list.data, as: UTF8.self) == edited)
  }

  @Test func aNewKeyFollowsTheFilesIndentation() throws {
    var list = try PropertyListFile(data: Data(Self.xml.utf8))
    list["depth"] = .integer(3)
    let edited = Self.xml.replacing("</array>", with: "</array>\n  <key>depth</key>\n  <integer>3</integer>")
    #expect(String(decoding: list.data, as: UTF8.self) == edited)
  }

  @Test(arguments: [PropertyListFile.Format.xml, .binary])
  func everyTypeSurvivesAConversion(format: PropertyListFile.Format) throws {
    let converted = try PropertyListFile(data: PropertyListFile(root: Self.everyType).data(as: format))
    #expect(converted.format == format)
    #expect(converted.root == Self.everyType)
  }

  @Test func openStepIsEditedInPlaceButHoldsNoNumbers() throws {
    var list = try PropertyListFile(data: Data("{ a = (x, y); /* kept */ b = <00ff>; }".utf8))
    list["a"]?[1] = .string("z z")
    #expect(String(decoding: list.data, as: UTF8.self) == #"{ a = (x, "z z"); /* kept */ b = <00ff>; }"#)
    #expect(throws: L10nError.self) { try PropertyListFile(root: Self.everyType).data(as: .openStep) }
  }

  @Test func xmlIsReadAndWrittenInTheEncodingThatItDeclares() throws {
    let start = Data("<?xml version='1.0' encoding='ISO-8859-2'?><plist><array><string>".utf8) + [0xBF]
    var list = try PropertyListFile(data: start + Data("</string><string>a</string></array></plist>".utf8))
    list.root[1] = .string("ł🦆")
    #expect(list.data.starts(with: start))
    #expect(try PropertyListFile(data: list.data).root == .array([.string("ż"), .string("ł🦆")]))
  }

  @Test func pluralsAreReadAndEdited() throws {
    let text = "{ n = { v = { NSStringFormatSpecTypeKey = NSStringPluralRuleType; one = A; other = B; }; }; }"
    var list = try PropertyListFile(data: Data(text.utf8))
    try list.setPluralForm("C", forKey: "n", category: "few")
    try list.setPluralForm(nil, forKey: "n", category: "one")
    #expect(try PropertyListFile(data: list.data).pluralForms(forKey: "n") == ["few": "C", "other": "B"])
    #expect(throws: L10nError.self) { try list.setPluralForm("D", forKey: "n", category: "several") }
    #expect(throws: L10nError.self) { try list.setPluralForm("D", forKey: "absent", category: "one") }
  }

  @Test(arguments: [PropertyListFile.Format.xml, .binary])
  func aFileThatIsCutShortThrows(format: PropertyListFile.Format) throws {
    let data = try PropertyListFile(root: Self.everyType).data(as: format)
    for length in stride(from: 9, to: data.count - 2, by: 7) {
      #expect(throws: L10nError.self) { try PropertyListFile(data: data.prefix(length)) }
    }
  }
}
