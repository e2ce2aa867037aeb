import Testing

@testable import L10nKit

struct WorkbookTests {
  private typealias Sample = WorkbookSamples

  private static let header = Sample.row("Key", "Note", "Translation")

  private func read(_ parts: [String: String]) throws -> [ExchangeFile] {
    try WorkbookReader(path: "/a.xlsx") { Bytes(parts[$0] ?? "") }.files(baseLanguage: "en")
  }

  @Test func cellsAreReadByTheirPlaceAndRunsAreJoined() throws {
    let row = "<row r='7'><c r='A7' t='s'><v>0</v></c><c r='C7' t='s'><v>1</v></c></row>"
    let shared = ["<t>k</t>", "<r><t>Te</t></r><r><t>ich_x000A__x005F_x0041_</t></r><rPh><t>guide</t></rPh>"]
    let files = try read(Sample.parts(sheets: ["name='A'": Sample.row("Title") + Self.header + row], shared: shared))
    let unit = try #require(files.first?.units.first)
    #expect([unit.id, unit.note, unit.target?.resolved()] == ["k", nil, "Teich\n_x0041_"])
    #expect(unit.location?.position?.line == 7)
  }

  @Test func eachVisibleSheetWithAHeaderIsALanguage() throws {
    let rows = Self.header + Sample.row("k", "", "x")
    let sheets: KeyValuePairs = [
      "name='Read me'": Sample.row("Hello"), "name='de'": rows, "name='fr' state='hidden'": rows, "name='pt_BR'": rows,
    ]
    #expect(try read(Sample.parts(sheets: sheets)).map(\.targetLanguage) == ["de", "pt-BR"])
  }

  @Test func aCellThatBecameANumberSaysSo() throws {
    let row = "<row><c t='str'><v>k</v></c><c/><c><v>0.5</v></c></row>"
    #expect(try read(Sample.parts(sheets: ["name='A'": Self.header + row])).first?.units.map(\.isNumber) == [true])
  }

  @Test(arguments: [("<row><c t='s'><v>9</v></c></row>", "damaged"), (Sample.row("a", "b"), "no row has the headings")])
  func aFaultIsNamed(rows: String, cause: String) {
    #expect(failure { try read(Sample.parts(sheets: ["name='A'": rows])) }?.contains(cause) == true)
  }

  @Test func aPartsNameIsNeverAPattern() {
    var parts = Sample.parts(sheets: ["name='A'": Self.header])
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships><Relationship Id='r0' Target='*'/></Relationships>"
    #expect(failure { try read(parts) }?.contains("damaged") == true)
  }
}
